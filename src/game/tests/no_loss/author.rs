//! Performs each action in the game, and asserts that it changed only the levels that it should.

use std::{collections::HashMap, fs, path::PathBuf};

use proptest::sample::Index;

use super::{
    actions::{AuthorAction, pick},
    stored_levels::{LevelChanges, Snapshot, pack_files, parse_levels, read_pack, subtract},
    text_editor::{LEVEL_NAMES, TextEditor},
};
use crate::{
    Level,
    game::{
        Launch,
        catalog::{Catalog, ShowPack, Source},
        editor::{CONFLICT, EDITOR, EditLevel, Editor},
        input::Request,
        packs::{Bin, MoveToBin, PackAction, PackChange, PackSelection, RestoreFromBin},
        schedule::{OpenScreen, Screen},
        tests::harness::{Game, parse_pack},
    },
    level::pack::{Pack, PackIndex, PackLevel},
};

/// A person who makes packs, with what that person expects the game to hold.
pub struct Author {
    game: Game,
    text_editor: TextEditor,
    /// The selected level, as the author saw it when selecting it.
    selected: Option<Level>,
    /// Maps each board that is drawn but not saved to the board that it should replace.
    unsaved_boards: HashMap<String, String>,
    /// The share codes of packs that the author has copied.
    links: Vec<String>,
}

/// A level of a pack as the game lists it, which may be out of date.
#[derive(Clone)]
struct ShownLevel {
    source: Source,
    level: Level,
}

impl Author {
    /// Starts a game with two packs of four levels each, in different folders.
    pub fn new() -> Self {
        let mut game = Game::on_title_screen();
        let mut text_editor = TextEditor::default();
        for file in ["data/levels/packs/own.ron", "levels/nearby.ron"] {
            let mut pack = Pack::titled("My pack");
            for _ in 0..4 {
                pack.insert(PackIndex::END, PackLevel::new(text_editor.new_level()));
            }
            game.home.write(file, pack.to_ron().unwrap());
        }
        game.regain_focus();
        Self {
            game,
            text_editor,
            selected: None,
            unsaved_boards: HashMap::new(),
            links: Vec::new(),
        }
    }

    /// Performs `action` and checks its effect. Skips it if there is nothing to act on.
    pub fn perform(&mut self, action: AuthorAction) {
        match action {
            AuthorAction::SelectLevel(index) => self.select_level(index),
            AuthorAction::RenameLevel(index) => {
                self.rename_level(LEVEL_NAMES[index.index(LEVEL_NAMES.len())]);
            }
            AuthorAction::DuplicateLevel => self.duplicate_level(),
            AuthorAction::MoveLevel { is_onward } => {
                self.request(PackChange::ShiftLevel { is_onward, steps: 1 })
                    .assert_all_kept_in_files();
            }
            AuthorAction::DeleteLevel => self.delete_level(),
            AuthorAction::RetitlePack => {
                self.request(PackChange::SetTitle("New".into())).assert_all_kept_in_files();
            }
            AuthorAction::NewPack => {
                self.request(PackAction::Create("Own".into())).assert_all_kept_in_files();
                self.clear_selection();
            }
            AuthorAction::RemovePack(index) => self.remove_pack(index),
            AuthorAction::Restore(index) => self.restore(index),
            AuthorAction::Draw(index) => self.draw(index),
            AuthorAction::Save(conflict_choice) => self.save(conflict_choice),
            AuthorAction::CopyLink(index) => self.copy_link(index),
            AuthorAction::OpenLink(index) => self.open_link(index),
            AuthorAction::EditOutside { file, edit, level } => {
                if let Some(file) = self.pick_pack_file(file) {
                    self.text_editor.edit_pack(&file, edit, level);
                }
            }
            AuthorAction::RegainFocus => self.regain_focus(),
            AuthorAction::Restart => self.restart(),
        }
    }

