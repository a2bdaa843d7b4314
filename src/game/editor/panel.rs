//! The editor's side panel: the level's measures, the tools, the text fields and the buttons.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    Analysis, EDITOR, Editor,
    analysis::MakeHarder,
    commands::RevertDraft,
    draft::UndoStep,
    edit::EditorAction,
    save_plan::SaveDraft,
    saving::{AskWhereToSave, BackToPack, DownloadDraft},
    solution::TakeBestSolution,
};
use crate::{
    Move,
    game::{
        catalog::{DeleteLevel, NoAnswer, Source},
        controls::{Command, ShareFormat, browser_safe_label},
        platform::{self, AppPaths},
        schedule::showing,
        sharing::AskForFile,
        ui::{Button, Gui, LargeNumber, Regions, UiLayer, list_tricks, number_or_dash, regular},
    },
    level::{Metadata, SolutionError},
    puzzle::{Symmetry, Tricks, editing::Tool},
    solver::{MAX_BITE, Measures},
};

/// The field for a name or an author takes at most this many characters.
const MAX_NAME_CHARS: usize = 200;
/// The field for a note or a clue takes at most this many characters.
const MAX_NOTE_CHARS: usize = 2000;
/// The field for a solution takes at most this many characters.
const MAX_SOLUTION_CHARS: usize = 20_000;

/// A panel of this width, in points, has room for six buttons of a finger's size in a row.
const MIN_WIDTH_FOR_SIX_BUTTONS: f32 = 300.0;

/// The field for the board's size takes at most this many characters.
const MAX_SIZE_CHARS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_panel.run_if(showing(EDITOR)).in_set(UiLayer::Panels),
    );
}

/// The moves of the draft's `solution`, or the reason why they do not win.
type CheckedSolution = Result<Vec<Move>, SolutionError>;

/// What the text fields need to remember between frames.
#[derive(Default)]
struct TextFieldState {
    /// The field that the last change was typed into. More typing there joins the same undo step.
    typing_in: Option<MetadataField>,
    /// The size as it has been typed so far. It is applied when the author leaves the field.
    size: Option<String>,
}

fn draw_panel(
    mut gui: Gui,
    editor: Res<Editor>,
    analysis: Res<Analysis>,
    paths: Res<AppPaths>,
    mut fields: Local<TextFieldState>,
) {
    let regions = Regions::for_window(gui.whole_window());
    let mut area = gui.area("editor", gui.panel(regions));
    if !gui.is_under_card() {
        gui.start_tabbing_at_field(&tr!("field-name"));
    }
    gui.scrolled(&mut area, |gui, ui| {
        let solution = editor.draft.level.check_solution();
        draw_measures(gui, ui, &editor, &analysis, solution.as_ref());
        draw_tools(gui, ui, editor.tool, regions.is_stacked);
        if let Some(file) = editor.draft.source.pack() {
            let label = if editor.draft.is_unsaved() {
                tr!("editor-save-and-back")
            } else {
                tr!("editor-back-to-pack")
            };
            gui.buttons(ui, 1, 30.0, [Button::new(label, "", BackToPack(file.into()))]);
        }
        ui.add_space(2.0);
        draw_text_fields(gui, ui, &editor, &mut fields);
        ui.add_space(2.0);
        let bite = describe_bite(analysis.measures_to_show().and_then(|measures| measures.bite));
        ui.label(gui.truncated_text(
            &bite,
            regular(13.0),
            gui.colours().muted,
            ui.available_width(),
            1,
        ));
        let harder_label = if analysis.is_making_harder() {
            tr!("editor-stop-searching")
        } else {
            tr!("editor-make-harder")
        };
        gui.buttons(ui, 1, 30.0, [Button::new(harder_label, "G", MakeHarder).with_id("harder")]);
        let mut buttons = vec![
            gui.button_for(Command::Undo.label(), Command::Undo),
            gui.button_for(Command::Redo.label(), Command::Redo),
            Button::new(tr!("editor-rotate"), "T", EditorAction::Transform(Symmetry::ROTATE)),
            Button::new(tr!("editor-mirror"), "M", EditorAction::Transform(Symmetry::MIRROR)),
            gui.button_for(tr!("editor-path"), Command::Hint).switch(editor.shows_path),
            Button::new(tr!("editor-figures"), "I", EditorAction::ShowOrHideToggles)
                .switch(editor.shows_toggles),
            gui.button_for(tr!("editor-share"), Command::Copy(ShareFormat::Link)),
            gui.button_for(tr!("paste"), Command::Paste),
            Button::new(tr!("editor-new"), browser_safe_label("N"), EditorAction::NewDraft),
            Button::new(tr!("editor-revert"), browser_safe_label("R"), RevertDraft),
            gui.button_for(Command::Help.label(), Command::Help),
            Button::new(tr!("close"), "Esc", Command::Back),
        ];
        buttons.push(Button::new(tr!("open"), "Ctrl+O", AskForFile));
        buttons
            .extend(platform::IS_BROWSER.then(|| Button::new(tr!("download"), "", DownloadDraft)));
        let source = &editor.draft.source;
        let is_deletable = match source {
            Source::File(path) => path.starts_with(paths.own_levels()),
            other => matches!(other, Source::Received(_)),
        };
        buttons.extend(
            is_deletable.then(|| Button::new(tr!("delete"), "", DeleteLevel(source.clone()))),
        );
        gui.buttons(ui, 2, 28.0, buttons);
        gui.buttons(ui, 1, 28.0, [Button::new(tr!("save-as"), "Ctrl+Shift+S", AskWhereToSave)]);

        ui.add_space(2.0);
        draw_clue_and_solution(gui, ui, &editor, solution.as_ref(), &mut fields);
    });
}

