//! No sequence of pack actions, outside edits and restarts loses or changes a level that the author
//! did not choose. After each action, all stored levels are compared with those before it.

use std::{collections::HashMap, fs, path::PathBuf};

use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

use super::harness::{Game, pack_of};
use crate::{
    Level,
    game::{
        Launch,
        catalog::{Catalog, ShowPack, Source},
        editor::{CONFLICT, EDITOR, EditLevel, Editor},
        packs::{Bin, Change, Delete, PackAction, PackSelection, Restore},
        platform::disk,
        schedule::{OpenScreen, Screen},
    },
    level::pack::{LevelOrPack, Pack, PackIndex, PackLevel},
};

/// So few that levels often share one.
const NAMES: [&str; 3] = ["", "Same", "Level 3"];

#[derive(Clone, Debug)]
enum Action {
    Choose(Index),
    Rename(Index),
    Duplicate,
    Shift(bool),
    DeleteChosen,
    Retitle,
    NewPack,
    RemovePack(Index),
    Restore(Index),
    /// Opens a level in the editor, and draws a board that there has never been.
    Draw(Index),
    /// With the keys that answer a conflict.
    Save(&'static str),
    CopyLink(Index),
    OpenLink(Index),
    Outside(Index, OutsideEdit, Index),
    Notice,
    Restart,
}

#[derive(Clone, Copy, Debug)]
enum OutsideEdit {
    MoveToFront,
    Insert,
    Copy,
    Remove,
    Redraw,
    RenameFile,
}

fn action() -> impl Strategy<Value = Action> {
    use OutsideEdit::*;
    let index = any::<Index>;
    let edits =
        proptest::sample::select(&[MoveToFront, Insert, Copy, Remove, Redraw, RenameFile][..]);
    let answers = proptest::sample::select(&["Enter", "Down Enter", "Down Down Enter"][..]);
    prop_oneof![
        4 => index().prop_map(Action::Choose),
        1 => index().prop_map(Action::Rename),
        1 => Just(Action::Duplicate),
        1 => any::<bool>().prop_map(Action::Shift),
        3 => Just(Action::DeleteChosen),
        1 => Just(Action::Retitle),
        1 => Just(Action::NewPack),
        1 => index().prop_map(Action::RemovePack),
        2 => index().prop_map(Action::Restore),
        5 => index().prop_map(Action::Draw),
        5 => answers.prop_map(Action::Save),
        2 => index().prop_map(Action::CopyLink),
        2 => index().prop_map(Action::OpenLink),
        8 => (index(), edits, index()).prop_map(|(file, edit, at)| Action::Outside(file, edit, at)),
        2 => Just(Action::Notice),
        1 => Just(Action::Restart),
    ]
}

fn board(level: &Level) -> String {
    level.puzzle.rows().collect::<Vec<_>>().join("\n")
}

fn levels_in(bytes: &[u8]) -> Vec<Level> {
    match LevelOrPack::from_bytes(bytes).unwrap() {
        LevelOrPack::Level(reading) => vec![reading.level],
        LevelOrPack::Pack(pack) => {
            pack.levels().map(|member| member.level().unwrap().clone()).collect()
        }
    }
}

/// What is in `all` and not in `some`, where a level may be there several times.
fn without(all: &[Level], some: &[Level]) -> Vec<Level> {
    let mut rest = all.to_vec();
    for level in some {
        if let Some(index) = rest.iter().position(|other| other == level) {
            rest.remove(index);
        }
    }
    rest
}

fn pick<T: Clone>(all: &[T], index: Index) -> Option<T> {
    (!all.is_empty()).then(|| index.get(all).clone())
}

/// What has become of the levels in files and in the bin.
struct Difference {
    lost: Vec<Level>,
    gained: Vec<Level>,
    left_files: Vec<Level>,
}

struct Author {
    game: Game,
    boards_drawn: u32,
    /// The level that the author saw when they chose it.
    chosen: Option<Level>,
    /// Each board that is drawn and not saved, with the board that it is to replace.
    unsaved: HashMap<String, String>,
    links: Vec<String>,
}

impl Author {
    fn new() -> Self {
        let game = Game::menu();
        let mut author = Self {
            game,
            boards_drawn: 0,
            chosen: None,
            unsaved: HashMap::new(),
            links: Vec::new(),
        };
        for file in ["data/levels/packs/own.ron", "levels/nearby.ron"] {
            let mut pack = Pack::titled("My pack");
            for _ in 0..4 {
                pack.insert(PackIndex::END, PackLevel::new(author.new_level()));
            }
            author.game.home.write(file, pack.to_ron().unwrap());
        }
        author.game.come_back();
        author
    }

    fn new_level(&mut self) -> Level {
        self.boards_drawn += 1;
        let name = NAMES[self.boards_drawn as usize / 2 % NAMES.len()];
        let walls = format!("{:08b}", self.boards_drawn);
        Level::parse(&format!("Level(name: {name:?}, map: [\"RR.....G\", {walls:?}])")).unwrap()
    }

