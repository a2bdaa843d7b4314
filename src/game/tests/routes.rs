//! A way to every screen and every menu, for the tests that check them all.

use super::harness::{EXAMPLE_SOLUTION, Game, pack_share_code};
use crate::game::{
    analysis::DETAILS,
    editor::EDITOR,
    play::{COMPARE, GHOST, INSPECTOR, PLAY, SEARCH},
    schedule::Screen,
    screens::{ENDLESS, HELP, KEYS, MAP, MORE, PAUSE, REBINDING, SETTINGS, SOLVER},
    ui::PROMPT,
};

/// A pack whose first level has a long name and a note, and is won by [`EXAMPLE_SOLUTION`].
const PACK: &str = r###"Pack(title: "Tour", author: "Pivotbot", chapters: [Chapter(title: "Start", levels: [
    Level(name: "Changing the Guard", note: "To turn the robot, {turn}.",
          map: ["RR.##", "...#.", ".#.##", "##..#", "....G"]),
    Level(name: "Spare", challenge: true, map: ["RR.G"]),
])])"###;

/// How to get from a solved level to a screen.
#[derive(Debug)]
pub struct Route {
    /// The keys to press first.
    keys: &'static str,
    /// The menu entries to choose after that.
    entries: &'static [&'static str],
    /// The name of the screen that it ends on.
    pub screen: &'static str,
}

const fn by_keys(keys: &'static str, screen: Screen) -> Route {
    Route { keys, entries: &[], screen: screen.name }
}

const fn by_menu(entries: &'static [&'static str], screen: &'static str) -> Route {
    Route { keys: "Escape", entries, screen }
}

pub const ROUTES: [Route; 47] = [
    // A win, the note, each step of the clue, the hint, a refused move and a notice.
    by_keys("h", PLAY),
    by_keys("r", PLAY),
    by_keys("r i", PLAY),
    by_keys("r i i", PLAY),
    by_keys("r i i i", PLAY),
    by_keys("r d a h", PLAY),
    by_keys("u q", PLAY),
    by_keys("r h m", PLAY),
    by_keys("r f", PLAY),
    by_keys("r t", PLAY),
    by_keys("j", Screen::view("Cell reader")),
    by_keys("p Right", GHOST),
    by_keys("b Right", SEARCH),
    by_keys("v Right", COMPARE),
    by_keys("F1", HELP),
    by_keys("F1 Right", HELP),
    by_keys("F2", EDITOR),
    by_keys("F2 v Shift+Right", EDITOR),
    by_keys("F2 g", EDITOR),
    by_keys("F2 6 Down Space F3", DETAILS),
    by_keys("F2 n", Screen::card("Name and notes")),
    by_keys("F3 Right", INSPECTOR),
    Route { keys: "F2 Tab Tab Tab Tab Tab Tab Enter", entries: &[], screen: "More in the editor" },
    by_keys("F2 F1", HELP),
    by_keys("F2 Ctrl+Shift+s", PROMPT),
    by_keys("Enter", Screen::page("Ending")),
    by_keys("Escape", PAUSE),
    by_keys("Escape m", PAUSE),
    by_menu(&["Levels"], MAP.name),
    by_menu(&["More"], MORE.name),
    by_menu(&["More", "Ask the solver"], SOLVER.name),
    by_menu(&["More", "This pack"], "Pack"),
    by_menu(&["More", "This pack", "Start"], "Chapter of a pack"),
    by_menu(&["More", "This pack", "2. Spare"], "Level of a pack"),
    by_menu(&["More", "This pack", "Add"], "Add a level"),
    by_menu(&["More", "This pack", "Share"], "Share a pack"),
    by_menu(&["More", "This pack", "More"], "More for a pack"),
    by_menu(&["More", "This pack", "More", "Remove this pack"], "Confirm"),
    by_menu(&["Settings"], SETTINGS.name),
    by_menu(&["Settings", "Keys"], KEYS.name),
    by_menu(&["Settings", "Keys", "Slide up"], REBINDING.name),
    by_menu(&["Settings", "Gamepad buttons"], "Buttons"),
    by_menu(&["Settings", "Gamepad buttons", "Undo"], "Choosing a button"),
    by_menu(&["Title screen"], Screen::TITLE.name),
    by_menu(&["Title screen", "Endless"], ENDLESS.name),
    by_menu(&["Title screen", "Packs"], "Packs"),
    by_menu(&["Title screen", "Packs", "New pack"], PROMPT.name),
];

impl Route {
    /// Starts a game, and wins the first level of a pack.
    pub fn starting_point() -> Game {
        let mut game = Game::on_title_screen();
        game.paste(&pack_share_code(PACK)).press(EXAMPLE_SOLUTION);
        // The notice about the new pack goes away.
        game.advance_clock(60.0).run_frames(1);
        game
    }

    /// Goes from the starting point to the route's screen, by keyboard alone.
    pub fn follow(&self, game: &mut Game) {
        game.press(self.keys).choose_entries(self.entries);
        assert_eq!(game.screen().name, self.screen, "{self:?}");
    }

    /// Like [`Self::follow`], in another language. It finds each entry by its English label.
    pub fn follow_in(&self, language: &str, game: &mut Game) {
        game.set_language(language).press(self.keys);
        for entry in self.entries {
            game.set_language("en").focus_entry(entry).set_language(language).press("Enter");
        }
        assert_eq!(game.screen().name, self.screen, "{self:?}");
    }
}
