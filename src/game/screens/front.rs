//! The title screen and the ending: a menu beside a board on which the robot shows off.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, RichText, vec2},
};

use super::{endless::ENDLESS, levels::ShowLevels, settings::SETTINGS, tally::Tally};
use crate::{
    Level,
    game::{
        catalog::{Catalog, Shelf},
        controls::Command,
        editor::Editor,
        packs::PACKS,
        platform::IS_BROWSER,
        play::{Hand, HasPlayed, PLAY, Reel, ShelfFinished, spawn_scripted},
        schedule::{Open, Phase, Screen, Screens, showing},
        sharing::AskForFile,
        ui::{Gui, Item, KeyLabels, Layer, Menu, add_page_menu, bold},
        world::{Boards, Canvas, Robot, confetti},
    },
    picture::THEME,
    puzzle::Medal,
};

const SHOWCASE: &str = "R.#...\nR.$...\n...##~\n....#G";

/// The reel of the level that plays itself on this screen.
#[derive(Component)]
struct Demo(Screen);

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
    app.add_systems(EguiPrimaryContextPass, pages.in_set(Layer::Board))
        .add_systems(Update, keep_demo.in_set(Phase::Follow))
        .add_observer(finish_shelf);
    app.add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| {
        exit.write(AppExit::Success);
    });
}

fn finish_shelf(_: On<ShelfFinished>, mut commands: Commands, hand: Hand, catalog: Res<Catalog>) {
    match catalog.find(&hand.stage().source).map(|entry| entry.shelf) {
        Some(shelf) if shelf == Shelf::Campaign || shelf.is_pack() => {
            commands.trigger(Open(ENDING))
        }
        _ => commands.trigger(ShowLevels),
    }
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
        tally.daily_item(),
        Item::new("Endless", Open(ENDLESS)),
        if editor.unsaved().next().is_some() {
            edit.with("unsaved work")
        } else {
            edit.with_key(keys.of(Command::Editor))
        },
        Item::new("Packs", Open(PACKS)),
        Item::new("Settings", Open(SETTINGS)),
        Item::new("Help", Command::Help).with_key(keys.of(Command::Help)),
        if IS_BROWSER { Item::new("Open a file", AskForFile) } else { Item::new("Quit", Quit) },
    ];
    Menu::new("Pivotbot", "Two cells long, and it needs room to turn.", items)
}

/// That of the pack in hand, or else the campaign's.
fn ending_menu(tally: Tally, hand: Hand, catalog: Res<Catalog>) -> Menu {
    let shelf = catalog.find(&hand.stage().source).map_or(Shelf::Campaign, |entry| entry.shelf);
    let pack = catalog.pack_on(shelf);
    let [all, solved, in_par, unaided] =
        [None, Some(Medal::Solved), Some(Medal::InPar), Some(Medal::Unaided)]
            .map(|medal| tally.count(shelf, medal));
    let credit = pack.map_or(String::new(), |pack| match pack.author.trim() {
        "" => format!("That was {}. ", pack.title()),
        author => format!("That was {}, by {author}. ", pack.title()),
    });
    let text = format!(
        "{credit}{solved} of {all} levels solved, {in_par} in par, {unaided} of those unaided. Thank you for playing."
    );
    let items = [
        tally.item(),
        tally.daily_item(),
        Item::new("Endless", Open(ENDLESS)),
        Item::new("Title screen", Open(Screen::TITLE)),
    ];
    let mut items = Vec::from(items);
    if pack.is_some() {
        items[0] = Item::new("Levels", ShowLevels);
        items[1] = Item::new("Packs", Open(PACKS));
    }
    Menu::new(if solved == all { "You made it!" } else { "The last one!" }, text, items)
}

/// The robot finds its way once and then rests, so that the game can sleep.
fn keep_demo(
    mut commands: Commands,
    screens: Res<Screens>,
    demo: Option<Single<(Entity, &Demo)>>,
) -> Result {
    let screen = screens.base();
    match demo.as_deref() {
        Some((_, demo)) if demo.0 == screen => return Ok(()),
        Some(&(stale, _)) => commands.entity(stale).despawn(),
        None => {}
    }
    if screen == Screen::TITLE || screen == ENDING {
        let level = Level::parse(SHOWCASE)?;
        let moves = level.solve().map(|solution| solution.moves().to_vec()).unwrap_or_default();
        let demo = commands
            .spawn((
                Name::new("Demo"),
                Demo(screen),
                Reel::new(moves.len(), 0.8 * THEME.timing.ghost_step),
            ))
            .id();
        let mut level = spawn_scripted(
            &mut commands,
            demo,
            &level.puzzle,
            level.puzzle.first_position(),
            moves,
            Robot::Solid,
        );
        if screen == ENDING {
            level.with_child(confetti());
        }
    }
    Ok(())
}

fn draw(In(menu): In<Menu>, mut gui: Gui, mut boards: Boards, demo: Single<&Children, With<Demo>>) {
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
            (space.bottom() - 570.0).max(space.top() + 0.15 * space.height()),
        );
        (picture.shrink(8.0), card)
    };
    let pixels = gui.painter().pixels_per_point();
    let placed =
        boards.place(demo[0], |_, board, _| Canvas::whole(picture, board, pixels).unclipped());
    debug_assert!(placed.is_ok(), "a demo's child is its level");
    gui.card("front", card, Align2::CENTER_CENTER, 400.0, |gui, ui| {
        let size = (0.13 * ui.available_width()).clamp(12.0, 44.0).round();
        ui.label(RichText::new(&menu.title).font(bold(size)));
        gui.remark(ui, &menu.text);
        ui.add_space(6.0);
        menu.draw_items(gui, ui, screen);
    });
}
