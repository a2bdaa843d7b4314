//! The robot: a child for each of its parts, whose meshes stay while their transforms move.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Pos2};

use super::{
    Depth, Drawing, Sketch,
    placement::{PlacedLevels, VisibleLevel},
};
use crate::picture::{
    THEME, centre_of,
    robot::{self, Face},
};

#[derive(Component, Clone, Copy)]
#[require(Visibility)]
pub(crate) enum Robot {
    Solid,
    Ghost,
}

/// On a level: what its robot looks at while it rests, if not at the nearest goal.
#[derive(Component, Default)]
pub(crate) struct Gaze(pub Option<Pos2>);

/// On a level: how its robot feels about it.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) enum Mood {
    #[default]
    Keen,
    Glum,
}

pub(super) fn actor(robot: Robot) -> impl Bundle {
    let depth = match robot {
        Robot::Solid => Depth::Robot,
        Robot::Ghost => Depth::Ghost,
    };
    (
        Name::new("Robot"),
        robot,
        depth.transform(),
        Children::spawn(SpawnIter((0..robot::PARTS).map(Drawing::layer))),
    )
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, pose.in_set(Sketch::Actors));
}

fn pose(
    robots: Query<(Entity, &Robot, &Children, &mut Transform), Without<Drawing>>,
    mut children: Query<(&mut Drawing, &mut Transform)>,
    minds: Query<(&Gaze, &Mood)>,
    levels: PlacedLevels,
) -> Result {
    for (entity, robot, slots, mut transform) in robots {
        let Some(level) = levels.of(entity) else { continue };
        let (moment, (gaze, &mood)) = (level.motion.frame(), minds.get(level.entity)?);
        let sways = level.motion.flourishes.iter();
        let ends = sways.fold(moment.ends(), |ends, (flourish, done)| flourish.sway(*done, ends));
        let here = moment.clip.positions()[1];
        let pit = here.overhung_pit();
        let face = moment.face().unwrap_or_else(|| match pit {
            _ if level.board.is_won(here.pose) => Face::Happy,
            _ if mood == Mood::Glum => Face::Glum,
            Some(pit) => Face::Alarmed((centre_of(pit) - robot::middle(ends)).normalized()),
            None => Face::towards(ends, gaze.0.unwrap_or_else(|| level.nearest_goal())),
        });
        let middle = robot::middle(ends).to_vec2();
        transform.translation = Vec3::new(middle.x, middle.y, transform.translation.z);
        transform.scale = level.size_at(transform.translation);
        let ends = ends.map(|end| end - middle);
        let mut parts = match robot {
            Robot::Solid => robot::parts(ends, face, level.canvas.scale).into_iter(),
            Robot::Ghost => vec![robot::ghost(ends, THEME.board.ghost)].into_iter(),
        };
        for &slot in slots {
            let (mut drawing, mut transform) = children.get_mut(slot)?;
            drawing.set_part(&mut transform, parts.next());
        }
    }
    Ok(())
}

impl VisibleLevel<'_> {
    /// The goal under the robot or, of the first thousand, the one nearest to it.
    pub fn nearest_goal(&self) -> Pos2 {
        let (pose, goals) = (self.motion.frame().clip.positions()[1].pose, self.board.goals());
        let reached = pose.cells().into_iter().find(|&cell| goals.contains(cell));
        centre_of(
            reached
                .or_else(|| goals.iter().take(1000).min_by_key(|goal| goal.steps_to(pose.anchor())))
                .unwrap_or_default(),
        )
    }
}
