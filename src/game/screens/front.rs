//! The title screen and the ending: a menu beside a board on which the robot shows off.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, RichText, vec2},
};

use super::{
    ENDLESS, SETTINGS,
    endless::Order,
    levels::{ShowLevels, Tally},
};
use crate::{
    Level,
    game::{
        controls::Command,
        editor::Editor,
        platform::IS_BROWSER,
        play::{Hand, HasPlayed, PLAY, ShelfFinished},
        schedule::{Open, Screen, showing},
        sharing::AskForFile,
        ui::{Gui, Item, KeyLabels, Layer, Menu, add_page_menu, bold},
        world::Canvas,
    },
    picture::{
        THEME, board,
        robot::{self, Face},
    },
    puzzle::{Medal, Transition},
};

static SHOWCASE: LazyLock<(Level, Vec<Transition>)> = LazyLock::new(|| {
    let level =
        Level::parse("RR...\n###..\n.....\n..#.#\n#G#..").expect("the showcase is a valid board");
    let way = level.distances().way(&level.puzzle.first_position()).collect();
    (level, way)
});

pub(crate) const ENDING: Screen = Screen::page("Ending");

#[derive(Event, Clone)]
struct Quit;

pub(super) fn plugin(app: &mut App) {
    add_page_menu(app, Screen::TITLE, title_menu);
    add_page_menu(app, ENDING, ending_menu);
    let pages = (
        title_menu.pipe(draw).run_if(showing(Screen::TITLE)),
        ending_menu.pipe(draw).run_if(showing(ENDING)),
    );
    app.add_systems(EguiPrimaryContextPass, pages.in_set(Layer::Board)).add_observer(finish_shelf);
    app.add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| {
        exit.write(AppExit::Success);
    });
}

fn finish_shelf(finished: On<ShelfFinished>, mut commands: Commands) {
    if finished.is_campaign { commands.trigger(Open(ENDING)) } else { commands.trigger(ShowLevels) }
}

fn title_menu(
    hand: Hand,
    has_played: Res<HasPlayed>,
    editor: Res<Editor>,
    tally: Tally,
    keys: KeyLabels,
) -> Menu {
    let edit = Item::new("Editor", Command::Editor);
    let items = [
        Item::new(if has_played.0 { "Continue" } else { "Play" }, Open(PLAY))
            .with(hand.stage().level.title()),
        tally.item(),
        Item::new("Daily puzzle", Order::Daily),
        Item::new("Endless", Open(ENDLESS)),
        if editor.unsaved().next().is_some() {
            edit.with("unsaved work")
        } else {
            edit.with_key(keys.of(Command::Editor))
        },
        Item::new("Settings", Open(SETTINGS)),
        Item::new("Help", Command::Help).with_key(keys.of(Command::Help)),
        if IS_BROWSER { Item::new("Open a file", AskForFile) } else { Item::new("Quit", Quit) },
    ];
    Menu::new("Pivotbot", "Two cells long, and it needs room to turn.", items)
}

fn ending_menu(tally: Tally) -> Menu {
    let [all, solved, in_par, unaided] =
        [None, Some(Medal::Solved), Some(Medal::InPar), Some(Medal::Unaided)]
            .map(|medal| tally.count(medal));
    let text = format!(
        "{solved} of {all} levels solved, {in_par} in par, {unaided} of those unaided. Thank you for playing."
    );
    let items = [
        tally.item(),
        Item::new("Daily puzzle", Order::Daily),
        Item::new("Endless", Open(ENDLESS)),
        Item::new("Title screen", Open(Screen::TITLE)),
    ];
    Menu::new(if solved == all { "You made it!" } else { "The last one!" }, text, items)
}

fn draw(In(menu): In<Menu>, mut gui: Gui, mut moves: Local<f32>) {
    let screen = gui.screens.base();
    let window = gui.whole_window();
    let space = Rect::from_center_size(
        window.center(),
        (window.size() - vec2(24.0, 24.0)).min(vec2(980.0, 900.0)),
    );
    let (picture, card) = if space.width() > space.height() {
        let (card, picture) =
            space.split_left_right_at_x(space.left() + (0.55 * space.width()).min(400.0));
        (picture.shrink(0.07 * picture.width()), card)
    } else {
        let (picture, card) = space.split_top_bottom_at_y(
            (space.bottom() - 520.0).max(space.top() + 0.15 * space.height()),
        );
        (picture.shrink(8.0), card)
    };
    showcase(&mut gui, picture, &mut moves, screen == ENDING);
    gui.card("front", card, Align2::CENTER_CENTER, 400.0, |gui, ui| {
        let size = (0.13 * ui.available_width()).clamp(12.0, 44.0).round();
        ui.label(RichText::new(&menu.title).font(bold(size)));
        gui.remark(ui, &menu.text);
        ui.add_space(6.0);
        menu.draw_items(gui, ui, screen);
    });
}

/// The robot finds its way once and then rests, so that the game can sleep.
fn showcase(gui: &mut Gui, area: Rect, moves: &mut f32, is_ending: bool) {
    let (level, way) = &*SHOWCASE;
    let (last, party) = (way.len(), if is_ending { 5.0 } else { 0.0 });
    if *moves < last as f32 + party {
        *moves =
            (*moves + gui.clock.share_of(0.8 * THEME.timing.ghost_step)).min(last as f32 + party);
        gui.clock.keep_awake();
    }
    let step = (*moves as usize).min(last);
    let (ends, face) = match way.get(step) {
        Some(made) => (
            robot::along(made.sweep, EaseFunction::SmoothStep.sample_clamped(1.3 * moves.fract())),
            Face::along(made.sweep),
        ),
        None => (robot::ends(way[last - 1].to.pose), Face::Happy),
    };
    let mut canvas = Canvas::whole(&gui.painter(), area, &level.puzzle.board);
    canvas.painter = gui.painter();
    canvas.paint(|shapes| {
        board::draw(&level.puzzle.board, canvas.view(), canvas.scale, shapes);
        robot::draw(ends, face, canvas.scale, shapes);
        if step == last && *moves < last as f32 + party {
            robot::confetti(robot::middle(ends), (*moves - last as f32) / party, shapes);
        }
    });
}
