//! Work and entities do not grow with what need not matter.

use std::{fs, time::UNIX_EPOCH};

use super::harness::{Game, Home};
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
    assert_eq!([7, 200].map(|at| catalog.entries[at].level.as_ref().unwrap().par), [None, Some(3)]);
}
