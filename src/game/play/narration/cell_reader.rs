//! The screen that reads out any cell of the board. It shows the text too, and does not count as help.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Stroke, StrokeKind},
};

use super::cells::{content, row_contents};
use crate::{
    game::{
        controls::Command,
        input::{CurrentRequest, InputQueue, any_command_on, command_on},
        notices::Announcements,
        play::{PLAY, active_level::ActiveLevel, hud::Hud, view::PlayView},
        schedule::{Screen, Screens, Turn, TurnStep, showing},
        ui::{Button, Callout, Gui, Icon, UiLayer, is_clicked},
        world::BoardArea,
    },
    picture::{THEME, area_of, centre_of},
    puzzle::Cell,
};

const CELL_READER: Screen = Screen::view("Cell reader");

/// The width of each of the two lines round the cursor, in points.
const CURSOR_LINE_WIDTH: f32 = 3.0;

/// The cell that is being read.
#[derive(Resource)]
struct ReaderCursor {
    cell: Cell,
    /// What was last read out.
    text: String,
}

/// Puts the cursor on this cell, and reads it out.
#[derive(Event, Clone)]
struct ReadCell(Cell);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_cell);
    app.add_systems(
        Turn,
        (
            open_reader.run_if(command_on(PLAY, Command::ReadCells)),
            handle_command.run_if(any_command_on(CELL_READER)),
        )
            .in_set(TurnStep::Command),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_reader.run_if(showing(CELL_READER)).in_set(UiLayer::Board),
    );
}

fn open_reader(mut commands: Commands, active: ActiveLevel, mut screens: ResMut<Screens>) {
    commands.insert_resource(ReaderCursor {
        cell: active.position().pose.anchor(),
        text: tr!("reader-explanation"),
    });
    screens.open(CELL_READER);
}

fn handle_command(
    current: Res<CurrentRequest>,
    active: ActiveLevel,
    mut cursor: ResMut<ReaderCursor>,
    mut inputs: ResMut<InputQueue>,
    mut announcements: ResMut<Announcements>,
) {
    match current.command {
        Some(Command::Move(step)) => {
            let (rows, columns) = step.direction();
            inputs.push_next(ReadCell(cursor.cell.offset(rows, columns)));
        }
        Some(Command::Confirm) => {
            cursor.text = row_contents(active.board(), active.position(), cursor.cell.row);
            announcements.say(cursor.text.clone());
        }
        Some(Command::ReadCells) => inputs.push_next(Command::Back),
        _ => {}
    }
}

/// At the edge, the cursor stays where it is.
fn read_cell(
    read: On<ReadCell>,
    active: ActiveLevel,
    mut cursor: ResMut<ReaderCursor>,
    mut announcements: ResMut<Announcements>,
) {
    let ReadCell(cell) = *read;
    cursor.text = tr!("say-sentence", text = content(active.board(), active.position(), cell));
    if active.board().contains(cell) {
        cursor.cell = cell;
        cursor.text = format!(
            "{} {}",
            tr!("reader-cell", row = cell.row + 1, column = cell.column + 1),
            cursor.text
        );
    }
    announcements.say(cursor.text.clone());
}

fn draw_reader(
    mut gui: Gui,
    mut view: PlayView,
    active: ActiveLevel,
    cursor: Res<ReaderCursor>,
) -> Result {
    let hud = Hud {
        heading: view.heading(),
        counter: None,
        corner_button: gui.button_for(tr!("close"), Command::Back).with_icon(Icon::Close),
        callout: Some(Callout { text: cursor.text.clone(), ..default() }),
        expects_callouts: true,
        slider: None,
        toolbar: vec![
            Button::new(tr!("reader-read-row"), "Enter", Command::Confirm).with_icon(Icon::Inspect),
        ],
    };
    let BoardArea { viewport, response } =
        view.lay_out(&mut gui, &hud, active.entity(), Some(centre_of(cursor.cell)))?;
    if is_clicked(&response)
        && let Some(pointer) = response.interact_pointer_pos()
    {
        gui.inputs.push(ReadCell(viewport.cell_at(pointer)));
    }
    // One of the two lines shows on any tile.
    let square = viewport.transform() * area_of([cursor.cell; 2]);
    let painter = gui.painter().with_clip_rect(response.rect);
    for (colour, side) in
        [(THEME.board.ink, StrokeKind::Inside), (THEME.board.spark, StrokeKind::Outside)]
    {
        painter.rect_stroke(square, 4, Stroke::new(CURSOR_LINE_WIDTH, colour), side);
    }
    Ok(())
}
