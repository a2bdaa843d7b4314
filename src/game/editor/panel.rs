//! The editor's panel: measures, tools, words and the rest of its buttons.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    Analysis, EDITOR, Editor,
    analysis::MakeHarder,
    edit::{Edit, Revert},
    save_plan::Save,
    saving::{AskWhere, BackToPack, Download},
};
use crate::{
    game::{
        catalog::{DeleteLevel, NoAnswer, ShowPack, Source},
        controls::{Command, ShareFormat, browser_safe_label},
        platform::{self, AppPaths},
        schedule::showing,
        sharing::AskForFile,
        ui::{Button, Gui, Regions, UiLayer, figure, regular},
    },
    level::{Metadata, text::counted},
    puzzle::{Symmetry, Tricks, editing::Tool},
    solver::Measures,
};

/// The most letters of a name or an author, and of a note, that the fields take.
const MOST_IN_NAME: usize = 200;
const MOST_IN_NOTE: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(showing(EDITOR)).in_set(UiLayer::Panels));
}

/// What the text fields need to remember between frames.
#[derive(Default)]
struct Fields {
    /// The field that the last change was typed into: more there is the same step of undo.
    typing_in: Option<&'static str>,
    /// The size as it has been typed so far. It counts once the field is left.
    size: Option<String>,
}

fn draw(
    mut gui: Gui,
    editor: Res<Editor>,
    analysis: Res<Analysis>,
    places: Res<AppPaths>,
    mut fields: Local<Fields>,
) {
    let regions = Regions::of(gui.whole_window());
    let inside = gui.panel(regions);
    gui.scrolled("editor", inside, |gui, ui| {
        measures(gui, ui, &editor, &analysis);
        let is_touched = gui.uses_touch();
        let tool = |(tool, key): (Tool, u8)| {
            // Four in a row leave no room for key caps.
            let label = if is_touched { tool.label() } else { format!("{key} {}", tool.label()) };
            Button::new(label, "", Edit::Choose(tool)).selected(tool == editor.tool)
        };
        let mut tools: Vec<Button> = Tool::all().zip(1..).map(tool).collect();
        let play = gui.button_for("Play", Command::Editor);
        let save = Button::new("Save", "Ctrl+S", Save::Carefully);
        if regions.is_stacked {
            // A third row would push the name out of a phone's panel.
            tools.insert(4, play);
            gui.buttons(ui, 5, 32.0, tools.into_iter().chain([save]));
        } else {
            gui.buttons(ui, 4, 32.0, tools);
            gui.buttons(ui, 2, 30.0, [play, save]);
        }
        if let Some(file) = editor.draft.source.pack() {
            let label = if editor.draft.is_unsaved() {
                "Save, and back to the pack"
            } else {
                "Back to the pack"
            };
            gui.buttons(ui, 1, 30.0, [Button::new(label, "", BackToPack(ShowPack(file.into())))]);
        }
        ui.add_space(2.0);
        ui.add_enabled_ui(gui.screens.top() == EDITOR, |ui| words(gui, ui, &editor, &mut fields));
        ui.add_space(2.0);
        let harder = if analysis.is_improving() { "Stop searching" } else { "Make it harder" };
        gui.buttons(ui, 1, 30.0, [Button::new(harder, "G", MakeHarder)]);
        gui.buttons(ui, 1, 28.0, [Button::new("Save as", "Ctrl+Shift+S", AskWhere)]);
        let mut buttons = vec![
            gui.button_for("Undo", Command::Undo),
            gui.button_for("Redo", Command::Redo),
            Button::new("Rotate", "T", Edit::Transform(Symmetry::ROTATE)),
            Button::new("Mirror", "M", Edit::Transform(Symmetry::MIRROR)),
            gui.button_for("Path", Command::Hint).selected(editor.shows_path),
            Button::new("Figures", "I", Edit::SwitchToggles).selected(editor.shows_toggles),
            gui.button_for("Share", Command::Copy(ShareFormat::Link)),
            gui.button_for("Paste", Command::Paste),
            Button::new("New", browser_safe_label("N"), Edit::New),
            Button::new("Revert", browser_safe_label("R"), Revert),
            gui.button_for("Help", Command::Help),
            Button::new("Close", "Esc", Command::Back),
        ];
        buttons.push(Button::new("Open", "Ctrl+O", AskForFile));
        buttons.extend(platform::IS_BROWSER.then(|| Button::new("Download", "", Download)));
        let source = &editor.draft.source;
        let is_deletable = match source {
            Source::File(path) => path.starts_with(places.own_levels()),
            other => matches!(other, Source::Received(_)),
        };
        buttons
            .extend(is_deletable.then(|| Button::new("Delete", "", DeleteLevel(source.clone()))));
        gui.buttons(ui, 2, 28.0, buttons);
    });
}

