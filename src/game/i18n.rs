//! Looks up the texts that the player reads. They are Fluent messages in `assets/locales/`, which has a
//! folder for each language.
//!
//! `tests/suite/messages.rs` checks every use of [`tr!`] against those files.

use std::{
    cell::Cell,
    sync::{
        LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// Every language of the game. English comes first.
pub(super) static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let mut languages: Vec<Language> = LOCALES.dirs().map(Language::load).collect();
    languages.sort_by_key(|language| (language.tag != "en", language.tag));
    languages
});

/// The index in [`LANGUAGES`] of the language in use. It is global, so that any code can make a text.
static CURRENT: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_ENGLISH_FORCED: Cell<bool> = const { Cell::new(false) };
}

/// One language, with its messages.
pub(super) struct Language {
    /// The name of its folder, such as `ko`.
    pub tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

/// Returns the text of a message as a `String`: `tr!("move-count", count = 3)` is "3 moves".
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::game::i18n::format_message(
            $id,
            [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*],
        )
    };
}

/// Fills in the message `id`. Use [`tr!`] to call this.
pub(super) fn format_message<const N: usize>(
    id: &str,
    variables: [(&'static str, FluentValue); N],
) -> String {
    let variables = FluentArgs::from_iter(variables);
    let text = current_language().format(id, None, &variables);
    text.or_else(|| LANGUAGES[0].format(id, None, &variables)).unwrap_or_else(|| id.to_owned())
}

/// Returns the language in use.
pub(super) fn current_language() -> &'static Language {
    &LANGUAGES[if IS_ENGLISH_FORCED.get() { 0 } else { CURRENT.load(Ordering::Relaxed) }]
}

/// Switches to the language of `locale`, such as `ko-KR`. If the game lacks it, that is English.
pub(super) fn set_language(locale: &str) {
    CURRENT.store(index_of(locale).unwrap_or(0), Ordering::Relaxed);
}

/// Finds the language of `locale` in [`LANGUAGES`].
pub(super) fn index_of(locale: &str) -> Option<usize> {
    let tag = locale.split(['-', '_']).next()?;
    LANGUAGES.iter().position(|language| language.tag.eq_ignore_ascii_case(tag))
}

/// Makes a text in English, whatever the language. It is for a text that is stored, or that scripts read.
pub(super) fn in_english(make_text: impl FnOnce() -> String) -> String {
    let was_forced = IS_ENGLISH_FORCED.replace(true);
    let text = make_text();
    IS_ENGLISH_FORCED.set(was_forced);
    text
}

impl Language {
    fn load(folder: &'static Dir) -> Self {
        let tag = folder.path().to_str().expect("the folder's name is a language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("the tag is valid")]);
        // egui does not know the marks that isolate a variable's writing direction, and would draw them.
        bundle.set_use_isolating(false);
        for file in folder
            .files()
            .filter(|file| file.path().extension().is_some_and(|extension| extension == "ftl"))
        {
            let source = file.contents_utf8().expect("the built-in messages are UTF-8");
            let messages = FluentResource::try_new(source.into()).expect("the messages are valid");
            bundle.add_resource(messages).expect("no two messages have the same id");
        }
        Self { tag, bundle }
    }

    /// Its name in its own words, such as "English".
    pub fn name(&self) -> String {
        self.format("language-name", None, &FluentArgs::new()).unwrap_or_default()
    }

    /// Fills in the message `id`, or one of its attributes. `None` if this language lacks it.
    pub fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        variables: &FluentArgs,
    ) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(variables), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::{
        game::controls::Command,
        generator::{Difficulty, TileMix},
        puzzle::{Trick, editing::Tool},
    };

    #[test]
    fn a_count_chooses_the_singular_or_the_plural() {
        assert_eq!(tr!("level-count", count = 1), "1 level");
        assert_eq!(tr!("level-count", count = 0), "0 levels");
        assert_eq!(tr!("level-count", count = 2000), "2000 levels");
    }

    /// A name that a message does not list would silently get the text of its default.
    #[track_caller]
    fn assert_all_differ(texts: impl IntoIterator<Item = String>) {
        let texts: Vec<String> = texts.into_iter().collect();
        assert_eq!(texts.iter().collect::<HashSet<_>>().len(), texts.len(), "{texts:?}");
    }

    #[test]
    fn each_trick_tool_move_and_kind_of_level_has_a_text_of_its_own() {
        let tricks = || Trick::ALL.iter().map(|trick| trick.name());
        assert_all_differ(tricks().map(|name| tr!("trick-name", trick = name)));
        assert_all_differ(tricks().map(|name| tr!("trick-explanation", trick = name)));
        assert_all_differ(Tool::all().map(|tool| tr!("editor-tool", tool = tool.name())));
        assert_all_differ(Command::rebindable().map(Command::label));
        assert_all_differ(Difficulty::ALL.map(|it| tr!("difficulty-name", difficulty = it.name())));
        assert_all_differ(TileMix::ALL.map(|mix| tr!("value-tiles", tiles = mix.name())));
    }

    #[test]
    fn a_name_that_looks_like_a_message_stays_as_it_is() {
        let name = "{ $count } { back }";
        assert_eq!(tr!("bin-restore", name = name), "Bring back { $count } { back }");
    }
}
