//! The game's work and its number of entities do not grow with the size of a folder or a board, or
//! with the time played.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::harness::{EXAMPLE, Game, TempHome};
use crate::game::{Launch, catalog::Catalog};

/// Settles, and counts all entities.
fn count_entities(game: &mut Game) -> usize {
    game.settle().app.world().iter_entities().count()
}

/// Settles, and returns the meshes that are in use.
fn mesh_ids(game: &mut Game) -> BTreeSet<AssetId<Mesh>> {
    let world = game.settle().app.world_mut();
    world.query::<&Mesh2d>().iter(world).map(|mesh| mesh.id()).collect()
}

#[test]
fn a_rescan_reads_only_the_files_that_have_changed() {
    // All files have the same old date, as those from an archive do.
    let home = TempHome::new();
    for number in 0..200 {
        home.write_old_file(&format!("pack/{number}.ron"), "RR.G");
    }
    let mut game = Game::start(&home, Launch::Play(home.path("pack")));
    let mut catalog = game.resource_mut::<Catalog>();
    assert_eq!(catalog.rescan(), 0);

    home.write_old_file("pack/7.ron", "RR#G");
    home.write_old_file("pack/new.ron", "RR..G");
    assert_eq!(catalog.rescan(), 2);

    let par_of_entry = |index: usize| catalog.entries[index].level.as_ref().unwrap().par();
    assert_eq!(par_of_entry(7), Ok(None));
    assert_eq!(par_of_entry(200), Ok(Some(3)));
}

#[test]
fn the_largest_board_has_no_more_entities_than_a_small_one() {
    // 1024×1024 cells.
    let first_row = format!("RR{}\n", ".".repeat(1022));
    let other_row = format!("{}\n", ".#G.....".repeat(128));
    let mut large = Game::playing(&(first_row + &other_row.repeat(1023)));
    let mut small = Game::playing("RR..G");

    // With the hint, in the overview, and in the editor.
    for keys in ["h d", "o", "F2"] {
        large.send_keys(keys);
        small.send_keys(keys);
        assert_eq!(count_entities(&mut large), count_entities(&mut small), "{keys}");
    }
}

/// The number of entities at several points of [`visit_every_view`].
struct EntityCounts {
    on_level: usize,
    in_comparison: usize,
    back_on_level: usize,
    on_title_screen: usize,
}

/// Goes from the title screen through a win, each playback, the editor and another level, and back.
fn visit_every_view(game: &mut Game) -> EntityCounts {
    let on_level = count_entities(game.send_keys("Enter d d d s s s d d"));
    let in_comparison = count_entities(game.send_keys("v"));
    game.press("Escape p").press("b").press("Escape F2");
    let back_on_level = count_entities(game.send_keys("F2 ] ["));
    let on_title_screen = count_entities(game.press("Escape").choose_entry("Title screen"));
    EntityCounts { on_level, in_comparison, back_on_level, on_title_screen }
}

#[test]
fn no_entity_outlives_its_level_or_its_playback() {
    let mut game = Game::on_title_screen();
    let first = visit_every_view(&mut game);
    let second = visit_every_view(&mut game);

    assert_eq!(first.on_title_screen, second.on_title_screen);
    assert_eq!(second.on_level, second.back_on_level);
    assert!(second.in_comparison > second.on_level);
}

#[test]
fn a_move_makes_no_new_mesh_for_the_ground_or_the_robot() {
    let mut game = Game::playing(EXAMPLE);
    // Hide the key caps, which do change with each move.
    game.send_keys("k");
    let before = mesh_ids(&mut game);
    // The island, the waves, the ground, and the ten parts of the robot.
    assert_eq!(before.len(), 13);

    game.send_keys("d c");
    assert_eq!(mesh_ids(&mut game), before);
}
