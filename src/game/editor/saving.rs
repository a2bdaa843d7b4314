//! Saving and downloading a draft.

use std::{path::PathBuf, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Draft, Editor,
    conflict::CONFLICT,
    save_plan::{Plan, Planner, Save, home_folder},
};
use crate::{
    game::{
        catalog::{Catalog, PlayableLevel, ReceivedLevels, Rescan, ShowPack, Source, digest},
        input::reply,
        notices::Notices,
        platform::{self, AppPaths, DialogKind, IS_BROWSER, disk},
        play::{ActiveLevel, LevelToOpen, UpdateLevel},
        schedule::Screens,
        sharing::{AskPath, free_path},
        ui::AskForText,
    },
    level::pack::{self, file_stem_for},
};

/// Asks for a name to save under.
#[derive(Event, Clone)]
pub(super) struct AskWhere;

/// Saves the draft that a name was asked for, which by now may not be the one in the editor.
#[derive(Event, Clone)]
struct SaveAs {
    draft: Arc<Draft>,
    how: Save,
}

#[derive(Event, Clone)]
pub(super) struct Download;

/// Saves, and leaves if that has worked.
#[derive(Event, Clone)]
pub(super) struct BackToPack(pub ShowPack);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save)
        .add_observer(ask_where)
        .add_observer(save_as)
        .add_observer(download)
        .add_observer(back_to_pack);
}

fn save(how: On<Save>, mut saver: Saver) {
    let draft = saver.editor.draft.without_history();
    saver.save(draft, &how);
}

fn save_as(request: On<SaveAs>, mut saver: Saver) {
    // A draft without changes is dropped when another is opened.
    let latest = saver.editor.drafts_mut().find(|draft| draft.id == request.draft.id);
    let draft = latest.map_or(&*request.draft, |draft| draft).without_history();
    saver.save(draft, &request.how);
}

fn ask_where(_: On<AskWhere>, mut commands: Commands, editor: Res<Editor>, places: Res<AppPaths>) {
    commands.trigger(question(editor.draft.without_history(), &places));
}

fn question(draft: Draft, places: &AppPaths) -> AskPath {
    let folder = home_folder(&draft, places);
    let name = pack::file_name(&free_path(&folder, &draft.title(), |_| false));
    let for_card = Arc::new(draft);
    let for_dialog = Arc::clone(&for_card);
    let typed = AskForText {
        title: "Save as",
        remark: if IS_BROWSER {
            "A new level under Your levels.".into()
        } else {
            format!("A new file in {}, or give a path.", folder.display())
        },
        field: "File",
        text: name.clone(),
        verb: "Save",
        answer: reply(move |name| SaveAs { draft: Arc::clone(&for_card), how: Save::As(name) }),
    };
    let chosen = reply(move |path: PathBuf| SaveAs {
        draft: Arc::clone(&for_dialog),
        how: Save::Chosen(path),
    });
    AskPath { folder, kind: DialogKind::Save(name), typed, chosen }
}

fn download(_: On<Download>, mut saver: Saver) {
    let draft = &saver.editor.draft;
    let name = format!("{}.ron", file_stem_for(&draft.title()));
    match platform::hand_over(&name, &saver.planner(draft).standalone_text()) {
        Ok(place) => saver.notices.info(format!("The level is in {place}")),
        Err(error) => saver.notices.warn(format!("Cannot save: {}.", disk::cause(&error))),
    }
}

fn back_to_pack(back: On<BackToPack>, mut commands: Commands, editor: Res<Editor>) {
    if editor.draft.is_unsaved() {
        commands.trigger(Save::Carefully);
    }
    let show = back.0.clone();
    commands.queue(move |world: &mut World| {
        if !world.resource::<Editor>().draft.is_unsaved() {
            world.trigger(show);
        }
    });
}

/// All that a save reads and changes.
#[derive(SystemParam)]
struct Saver<'w, 's> {
    commands: Commands<'w, 's>,
    editor: ResMut<'w, Editor>,
    catalog: ResMut<'w, Catalog>,
    received: Res<'w, ReceivedLevels>,
    places: Res<'w, AppPaths>,
    hand: ActiveLevel<'w, 's>,
    screens: ResMut<'w, Screens>,
    notices: ResMut<'w, Notices>,
}

impl Saver<'_, '_> {
    fn planner<'a>(&'a self, draft: &'a Draft) -> Planner<'a> {
        Planner { draft, catalog: &self.catalog, received: &self.received, places: &self.places }
    }

    fn save(&mut self, draft: Draft, how: &Save) {
        let written = match self.planner(&draft).plan(how) {
            Ok(Some(plan)) => self.catalog.write(&plan.path, &plan.bytes).map(|()| plan),
            Ok(None) => {
                self.commands.trigger(Rescan);
                return self.screens.open(CONFLICT);
            }
            Err(error) => Err(error),
        };
        match written {
            Ok(plan) => self.finish(draft, plan),
            Err(error) => {
                self.notices.warn(format!(
                    "Cannot save: {}. Your work is still here, and Ctrl+C copies it.",
                    disk::cause(&error)
                ));
                if matches!(how, Save::As(_) | Save::Chosen(_)) {
                    self.commands.trigger(question(draft, &self.places));
                }
            }
        }
    }

    /// Makes the draft, the catalog and the level in hand follow a file that has been written.
    fn finish(&mut self, mut draft: Draft, Plan { path, bytes, source }: Plan) {
        let old_source = std::mem::replace(&mut draft.source, source.clone());
        if let Some(open) = self.editor.drafts_mut().find(|open| open.id == draft.id) {
            open.source = source.clone();
            open.saved = draft.level.clone();
            open.digest = matches!(source, Source::File(_)).then(|| digest(&bytes));
        }
        self.editor.shelved.retain(Draft::is_unsaved);
        self.catalog.open_unless_listed(&path);
        self.screens.close(CONFLICT);
        self.notices.info(if let Some(pack) = self.catalog.pack(&path) {
            format!("Saved in {}.", pack.title())
        } else if IS_BROWSER {
            "Saved in this browser, under Your levels.".into()
        } else {
            format!("Saved as {}", path.display())
        });
        // The moves in hand go with the level to its new home.
        if old_source == self.hand.info().source {
            let listed = self.catalog.level_of(&source).cloned();
            let level = listed.unwrap_or_else(|| PlayableLevel::new(draft.to_play()));
            let ticket = LevelToOpen { source, level, is_draft: false, ..self.hand.to_reopen() };
            self.commands.trigger(UpdateLevel(ticket));
        }
        self.commands.trigger(Rescan);
    }
}
