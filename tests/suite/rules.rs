//! The eight moves.

use std::collections::BTreeSet;

use pivotbot::{Cell, Move, Pose};
use proptest::prelude::*;

use crate::{
    reference::{boards, plain_pose},
    support::{level, seeded},
};

fn first(rows: &[&str], step: Move) -> Result<[(i32, i32); 2], Cell> {
    let level = level(rows);
    level.apply(level.start(), step).map(plain_pose).map_err(|blocked| blocked.by)
}

#[test]
fn a_flat_robot_turns_about_the_cell_on_the_side_that_it_goes_to() {
    let rows = ["..G", "RR.", "..."];
    assert_eq!(first(&rows, Move::UpLeft), Ok([(0, 0), (1, 0)]));
    assert_eq!(first(&rows, Move::UpRight), Ok([(0, 1), (1, 1)]));
    assert_eq!(first(&rows, Move::DownLeft), Ok([(1, 0), (2, 0)]));
    assert_eq!(first(&rows, Move::DownRight), Ok([(1, 1), (2, 1)]));
}

#[test]
fn an_upright_robot_turns_about_its_top_cell_going_up_and_its_bottom_cell_going_down() {
    let rows = [".R.", ".R.", "..G"];
    assert_eq!(first(&rows, Move::UpLeft), Ok([(0, 0), (0, 1)]));
    assert_eq!(first(&rows, Move::UpRight), Ok([(0, 1), (0, 2)]));
    assert_eq!(first(&rows, Move::DownLeft), Ok([(1, 0), (1, 1)]));
    assert_eq!(first(&rows, Move::DownRight), Ok([(1, 1), (1, 2)]));
}

#[test]
fn a_turn_needs_the_swept_corner_free() {
    assert_eq!(first(&["RR.", ".#G"], Move::DownLeft), Err(Cell::new(1, 1)));
}

#[test]
fn a_refused_move_names_the_first_cell_that_it_would_hit() {
    assert_eq!(first(&["RR#G"], Move::Right), Err(Cell::new(0, 2)));
    assert_eq!(first(&["RR.G"], Move::Left), Err(Cell::new(0, -1)));
    assert_eq!(first(&["RR.", "##G"], Move::DownRight), Err(Cell::new(1, 0)));
}

#[test]
fn sweeping_over_a_goal_does_not_solve_the_level() {
    let level = level(&["RR", ".G"]);
    assert!(!level.is_solved_at(level.apply(level.start(), Move::DownLeft).unwrap()));
    assert!(level.is_solved_at(level.apply(level.start(), Move::DownRight).unwrap()));
}

#[test]
fn a_pose_is_a_set_of_two_touching_cells() {
    let (one, other) = (Cell::new(2, 3), Cell::new(3, 3));
    assert_eq!(Pose::new(other, one).map(Pose::cells), Some([one, other]));
    assert_eq!(Pose::new(one, one), None);
    assert_eq!(Pose::new(one, Cell::new(3, 4)), None);
    assert_eq!(Pose::new(Cell::new(i32::MAX, 0), Cell::new(i32::MAX, 1)), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn legal_moves_are_the_references_and_the_opposite_move_undoes(
        board in boards(),
        walk in proptest::collection::vec(0..8_usize, 40),
    ) {
        let level = level(&board.rows);
        let mut pose = level.start();
        for step in walk.into_iter().map(|index| Move::ALL[index]) {
            let legal: BTreeSet<_> =
                Move::ALL.into_iter().flat_map(|step| level.apply(pose, step)).map(plain_pose).collect();
            prop_assert_eq!(legal, board.next_poses(plain_pose(pose)));
            match level.apply(pose, step) {
                Ok(next) => {
                    prop_assert_eq!(level.apply(next, step.opposite()), Ok(pose));
                    pose = next;
                }
                Err(blocked) => prop_assert!(!board.is_floor((blocked.by.row, blocked.by.column))),
            }
        }
    }
}
