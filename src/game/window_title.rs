//! Shows the state of the game in the window's title, for task bars, screen readers and scripts.
//! An example is "Pivotbot | The Interview | moves 3 | par 7".
//!
//! Scripts read it, so its words are fixed and are not Fluent messages.

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    catalog::{Catalog, MovesToGo},
    editor::{EDITOR, Editor},
    platform,
    play::{ActiveLevel, Hint, PLAY},
    schedule::{Phase, Screens},
};
use crate::{
    level::text::{describe_par, printable},
    solver::Answer,
};

/// The most characters of a level's name that the title shows.
const MAX_NAME_LENGTH: usize = 120;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_title.in_set(Phase::Output));
}

fn update_title(
    mut window: Single<&mut Window>,
    screens: Res<Screens>,
    active: ActiveLevel,
    catalog: Res<Catalog>,
    editor: Res<Editor>,
    analysis: Res<Analysis>,
    hint: Single<&Hint>,
) {
    let mut fields = vec![String::from("Pivotbot")];
    match screens.top_page() {
        EDITOR => fields.extend(editor_fields(&editor, &analysis, &catalog)),
        PLAY => fields.extend(play_fields(&active, &hint, &catalog)),
        _ => {}
    }
    let title = fields.join(" | ");
    if window.title != title {
        platform::show_title(&title);
        window.title = title;
    }
}

/// Describes the draft in the editor.
fn editor_fields(editor: &Editor, analysis: &Analysis, catalog: &Catalog) -> Vec<String> {
    let draft = editor.draft();
    let mut fields = vec![name_field(&draft.title()), "editing".into()];
    // A maze's par is never unknown for long, so "par ?" would only flicker there.
    let par = analysis.par();
    if par.is_ok() || draft.level.puzzle.board.has_pieces() {
        fields.push(par_field(par));
    }
    if catalog.error_of(&draft.source).is_some() {
        fields.push("error".into());
    }
    fields
}

/// Describes the level that is being played.
fn play_fields(active: &ActiveLevel, hint: &Hint, catalog: &Catalog) -> Vec<String> {
    let info = active.info();
    let mut fields = vec![
        name_field(info.level.title()),
        format!("moves {}", active.session().move_count()),
        par_field(info.level.par()),
    ];
    if let Some(field) = hint_field(hint) {
        fields.push(field);
    }
    if active.is_solved() {
        fields.push("solved".into());
    }
    if catalog.error_of(&info.source).is_some() {
        fields.push("error".into());
    }
    fields
}

fn par_field(par: MovesToGo) -> String {
    par.map_or("par ?".into(), describe_par)
}

/// Describes the hint's answer, if the hint is on and has one.
fn hint_field(hint: &Hint) -> Option<String> {
    if !hint.is_on {
        return None;
    }
    match hint.answer? {
        Answer::Exactly(moves) => Some(format!("{moves} to go")),
        Answer::AtMost(moves) => Some(format!("at most {moves} to go")),
        Answer::DeadEnd if hint.is_dead_end => Some("dead end".into()),
        _ => None,
    }
}

/// Makes a level's name safe for the title, where `|` separates the fields.
fn name_field(name: &str) -> String {
    printable(name, MAX_NAME_LENGTH).replace('|', "/")
}
