//! Saving a draft, and following its file on disk.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{Draft, Edit, Editor};
use crate::{
    Level,
    game::{
        catalog::{Catalog, Playable, Source, digest},
        input::{Action, Inputs},
        platform::{self, Places, disk},
        play::{Robot, Stage, Ticket},
        screens::{Question, Screen},
        turn::{Current, Step, Turn},
        ui::Notices,
    },
    level::{pack, rewrite, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, (save, ask_where, follow_file).in_set(Step::Command));
}

/// Where a save goes.
enum Plan {
    Write(PathBuf, Vec<u8>),
    /// Someone else has changed the file.
    Ask,
}

/// The folder that a name given to Save As is counted from.
fn home_folder(draft: &Draft, places: &Places) -> PathBuf {
    match &draft.source {
        Source::File(path) if let Some(folder) = path.parent() => folder.into(),
        _ => places.own_levels(),
    }
}

fn ask_where(
    current: Res<Current>,
    editor: Res<Editor>,
    places: Res<Places>,
    mut inputs: ResMut<Inputs>,
) {
    if matches!(current.action, Action::Edit(Edit::AskWhere)) {
        let folder = home_folder(&editor.draft, &places);
        inputs.push_next(Action::Ask(Question {
            title: "Save as",
            remark: if platform::IS_BROWSER {
                "A new level under Your levels.".into()
            } else {
                format!("A new file in {}, or give a path.", folder.display())
            },
            field: "File",
            text: free_path(&folder, &editor.draft.title())
                .map(|path| pack::file_name(&path))
                .unwrap_or_default(),
            verb: "Save",
            answer: |name| Edit::SaveAs(name).into(),
        }));
    }
}

fn save(
    current: Res<Current>,
    mut editor: ResMut<Editor>,
    (places, stage): (Res<Places>, Res<Stage>),
    robot: Single<&Robot>,
    mut catalog: ResMut<Catalog>,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    let Action::Edit(edit @ (Edit::Save | Edit::Overwrite | Edit::SaveCopy | Edit::SaveAs(_))) =
        &current.action
    else {
        return;
    };
    let saved = plan(&editor.draft, edit, &places).and_then(|plan| match plan {
        Plan::Write(_, bytes) if Level::from_bytes(&bytes).as_ref() != Ok(&editor.draft.level) => {
            Err(io::Error::other("the file would not read back as this level"))
        }
        Plan::Write(path, bytes) => {
            // Another copy that is starting must not take the unfinished file for litter.
            let _lock = disk::lock(&places.data);
            disk::write(&path, &bytes).map(|()| Some((path, bytes)))
        }
        Plan::Ask => Ok(None),
    });
    let (path, bytes) = match saved {
        Ok(Some(written)) => written,
        Ok(None) => return inputs.push_next(Screen::Conflict),
        Err(error) => {
            if matches!(edit, Edit::SaveAs(_)) {
                inputs.push_next(Edit::AskWhere);
            }
            return notices.warn(format!(
                "Cannot save: {}. Your work is still here, and Ctrl+C copies it.",
                disk::cause(&error)
            ));
        }
    };
    let source = Source::File(path.clone());
    let was = std::mem::replace(&mut editor.draft.source, source.clone());
    editor.draft.saved = editor.draft.level.clone();
    editor.draft.digest = Some(digest(&bytes));
    catalog.rescan();
    if catalog.find(&source).is_none() {
        catalog.open(&path);
    }
    notices.tell(if platform::IS_BROWSER {
        "Saved in this browser, under Your levels.".into()
    } else {
        format!("Saved as {}", path.display())
    });
    // The moves in hand go with the level to its new home.
    if was == stage.source && was != source {
        let level = catalog
            .level_of(&source)
            .cloned()
            .unwrap_or_else(|| Playable::new(editor.draft.level.clone()));
        inputs.push_next(Action::Replace(Box::new(Ticket {
            source,
            level,
            ..stage.ticket(&robot)
        })));
    }
    if current.screen == Screen::Conflict {
        inputs.push_next(Action::Back);
    }
}

