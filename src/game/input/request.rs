//! Defines [`Request`], the thing that one turn handles: a command for the top screen, or an event
//! of any feature.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::controls::Command;

/// Something for the game to do in one turn. A [`Command`] or any cloneable event converts into one.
#[derive(Clone)]
pub(crate) struct Request {
    pub(super) kind: RequestKind,
    /// Whether it repeats while its key is held.
    pub(super) repeats: bool,
}

/// What a [`Request`] does.
#[derive(Clone)]
pub(super) enum RequestKind {
    Command(Command),
    /// A function that triggers an event, so that the queue need not know the event's type.
    Event(Arc<dyn Fn(&mut World) + Send + Sync>),
}

/// A callback that turns the player's answer to a question, such as a file name, into a request.
pub(crate) type Reply<T> = Arc<dyn Fn(T) -> Request + Send + Sync>;

/// Makes a [`Reply`] from a function that returns a command or an event.
pub(crate) fn reply<T, R: Into<Request>>(
    make_request: impl Fn(T) -> R + Send + Sync + 'static,
) -> Reply<T> {
    Arc::new(move |answer| make_request(answer).into())
}

impl Request {
    /// Makes the request repeat while its key is held.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self { kind: RequestKind::Command(command), repeats: command.repeats() }
    }
}

impl<E> From<E> for Request
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone,
{
    fn from(event: E) -> Self {
        let trigger = move |world: &mut World| world.trigger(event.clone());
        Self { kind: RequestKind::Event(Arc::new(trigger)), repeats: false }
    }
}
