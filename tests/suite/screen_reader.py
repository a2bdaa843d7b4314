"""Acts as a screen reader over AT-SPI: it presses Play, makes a move, and prints what it is told.

`window.rs` runs this, with the game already started on the same display and the same session bus.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import TypeVar

from gi.repository import Atspi, Gio, GLib

Result = TypeVar("Result")


def wait_for(what: str, check: Callable[[], Result]) -> Result:
    """Handles events until `check` returns something. It gives up after two minutes."""
    for _ in range(2400):
        while GLib.MainContext.default().iteration(False):
            pass
        if result := check():
            return result
        time.sleep(0.05)
    sys.exit(f"never saw {what}")


def find(name: str, parent: Atspi.Accessible) -> Atspi.Accessible | None:
    """Returns the first widget under `parent` that is called `name`."""
    parent.clear_cache()
    children = [parent.get_child_at_index(index) for index in range(parent.get_child_count())]
    for child in filter(None, children):
        if found := child if child.get_name() == name else find(name, child):
            return found
    return None


def switch_on_accessibility() -> None:
    """Tells programs that a screen reader has started."""
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for flag in ["IsEnabled", "ScreenReaderEnabled"]:
        value = GLib.Variant("(ssv)", ("org.a11y.Status", flag, GLib.Variant("b", True)))
        bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", value, None, 0, -1)


def main() -> None:
    switch_on_accessibility()
    heard: list[str] = []
    announcements = Atspi.EventListener.new(lambda event: heard.append(str(event.any_data)))
    announcements.register("object:announcement")
    focus = Atspi.EventListener.new(lambda event: event.detail1 and heard.append(f"focus: {event.source.get_name()}"))
    focus.register("object:state-changed:focused")

    def hear(words: str) -> None:
        print(wait_for(words, lambda: next((text for text in heard if words in text), None)))

    play = wait_for("the button Play", lambda: find("Play", Atspi.get_desktop(0)))
    print(f"{play.get_name()}: {play.get_description()}, {play.get_n_actions()} action")
    subprocess.run(["xdotool", "key", "Down"], check=True)
    hear("focus: Levels")
    # The game is asleep by now, and the action has to wake it.
    time.sleep(3)
    play.do_action(0)
    hear("The board is")
    subprocess.run(["xdotool", "key", "d"], check=True)
    hear("Slide right")


main()
