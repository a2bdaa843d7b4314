//! The stack of screens. Each feature declares its own screens as constants.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Screen {
    pub name: &'static str,
    pub kind: ScreenKind,
    pub input_mode: InputMode,
}

/// How much a screen hides of the one under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ScreenKind {
    /// It fills the window.
    Whole,
    /// It is another view of the same thing.
    View,
    /// It is a card over it.
    Card,
}

/// What the player's hands are doing on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum InputMode {
    /// Steering the robot: every key is as the player has bound it, and Esc closes nothing.
    Steering,
    /// Choosing: the arrows and Enter are fixed, and Esc closes the screen.
    Choosing,
    /// As for choosing, with text fields too.
    Writing,
}

impl Screen {
    /// What is left when all others are closed.
    pub const TITLE: Self = Self::page("Title");

    pub const fn page(name: &'static str) -> Self {
        Self { name, kind: ScreenKind::Whole, input_mode: InputMode::Choosing }
    }

    pub const fn view(name: &'static str) -> Self {
        Self { kind: ScreenKind::View, ..Self::page(name) }
    }

    pub const fn card(name: &'static str) -> Self {
        Self { kind: ScreenKind::Card, ..Self::page(name) }
    }

    pub const fn with(self, hands: InputMode) -> Self {
        Self { input_mode: hands, ..self }
    }
}

/// The open screens, each with the place of its cursor.
///
/// This is a stack and no Bevy state, because Esc goes back to wherever the player came from, and
/// because a state changes only between frames, while a key may change the screen for the next key.
#[derive(Resource)]
pub(crate) struct Screens(Vec<(Screen, usize)>);

impl Default for Screens {
    fn default() -> Self {
        Self(vec![(Screen::TITLE, 0)])
    }
}

impl Screens {
    fn topmost(&self, counts: impl Fn(ScreenKind) -> bool) -> Screen {
        self.0
            .iter()
            .map(|&(screen, _)| screen)
            .rfind(|screen| counts(screen.kind))
            .unwrap_or(Screen::TITLE)
    }

    pub fn top(&self) -> Screen {
        self.topmost(|_| true)
    }

    /// The screen that is seen, if perhaps under cards.
    pub fn visible(&self) -> Screen {
        self.topmost(|cover| cover != ScreenKind::Card)
    }

    /// The topmost screen that fills the window.
    pub fn base(&self) -> Screen {
        self.topmost(|cover| cover == ScreenKind::Whole)
    }

    pub fn contains(&self, wanted: Screen) -> bool {
        self.0.iter().any(|&(screen, _)| screen == wanted)
    }

    /// Where the cursor is on `wanted`.
    pub fn focus(&self, wanted: Screen) -> usize {
        self.0.iter().find(|(screen, _)| *screen == wanted).map_or(0, |&(_, focus)| focus)
    }

    pub fn set_focus(&mut self, focus: usize) {
        self.0.last_mut().into_iter().for_each(|top| top.1 = focus);
    }

    /// Opens `wanted`, or goes back to it if it is open. One for steering lies straight on the title.
    pub fn open(&mut self, wanted: Screen) {
        if wanted == Screen::TITLE {
            *self = Self::default();
        } else if wanted.input_mode == InputMode::Steering {
            self.0.truncate(1);
        }
        match self.0.iter().position(|&(screen, _)| screen == wanted) {
            Some(at) => self.0.truncate(at + 1),
            None => self.0.push((wanted, 0)),
        }
    }

    /// Closes `unwanted`, even under another.
    pub fn close(&mut self, unwanted: Screen) {
        self.0.retain(|&(screen, _)| screen != unwanted || screen == Screen::TITLE);
    }
}

#[derive(Event, Clone)]
pub(crate) struct OpenScreen(pub Screen);

/// Puts the cursor of the top screen on this item.
#[derive(Event, Clone)]
pub(crate) struct Focus(pub usize);

/// A run condition.
pub(crate) fn on_top(screen: Screen) -> impl Fn(Res<Screens>) -> bool + Clone {
    move |screens: Res<Screens>| screens.top() == screen
}

/// A run condition: `screen` is seen, if perhaps under cards.
pub(crate) fn showing(screen: Screen) -> impl Fn(Res<Screens>) -> bool + Clone {
    move |screens: Res<Screens>| screens.visible() == screen
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screens>();
    app.add_observer(|open: On<OpenScreen>, mut screens: ResMut<Screens>| screens.open(open.0));
    app.add_observer(|focus: On<Focus>, mut screens: ResMut<Screens>| screens.set_focus(focus.0));
}