    /// Asserts that each unsaved board is still in a draft, either in the editor or in the bin.
    pub fn assert_unsaved_work_is_kept(&self) {
        let mut drafts: Vec<_> = self.game.resource::<Editor>().unsaved().cloned().collect();
        for deleted in self.game.resource::<Bin>().iter() {
            drafts.extend(deleted.drafts.restore(self.game.resource()));
        }
        for unsaved in self.unsaved_boards.keys() {
            let is_kept = drafts.iter().any(|draft| board_of(&draft.level) == *unsaved);
            assert!(is_kept, "this unsaved board is lost:\n{unsaved}");
        }
    }

    fn select_level(&mut self, index: Index) {
        let Some(shown) = self.pick_shown_level(index) else { return };
        let Source::Packed(file, key) = shown.source else { return };
        self.game.request(ShowPack(file.clone()));
        self.game.app.insert_resource(PackSelection { file, level: key, ..Default::default() });
        self.selected = Some(shown.level);
    }

    fn clear_selection(&mut self) {
        self.selected = None;
        self.game.app.insert_resource(PackSelection::default());
    }

    /// Either only the name of the selected level changes, or nothing does.
    fn rename_level(&mut self, name: &str) {
        let changes = self.request(PackChange::RenameLevel(name.into()));
        let [old] = changes.lost.as_slice() else {
            changes.assert_none_lost_or_gained();
            return;
        };
        assert_eq!(Some(old), self.selected.as_ref());
        let mut renamed = old.clone();
        renamed.metadata.name = name.into();
        assert_eq!(changes.gained, [renamed.clone()]);
        self.selected = Some(renamed);
    }

    /// At most one level is added, and it has the selected level's board.
    fn duplicate_level(&mut self) {
        let mut changes = self.request(PackChange::DuplicateLevel);
        assert_eq!(changes.lost, []);
        assert!(changes.gained.len() <= 1, "{:?}", changes.gained);
        if let Some(copy) = changes.gained.pop() {
            assert_eq!(Some(board_of(&copy)), self.selected.as_ref().map(board_of));
            self.selected = Some(copy);
        }
    }

    /// Either the selected level goes to the bin, or nothing does.
    fn delete_level(&mut self) {
        let Some(selected) = self.selected.clone() else { return };
        let selection = self.game.resource::<PackSelection>();
        let source = Source::Packed(selection.file.clone(), selection.level.clone());

        let changes = self.request(MoveToBin::Level(source));
        changes.assert_none_lost_or_gained();
        if !changes.removed_from_files.is_empty() {
            assert_eq!(changes.removed_from_files, [selected]);
        }
    }

    /// Exactly the levels of the pack go to the bin.
    fn remove_pack(&mut self, index: Index) {
        let Some(file) = self.pick_pack_file(index) else { return };
        let levels = parse_levels(&fs::read(&file).unwrap());

        let changes = self.request(MoveToBin::Pack(file));
        changes.assert_none_lost_or_gained();
        assert_eq!(subtract(&changes.removed_from_files, &levels), []);
        assert_eq!(changes.removed_from_files.len(), levels.len());
    }

    /// One item leaves the bin, and replaces nothing.
    fn restore(&mut self, index: Index) {
        let items: Vec<_> = self.game.resource::<Bin>().iter().cloned().collect();
        let Some(item) = pick(&items, index) else { return };
        self.request(RestoreFromBin(item)).assert_all_kept_in_files();
        assert_eq!(self.game.bin_item_count(), items.len() - 1);
    }

    /// Drawing changes no stored level.
    fn draw(&mut self, index: Index) {
        let Some(shown) = self.pick_shown_level(index) else { return };
        self.request(EditLevel(shown.source)).assert_all_kept_in_files();
        // The editor reloads its file until the first edit, so let it rescan before reading its board.
        self.regain_focus();

        // If the editor shows an earlier unsaved board, the new one has the same board to replace.
        let in_editor = board_of(self.game.editor_level());
        let to_replace = self.unsaved_boards.remove(&in_editor).unwrap_or(in_editor);

        let new_board = board_of(&self.text_editor.new_level());
        let before = Snapshot::take(&self.game);
        self.game.paste(&new_board);
        before.changes(&self.game).assert_all_kept_in_files();
        self.unsaved_boards.insert(new_board, to_replace);
    }