fn measures(gui: &Gui, ui: &mut Ui, editor: &Editor, analysis: &Analysis) {
    let colours = gui.colours();
    let (board, unmeasured) = (&editor.draft.level.puzzle.board, Measures::default());
    let measures = analysis.figures().unwrap_or(&unmeasured);
    let colour = if analysis.current_measures().is_some() { colours.text } else { colours.muted };
    let solutions = match measures.optimal_solutions {
        Some(many @ 1_000_000..) => format!("{}M+", many / 1_000_000),
        few => figure(few),
    };
    let second = match board.has_pieces() {
        true => (figure(measures.idle.as_ref().map(|idle| idle.len() as u32)), "idle", colour),
        false => (figure(measures.detour), "detour", colour),
    };
    let first = match (analysis.figures(), measures.at_most) {
        (None, _) => ("?".into(), "par", colour),
        (_, Some(moves)) => (moves.to_string(), "best known", colour),
        (_, None) => (figure(measures.par), "par", colour),
    };
    gui.figures(ui, &[first, second, (solutions, "solutions", colour)]);
    let reach = match (measures.par, measures.unreachable_count) {
        _ if analysis.par() == Err(NoAnswer::Searching) => match analysis.progress() {
            Some(share) => format!("Searching for par… {:.0}%", 100.0 * share),
            None => "Measuring…".into(),
        },
        _ if analysis.current_measures().is_some_and(|fresh| fresh.at_most.is_some()) => {
            "Too big to prove par. It has a solution.".into()
        }
        _ if analysis.par() == Err(NoAnswer::TooBig) => "Too big to search. It still plays.".into(),
        _ if board.has_pieces() => lessons(measures, analysis.is_learning()),
        (None, _) => "No way through. The ghost gets nearest.".into(),
        (_, None | Some(0)) => "The robot can cover all the floor.".into(),
        (_, Some(count)) => format!("{} out of reach (hatched).", counted(count, "cell")),
    };
    let toggle = match analysis.toggles.get(&editor.cursor).filter(|_| editor.shows_toggles) {
        Some(&par) if par == measures.par => "Toggling this cell changes nothing.".into(),
        Some(Some(par)) => format!("Toggling this cell makes par {par}."),
        Some(None) => "A wall here would block the way.".into(),
        None => format!("At {}.", editor.cursor),
    };
    let rows = if board.has_pieces() { 2 } else { 1 };
    ui.label(gui.truncated_text(&reach, regular(13.0), colours.muted, ui.available_width(), rows));
    let (line, colour, rows) =
        board.plate_door_mismatch().map_or((toggle, colours.muted, 1), |warning| {
            (format!("Note: {warning}."), colours.gold, 2)
        });
    ui.label(gui.truncated_text(&line, regular(13.0), colour, ui.available_width(), rows));
}

fn lessons(measures: &Measures, is_searching: bool) -> String {
    match measures.needs.map(Tricks::names) {
        _ if measures.par.is_none() => "No way through.".into(),
        None if is_searching => "Needs: searching…".into(),
        None => "Needs: too big to search.".into(),
        Some(names) if names.is_empty() => "Needs no trick.".into(),
        Some(names) => format!("Needs: {}.", names.join(", ")),
    }
}

fn words(gui: &mut Gui, ui: &mut Ui, editor: &Editor, fields: &mut Fields) {
    let level = &editor.draft.level;
    type Place = fn(&mut Metadata) -> &mut String;
    let texts: [(&str, &str, usize, Place); 3] = [
        ("Name", &level.metadata.name, MOST_IN_NAME, |words| &mut words.name),
        ("Author", &level.metadata.author, MOST_IN_NAME, |words| &mut words.author),
        ("Note", &level.metadata.note, MOST_IN_NOTE, |words| &mut words.note),
    ];
    for (name, text, most, place) in texts {
        let field = gui.text_field(ui, name, text, most);
        if let Some(written) = field.written {
            let mut words = level.metadata.clone();
            *place(&mut words) = written;
            gui.inputs.push_next(Edit::Write(words, fields.typing_in.replace(name) == Some(name)));
        }
        fields.typing_in.take_if(|open| *open == name && !field.is_open);
    }

    let size =
        fields.size.clone().unwrap_or_else(|| format!("{} × {}", level.width(), level.height()));
    let field = gui.text_field(ui, "Size", &size, 40);
    fields.size = field.written.or(fields.size.take());
    if let Some(size) = fields.size.take_if(|_| !field.is_open) {
        gui.inputs.push_next(Edit::SetSize(size));
    }
}
