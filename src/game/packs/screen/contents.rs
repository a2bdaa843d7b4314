//! Lists what the pack's screen shows, and measures its levels in the background.

use std::{ops::Range, path::Path, sync::Arc};

use bevy::prelude::*;

use crate::{
    game::{
        catalog::{Catalog, ChapterKey, LevelKey, PlayableLevel, Source},
        clock::Clock,
        input::Request,
        packs::{
            ADD_LEVEL, CHAPTER, PACK, PACK_MORE, PackSelection, SHARE,
            manage::PlayPack,
            menus::{SelectInPack, chapter_title},
        },
        schedule::{OpenScreen, Phase, Screens, Turn, TurnStep},
        settings::Settings,
        ui::Icon,
    },
    job::{Job, WorkCounter},
    level::pack::{Pack, PackIndex},
    solver::Budget,
};

/// The work for measuring one level. With more, one big level would hold up all that follow it.
const WORK_PER_LEVEL: u64 = 20_000_000;

/// The selected pack, ready to be drawn. It is rebuilt whenever the catalog changes.
#[derive(Resource, Default)]
pub(super) struct PackContents {
    pub title: String,
    pub chapters: Vec<ChapterSlots>,
    pub slots: Vec<Slot>,
}

/// The slots of one chapter.
pub(super) struct ChapterSlots {
    /// A pack's only chapter has no heading, unless it has a title.
    pub heading: Option<usize>,
    pub levels: Range<usize>,
}

/// One thing that the cursor can be on.
pub(super) enum Slot {
    Heading { title: String, key: ChapterKey },
    Level(LevelSlot),
    Button { label: String, icon: Icon, request: Request },
}

/// One level of the pack.
pub(super) struct LevelSlot {
    pub index: PackIndex,
    pub key: LevelKey,
    pub title: String,
    /// `None` if it has an error.
    pub level: Option<Arc<PlayableLevel>>,
}

impl Slot {
    /// What choosing it queues.
    pub fn request(&self) -> Request {
        match self {
            Self::Heading { key, .. } => SelectInPack::Chapter(CHAPTER, Some(key.clone())).into(),
            Self::Level(level) => SelectInPack::Level(level.key.clone()).into(),
            Self::Button { request, .. } => request.clone(),
        }
    }

    /// The level, if it is one.
    pub fn level(&self) -> Option<&LevelSlot> {
        match self {
            Self::Level(level) => Some(level),
            _ => None,
        }
    }
}

impl PackContents {
    fn new(file: &Path, catalog: &Catalog) -> Self {
        let Some(pack) = catalog.pack(file) else {
            return Self { title: tr!("pack-gone"), ..default() };
        };
        let mut contents = Self { title: pack.title().into(), ..default() };
        contents.add_chapters(pack, file, catalog);

        let button = |label, icon, request| Slot::Button { label, icon, request };
        let add_level = SelectInPack::Chapter(ADD_LEVEL, None);
        contents.slots.push(button(tr!("pack-add"), Icon::Add, add_level.into()));
        if pack.levels().next().is_some() {
            contents.slots.push(button(tr!("play"), Icon::Play, PlayPack(file.into()).into()));
            contents.slots.push(button(tr!("share"), Icon::Share, OpenScreen(SHARE).into()));
        }
        contents.slots.push(button(tr!("more"), Icon::More, OpenScreen(PACK_MORE).into()));
        contents
    }

    fn add_chapters(&mut self, pack: &Pack, file: &Path, catalog: &Catalog) {
        let mut entries = catalog.entries_under(file).into_iter();
        for ((chapter, contents), key) in
            pack.chapters.iter().enumerate().zip(ChapterKey::all(pack))
        {
            let mut heading = None;
            if pack.chapters.len() > 1 || !contents.title.is_empty() {
                heading = Some(self.slots.len());
                self.slots.push(Slot::Heading { title: chapter_title(pack, chapter), key });
            }
            let first = self.slots.len();
            for ((index, pack_level), entry) in contents.levels.iter().enumerate().zip(&mut entries)
            {
                let Source::Packed(_, key) = &entry.source else { continue };
                self.slots.push(Slot::Level(LevelSlot {
                    index: PackIndex { chapter, index },
                    key: key.clone(),
                    title: pack_level.title().into(),
                    level: entry.level.clone().ok(),
                }));
            }
            self.chapters.push(ChapterSlots { heading, levels: first..self.slots.len() });
        }
    }

    /// Each level, with the index of its slot.
    pub fn levels(&self) -> impl Iterator<Item = (usize, &LevelSlot)> {
        self.slots.iter().enumerate().filter_map(|(slot, contents)| Some((slot, contents.level()?)))
    }

    /// The slots of the toolbar.
    pub fn buttons(&self) -> Range<usize> {
        self.chapters.last().map_or(0, |chapter| chapter.levels.end)..self.slots.len()
    }

    /// The slot that the screen's cursor is on. It may have been on one that is gone.
    pub fn cursor(&self, screens: &Screens) -> usize {
        screens.focus(PACK).min(self.slots.len().saturating_sub(1))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackContents>();
    // It is part of the turn, because the next key of the same frame acts on the result.
    app.add_systems(Turn, rebuild_contents.in_set(TurnStep::Hint));
    app.add_systems(Update, measure_levels.in_set(Phase::React));
}

fn rebuild_contents(
    catalog: Res<Catalog>,
    settings: Res<Settings>,
    mut selection: ResMut<PackSelection>,
    mut contents: ResMut<PackContents>,
    mut screens: ResMut<Screens>,
) {
    // The labels are in the language of the settings.
    let is_stale = catalog.is_changed() || selection.is_changed() || settings.is_changed();
    if !screens.contains(PACK) || !is_stale {
        return;
    }
    *contents = PackContents::new(&selection.file, &catalog);
    if let Some(index) = selection.to_highlight.take()
        && let Some((slot, _)) = contents.levels().find(|(_, level)| level.index == index)
    {
        screens.set_focus_of(PACK, slot);
    }
}

/// Measures the levels that have no figures yet, in their order, while the screen is visible.
fn measure_levels(
    contents: Res<PackContents>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut job: Local<Option<Job<()>>>,
) {
    if screens.visible() != PACK || contents.is_changed() {
        // Dropping the job frees its memory. The figures that it has found stay with their levels.
        *job = None;
    }
    if screens.visible() != PACK {
        return;
    }
    let job = job.get_or_insert_with(|| {
        let valid = contents.levels().filter_map(|(_, slot)| slot.level.clone());
        let unmeasured: Vec<_> = valid.filter(|level| level.figures().is_none()).collect();
        Job::new(async move {
            let mut work = WorkCounter::default();
            for level in unmeasured {
                level.measure(Budget::with_work(WORK_PER_LEVEL), &mut work).await;
            }
        })
    });
    clock.run_job(job);
}
