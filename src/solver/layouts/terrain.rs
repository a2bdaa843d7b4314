//! The rules of `Board::step` once more, for every pose of one layout at a time.
//!
//! A pose is named here by its head, one of its ends, and the direction in which that points. A
//! move then goes `ahead`, and a robot that lies across that points to one `side`.

use super::bits::{Bits, DOWN, LEFT, Poses, RIGHT, UP};
use crate::puzzle::{Board, Position, Trick, Tricks};

/// Repeats `$body` for each direction and its two sides, so that every shift is by a constant.
macro_rules! each_way {
    (|$ahead:ident, $sides:ident| $body:block) => {
        each_way!($ahead, $sides, $body, (UP, [LEFT, RIGHT]), (DOWN, [LEFT, RIGHT]), (LEFT, [UP, DOWN]), (RIGHT, [UP, DOWN]))
    };
    ($ahead:ident, $sides:ident, $body:block, $($way:expr),*) => {$({
        let ($ahead, $sides): (usize, [usize; 2]) = $way;
        $body
    })*};
}

/// Where the crates are, and which pits are still open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout<const N: usize> {
    pub crates: Bits<N>,
    pub pits: Bits<N>,
}

impl<const N: usize> Layout<N> {
    pub fn of(position: &Position) -> Self {
        let [crates, pits] = position
            .layout
            .as_ref()
            .map_or([Bits::NONE; 2], |layout| [&layout.crates, &layout.pits].map(Bits::of_patch));
        Self { crates, pits }
    }

    /// With the crates on `from` moved to `to`.
    #[inline(always)]
    fn after(self, from: Bits<N>, to: Bits<N>) -> Self {
        Self { crates: self.crates & !from | to & !self.pits, pits: self.pits & !to }
    }
}

/// What never changes on a board, and the tricks that a search may not use.
#[derive(Clone, Copy)]
pub(super) struct Terrain<const N: usize> {
    floor: Bits<N>,
    plates: Bits<N>,
    doors: Bits<N>,
    pub winning: Poses<N>,
    forbidden: Tricks,
}

/// A layout with its doors in one state.
#[derive(Clone, Copy)]
struct Room<const N: usize> {
    /// The cells that can be entered without a push.
    free: Bits<N>,
    /// The crates whose cells may be entered.
    crates: Bits<N>,
    ground: Bits<N>,
    /// The poses that a move may end in, as far as pits go.
    standing: Poses<N>,
}

/// The layouts that pushes lead to, and the poses that they end in.
pub(super) type Pushes<const N: usize> = Vec<(Layout<N>, Poses<N>)>;

impl<const N: usize> Terrain<N> {
    pub fn new(board: &Board, forbidden: Tricks) -> Self {
        let [plates, doors] = board
            .pieces()
            .map_or([Bits::NONE; 2], |[_, _, plates, doors]| [plates, doors].map(Bits::of_patch));
        let floor = Bits::of_set(board.floor());
        Self {
            floor,
            plates,
            doors,
            winning: Poses::touching(Bits::of_set(board.goals())) & Poses::on(floor),
            forbidden,
        }
    }

    /// The room that every pose has, and the poses that have the doors open besides.
    #[inline(always)]
    fn room(&self, Layout { crates, pits }: Layout<N>) -> (Room<N>, Poses<N>) {
        let unless =
            |trick: Trick| if self.forbidden.contains(trick) { self.doors } else { Bits::NONE };
        let bare = self.plates & !crates;
        let (shut, jammed, holding) = if bare.is_empty() {
            (unless(Trick::Weight), unless(Trick::Weight), Poses::NONE)
        } else {
            let mut plates = bare.singles();
            let holding = match (plates.next(), plates.next(), plates.next()) {
                _ if self.forbidden.contains(Trick::Hold) => Poses::NONE,
                (_, None, _) => Poses::touching(bare),
                (_, _, None) => Poses::on(bare),
                _ => Poses::NONE,
            };
            (self.doors, unless(Trick::Prop), holding)
        };
        let falling = if self.forbidden.contains(Trick::Overhang) {
            Poses::touching(pits)
        } else {
            Poses::on(pits)
        };
        (
            Room {
                free: self.floor & !crates & !shut,
                crates: crates & !jammed,
                ground: !pits,
                standing: !falling,
            },
            holding,
        )
    }

    #[inline(always)]
    fn held_open(&self, room: Room<N>, layout: Layout<N>) -> Room<N> {
        Room { free: self.floor & !layout.crates, ..room }
    }

    /// Where one move that pushes nothing leads from `poses`. Those that push go into `pushes`.
    #[inline(always)]
    pub fn step(&self, layout: Layout<N>, poses: Poses<N>, pushes: &mut Pushes<N>) -> Poses<N> {
        let (mut room, holding) = self.room(layout);
        let (mut poses, mut rest, mut reached) = (poses, poses & holding, Poses::NONE);
        loop {
            reached |= room.glide(poses);
            self.push(room, layout, poses, pushes);
            if rest.is_empty() {
                return reached;
            }
            (room, poses, rest) = (self.held_open(room, layout), rest, Poses::NONE);
        }
    }

