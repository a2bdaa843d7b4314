//! The next thing that a solution does with the board, to be told a little at a time.

use crate::puzzle::{Board, Cell, Pose, Push, Tile, Transition, Trick, Tricks};

/// From the trick that says most about a plan to the one that says least.
const TELLING: [Trick; 8] = [
    Trick::Fill,
    Trick::Prop,
    Trick::Weight,
    Trick::Hold,
    Trick::Double,
    Trick::Swat,
    Trick::Push,
    Trick::Overhang,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub idea: Idea,
    pub subject: Subject,
    pub target: Target,
}

/// What to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    Trick(Trick),
    /// Where no piece has a part any more: the way has so many turns.
    Turns(usize),
}

/// The thing that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// A crate, a door, a pit or a goal.
    Tile(Tile, Cell),
    /// The top-left and bottom-right cells of a square to turn in.
    Square([Cell; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Crate(Cell),
    Robot(Pose),
}

impl Clue {
    /// `None` if `way` is empty. An overhang is passed over unless it is among `needs`, since ways
    /// often hang by chance.
    pub fn of(board: &Board, way: &[Transition], needs: Tricks) -> Option<Self> {
        let last = way.last()?;
        let counts = |trick: Trick| trick != Trick::Overhang || needs.contains(trick);
        let Some(first) = way.iter().position(|made| made.effects.tricks.iter().any(counts)) else {
            return Self::of_walls(board, way, last);
        };
        let made = &way[first];
        // Of two crates that move at once, the one with the longer errand is the story.
        let errands = made.pushes().map(|push| (push, errand(&way[first..], push)));
        if let Some((push, (length, to))) = errands.max_by_key(|&(_, (length, _))| length) {
            let tricks = crate::puzzle::tricks_used(&way[first..first + length]);
            return Some(Self {
                idea: Idea::Trick(TELLING.into_iter().find(|&trick| tricks.contains(trick))?),
                subject: Subject::Tile(Tile::Crate, push.from),
                target: Target::Crate(to),
            });
        }
        let trick = TELLING.into_iter().find(|&trick| made.effects.tricks.contains(trick))?;
        let subject = if trick == Trick::Overhang {
            let pit = made.to.pose.cells().into_iter().find(|&cell| made.to.has_pit(cell))?;
            Subject::Tile(Tile::Pit, pit)
        } else {
            let entered = made.sweep.end_steps().map(|[_, cell]| cell).into_iter();
            Subject::Tile(Tile::Door, entered.rev().find(|&cell| board.tile(cell) == Tile::Door)?)
        };
        Some(Self { idea: Idea::Trick(trick), subject, target: Target::Robot(made.to.pose) })
    }

    fn of_walls(board: &Board, way: &[Transition], last: &Transition) -> Option<Self> {
        let mut turns = way.iter().filter(|made| made.sweep.pivot.is_some());
        let idea = Idea::Turns(turns.clone().count());
        let (subject, pose) = match turns.next() {
            Some(turn) => (Subject::Square(turn.sweep.area()), turn.to.pose),
            None => {
                let ends = last.to.pose.cells();
                let goal = ends.into_iter().find(|&cell| board.tile(cell) == Tile::Goal);
                (Subject::Tile(Tile::Goal, goal.unwrap_or(ends[0])), last.to.pose)
            }
        };
        Some(Self { idea, subject, target: Target::Robot(pose) })
    }
}

/// How many moves of `way` belong to the crate that `first` moves, and where it then is. The errand
/// ends when the crate sinks, has opened a door, would turn back, or is left for another.
fn errand(way: &[Transition], first: Push) -> (usize, Cell) {
    let (mut visited, mut last, mut length) = (vec![first.from], first, 1);
    for (index, made) in way.iter().enumerate().skip(1) {
        if last.fills {
            break;
        }
        let tricks = made.effects.tricks;
        let own = made.pushes().find(|push| push.from == last.to);
        let has_served = tricks.contains(Trick::Prop) && own.is_some()
            || tricks.contains(Trick::Weight) && !way[0].effects.tricks.contains(Trick::Weight);
        if has_served {
            return (index + 1, last.to);
        }
        match own {
            Some(push) if !visited.contains(&push.to) => {
                visited.push(push.from);
                (last, length) = (push, index + 1);
            }
            _ if made.pushes().next().is_some() => break,
            _ => {}
        }
    }
    (length, last.to)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    fn clue(rows: &str, needs: &[Trick]) -> Clue {
        let level = Level::parse(&rows.replace('/', "\n")).unwrap();
        let moves = level.solve().unwrap().moves().to_vec();
        let way: Vec<Transition> =
            level.puzzle.board.play_moves(level.first_position(), moves).collect();
        Clue::of(&level.puzzle.board, &way, Tricks::of(needs)).unwrap()
    }

    #[test]
    fn a_crate_is_followed_until_it_has_served_or_turns_back() {
        for (rows, trick, from, to) in [
            ("RR..#G/....~~/.$.~~.", Trick::Fill, (2, 1), (2, 3)),
            ("R..=G/R.#../.$..*", Trick::Weight, (2, 1), (2, 4)),
            ("..*.#.../R..$=.../R...#..G", Trick::Prop, (1, 3), (1, 4)),
            ("R$.G/R.../.##.", Trick::Swat, (0, 1), (0, 2)),
        ] {
            let [from, to] = [from, to].map(|(row, column)| Cell::new(row, column));
            let Clue { idea, subject, target } = clue(rows, &[]);
            assert_eq!(
                (idea, subject, target),
                (Idea::Trick(trick), Subject::Tile(Tile::Crate, from), Target::Crate(to)),
                "{rows}"
            );
        }
    }

    #[test]
    fn with_no_crate_it_is_a_door_a_pit_a_square_or_the_goal() {
        let tile = |tile: Tile, row: i32, column: i32| Subject::Tile(tile, Cell::new(row, column));
        assert_eq!(clue("...*/RR.=/###./###G", &[]).subject, tile(Tile::Door, 1, 3));
        assert_eq!(clue("RR.~.G", &[Trick::Overhang]).subject, tile(Tile::Pit, 0, 3));
        assert_eq!(clue("RR.~.G", &[]).subject, tile(Tile::Goal, 0, 5));
        let Clue { idea, subject, .. } = clue("RR../##../###G", &[]);
        assert_eq!(
            (idea, subject),
            (Idea::Turns(1), Subject::Square([Cell::new(0, 2), Cell::new(1, 3)]))
        );
    }
}
