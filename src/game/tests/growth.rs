//! Work and entities do not grow with what need not matter.

use std::{collections::BTreeSet, fs, time::UNIX_EPOCH};

use bevy::prelude::*;

use super::harness::{EXAMPLE, Game, Home};
use crate::game::{Launch, catalog::Catalog};

#[test]
fn a_rescan_reads_only_the_files_that_have_changed() {
    let home = Home::new();
    // All bear one old time, as the files of an archive do.
    let write = |name: &str, text: &str| {
        let file = fs::File::options()
            .write(true)
            .open(home.write(&format!("pack/{name}.ron"), text))
            .unwrap();
        file.set_modified(UNIX_EPOCH).unwrap();
    };
    (0..200).for_each(|number| write(&number.to_string(), "RR.G"));
    let mut game = Game::start(&home, Launch::Play(home.path("pack")));
    let mut catalog = game.app.world_mut().resource_mut::<Catalog>();
    assert_eq!(catalog.rescan(), 0);
    write("7", "RR#G");
    write("new", "RR..G");
    assert_eq!(catalog.rescan(), 2);
    assert_eq!(
        [7, 200].map(|at| catalog.entries[at].level.as_ref().unwrap().par()),
        [Ok(None), Ok(Some(3))]
    );
}

fn entities(game: &mut Game) -> usize {
    game.settle().app.world().iter_entities().count()
}

#[test]
fn the_largest_board_has_no_more_entities_than_the_smallest() {
    let largest = format!("{}\n", ".#G.....".repeat(128)).repeat(1023);
    let mut games = [format!("RR{}\n{largest}", ".".repeat(1022)), "RR..G".into()]
        .map(|text| Game::playing(&text));
    for keys in ["h d", "o", "F2"] {
        let [large, small] = games.each_mut().map(|game| entities(game.tap(keys)));
        assert_eq!(large, small, "{keys}");
    }
}

#[test]
fn no_entity_outlives_its_level_or_its_show() {
    let mut game = Game::menu();
    let tour =
        ["Enter d d d s s s d d", "v", "Escape p", "b", "Escape F2", "F2 ] [", "Escape Up Enter"];
    let counts = [(); 2].map(|()| tour.map(|keys| entities(game.tap(keys))));
    assert_eq!(counts[0][6], counts[1][6]);
    assert_eq!(counts[1][0], counts[1][5]);
    assert!(counts[1][1] > counts[1][0]);
}

#[test]
fn a_move_makes_no_new_mesh_for_the_ground_or_the_robot() {
    let mut game = Game::playing(EXAMPLE);
    let meshes = |game: &mut Game| {
        let world = game.settle().app.world_mut();
        world.query::<&Mesh2d>().iter(world).map(|mesh| mesh.id()).collect::<BTreeSet<_>>()
    };
    let before = meshes(game.tap("k"));
    assert_eq!((before.len(), &meshes(game.tap("d c"))), (10, &before));
}
