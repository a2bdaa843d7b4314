//! A property test: no sequence of pack actions, outside edits and restarts loses or changes a level
//! that the author did not choose.
//!
//! `actions` generates the sequences. `author` performs each action, and compares all stored levels
//! before and after it.

mod actions;
mod author;
mod stored_levels;
mod text_editor;

use proptest::{
    collection,
    prelude::*,
    test_runner::{Config, RngSeed},
};

use self::{
    actions::{AuthorAction, any_action},
    author::Author,
};

proptest! {
    #![proptest_config(Config {
        cases: 48,
        max_shrink_iters: 200,
        rng_seed: RngSeed::Fixed(60063),
        ..Config::default()
    })]

    #[test]
    fn no_level_is_lost_or_changed_unless_the_author_chose_it(
        actions in collection::vec(any_action(), 20..60),
    ) {
        let mut author = Author::new();
        for action in actions.into_iter().chain([AuthorAction::Restart]) {
            author.perform(action);
            author.assert_unsaved_work_is_kept();
        }
    }
}
