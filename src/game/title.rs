//! The window's title, which follows the game for task bars, screen readers and scripts.

use bevy::prelude::*;

use super::{
    Phase,
    catalog::Catalog,
    editor::{Analysis, Editor},
    platform,
    play::{Ghost, Robot, Stage},
    screens::{Screen, Screens},
};
use crate::level::text::{par_in_words, printable};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Announce));
}

fn show(
    mut window: Single<&mut Window>,
    screens: Res<Screens>,
    (stage, catalog): (Res<Stage>, Res<Catalog>),
    (editor, analysis): (Res<Editor>, Res<Analysis>),
    robot: Single<&Robot>,
    ghost: Single<&Ghost>,
) {
    let name = |name: &str| printable(name, 120).replace('|', "/");
    let mut fields = vec![String::from("Pivotbot")];
    let source = match screens.base() {
        Screen::Editor => {
            fields.extend([name(&editor.draft().title()), "editing".into()]);
            fields.extend(analysis.fresh().map(|measures| par_in_words(measures.par)));
            Some(&editor.draft().source)
        }
        Screen::Play => {
            let moves = format!("moves {}", robot.session.move_count());
            fields.extend([name(stage.level.title()), moves, par_in_words(stage.level.par)]);
            fields.extend(
                ghost.to_go.filter(|_| ghost.is_hinting).map(|to_go| format!("{to_go} to go")),
            );
            fields.extend(robot.is_solved.then(|| "solved".into()));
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
