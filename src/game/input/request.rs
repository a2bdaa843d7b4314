//! What has a turn: a command for the screen on top, or any feature's own event.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::controls::Command;

#[derive(Clone)]
pub(crate) struct Request {
    pub(super) kind: RequestKind,
    /// Whether holding its key does it again and again.
    pub(super) repeats: bool,
}

#[derive(Clone)]
pub(super) enum RequestKind {
    Command(Command),
    /// Triggers an event whose type the queue need not know.
    Event(Arc<dyn Fn(&mut World) + Send + Sync>),
}

/// Makes the request that follows from the answer to a question.
pub(crate) type Reply<T> = Arc<dyn Fn(T) -> Request + Send + Sync>;

pub(crate) fn reply<T, R: Into<Request>>(
    make: impl Fn(T) -> R + Send + Sync + 'static,
) -> Reply<T> {
    Arc::new(move |answer| make(answer).into())
}

impl Request {
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self { kind: RequestKind::Command(command), repeats: command.repeats() }
    }
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> From<E> for Request {
    fn from(event: E) -> Self {
        Self {
            kind: RequestKind::Event(Arc::new(move |world| world.trigger(event.clone()))),
            repeats: false,
        }
    }
}
