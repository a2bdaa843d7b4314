//! Keeps the stack of open screens. Each feature declares its own screens as [`Screen`] constants.

use bevy::prelude::*;

/// One screen of the game, such as the title, the editor or a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Screen {
    /// A name that no other screen has.
    pub name: &'static str,
    pub kind: ScreenKind,
    pub input_mode: InputMode,
}

/// How much a screen hides of the one under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ScreenKind {
    /// It fills the window.
    Page,
    /// It shows the subject of the page under it in another way.
    View,
    /// It is a box over the screen under it, which stays visible.
    Card,
}

/// How a screen interprets keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum InputMode {
    /// The player moves the robot. Every key does what it is bound to, and Esc closes nothing.
    Robot,
    /// The player is in a menu. The arrows and Enter are fixed, and Esc closes the screen.
    Menu,
    /// The keys are as in a menu, and the screen has text fields too.
    Form,
}

impl Screen {
    /// The screen at the bottom of the stack, which is never closed.
    pub const TITLE: Self = Self::page("Title");

    /// Declares a [`ScreenKind::Page`] with the keys of a menu.
    pub const fn page(name: &'static str) -> Self {
        Self { name, kind: ScreenKind::Page, input_mode: InputMode::Menu }
    }

    /// Declares a [`ScreenKind::View`] with the keys of a menu.
    pub const fn view(name: &'static str) -> Self {
        Self { kind: ScreenKind::View, ..Self::page(name) }
    }

    /// Declares a [`ScreenKind::Card`] with the keys of a menu.
    pub const fn card(name: &'static str) -> Self {
        Self { kind: ScreenKind::Card, ..Self::page(name) }
    }

    /// Returns the same screen with another input mode.
    pub const fn with_input_mode(self, input_mode: InputMode) -> Self {
        Self { input_mode, ..self }
    }
}

/// One open screen.
struct StackedScreen {
    screen: Screen,
    /// The index of the item that its cursor is on.
    focus: usize,
}

/// The open screens, from the title screen up.
///
/// This is a stack and not a Bevy state, for two reasons. Esc goes back to wherever the player came
/// from. And a state changes only between frames, while a key may change the screen for the next key.
#[derive(Resource)]
pub(crate) struct Screens(Vec<StackedScreen>);

impl Default for Screens {
    fn default() -> Self {
        Self(vec![StackedScreen { screen: Screen::TITLE, focus: 0 }])
    }
}

impl Screens {
    /// Returns the screen on top, which gets the input.
    pub fn top(&self) -> Screen {
        self.topmost_where(|_| true)
    }

    /// Returns the topmost screen that is not a card. It is visible, though cards may lie over it.
    pub fn visible(&self) -> Screen {
        self.topmost_where(|kind| kind != ScreenKind::Card)
    }

    /// Returns the topmost screen that fills the window.
    pub fn top_page(&self) -> Screen {
        self.topmost_where(|kind| kind == ScreenKind::Page)
    }

    /// Returns whether `screen` is open, on top or not.
    pub fn contains(&self, screen: Screen) -> bool {
        self.index_of(screen).is_some()
    }

    /// Returns the index of the item that the cursor of `screen` is on, or 0 if it is not open.
    pub fn focus(&self, screen: Screen) -> usize {
        self.index_of(screen).map_or(0, |index| self.0[index].focus)
    }

    /// Moves the cursor of the top screen.
    pub fn set_focus(&mut self, focus: usize) {
        if let Some(top) = self.0.last_mut() {
            top.focus = focus;
        }
    }

    /// Moves the cursor of `screen`, even if that is under another one.
    pub fn set_focus_of(&mut self, screen: Screen, focus: usize) {
        if let Some(index) = self.index_of(screen) {
            self.0[index].focus = focus;
        }
    }

    /// Opens `screen`. If it is open already, this closes the screens above it. A screen that moves
    /// the robot always lies directly on the title screen.
    pub fn open(&mut self, screen: Screen) {
        if screen == Screen::TITLE {
            *self = Self::default();
        } else if screen.input_mode == InputMode::Robot {
            self.0.truncate(1);
        }
        match self.index_of(screen) {
            Some(index) => self.0.truncate(index + 1),
            None => self.0.push(StackedScreen { screen, focus: 0 }),
        }
    }

    /// Closes `screen`, even if it is under another one. The title screen stays open.
    pub fn close(&mut self, screen: Screen) {
        if screen != Screen::TITLE {
            self.0.retain(|open| open.screen != screen);
        }
    }

    fn index_of(&self, screen: Screen) -> Option<usize> {
        self.0.iter().position(|open| open.screen == screen)
    }

    fn topmost_where(&self, is_wanted: impl Fn(ScreenKind) -> bool) -> Screen {
        let topmost = self.0.iter().rfind(|open| is_wanted(open.screen.kind));
        topmost.map_or(Screen::TITLE, |open| open.screen)
    }
}

/// Opens a screen, as [`Screens::open`] does.
#[derive(Event, Clone)]
pub(crate) struct OpenScreen(pub Screen);

/// Moves the cursor of the top screen to the item with this index.
#[derive(Event, Clone)]
pub(crate) struct MoveCursor(pub usize);

/// A run condition: `screen` is on top.
pub(crate) fn on_top(screen: Screen) -> impl Fn(Res<Screens>) -> bool + Clone {
    move |screens: Res<Screens>| screens.top() == screen
}

/// A run condition: `screen` is visible, though cards may lie over it.
pub(crate) fn showing(screen: Screen) -> impl Fn(Res<Screens>) -> bool + Clone {
    move |screens: Res<Screens>| screens.visible() == screen
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screens>();
    app.add_observer(open_screen);
    app.add_observer(move_cursor);
}

fn open_screen(event: On<OpenScreen>, mut screens: ResMut<Screens>) {
    screens.open(event.0);
}

fn move_cursor(event: On<MoveCursor>, mut screens: ResMut<Screens>) {
    screens.set_focus(event.0);
}