/// Draws a button for each tool, and those for Play and Save.
fn draw_tools(gui: &mut Gui, ui: &mut Ui, selected: Tool, is_stacked: bool) {
    let uses_touch = gui.uses_touch();
    let tool_button = |(tool, key): (Tool, u8)| {
        // Four buttons in a row leave no room for key caps, so the key is part of the label.
        let name = tr!("editor-tool", tool = tool.name());
        let label = if uses_touch { name } else { format!("{key} {name}") };
        Button::new(label, "", EditorAction::SelectTool(tool)).switch(tool == selected)
    };
    let mut tools = Tool::all().zip(1..).map(tool_button);
    let play = gui.button_for(tr!("play"), Command::Editor);
    let save = Button::new(tr!("save"), "Ctrl+S", SaveDraft::ToSource);
    if is_stacked {
        // A third row pushes the name field out of a phone's panel, so only the narrowest gets one.
        let columns = if ui.available_width() >= MIN_WIDTH_FOR_SIX_BUTTONS { 6 } else { 5 };
        gui.buttons(ui, 5, 32.0, tools.by_ref().take(4).chain([play]));
        gui.buttons(ui, columns, 32.0, tools.chain([save]));
    } else {
        gui.buttons(ui, 4, 32.0, tools.by_ref().take(8));
        gui.buttons(ui, 3, 30.0, tools.chain([play, save]));
    }
}

