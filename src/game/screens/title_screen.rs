//! The title screen and the ending: a menu beside a board on which the robot shows off.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, RichText, vec2},
};

use super::{
    endless::ENDLESS, levels::ShowLevels, progress_summary::ProgressSummary, settings::SETTINGS,
};
use crate::{
    Level,
    game::{
        catalog::{Catalog, Collection},
        controls::Command,
        editor::Editor,
        packs::PACKS,
        platform::IS_BROWSER,
        play::{ActiveLevel, CollectionFinished, HasPlayed, PLAY, Playback, spawn_scripted},
        schedule::{OpenScreen, Phase, Screen, Screens, showing},
        sharing::AskForFile,
        ui::{Gui, KeyLabels, Menu, MenuItem, UiLayer, add_page_menu, bold},
        world::{BoardPlacer, BoardViewport, Robot, confetti},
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
    app.add_systems(EguiPrimaryContextPass, pages.in_set(UiLayer::Board))
        .add_systems(Update, keep_demo.in_set(Phase::Follow))
        .add_observer(finish_shelf);
    app.add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| {
        exit.write(AppExit::Success);
    });
}

fn finish_shelf(
    _: On<CollectionFinished>,
    mut commands: Commands,
    hand: ActiveLevel,
    catalog: Res<Catalog>,
) {
    match catalog.find(&hand.info().source).map(|entry| entry.collection) {
        Some(shelf) if shelf == Collection::Campaign || shelf.is_pack() => {
            commands.trigger(OpenScreen(ENDING))
        }
        _ => commands.trigger(ShowLevels),
    }
}

fn title_menu(
    hand: ActiveLevel,
    has_played: Res<HasPlayed>,
    editor: Res<Editor>,
    tally: ProgressSummary,
    keys: KeyLabels,
) -> Menu {
    let edit = MenuItem::new("Editor", Command::Editor);
    let items = [
        MenuItem::new(if has_played.0 { "Continue" } else { "Play" }, OpenScreen(PLAY))
            .with_detail(hand.info().level.title()),
        tally.item(),
        tally.daily_item(),
        MenuItem::new("Endless", OpenScreen(ENDLESS)),
        if editor.unsaved().next().is_some() {
            edit.with_detail("unsaved work")
        } else {
            edit.with_key(keys.of(Command::Editor))
        },
        MenuItem::new("Packs", OpenScreen(PACKS)),
        MenuItem::new("Settings", OpenScreen(SETTINGS)),
        MenuItem::new("Help", Command::Help).with_key(keys.of(Command::Help)),
        if IS_BROWSER {
            MenuItem::new("Open a file", AskForFile)
        } else {
            MenuItem::new("Quit", Quit)
        },
    ];
    Menu::new("Pivotbot", "Two cells long, and it needs room to turn.", items)
}

/// That of the pack in hand, or else the campaign's.
fn ending_menu(tally: ProgressSummary, hand: ActiveLevel, catalog: Res<Catalog>) -> Menu {
    let shelf =
        catalog.find(&hand.info().source).map_or(Collection::Campaign, |entry| entry.collection);
    let pack = catalog.pack_of(shelf);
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
        MenuItem::new("Endless", OpenScreen(ENDLESS)),
        MenuItem::new("Title screen", OpenScreen(Screen::TITLE)),
    ];
    let mut items = Vec::from(items);
    if pack.is_some() {
        items[0] = MenuItem::new("Levels", ShowLevels);
        items[1] = MenuItem::new("Packs", OpenScreen(PACKS));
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
                Playback::new(moves.len(), 0.8 * THEME.timing.ghost_step),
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

fn draw(
    In(menu): In<Menu>,
    mut gui: Gui,
    mut boards: BoardPlacer,
    demo: Single<&Children, With<Demo>>,
) {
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
    let placed = boards
        .place(demo[0], |_, board, _| BoardViewport::whole(picture, board, pixels).unclipped());
    debug_assert!(placed.is_ok(), "a demo's child is its level");
    gui.card("front", card, Align2::CENTER_CENTER, 400.0, |gui, ui| {
        let size = (0.13 * ui.available_width()).clamp(12.0, 44.0).round();
        ui.label(RichText::new(&menu.title).font(bold(size)));
        gui.secondary_text(ui, &menu.text);
        ui.add_space(6.0);
        menu.draw_items(gui, ui, screen);
    });
}
