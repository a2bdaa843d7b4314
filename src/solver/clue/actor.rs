//! The things that move, each of which a clue can follow through a solution.

use crate::puzzle::{Cell, PlankMove, Pose, Position, Push, Transition};

/// The robot, one crate or one plank, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Actor {
    Robot(Pose),
    Crate(Cell),
    Plank(Pose),
}

impl Actor {
    /// The crates and planks of `position`.
    pub fn pieces(position: &Position) -> impl Iterator<Item = Self> + '_ {
        position.crates().map(Self::Crate).chain(position.planks().map(Self::Plank))
    }

    /// Its top-left cell and its bottom-right cell. They are the same for a crate.
    pub fn cells(self) -> [Cell; 2] {
        match self {
            Self::Crate(cell) => [cell, cell],
            Self::Robot(pose) | Self::Plank(pose) => pose.cells(),
        }
    }

    /// Whether it is the robot, and not a piece.
    pub fn is_robot(self) -> bool {
        matches!(self, Self::Robot(_))
    }

    /// The steps from it to the nearest of `cells`, as if there were no walls.
    pub(super) fn distance_to(self, cells: &[Cell]) -> u32 {
        let [first, second] = self.cells();
        let distances = cells.iter().map(|&cell| cell.steps_to(first).min(cell.steps_to(second)));
        distances.min().unwrap_or(u32::MAX)
    }

    /// How far its centre lies in `direction`, which is in rows and columns. The unit is half a cell.
    pub(super) fn offset_along(self, direction: (i32, i32)) -> i32 {
        let (rows, columns) = direction;
        let [first, second] = self.cells();
        rows * (first.row + second.row) + columns * (first.column + second.column)
    }

    /// The word for its kind, in lower case.
    pub fn kind_name(self) -> &'static str {
        match self {
            Self::Robot(_) => "robot",
            Self::Crate(_) => "crate",
            Self::Plank(_) => "plank",
        }
    }

    /// Its own moves in `path`, each with its index there. They end if it sinks.
    pub(super) fn moves_in(self, path: &[Transition]) -> Vec<(usize, ActorMove)> {
        let mut moves = Vec::new();
        let mut actor = Some(self);
        for (index, transition) in path.iter().enumerate() {
            if let Some(own_move) = ActorMove::all_in(transition).find(|it| Some(it.from) == actor)
            {
                moves.push((index, own_move));
                actor = own_move.destination();
            }
        }
        moves
    }
}

/// What one of the robot's moves does to one actor.
#[derive(Clone, Copy, Debug)]
pub(super) struct ActorMove {
    pub from: Actor,
    pub to: Actor,
    /// Whether it sinks at `to`, and so fills the pits there.
    pub sinks: bool,
    /// Whether it is a crate that a plank pushes.
    pub is_by_plank: bool,
}

impl ActorMove {
    /// The move of each piece that `transition` shifts, and then that of the robot.
    pub fn all_in(transition: &Transition) -> impl Iterator<Item = Self> + '_ {
        let by_robot = transition.effects.pushes.into_iter().flatten();
        let by_planks = transition.plank_moves().flat_map(|plank| plank.pushes).flatten();
        let robot = Self {
            from: Actor::Robot(transition.sweep.from),
            to: Actor::Robot(transition.sweep.to),
            sinks: false,
            is_by_plank: false,
        };
        by_robot
            .map(Self::of_crate)
            .chain(transition.plank_moves().map(Self::of_plank))
            .chain(by_planks.map(|push| Self { is_by_plank: true, ..Self::of_crate(push) }))
            .chain([robot])
    }

    fn of_crate(push: Push) -> Self {
        let Push { from, to, fills } = push;
        Self { from: Actor::Crate(from), to: Actor::Crate(to), sinks: fills, is_by_plank: false }
    }

    fn of_plank(plank: PlankMove) -> Self {
        let from = Actor::Plank(plank.sweep.from);
        let to = Actor::Plank(plank.sweep.to);
        Self { from, to, sinks: plank.sinks, is_by_plank: false }
    }

    /// The actor after the move. `None` if it has sunk.
    pub fn destination(self) -> Option<Actor> {
        if self.sinks { None } else { Some(self.to) }
    }

    /// Whether the actor goes from flat to upright, or back.
    pub fn is_turn(self) -> bool {
        let is_upright = |actor: Actor| actor.cells()[0].row != actor.cells()[1].row;
        is_upright(self.from) != is_upright(self.to)
    }
}