    fn files(&self) -> Vec<PathBuf> {
        let folders = ["data/levels", "levels"].map(|name| self.game.home.path(name));
        folders.iter().flat_map(|it| disk::all_files(it)).flatten().collect()
    }

    fn pack_files(&self) -> Vec<PathBuf> {
        let mut files = self.files();
        files.retain(|file| fs::read_to_string(file).unwrap().starts_with("Pack("));
        files
    }

    fn levels_in_files(&self) -> Vec<Level> {
        self.files().iter().flat_map(|file| levels_in(&fs::read(file).unwrap())).collect()
    }

    fn stored_levels(&self) -> Vec<Level> {
        let deleted = self.game.get::<Bin>().iter().flat_map(|it| levels_in(&it.contents.0));
        deleted.chain(self.levels_in_files()).collect()
    }

    /// The levels of packs as the game shows them, which may be out of date.
    fn listed(&self) -> Vec<(Source, Level)> {
        let entries = self.game.get::<Catalog>().entries.iter();
        let packed = entries.filter(|entry| entry.source.pack().is_some());
        packed.map(|it| (it.source.clone(), it.level.as_ref().unwrap().level.clone())).collect()
    }

    fn observe(&mut self, act: impl FnOnce(&mut Game)) -> Difference {
        let (stored, in_files) = (self.stored_levels(), self.levels_in_files());
        act(&mut self.game);
        let now = self.stored_levels();
        Difference {
            lost: without(&stored, &now),
            gained: without(&now, &stored),
            left_files: without(&in_files, &self.levels_in_files()),
        }
    }

    /// Levels may go to the bin and back, but none is made, lost or changed.
    fn keep_all(&mut self, act: impl FnOnce(&mut Game)) -> Vec<Level> {
        let Difference { lost, gained, left_files } = self.observe(act);
        assert_eq!((lost, gained), (vec![], vec![]));
        left_files
    }

    fn leave_all(&mut self, act: impl FnOnce(&mut Game)) {
        assert_eq!(self.keep_all(act), []);
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Choose(index) => self.choose(index),
            Action::Rename(name) => self.rename(NAMES[name.index(NAMES.len())]),
            Action::Duplicate => self.duplicate(),
            Action::Shift(is_onward) => {
                self.leave_all(|game| _ = game.request(Change::Shift { is_onward }))
            }
            Action::DeleteChosen => self.delete_chosen(),
            Action::Retitle => self.leave_all(|game| _ = game.request(Change::Title("New".into()))),
            Action::NewPack => {
                self.leave_all(|game| _ = game.request(PackAction::New("Own".into())));
                self.chosen = None;
                self.game.app.insert_resource(PackSelection::default());
            }
            Action::RemovePack(index) => {
                let Some(file) = pick(&self.pack_files(), index) else { return };
                let levels = levels_in(&fs::read(&file).unwrap());
                let left = self.keep_all(|game| _ = game.request(Delete::Pack(file)));
                assert_eq!((without(&left, &levels), left.len()), (vec![], levels.len()));
            }
            Action::Restore(index) => {
                let all: Vec<_> = self.game.get::<Bin>().iter().cloned().collect();
                let Some(deleted) = pick(&all, index) else { return };
                self.leave_all(|game| _ = game.request(Restore(deleted)));
                assert_eq!(self.game.get::<Bin>().iter().count(), all.len() - 1);
            }
            Action::Draw(index) => self.draw(index),
            Action::Save(answer) => self.save(answer),
            Action::CopyLink(index) => {
                let Some(file) = pick(&self.pack_files(), index) else { return };
                self.links.push(pack_of(&fs::read_to_string(file).unwrap()).to_code().unwrap());
            }
            Action::OpenLink(index) => self.open_link(index),
            Action::Outside(file, edit, at) => self.edit_outside(file, edit, at),
            Action::Notice => self.leave_all(|game| _ = game.come_back().settle()),
            Action::Restart => {
                self.leave_all(|game| *game = game.reopen(Launch::Menu));
                self.chosen = None;
            }
        }
    }

    fn choose(&mut self, index: Index) {
        let Some((Source::Packed(file, key), level)) = pick(&self.listed(), index) else { return };
        self.game.request(ShowPack(file.clone()));
        self.game.app.insert_resource(PackSelection { file, level: key, chapter: None });
        self.chosen = Some(level);
    }

    fn rename(&mut self, name: &str) {
        let difference = self.observe(|game| _ = game.request(Change::Rename(name.into())));
        if let [old] = &difference.lost[..] {
            assert_eq!(Some(old), self.chosen.as_ref());
            let mut new = old.clone();
            new.metadata.name = name.into();
            assert_eq!(difference.gained, [new.clone()]);
            self.chosen = Some(new);
        } else {
            assert_eq!((difference.lost, difference.gained), (vec![], vec![]));
        }
    }

    fn duplicate(&mut self) {
        let Difference { lost, gained, .. } =
            self.observe(|game| _ = game.request(Change::Duplicate));
        assert!(lost.is_empty() && gained.len() <= 1);
        if let Some(copy) = gained.into_iter().next() {
            assert_eq!(Some(board(&copy)), self.chosen.as_ref().map(board));
            self.chosen = Some(copy);
        }
    }