    /// A save replaces only the board that the draft began from. After a conflict it replaces none.
    fn save(&mut self, conflict_choice: &str) {
        let new_board = board_of(self.game.editor_level());
        let Some(to_replace) = self.unsaved_boards.get(&new_board).cloned() else { return };

        let before = Snapshot::take(&self.game);
        self.game.request(OpenScreen(EDITOR)).press("Ctrl+s");
        let mut changes = before.changes(&self.game);

        if self.game.screen() == CONFLICT {
            changes.assert_none_lost_or_gained();
            changes = self.resolve_conflict(conflict_choice);
            assert_eq!(changes.lost, []);
        } else {
            assert_eq!(boards_of(&changes.lost), [to_replace]);
        }
        if !changes.gained.is_empty() {
            assert_eq!(boards_of(&changes.gained), [new_board.as_str()]);
            self.unsaved_boards.remove(&new_board);
        }
    }

    fn resolve_conflict(&mut self, choice: &str) -> LevelChanges {
        // If the pack is gone, the menu does not offer to add the level to it.
        let choice = if self.game.shows(choice) { choice } else { "Keep editing" };
        let before = Snapshot::take(&self.game);
        self.game.choose_entry(choice);
        before.changes(&self.game)
    }

    fn copy_link(&mut self, index: Index) {
        if let Some(file) = self.pick_pack_file(index) {
            self.links.push(read_pack(&file).to_share_code().unwrap());
        }
    }

    /// All levels of the link end up in files. Only an earlier revision of the same pack may be
    /// replaced, and only if it is unchanged since it was received.
    fn open_link(&mut self, index: Index) {
        let Some(link) = pick(&self.links, index) else { return };
        let received = parse_pack(&link);
        let mut old_packs = HashMap::new();
        for file in pack_files(&self.game.home) {
            let pack = read_pack(&file);
            old_packs.insert(file, pack);
        }

        let before = Snapshot::take(&self.game);
        self.game.request(OpenScreen(Screen::TITLE)).paste(&link);
        assert_eq!(before.changes(&self.game).lost, []);

        let in_files = Snapshot::take(&self.game).in_files;
        assert_eq!(subtract(&parse_levels(link.as_bytes()), &in_files), []);
        for (file, old) in old_packs {
            if !file.exists() {
                assert_eq!(old.id, received.id);
                assert!(old.revision < received.revision);
                assert!(
                    self.links.contains(&old.to_share_code().unwrap()),
                    "an edited pack was replaced"
                );
            }
        }
        // A link to an empty pack opens that pack's menu, which changes the game's selection.
        self.clear_selection();
    }

    fn regain_focus(&mut self) {
        let before = Snapshot::take(&self.game);
        self.game.regain_focus().settle();
        before.changes(&self.game).assert_all_kept_in_files();
    }

    fn restart(&mut self) {
        let before = Snapshot::take(&self.game);
        self.game = self.game.reopen(Launch::Menu);
        before.changes(&self.game).assert_all_kept_in_files();
        self.selected = None;
    }

    /// Makes a request as a button would, and returns what it did to the stored levels.
    fn request(&mut self, request: impl Into<Request>) -> LevelChanges {
        let before = Snapshot::take(&self.game);
        self.game.request(request);
        before.changes(&self.game)
    }

    fn pick_pack_file(&self, index: Index) -> Option<PathBuf> {
        pick(&pack_files(&self.game.home), index)
    }

    fn pick_shown_level(&self, index: Index) -> Option<ShownLevel> {
        let mut shown = Vec::new();
        for entry in &self.game.resource::<Catalog>().entries {
            if entry.source.pack().is_some() {
                let level = entry.level.as_ref().unwrap().level.clone();
                shown.push(ShownLevel { source: entry.source.clone(), level });
            }
        }
        pick(&shown, index)
    }
}

/// Returns the board of `level` as text that can be pasted.
fn board_of(level: &Level) -> String {
    level.puzzle.rows().collect::<Vec<_>>().join("\n")
}

fn boards_of(levels: &[Level]) -> Vec<String> {
    levels.iter().map(board_of).collect()
}
