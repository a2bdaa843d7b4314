//! Empties the input queue, and runs the [`Turn`] schedule once for each request.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    TabFocus, TextInput, gamepad,
    keymap::Keymaps,
    queue::{InputQueue, QueuedInput},
    repeat::HeldInput,
    request::{Request, RequestKind},
};
use crate::game::{
    clock::Clock,
    controls::{Command, KeyPress, Repeat},
    schedule::{InputMode, Phase, Screen, ScreenKind, Screens, Turn, TurnStep},
    settings::Settings,
};

/// The request that this turn handles.
#[derive(Resource)]
pub(crate) struct CurrentRequest {
    /// It is `None` if the request was an event, which has been triggered already.
    pub command: Option<Command>,
    /// The screen that the request is for. It stays the same even if the turn opens another.
    pub screen: Screen,
}

/// A run condition: this turn has a command for `screen`.
pub(crate) fn any_command_on(screen: Screen) -> impl Fn(Res<CurrentRequest>) -> bool + Clone {
    move |current: Res<CurrentRequest>| current.screen == screen && current.command.is_some()
}

/// A run condition: this turn has `command` for `screen`.
pub(crate) fn command_on(
    screen: Screen,
    command: Command,
) -> impl Fn(Res<CurrentRequest>) -> bool + Clone {
    move |current: Res<CurrentRequest>| current.screen == screen && current.command == Some(command)
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(CurrentRequest { command: None, screen: Screen::TITLE });
    app.add_systems(Update, run_turns.in_set(Phase::Turns));
    app.add_systems(Turn, close_screen_on_back.in_set(TurnStep::Command));
    app.add_systems(Turn, wait_for_focus_after_form);
}

fn run_turns(world: &mut World) -> Result {
    while let Some(request) = world.run_system_cached(next_request)? {
        let screen = world.resource::<Screens>().top();
        match request.kind {
            RequestKind::Command(command) => {
                world.insert_resource(CurrentRequest { command: Some(command), screen });
            }
            RequestKind::Event(trigger) => {
                world.insert_resource(CurrentRequest { command: None, screen });
                trigger(world);
                world.flush();
            }
        }
        world.run_schedule(Turn);
    }
    Ok(())
}

/// Takes input from the queue until some of it makes a request on the top screen. Returns `None` if
/// the queue is empty, or if the rest must wait for a later frame.
fn next_request(
    mut queue: ResMut<InputQueue>,
    mut keys: KeyRouter,
    mut clock: ResMut<Clock>,
    mut held: ResMut<HeldInput>,
    screens: Res<Screens>,
) -> Option<Request> {
    let screen = screens.top();
    loop {
        let key_must_wait = match queue.front()? {
            QueuedInput::Key(press) => {
                keys.text_input.must_wait(press, screen) || keys.tab_focus.must_wait(press)
            }
            _ => false,
        };
        // The request that a click makes goes before the keys that are waiting for that click.
        let input = if key_must_wait { queue.pop_first_request()? } else { queue.pop_front()? };
        clock.keep_awake();
        if !matches!(input, QueuedInput::Request(_)) {
            held.set_screen(screen);
        }

        let request = match input {
            QueuedInput::Request(request) => Some(request),
            QueuedInput::Stick(direction) => Some(Command::Move(direction).into()),
            QueuedInput::Button(button) => {
                gamepad::button_request(button, screen, &keys.settings.buttons)
            }
            QueuedInput::Key(press) => keys.request_for(&press, screen),
        };
        if request.is_some() {
            return request;
        }
    }
}

/// A system parameter that sends each key press to a text field, to a control or to the screen.
#[derive(SystemParam)]
struct KeyRouter<'w> {
    text_input: ResMut<'w, TextInput>,
    tab_focus: ResMut<'w, TabFocus>,
    settings: Res<'w, Settings>,
    keymaps: Res<'w, Keymaps>,
}

impl KeyRouter<'_> {
    /// Returns the request that `press` makes on `screen`. It makes none if it goes to egui.
    fn request_for(&mut self, press: &KeyPress, screen: Screen) -> Option<Request> {
        if self.text_input.is_for_field(press, screen) {
            return self.text_input.send_to_field(press).map(Request::from);
        }
        if self.tab_focus.is_pressed_by(press, screen) {
            self.text_input.send_to_control(press);
            return None;
        }
        let Some(request) = self.keymaps.request_for(press, screen, &self.settings.keys) else {
            // Tab moves the focus, unless the player has bound it to a command.
            if press.code == KeyCode::Tab && !press.ctrl {
                self.text_input.send_to_control(press);
            }
            return None;
        };
        self.tab_focus.release();
        accepts_repeat(&request, press.repeat).then_some(request)
    }
}

/// Returns whether a key press of this kind may make `request`.
fn accepts_repeat(request: &Request, repeat: Repeat) -> bool {
    match repeat {
        Repeat::No => true,
        Repeat::ByGame => request.repeats,
        Repeat::BySystem => false,
    }
}

/// Closes the top screen on [`Command::Back`], unless the player moves the robot there.
fn close_screen_on_back(current: Res<CurrentRequest>, mut screens: ResMut<Screens>) {
    if current.command == Some(Command::Back) && current.screen.input_mode != InputMode::Robot {
        screens.close(current.screen);
    }
}

/// A command may close a card with text fields, and the next key must not go to one of them then.
fn wait_for_focus_after_form(current: Res<CurrentRequest>, mut text_input: ResMut<TextInput>) {
    let Screen { kind, input_mode, .. } = current.screen;
    if current.command.is_some() && kind == ScreenKind::Card && input_mode == InputMode::Form {
        text_input.let_focus_settle();
    }
}
