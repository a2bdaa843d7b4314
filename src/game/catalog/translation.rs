//! Gives the texts of the game's own levels in the player's language. The levels themselves stay in
//! English, so that the window's title, saved data and shared links are the same in every language.

use fluent_bundle::FluentArgs;

use super::{Catalog, CatalogEntry, Collection, Source};
use crate::{Level, game::i18n};

/// The placeholders that a note may have. A translation writes `{ $undo }` for `{undo}`.
const PLACEHOLDERS: [&str; 7] = ["slide", "turn", "undo", "restart", "clue", "hint", "next"];

/// The texts of a level, as the player reads them.
#[derive(Clone, Copy)]
pub(crate) struct LevelTexts<'a> {
    pub level: &'a Level,
    /// `None` if the level has been edited, so that its texts are its author's own.
    pub source: Option<&'a Source>,
}

impl LevelTexts<'_> {
    pub fn title(self) -> String {
        let Some(name) = self.level.name() else { return tr!("untitled") };
        if let Some(Source::Generated(generated)) = self.source
            && name == i18n::in_english(|| generated.title())
        {
            return generated.title();
        }
        self.translate(None).unwrap_or_else(|| name.into())
    }

    pub fn note(self) -> Option<String> {
        let note = self.level.note()?;
        Some(self.translate(Some("note")).unwrap_or_else(|| note.into()))
    }

    pub fn clue(self) -> Option<String> {
        let clue = self.level.clue()?;
        Some(self.translate(Some("clue")).unwrap_or_else(|| clue.into()))
    }

    fn translate(self, attribute: Option<&str>) -> Option<String> {
        let Some(Source::Shipped(_)) = self.source else { return None };
        let variables =
            FluentArgs::from_iter(PLACEHOLDERS.map(|name| (name, format!("{{{name}}}"))));
        let id = message_id("built-in-level", self.level.name()?);
        i18n::current_language().format(&id, attribute, &variables)
    }
}

impl CatalogEntry {
    /// Like [`Self::title`], in the player's language.
    pub fn shown_title(&self) -> String {
        match &self.level {
            Ok(level) => LevelTexts { level, source: Some(&self.source) }.title(),
            Err(_) => self.title().into(),
        }
    }

    /// The title of its chapter, in the player's language.
    pub fn shown_chapter(&self) -> String {
        shown_title(&self.chapter, self.collection)
    }
}

impl Catalog {
    /// What the player is told after the last level of `collection`, in the player's language.
    pub fn shown_ending(&self, collection: Collection) -> Option<String> {
        let ending = self.pack_of(collection)?.ending()?;
        let translation =
            i18n::current_language().format("built-in-ending", None, &FluentArgs::new());
        Some(
            translation
                .filter(|_| collection == Collection::Campaign)
                .unwrap_or_else(|| ending.into()),
        )
    }
}

/// Translates the `title` of `collection` or of one of its chapters, if it is built in.
pub(super) fn shown_title(title: &str, collection: Collection) -> String {
    if !matches!(collection, Collection::Campaign | Collection::Extras(_)) {
        return title.into();
    }
    let id = message_id("built-in-title", title);
    i18n::current_language().format(&id, None, &FluentArgs::new()).unwrap_or_else(|| title.into())
}

/// The id for an English name: `built-in-level-wake-up` for "Wake Up".
fn message_id(prefix: &str, name: &str) -> String {
    let words = name.split(|character: char| !character.is_ascii_alphanumeric());
    let parts: Vec<&str> =
        [prefix].into_iter().chain(words.filter(|word| !word.is_empty())).collect();
    parts.join("-").to_lowercase()
}