fn plan(draft: &Draft, edit: &Edit, places: &Places) -> io::Result<Plan> {
    let fresh = || draft.level.to_ron().into_bytes();
    let own_copy = || Ok(Plan::Write(free_path(&places.own_levels(), &draft.title())?, fresh()));
    if let Edit::SaveAs(name) = edit {
        let original = match &draft.source {
            Source::File(path) => disk::read(path).ok().flatten(),
            _ => None,
        };
        let bytes =
            original.and_then(|bytes| rewritten(&bytes, &draft.level)).unwrap_or_else(fresh);
        return Ok(Plan::Write(new_path(&home_folder(draft, places), name)?, bytes));
    }
    let (Source::File(path), Edit::Save | Edit::Overwrite) = (&draft.source, edit) else {
        return own_copy();
    };
    let Some(on_disk) = disk::read(path)? else { return Ok(Plan::Write(path.clone(), fresh())) };
    if *edit == Edit::Save && Some(digest(&on_disk)) != draft.digest {
        return Ok(Plan::Ask);
    }
    match rewritten(&on_disk, &draft.level) {
        Some(bytes) => Ok(Plan::Write(path.clone(), bytes)),
        // A bare board may sit in someone's program, which RON must not replace.
        None if Level::from_bytes(&on_disk).is_ok() => own_copy(),
        None => Ok(Plan::Write(path.clone(), fresh())),
    }
}

/// The file `original` changed to hold `level`, if it is RON that can be.
fn rewritten(original: &[u8], level: &Level) -> Option<Vec<u8>> {
    let (text, encoding) = text::decode(original).ok()?;
    Some(encoding.encode(&rewrite(&text, level)?))
}

/// The level file that the author means by `name`, which must not exist yet.
fn new_path(folder: &Path, name: &str) -> io::Result<PathBuf> {
    if name.is_empty() || name.ends_with(std::path::is_separator) {
        return Err(io::Error::other("the file needs a name"));
    }
    let mut path = disk::typed_path(folder, name);
    if !pack::is_level_file(&path) {
        path.add_extension("ron");
    }
    match disk::read(&path)? {
        None => Ok(path),
        Some(_) => Err(io::Error::other("there is a file of that name already")),
    }
}

/// A file in `folder` that is named after `title` and does not exist.
fn free_path(folder: &Path, title: &str) -> io::Result<PathBuf> {
    let stem = file_stem_for(title);
    let mut path = folder.join(format!("{stem}.ron"));
    let mut number = 1;
    while disk::read(&path)?.is_some() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.ron"));
    }
    Ok(path)
}

/// Letters and digits only, so that a name cannot lead to another folder or hide its file.
pub(crate) fn file_stem_for(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(48).collect();
    let words: Vec<&str> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { "level".into() } else { words.join("-") }
}

/// A draft without changes follows its file; one with changes only if the author says so.
fn follow_file(
    current: Res<Current>,
    mut editor: ResMut<Editor>,
    catalog: Res<Catalog>,
    mut inputs: ResMut<Inputs>,
) {
    let draft = &editor.draft;
    let has_changed = || {
        catalog
            .find(&draft.source)
            .is_some_and(|entry| entry.level.is_ok() && entry.digest != draft.digest)
    };
    match current.action {
        Action::Rescan
            if matches!(draft.source, Source::File(_)) && !draft.is_unsaved() && has_changed() => {}
        Action::Edit(Edit::Reload) => inputs.push_next(Action::Back),
        _ => return,
    }
    let theirs = Draft::of(draft.source.clone(), &draft.saved, &catalog);
    let draft = &mut editor.draft;
    draft.change(false, |level| *level = theirs.level);
    (draft.saved, draft.digest) = (theirs.saved, theirs.digest);
    (editor.cursor, editor.stroke) = (editor.on_board(editor.cursor), None);
}
