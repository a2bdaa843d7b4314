//! The level list: a thumbnail and a medal for each, by chapter. Nothing is locked.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, Ui, pos2, vec2},
};

use crate::{
    LevelError, Move,
    game::{
        catalog::{Catalog, Progress, Shelf, Source, Unknown, par_label},
        clock::Clock,
        controls::Command,
        editor::{Editor, ResumeDraft},
        input::{Current, Inputs, Request, meant_for},
        play::{Attempts, ChooseLevel, Hand, OpenLevel, Ticket},
        schedule::{Focus, Phase, Screen, Screens, Step, Turn, showing},
        ui::{
            Button, Gui, Header, Item, Layer, Regions, bold, follow_focus, is_clicked, medal,
            regular,
        },
        world::thumbnail,
    },
    job::Job,
    puzzle::{Medal, Puzzle},
    solver::Budget,
};

pub(crate) const LEVELS: Screen = Screen::page("Levels");
const CARD_WIDTH: f32 = 112.0;

/// Opens the list, with the cursor on the level in hand.
#[derive(Event, Clone)]
pub(super) struct ShowLevels;

/// How the player stands in the campaign.
#[derive(SystemParam)]
pub(super) struct Tally<'w>(Res<'w, Catalog>, Res<'w, Progress>);

impl Tally<'_> {
    /// How many levels have at least `medal`.
    pub fn count(&self, medal: Option<Medal>) -> usize {
        self.0.playable(Shelf::Campaign).filter(|(_, level)| self.1.medal(level) >= medal).count()
    }

    /// The menu item that leads to the list.
    pub fn item(&self) -> Item {
        Item::new("Levels", ShowLevels).with(format!(
            "{} of {} solved",
            self.count(Some(Medal::Solved)),
            self.count(None)
        ))
    }
}

struct Card<'a> {
    chapter: &'a str,
    source: &'a Source,
    name: String,
    puzzle: Result<&'a Puzzle, &'a LevelError>,
    caption: String,
    medal: Option<Medal>,
    request: Request,
}

#[derive(SystemParam)]
struct List<'w> {
    catalog: Res<'w, Catalog>,
    editor: Res<'w, Editor>,
    progress: Res<'w, Progress>,
    attempts: Res<'w, Attempts>,
}

impl List<'_> {
    fn cards(&self) -> Vec<Card<'_>> {
        let levels = self.catalog.entries.iter().map(|entry| {
            let level = entry.level.as_ref();
            Card {
                chapter: &entry.chapter,
                source: &entry.source,
                name: level.map_or(entry.file_name.as_str(), |level| level.title()).into(),
                puzzle: level.map(|level| &level.puzzle),
                caption: level.map_or("error".into(), |level| par_label(level.par())),
                medal: level.ok().and_then(|level| self.progress.medal(level)),
                request: ChooseLevel(entry.source.clone()).into(),
            }
        });
        let drafts = self.editor.unsaved().enumerate().map(|(index, draft)| Card {
            chapter: "Unsaved work",
            source: &draft.source,
            name: draft.title(),
            puzzle: Ok(&draft.level.puzzle),
            caption: "opens the editor".into(),
            medal: None,
            request: ResumeDraft(index).into(),
        });
        let pasted = self.attempts.scratch_levels().map(|(source, level)| Card {
            chapter: "Pasted or linked, and not finished",
            source,
            name: level.title().into(),
            puzzle: Ok(&level.puzzle),
            caption: par_label(level.par()),
            medal: self.progress.medal(level),
            request: OpenLevel(Ticket::new(source.clone(), level.clone())).into(),
        });
        levels.chain(pasted).chain(drafts).collect()
    }
}

/// How many cards stood in a row at the last drawing.
#[derive(Resource)]
struct Columns(usize);

/// The cards' places, row by row. A chapter starts a new row.
fn rows(cards: &[Card], columns: usize) -> Vec<Vec<usize>> {
    let places: Vec<usize> = (0..cards.len()).collect();
    let chapters = places.chunk_by(|&one, &other| cards[one].chapter == cards[other].chapter);
    chapters.flat_map(|chapter| chapter.chunks(columns)).map(Vec::from).collect()
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Columns(6)).add_observer(show);
    app.add_systems(Update, find_pars.run_if(showing(LEVELS)).in_set(Phase::Follow));
    app.add_systems(Turn, steer.run_if(meant_for(LEVELS)).in_set(Step::Command));
    app.add_systems(EguiPrimaryContextPass, draw.run_if(showing(LEVELS)).in_set(Layer::Board));
}

/// Finds the pars that take more than a glance, one after the other.
fn find_pars(list: List, mut clock: ResMut<Clock>, mut job: Local<Job<()>>) {
    let listed = list.catalog.entries.iter().filter_map(|entry| entry.level.as_ref().ok());
    let mut levels = listed.chain(list.attempts.scratch_levels().map(|(_, level)| level));
    if !job.is_running()
        && let Some(level) = levels.find(|level| level.par() == Err(Unknown::Searching)).cloned()
    {
        *job = Job::new(async move { level.learn_par(level.search_par(Budget::FULL).await) });
    }
    clock.work_on(&mut job);
}