    fn delete_chosen(&mut self) {
        let Some(chosen) = self.chosen.clone() else { return };
        let PackSelection { file, level, .. } = self.game.get();
        let source = Source::Packed(file.clone(), level.clone());
        let left = self.keep_all(|game| _ = game.request(Delete::Level(source)));
        assert!(left.is_empty() || left == [chosen], "{left:?}");
    }

    fn draw(&mut self, index: Index) {
        let Some((source, _)) = pick(&self.listed(), index) else { return };
        // The editor follows its file until the first stroke, so let it catch up before looking.
        self.leave_all(|game| _ = game.request(EditLevel(source)).come_back().settle());
        let shown = board(&self.game.get::<Editor>().draft().level);
        let replaces = self.unsaved.remove(&shown).unwrap_or(shown);
        let drawn = board(&self.new_level());
        self.leave_all(|game| _ = game.paste(&drawn));
        self.unsaved.insert(drawn, replaces);
    }

    fn save(&mut self, answer: &str) {
        let drawn = board(&self.game.get::<Editor>().draft().level);
        let Some(replaces) = self.unsaved.get(&drawn).cloned() else { return };
        let mut difference =
            self.observe(|game| _ = game.request(OpenScreen(EDITOR)).press("Ctrl+s"));
        if self.game.screen() == CONFLICT {
            assert_eq!((difference.lost, difference.gained), (vec![], vec![]));
            difference = self.observe(|game| _ = game.press(answer));
            assert_eq!(difference.lost, []);
        } else {
            assert!(difference.lost.iter().map(board).eq([replaces]), "{:?}", difference.lost);
        }
        if !difference.gained.is_empty() {
            assert!(difference.gained.iter().map(board).eq([drawn.clone()]));
            self.unsaved.remove(&drawn);
        }
    }

    fn open_link(&mut self, index: Index) {
        let Some(link) = pick(&self.links, index) else { return };
        let sent = pack_of(&link);
        let read = |file: PathBuf| (pack_of(&fs::read_to_string(&file).unwrap()), file);
        let before: Vec<(Pack, PathBuf)> = self.pack_files().into_iter().map(read).collect();
        let difference =
            self.observe(|game| _ = game.request(OpenScreen(Screen::TITLE)).paste(&link));
        assert_eq!(difference.lost, []);
        assert_eq!(without(&levels_in(link.as_bytes()), &self.levels_in_files()), []);
        for (old, _) in before.iter().filter(|(_, file)| !file.exists()) {
            assert!(old.id == sent.id && old.revision < sent.revision);
            assert!(self.links.contains(&old.to_code().unwrap()), "it was edited");
        }
        // An empty pack opens its own screen.
        self.chosen = None;
        self.game.app.insert_resource(PackSelection::default());
    }

    fn edit_outside(&mut self, file: Index, edit: OutsideEdit, at: Index) {
        let Some(file) = pick(&self.pack_files(), file) else { return };
        let mut pack = pack_of(&fs::read_to_string(&file).unwrap());
        let places: Vec<PackIndex> = pack.indexed_levels().map(|(place, _)| place).collect();
        let Some(place) = pick(&places, at) else { return };
        let mut level = pack.level_at(place).level().unwrap().clone();
        match edit {
            OutsideEdit::MoveToFront => {
                let member = pack.remove(place);
                pack.insert(PackIndex::default(), member);
            }
            OutsideEdit::Insert => _ = pack.insert(place, PackLevel::new(self.new_level())),
            OutsideEdit::Copy => _ = pack.insert(PackIndex::default(), PackLevel::new(level)),
            OutsideEdit::Remove => _ = pack.remove(place),
            OutsideEdit::Redraw => {
                level.puzzle = self.new_level().puzzle;
                pack.level_at_mut(place).set_level(level);
            }
            OutsideEdit::RenameFile => {
                self.boards_drawn += 1;
                let name = format!("moved-{}.ron", self.boards_drawn);
                return fs::rename(&file, file.with_file_name(name)).unwrap();
            }
        }
        fs::write(file, pack.to_ron().unwrap()).unwrap();
    }

    fn assert_unsaved_work_is_kept(&self) {
        let mut drafts: Vec<_> = self.game.get::<Editor>().unsaved().cloned().collect();
        for deleted in self.game.get::<Bin>().iter() {
            drafts.extend(deleted.drafts.restore(self.game.get()));
        }
        for drawn in self.unsaved.keys() {
            assert!(drafts.iter().any(|draft| board(&draft.level) == *drawn), "{drawn} is lost");
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(60063),
        ..Config::default()
    })]

    #[test]
    fn no_level_is_lost_or_changed_unless_the_author_chose_it(
        actions in proptest::collection::vec(action(), 20..60),
    ) {
        let mut author = Author::new();
        for action in actions.into_iter().chain([Action::Restart]) {
            author.act(action);
            author.assert_unsaved_work_is_kept();
        }
    }
}