    /// The poses from which one move that pushes nothing leads into `poses`, and some that cannot be.
    #[inline(always)]
    pub fn step_back(&self, layout: Layout<N>, poses: Poses<N>) -> Poses<N> {
        let (room, holding) = self.room(layout);
        room.glide_back(poses) | self.held_open(room, layout).glide_back(poses) & holding
    }

    /// `poses`, and all that are one move from them for a robot that is alone with the walls.
    #[inline]
    pub fn spread_alone(&self, poses: Poses<N>) -> Poses<N> {
        poses
            | Room {
                free: self.floor,
                crates: Bits::NONE,
                ground: self.floor,
                standing: !Poses::NONE,
            }
            .glide(poses)
    }

    #[inline(always)]
    fn push(&self, room: Room<N>, layout: Layout<N>, poses: Poses<N>, out: &mut Pushes<N>) {
        let allowed =
            |trick: Trick| if self.forbidden.contains(trick) { Bits::NONE } else { !Bits::NONE };
        let (slides, turns) = (allowed(Trick::Push), allowed(Trick::Swat));
        let Room { free, crates, ground, standing } = room;
        let behind = free & (ground | allowed(Trick::Fill));
        let movable = |direction: usize| crates & behind.moved(3 - direction);
        each_way!(|ahead, sides| {
            // Each of these is the crates that would be pushed `ahead` in that way.
            let (going, tip) = (movable(ahead), poses.heads(ahead).moved(ahead) & slides);
            let met = [poses.heads(sides[0]).moved(ahead), poses.heads(sides[1]).moved(ahead)];
            let flank = [met[0] & free.moved(sides[0]), met[1] & free.moved(sides[1])];
            let landing = |side: usize| {
                (poses.heads(3 - ahead).moved(side) & free).moved(ahead)
                    & ground.moved(side)
                    & turns
            };
            let landing = [landing(sides[0]), landing(sides[1])];
            for one in (going & (tip | flank[0] | flank[1] | landing[0] | landing[1])).singles() {
                let ends = |index: usize| {
                    let (side, flank) = (sides[index], flank[index] & one);
                    let swung = flank.moved(3 - side) & ground.moved(ahead) & turns;
                    Poses::with_heads(flank & slides | landing[index] & one, side)
                        | Poses::with_heads(swung, ahead)
                };
                let ends = (Poses::with_heads(tip & one, ahead) | ends(0) | ends(1)) & standing;
                if !ends.is_empty() {
                    out.push((layout.after(one, one.moved(ahead)), ends));
                }
            }
            let doubled = [met[0] & crates.moved(sides[0]), met[1] & crates.moved(sides[1])];
            if !(going & (doubled[0] | doubled[1]) & allowed(Trick::Double)).is_empty() {
                for (side, corners) in sides.into_iter().zip(doubled) {
                    for corner in (corners & going).singles() {
                        let other = corner.moved(3 - side);
                        let both =
                            |to: Bits<N>| layout.after(corner | other, corner.moved(ahead) | to);
                        if !(other & going & slides).is_empty() {
                            out.push((both(other.moved(ahead)), Poses::with_heads(corner, side)));
                        }
                        if !(other & movable(3 - side) & ground.moved(ahead) & turns).is_empty() {
                            out.push((
                                both(other.moved(3 - side)),
                                Poses::with_heads(other, ahead),
                            ));
                        }
                    }
                }
            }
        });
    }
}

impl<const N: usize> Room<N> {
    #[inline(always)]
    fn glide(self, poses: Poses<N>) -> Poses<N> {
        let mut reached = Poses::NONE;
        each_way!(|ahead, sides| {
            // The poses that a sideways slide leads to. A turn needs the same two cells.
            let beside = poses.heads(sides[0]).moved(ahead) & self.free & self.free.moved(sides[0]);
            let swung = (beside | beside.moved(sides[1])) & self.ground.moved(ahead);
            let onward = poses.heads(ahead).moved(ahead) & self.free;
            reached |=
                Poses::with_heads(beside, sides[0]) | Poses::with_heads(onward | swung, ahead);
        });
        reached & self.standing
    }

    #[inline(always)]
    fn glide_back(self, poses: Poses<N>) -> Poses<N> {
        let mut origins = Poses::NONE;
        each_way!(|ahead, sides| {
            let swung = poses.heads(ahead) & self.ground.moved(ahead);
            let beside = (poses.heads(sides[0]) | swung | swung.moved(sides[0]))
                & self.free
                & self.free.moved(sides[0]);
            let onward = poses.heads(ahead) & self.free;
            origins |= Poses::with_heads(beside.moved(3 - ahead), sides[0])
                | Poses::with_heads(onward.moved(3 - ahead), ahead);
        });
        origins
    }
}