fn show(_: On<ShowLevels>, list: List, hand: Hand, mut screens: ResMut<Screens>) {
    screens.open(LEVELS);
    screens.set_focus(
        list.cards().iter().position(|card| *card.source == hand.stage().source).unwrap_or(0),
    );
}

fn steer(
    current: Res<Current>,
    list: List,
    columns: Res<Columns>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<Inputs>,
) {
    let cards = list.cards();
    let focus = screens.focus(LEVELS).min(cards.len() - 1);
    match current.command {
        Some(Command::Confirm) => inputs.push_next(cards[focus].request.clone()),
        Some(Command::Move(Move::Left)) => screens.set_focus(focus.saturating_sub(1)),
        Some(Command::Move(Move::Right)) => screens.set_focus((focus + 1).min(cards.len() - 1)),
        Some(Command::Move(step)) => {
            let rows = rows(&cards, columns.0);
            let row = rows.iter().position(|row| row.contains(&focus)).unwrap_or(0);
            let next =
                &rows[(row as i32 + step.direction().0).rem_euclid(rows.len() as i32) as usize];
            screens.set_focus(next[(focus - rows[row][0]).min(next.len() - 1)]);
        }
        _ => {}
    }
}

fn draw(mut gui: Gui, list: List, mut columns: ResMut<Columns>) {
    let (window, cards) = (gui.whole_window(), list.cards());
    let space = window.shrink(Regions::of(window).margin());
    let space =
        Rect::from_center_size(space.center(), space.size().min(vec2(940.0, f32::INFINITY)));
    let focus = gui.screens.focus(LEVELS).min(cards.len() - 1);

    let back = Align2::RIGHT_TOP.align_size_within_rect(vec2(104.0, gui.reachable(32.0)), space);
    let mut ui = gui.area("back", back);
    gui.buttons(&mut ui, 1, 32.0, [Button::new("Back", "Esc", Command::Back)]);
    let about = cards[focus].medal.map_or("", Medal::label);
    let top = gui
        .header(
            space.with_max_x(space.right() - 116.0),
            Header { title: "Levels", aside: about, ..default() },
        )
        .top();
    let mut space = space.with_min_y(top.max(back.bottom() + 6.0));
    if let Err(error) = cards[focus].puzzle {
        space = gui.error_strip(space, error, &cards[focus].name);
    }
    gui.scrolled("levels", space, |gui, ui| {
        let count = ((ui.available_width() + 6.0) / (CARD_WIDTH + 6.0)) as usize;
        columns.0 = [6, 3, 2].into_iter().find(|&even| even <= count).unwrap_or(1);
        let width = ((ui.available_width() + 6.0) / columns.0 as f32 - 6.0).max(1.0);
        for row in rows(&cards, columns.0) {
            let chapter = cards[row[0]].chapter;
            let top = ui.cursor().top();
            if row[0] == 0 || cards[row[0] - 1].chapter != chapter {
                ui.add_space(6.0);
                ui.label(gui.fit(chapter, bold(17.0), gui.colours().text, ui.available_width(), 1));
            }
            ui.horizontal(|ui| {
                for index in row {
                    let response = gui.clickable(ui, vec2(width, width.min(128.0) + 34.0));
                    if ui.is_rect_visible(response.rect) {
                        let ink = gui.plate(ui, &response, index == focus);
                        draw_card(gui, ui, response.rect.shrink(8.0), &cards[index], ink);
                    }
                    if is_clicked(&response) {
                        gui.inputs.push(Focus(index));
                        gui.inputs.push(cards[index].request.clone());
                    }
                    // Scrolling to a first row brings its chapter's title into view too.
                    let with_title = response.rect.with_min_y(top);
                    follow_focus(gui, &response.with_new_rect(with_title), index, focus);
                }
            });
        }
    });
}

fn draw_card(gui: &Gui, ui: &Ui, rect: Rect, card: &Card, ink: Color32) {
    let (picture, words) = rect.split_top_bottom_at_y(rect.bottom() - 38.0);
    match card.puzzle {
        Ok(puzzle) => thumbnail(ui.painter(), picture, puzzle),
        Err(error) => {
            ui.painter().rect_filled(picture, 6, gui.colours().background);
            let rows = ((picture.height() - 8.0) / 15.0).max(1.0) as usize;
            ui.painter().galley(
                picture.min + vec2(6.0, 4.0),
                gui.fit(
                    &error.to_string(),
                    regular(12.0),
                    gui.colours().bad,
                    picture.width() - 12.0,
                    rows,
                ),
                ink,
            );
        }
    }
    ui.painter().galley(
        words.min + vec2(0.0, 5.0),
        gui.fit(&card.name, bold(13.5), ink, words.width(), 1),
        ink,
    );
    ui.painter().galley(
        words.min + vec2(0.0, 23.0),
        gui.fit(&card.caption, regular(12.5), ink.gamma_multiply(0.85), words.width(), 1),
        ink,
    );
    if let Some(earned) = card.medal {
        medal(
            ui.painter(),
            gui.colours(),
            pos2(picture.right() - 9.0, picture.top() + 9.0),
            13.0,
            earned,
        );
    }
}
