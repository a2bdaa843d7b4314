//! The editor's own keys.

use bevy::prelude::*;

use super::{
    EDITOR,
    analysis::MakeHarder,
    edit::{Edit, Revert},
    save_plan::Save,
    saving::AskWhere,
};
use crate::{
    game::{
        controls::{Command, KeyPress},
        input::{Request, add_keymap},
        sharing::AskForFile,
    },
    puzzle::{Symmetry, editing::Tool},
};

pub(super) fn plugin(app: &mut App) {
    add_keymap(app, EDITOR, meaning);
}

/// `bound` is what the key means in play.
fn meaning(press: &KeyPress, bound: Option<Command>) -> Option<Request> {
    let step = press.arrow().or(match bound {
        Some(Command::Move(step)) => Some(step),
        _ => None,
    });
    use KeyCode::{Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8};
    let digit = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8]
        .iter()
        .position(|&code| code == press.code);
    Some(match (step, press.letter(), press.ctrl) {
        (Some(step), _, true) => {
            Request::from(Edit::Resize(step.direction().1, step.direction().0)).repeating()
        }
        (Some(step), ..) if press.shift => Request::from(Edit::PaintTowards(step)).repeating(),
        (Some(_), ..) => return None,
        (_, _, false) if let Some(tool) = digit.and_then(|digit| Tool::all().nth(digit)) => {
            Edit::Choose(tool).into()
        }
        (_, Some('t'), false) => Edit::Transform(Symmetry::ROTATE).into(),
        (_, Some('m'), false) => {
            Edit::Transform(if press.shift { Symmetry::FLIP } else { Symmetry::MIRROR }).into()
        }
        (_, Some('g'), false) => MakeHarder.into(),
        (_, Some('i'), false) => Edit::SwitchToggles.into(),
        (_, Some('o'), true) => AskForFile.into(),
        (_, Some('s'), true) if press.shift => AskWhere.into(),
        (_, Some('s'), true) => Save::Carefully.into(),
        _ if press.is_browser_safe_shortcut('n') => Edit::New.into(),
        _ if press.is_browser_safe_shortcut('r') => Revert.into(),
        _ => return None,
    })
}