/// Draws three large figures, a line about the whole level, and a line about the cursor's cell.
fn draw_measures(
    gui: &Gui,
    ui: &mut Ui,
    editor: &Editor,
    analysis: &Analysis,
    solution: Option<&CheckedSolution>,
) {
    let colours = gui.colours();
    let board = &editor.draft.level.puzzle.board;
    let has_pieces = board.has_pieces();
    let unmeasured = Measures::default();
    let measures = analysis.measures_to_show().unwrap_or(&unmeasured);
    let colour = if analysis.current_measures().is_some() { colours.text } else { colours.muted };
    let solutions = match measures.optimal_solutions {
        Some(many @ 1_000_000..) => tr!("editor-millions", count = many / 1_000_000),
        few => number_or_dash(few),
    };
    let solutions_caption =
        tr!("editor-solutions", count = measures.optimal_solutions.unwrap_or(0));
    let idle_or_detour = if has_pieces {
        LargeNumber::new(
            number_or_dash(measures.idle.as_ref().map(|idle| idle.len() as u32)),
            tr!("editor-idle"),
            colour,
        )
    } else {
        LargeNumber::new(number_or_dash(measures.detour), tr!("editor-detour"), colour)
    };
    // Until par is proved, the author's solution may be the best that is known.
    let own_length = match solution {
        Some(Ok(moves)) if measures.par.is_none() => Some(moves.len() as u32),
        _ => None,
    };
    let best_known = measures.at_most.into_iter().chain(own_length).min();
    let par_figure = match (analysis.measures_to_show(), best_known) {
        (_, Some(moves)) => LargeNumber::new(moves, tr!("editor-best-known"), colour),
        (None, _) => LargeNumber::new("?", tr!("editor-par"), colour),
        (_, None) => LargeNumber::new(number_or_dash(measures.par), tr!("editor-par"), colour),
    };
    gui.large_numbers(
        ui,
        &[par_figure, idle_or_detour, LargeNumber::new(solutions, solutions_caption, colour)],
    );
    let level_summary = match (measures.par, measures.unreachable_count) {
        _ if analysis.par() == Err(NoAnswer::Searching) => match analysis.progress() {
            Some(fraction) => tr!("editor-searching", percent = (100.0 * fraction).round()),
            None => tr!("editor-measuring"),
        },
        _ if analysis.current_measures().is_some_and(|current| current.at_most.is_some()) => {
            tr!("editor-too-big-but-solved")
        }
        _ if analysis.par() == Err(NoAnswer::TooBig) && own_length.is_some() => {
            tr!("editor-too-big-but-own-solution")
        }
        _ if analysis.par() == Err(NoAnswer::TooBig) => tr!("editor-too-big"),
        _ if has_pieces => describe_needed_tricks(measures, analysis.is_finding_needs()),
        (None, _) => tr!("editor-unsolvable-maze"),
        (_, None | Some(0)) => tr!("editor-all-reachable"),
        (_, Some(count)) => tr!("editor-unreachable", count = count),
    };
    let cursor_summary = match analysis.toggles.get(&editor.cursor).filter(|_| editor.shows_toggles)
    {
        Some(&par) if par == measures.par => tr!("editor-toggle-same"),
        Some(Some(par)) => tr!("editor-toggle-par", par = par),
        Some(None) => tr!("editor-toggle-blocks"),
        None => {
            tr!("editor-cursor", row = editor.cursor.row + 1, column = editor.cursor.column + 1)
        }
    };
    let rows = if has_pieces { 2 } else { 1 };
    ui.label(gui.truncated_text(
        &level_summary,
        regular(13.0),
        colours.muted,
        ui.available_width(),
        rows,
    ));
    let warning = match solution {
        Some(Err(error)) => Some(error.to_string()),
        _ => board.plate_door_mismatch().map(String::from),
    };
    let (line, colour, rows) = warning.map_or((cursor_summary, colours.muted, 1), |warning| {
        (tr!("editor-warning", cause = warning), colours.gold, 2)
    });
    ui.label(gui.truncated_text(&line, regular(13.0), colour, ui.available_width(), rows));
}

/// The line that says how long the level holds out against a player who does not think.
fn describe_bite(bite: Option<u32>) -> String {
    match bite {
        Some(MAX_BITE..) => tr!("editor-bite-high", count = MAX_BITE),
        Some(moves) => tr!("editor-bite", count = moves),
        None => tr!("editor-bite-unknown"),
    }
}

/// The line that lists the tricks that every solution needs.
fn describe_needed_tricks(measures: &Measures, is_searching: bool) -> String {
    match measures.needs {
        _ if measures.par.is_none() => tr!("editor-unsolvable"),
        None if is_searching => tr!("editor-needs-searching"),
        None => tr!("editor-needs-too-big"),
        Some(Tricks::NONE) => tr!("editor-needs-nothing"),
        Some(tricks) => tr!("editor-needs", tricks = list_tricks(tricks)),
    }
}

