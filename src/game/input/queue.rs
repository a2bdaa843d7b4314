//! The queue of input that waits for its turn.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Request;
use crate::{Move, game::controls::KeyPress};

/// One item of the queue. What a key or button means is decided only when its turn comes, because
/// the item before it may open another screen.
#[derive(Clone)]
pub(super) enum QueuedInput {
    Key(KeyPress),
    Button(GamepadButton),
    /// A gamepad's stick was pushed in the direction of this move.
    Stick(Move),
    /// Something whose meaning is known already, such as a click on a button.
    Request(Request),
}

/// All input that has not had its turn yet, oldest first.
#[derive(Resource, Default)]
pub(crate) struct InputQueue(VecDeque<QueuedInput>);

impl InputQueue {
    /// Adds a request at the end.
    pub fn push(&mut self, request: impl Into<Request>) {
        self.0.push_back(QueuedInput::Request(request.into()));
    }

    /// Adds a request at the front. Use it for a consequence of this turn, which must come before
    /// the input that is waiting.
    pub fn push_next(&mut self, request: impl Into<Request>) {
        self.0.push_front(QueuedInput::Request(request.into()));
    }

    /// Adds input from a device at the end.
    pub(super) fn push_input(&mut self, input: QueuedInput) {
        self.0.push_back(input);
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &QueuedInput> {
        self.0.iter()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn front(&self) -> Option<&QueuedInput> {
        self.0.front()
    }

    pub(super) fn pop_front(&mut self) -> Option<QueuedInput> {
        self.0.pop_front()
    }

    /// Removes the oldest [`QueuedInput::Request`], and leaves the device input before it.
    pub(super) fn pop_first_request(&mut self) -> Option<QueuedInput> {
        let index = self.0.iter().position(|input| matches!(input, QueuedInput::Request(_)))?;
        self.0.remove(index)
    }
}
