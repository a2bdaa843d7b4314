//! Says why a move was refused.

use bevy::prelude::default;

use crate::{
    game::ui::{Callout, Gui},
    puzzle::{Obstacle, Refusal, Sweep},
};

/// What is in the way, and the rule behind that.
pub(in crate::game::play) struct RefusalText {
    pub heading: String,
    pub rule: String,
}

/// The callout for `refusal`.
pub(super) fn refusal_callout(gui: &Gui, refusal: Refusal) -> Callout {
    let RefusalText { heading, rule } = explain_refusal(refusal);
    Callout { heading, colour: Some(gui.colours().bad), text: rule, ..default() }
}

/// Says what is in the way of a move, and the rule behind that.
pub(in crate::game::play) fn explain_refusal(refusal: Refusal) -> RefusalText {
    match refusal.plank {
        Some(plank) => plank_refusal_text(refusal, plank),
        None => refusal_text(refusal),
    }
}

/// Explains what stops the robot, or a crate that the robot pushes.
fn refusal_text(refusal: Refusal) -> RefusalText {
    let (heading, rule) = match (refusal.obstacle, refusal.pushed) {
        (Obstacle::ShutDoor, _) => (tr!("refused-door"), tr!("rule-plates")),
        (Obstacle::NoGround, _) => (tr!("refused-no-ground"), tr!("rule-overhang")),
        (Obstacle::HangingPivot, _) => (tr!("refused-hanging"), tr!("rule-pivot")),
        (Obstacle::Plank, _) => (tr!("refused-crate-plank"), tr!("rule-only-robot")),
        (Obstacle::PlankInTurn, _) => (tr!("refused-jam"), tr!("rule-jam")),
        (Obstacle::Crate, _) => (tr!("refused-crate-crate"), tr!("rule-crate")),
        (Obstacle::Wall, Some(_)) => (tr!("refused-crate-wall"), tr!("rule-crate")),
        (Obstacle::Edge, Some(_)) => (tr!("refused-crate-edge"), tr!("rule-crate")),
        _ if refusal.sweep.pivot.is_some() => (tr!("refused-turn"), tr!("rule-turn")),
        (Obstacle::Wall, None) => (tr!("refused-wall"), tr!("rule-slide")),
        (Obstacle::Edge, None) => (tr!("refused-edge"), tr!("rule-edge")),
    };
    RefusalText { heading, rule }
}

/// Explains what stops a struck plank from making the move `plank`.
fn plank_refusal_text(refusal: Refusal, plank: Sweep) -> RefusalText {
    let stuck = tr!("refused-relay");
    let needs_room = if plank.pivot.is_some() { tr!("rule-spin") } else { tr!("rule-shove") };
    let (heading, rule) = match (refusal.obstacle, refusal.pushed) {
        (Obstacle::Wall, Some(_)) => (stuck, tr!("relay-wall")),
        (Obstacle::Edge, Some(_)) => (stuck, tr!("relay-edge")),
        (Obstacle::ShutDoor, Some(_)) => (stuck, tr!("relay-door")),
        (Obstacle::Plank, Some(_)) => (stuck, tr!("relay-plank")),
        (Obstacle::Crate, _) => (stuck, tr!("relay-crate")),
        (Obstacle::Wall, None) => (tr!("refused-plank-wall"), needs_room),
        (Obstacle::Edge, None) => (tr!("refused-plank-edge"), needs_room),
        (Obstacle::ShutDoor, None) => (tr!("refused-plank-door"), tr!("rule-plates")),
        (Obstacle::Plank, None) => (tr!("refused-plank-plank"), tr!("rule-only-robot")),
        (Obstacle::HangingPivot, _) => (tr!("refused-plank-hanging"), tr!("rule-plank-pivot")),
        // These stop only the robot.
        (Obstacle::NoGround | Obstacle::PlankInTurn, _) => return refusal_text(refusal),
    };
    RefusalText { heading, rule }
}