/// Draws the fields for the name, the author, the note and the size, and queues what is typed.
fn draw_text_fields(gui: &mut Gui, ui: &mut Ui, editor: &Editor, fields: &mut TextFieldState) {
    let level = &editor.draft.level;
    for field in [MetadataField::Name, MetadataField::Author, MetadataField::Note] {
        field.draw(gui, ui, &level.metadata, fields);
    }

    let size =
        fields.size.clone().unwrap_or_else(|| format!("{} × {}", level.width(), level.height()));
    let field = gui.text_field(ui, &tr!("editor-size"), &size, MAX_SIZE_CHARS);
    fields.size = field.new_text.or(fields.size.take());
    if let Some(size) = fields.size.take_if(|_| !field.is_editing) {
        gui.inputs.push_next(EditorAction::SetSize(size));
    }
}

/// Draws the fields for the clue and the solution, and the switch that makes the level a challenge.
fn draw_clue_and_solution(
    gui: &mut Gui,
    ui: &mut Ui,
    editor: &Editor,
    solution: Option<&CheckedSolution>,
    fields: &mut TextFieldState,
) {
    let level = &editor.draft.level;
    for field in [MetadataField::Clue, MetadataField::Solution] {
        field.draw(gui, ui, &level.metadata, fields);
    }
    match solution {
        Some(Ok(moves)) => {
            gui.secondary_text(ui, &tr!("editor-solution-wins", count = moves.len()))
        }
        Some(Err(error)) => {
            gui.secondary_text(ui, &tr!("editor-warning", cause = error.to_string()))
        }
        None => {}
    }
    let take_best = Button::new(tr!("editor-take-solution"), "", TakeBestSolution);
    let challenge = Button::new(tr!("editor-challenge"), "", EditorAction::ToggleChallenge)
        .switch(level.is_challenge());
    gui.buttons(ui, 1, 28.0, [take_best, challenge]);
}

/// A text of the metadata that has a field in the panel.
#[derive(Clone, Copy, PartialEq)]
enum MetadataField {
    Name,
    Author,
    Note,
    Clue,
    Solution,
}

impl MetadataField {
    /// Draws the field, and queues what is typed.
    fn draw(self, gui: &mut Gui, ui: &mut Ui, metadata: &Metadata, fields: &mut TextFieldState) {
        let (name, text, max_chars) = match self {
            Self::Name => (tr!("field-name"), &metadata.name, MAX_NAME_CHARS),
            Self::Author => (tr!("field-author"), &metadata.author, MAX_NAME_CHARS),
            Self::Note => (tr!("field-note"), &metadata.note, MAX_NOTE_CHARS),
            Self::Clue => (tr!("editor-clue"), &metadata.clue, MAX_NOTE_CHARS),
            Self::Solution => (tr!("editor-solution"), &metadata.solution, MAX_SOLUTION_CHARS),
        };
        let field = gui.text_field(ui, &name, text, max_chars);
        if let Some(written) = field.new_text {
            let mut metadata = metadata.clone();
            *self.text_in(&mut metadata) = written;
            let is_same_field = fields.typing_in.replace(self) == Some(self);
            let undo_step = if is_same_field { UndoStep::JoinLast } else { UndoStep::New };
            gui.inputs.push_next(EditorAction::SetMetadata(metadata, undo_step));
        }
        fields.typing_in.take_if(|open| *open == self && !field.is_editing);
    }

    fn text_in(self, metadata: &mut Metadata) -> &mut String {
        match self {
            Self::Name => &mut metadata.name,
            Self::Author => &mut metadata.author,
            Self::Note => &mut metadata.note,
            Self::Clue => &mut metadata.clue,
            Self::Solution => &mut metadata.solution,
        }
    }
}
