//! Reads the game's state from its resources and components.

use std::sync::Arc;

use bevy::{
    ecs::{component::Mutable, system::RunSystemOnce},
    prelude::*,
};

use super::{game::Game, levels::board_text};
use crate::{
    Level, Move,
    game::{
        catalog::{Catalog, PlayableLevel, Progress, ReceivedLevels},
        editor::Editor,
        notices::Notices,
        packs::Bin,
        play::ActiveLevel,
        schedule::{Screen, Screens},
        world::Audible,
    },
    level::pack::Pack,
    puzzle::Medal,
};

impl Game {
    /// Returns a resource.
    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// Returns a resource to change.
    pub fn resource_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.app.world_mut().resource_mut()
    }

    /// Returns a component that exactly one entity has.
    pub fn single<C: Component>(&mut self) -> &C {
        let world = self.app.world_mut();
        world.query::<&C>().single(world).unwrap()
    }

    /// Returns a component of the active level, which is the only level that makes sounds.
    pub fn active_level_component<C: Component>(&mut self) -> &C {
        let world = self.app.world_mut();
        world.query_filtered::<&C, With<Audible>>().single(world).unwrap()
    }

    /// Returns the window's title without the program's name, as in `Example | moves 2 | par 7`.
    pub fn title(&mut self) -> String {
        let title = &self.single::<Window>().title;
        title.trim_start_matches("Pivotbot").trim_start_matches(" | ").into()
    }

    /// Returns the screen that is on top.
    pub fn screen(&self) -> Screen {
        self.resource::<Screens>().top()
    }

    /// Returns the current notices, one on each line.
    pub fn notices(&self) -> String {
        let notices = self.resource::<Notices>().0.iter();
        let lines: Vec<&str> = notices.map(|notice| notice.text.as_str()).collect();
        lines.join("\n")
    }

    /// Returns the active level.
    pub fn level(&mut self) -> Arc<PlayableLevel> {
        let read_level = |active: ActiveLevel| Arc::clone(&active.info().level);
        self.app.world_mut().run_system_once(read_level).unwrap()
    }

    /// Returns the moves that have been made on the active level, as arrows.
    pub fn moves(&mut self) -> String {
        let read_moves =
            |active: ActiveLevel| active.session().moves().map(Move::arrow).collect::<String>();
        self.app.world_mut().run_system_once(read_moves).unwrap()
    }

    /// Returns the best medal that the player has won on the active level.
    pub fn medal(&mut self) -> Option<Medal> {
        let level = self.level();
        self.resource::<Progress>().medal(&level)
    }

    /// Returns the level in the editor.
    pub fn editor_level(&self) -> &Level {
        &self.resource::<Editor>().draft().level
    }

    /// Returns the board in the editor, with a slash between rows.
    pub fn editor_board(&self) -> String {
        board_text(self.editor_level())
    }

    /// Counts the walls of the board in the editor.
    pub fn editor_wall_count(&self) -> usize {
        self.editor_board().matches('#').count()
    }

    /// Counts the drafts that have unsaved changes.
    pub fn unsaved_draft_count(&self) -> usize {
        self.resource::<Editor>().unsaved().count()
    }

    /// Counts the levels that were pasted or opened from a link.
    pub fn received_level_count(&self) -> usize {
        self.resource::<ReceivedLevels>().iter().count()
    }

    /// Counts the deleted levels and packs in the bin.
    pub fn bin_item_count(&self) -> usize {
        self.resource::<Bin>().iter().count()
    }

    /// Describes each listed pack as `Title: A,B/C`, where a slash separates its chapters.
    pub fn packs(&self) -> Vec<String> {
        self.resource::<Catalog>().packs().map(|(_, pack)| describe_pack(pack)).collect()
    }

    /// Asserts that [`packs`](Self::packs) includes `description`.
    #[track_caller]
    pub fn assert_has_pack(&self, description: &str) {
        let packs = self.packs();
        assert!(packs.iter().any(|pack| pack == description), "no {description:?} in {packs:?}");
    }
}

fn describe_pack(pack: &Pack) -> String {
    let mut chapters = Vec::new();
    for chapter in &pack.chapters {
        let names: Vec<&str> = chapter.levels.iter().map(|level| level.name.as_str()).collect();
        chapters.push(names.join(","));
    }
    format!("{}: {}", pack.title, chapters.join("/"))
}
