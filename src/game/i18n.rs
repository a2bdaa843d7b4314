//! Looks up the texts that the player reads. They are Fluent messages in `assets/locales/en/`.
//!
//! `tests/suite/messages.rs` checks every use of [`tr!`] against those files.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

static MESSAGE_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales/en");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(load_bundle);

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
    variables: [(&'static str, fluent_bundle::FluentValue); N],
) -> String {
    let Some(pattern) = BUNDLE.get_message(id).and_then(|message| message.value()) else {
        return id.to_owned();
    };
    let arguments = FluentArgs::from_iter(variables);
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

fn load_bundle() -> FluentBundle<FluentResource> {
    let language = "en".parse().expect("it is a language tag");
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    // egui does not know the marks that isolate a variable's writing direction, and would draw them.
    bundle.set_use_isolating(false);
    for file in MESSAGE_FILES.files() {
        let source = file.contents_utf8().expect("the built-in messages are UTF-8");
        let messages = FluentResource::try_new(source.into()).expect("the messages are valid");
        bundle.add_resource(messages).expect("no two messages have the same id");
    }
    bundle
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
