//! Which screen is showing, and the screens round the game: title, level list, menus, help.

mod endless;
mod front;
mod help;
mod levels;
mod menu;
mod menus;
mod prompt;
mod settings;

use bevy::prelude::*;

pub(super) use self::{prompt::Question, settings::Setting};
use super::{
    input::{Action, Command, Inputs},
    launch::HasPlayed,
    turn::{Current, Step, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    // These fill the window.
    Title,
    Levels,
    Play,
    Editor,
    Ending,
    // These are other views of the level in hand.
    Ghost,
    Search,
    Compare,
    // These lie over another screen.
    Pause,
    Help,
    Settings,
    Keys,
    Rebinding,
    Endless,
    Cooking,
    Conflict,
    Prompt,
}

impl Screen {
    /// Whether it is a playback of the level in hand.
    pub(super) fn is_show(self) -> bool {
        matches!(self, Self::Ghost | Self::Search | Self::Compare)
    }
}

/// The open screens over the title screen, each with the place of its cursor.
///
/// This is a stack and no Bevy state, because Esc goes back to wherever the player came from, and
/// because a state changes only between frames, while a key may change the screen for the next key.
#[derive(Resource, Default)]
pub(super) struct Screens {
    stack: Vec<(Screen, usize)>,
    title_focus: usize,
}

impl Screens {
    pub fn top(&self) -> Screen {
        self.stack.last().map_or(Screen::Title, |&(screen, _)| screen)
    }

    /// The topmost screen that fills the window.
    pub fn base(&self) -> Screen {
        let fills = |screen: &Screen| {
            matches!(screen, Screen::Levels | Screen::Play | Screen::Editor | Screen::Ending)
        };
        self.stack.iter().map(|&(screen, _)| screen).rfind(fills).unwrap_or(Screen::Title)
    }

    pub fn contains(&self, wanted: Screen) -> bool {
        self.stack.iter().any(|&(screen, _)| screen == wanted)
    }

    /// Ends whatever show is on, even under a menu.
    pub fn end_shows(&mut self) {
        self.stack.retain(|(screen, _)| !screen.is_show());
    }

    /// Where the cursor is on `wanted`.
    fn focus(&self, wanted: Screen) -> usize {
        self.stack
            .iter()
            .find(|(screen, _)| *screen == wanted)
            .map_or(self.title_focus, |&(_, focus)| focus)
    }

    fn set_focus(&mut self, focus: usize) {
        *self.stack.last_mut().map_or(&mut self.title_focus, |(_, focus)| focus) = focus;
    }

    /// Opens `wanted`, or goes back to it if it is open.
    fn open(&mut self, wanted: Screen) {
        match (wanted, self.stack.iter().position(|&(screen, _)| screen == wanted)) {
            (Screen::Title, _) => *self = Self::default(),
            (Screen::Play, _) => self.stack = vec![(Screen::Play, 0)],
            (_, Some(at)) => self.stack.truncate(at + 1),
            (_, None) => self.stack.push((wanted, 0)),
        }
    }
}

/// A run condition.
pub(super) fn on_top(screen: Screen) -> impl Fn(Res<Screens>) -> bool + Clone {
    move |screens: Res<Screens>| screens.top() == screen
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screens>().add_systems(Turn, change_screen.in_set(Step::Command));
    app.add_plugins((
        menu::plugin,
        front::plugin,
        levels::plugin,
        help::plugin,
        prompt::plugin,
        settings::plugin,
        endless::plugin,
    ));
}

fn change_screen(
    current: Res<Current>,
    mut screens: ResMut<Screens>,
    mut has_played: ResMut<HasPlayed>,
    mut inputs: ResMut<Inputs>,
    mut exit: MessageWriter<AppExit>,
) {
    match (&current.action, current.screen) {
        (Action::Open(screen), _) => screens.open(*screen),
        (Action::Play(_), _) => screens.open(Screen::Play),
        (Action::Resume(command), _) => {
            screens.open(Screen::Play);
            inputs.push_next(*command);
        }
        (Action::Back, Screen::Play) => screens.open(Screen::Pause),
        (Action::Back, _) | (Action::Command(Command::Help), Screen::Help) => {
            screens.stack.pop();
        }
        (Action::Command(Command::Help), Screen::Ghost) => {}
        (Action::Command(Command::Help), _) => screens.open(Screen::Help),
        (Action::Quit, _) => {
            exit.write(AppExit::Success);
        }
        (Action::Focus(index), _) => screens.set_focus(*index),
        _ => {}
    }
    has_played.0 |= screens.top() == Screen::Play;
}
