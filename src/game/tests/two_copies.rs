//! Two copies of the game that run at the same time do not overwrite each other's saved data.

use super::harness::{CAMPAIGN_LEVELS, Game, TempHome};
use crate::game::{
    Launch,
    platform::ExternalInput,
    settings::{Settings, ThemeChoice},
};

#[test]
fn two_copies_keep_each_others_records_and_drafts() {
    let home = TempHome::new();
    let files = [home.write("one.ron", "RR.G"), home.write("other.ron", "RR..G")];
    let mut copies = files.clone().map(|file| Game::start(&home, Launch::Play(file)));

    // Each copy wins its level, and mirrors it in the editor without saving.
    for copy in &mut copies {
        assert!(copy.send_keys("d d d F2 m").medal().is_some());
    }
    for copy in &copies {
        copy.flush_saves();
    }

    for file in files {
        let mut game = Game::start(&home, Launch::Edit(Some(file)));
        // Revert to the board that was won, and then undo the revert.
        assert!(game.press("Ctrl+r F2").medal().is_some());
        assert_eq!(game.press("F2 u").unsaved_draft_count(), 2);
    }
}

#[test]
fn a_copy_shows_the_wins_of_another_when_it_gets_the_focus_or_is_told_of_them() {
    let home = TempHome::new();
    let mut winner = Game::start(&home, Launch::Menu);
    let mut watcher = Game::start(&home, Launch::Menu);

    winner.press("Enter").win().flush_saves();
    watcher.regain_focus().settle().assert_shows(&format!("1 of {CAMPAIGN_LEVELS} solved"));

    winner.press("Enter").win().flush_saves();
    watcher.receive(ExternalInput::ProgressSaved);
    watcher.settle().assert_shows(&format!("2 of {CAMPAIGN_LEVELS} solved"));
}

#[test]
fn two_copies_that_change_the_same_stored_draft_keep_both_versions() {
    let mut original = Game::editing("RR..\n....\n...G");
    original.press("Down Space");

    let mut first = original.reopen(Launch::Edit(None));
    let mut second = original.reopen(Launch::Edit(None));
    first.press("Down Right Space").flush_saves();
    second.press("Down Down Space").flush_saves();
    first.press("Right Space").flush_saves();
    second.press("Right Space").flush_saves();

    let mut game = original.reopen(Launch::Menu);
    assert_eq!(game.unsaved_draft_count(), 2);

    // The two drafts have the same name. Up wraps round to the first draft of the map's last chapter,
    // and opening a draft moves it to the end of that chapter.
    game.choose_entry("Levels").press("Up Enter");
    assert_eq!(game.editor_board(), "RR../###./...G");
    game.press("Escape Escape").choose_entry("Levels").press("Up Enter");
    assert_eq!(game.editor_board(), "RR../#.../##.G");
}

#[test]
fn two_copies_merge_their_settings_field_by_field() {
    let home = TempHome::new();
    let mut first = Game::start(&home, Launch::Menu);
    let mut second = Game::start(&home, Launch::Menu);
    first.choose_entry("Settings");
    second.choose_entry("Settings");

    first.choose_entry("Theme").flush_saves();
    second.focus_entry("Text size").press("Right").flush_saves();
    first.choose_entries(&["Keys", "Slide up"]).press("i").flush_saves();
    second.choose_entries(&["Keys", "Slide left"]).press("j").flush_saves();

    let file = home.write("level.ron", "G..\n.RR");
    let mut game = Game::start(&home, Launch::Play(file));
    assert_eq!(game.resource::<Settings>().theme, ThemeChoice::Dark);
    assert_eq!(game.resource::<Settings>().text_size, 115);
    assert_eq!(game.send_keys("i j").moves(), "↑←");
}
