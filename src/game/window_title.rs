//! The window's title, which follows the game for task bars, screen readers and scripts.

use bevy::prelude::*;

use super::{
    catalog::{Catalog, par_label},
    editor::{Analysis, EDITOR, Editor},
    platform,
    play::{ActiveLevel, Hint, PLAY},
    schedule::{Phase, Screens},
};
use crate::{level::text::printable, solver::Answer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Announce));
}

fn show(
    mut window: Single<&mut Window>,
    screens: Res<Screens>,
    (hand, catalog): (ActiveLevel, Res<Catalog>),
    (editor, analysis): (Res<Editor>, Res<Analysis>),
    hint: Single<&Hint>,
) {
    let name = |name: &str| printable(name, 120).replace('|', "/");
    let mut fields = vec![String::from("Pivotbot")];
    let source = match screens.base() {
        EDITOR => {
            fields.extend([name(&editor.draft().title()), "editing".into()]);
            let has_pieces = editor.draft().level.puzzle.board.has_pieces();
            fields.extend(
                Some(analysis.par()).filter(|par| par.is_ok() || has_pieces).map(par_label),
            );
            Some(&editor.draft().source)
        }
        PLAY => {
            let moves = format!("moves {}", hand.session().move_count());
            let stage = hand.info();
            fields.extend([name(stage.level.title()), moves, par_label(stage.level.par())]);
            fields.extend(match hint.answer.filter(|_| hint.is_on) {
                Some(Answer::Exactly(moves)) => Some(format!("{moves} to go")),
                Some(Answer::AtMost(moves)) => Some(format!("at most {moves} to go")),
                Some(Answer::DeadEnd) if hint.is_dead_end => Some("dead end".into()),
                _ => None,
            });
            fields.extend(hand.is_solved().then(|| "solved".into()));
            Some(&stage.source)
        }
        _ => None,
    };
    fields.extend(source.and_then(|source| catalog.error_of(source)).map(|_| "error".into()));
    let title = fields.join(" | ");
    if window.title != title {
        platform::show_title(&title);
        window.title = title;
    }
}
