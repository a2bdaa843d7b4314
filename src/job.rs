//! Long work in bounded slices.
//!
//! The browser has no threads, so searches that could outlast a frame are written as `async`
//! functions that now and then await a [`Pace`]. The compiler turns each into a resumable state
//! machine; no executor is involved. Dropping a [`Job`] cancels it.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

/// Units of work in a slice. A unit is about the cost of looking at one cell, pose or tile.
const SLICE: usize = 10_000;

/// Counts the work done since the last pause.
#[derive(Default)]
pub(crate) struct Pace {
    spent: usize,
}

impl Pace {
    /// Notes `units` of work, and pauses if the slice is used up.
    #[inline]
    pub fn spend(&mut self, units: usize) -> impl Future<Output = ()> + '_ {
        self.spent += units;
        poll_fn(|_| {
            if self.spent < SLICE {
                return Poll::Ready(());
            }
            self.spent = 0;
            Poll::Pending
        })
    }
}

/// Work that can be resumed or dropped.
pub(crate) struct Job<T>(Option<Pin<Box<dyn Future<Output = T> + Send + Sync>>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + Send + Sync + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Does slices while `has_time` allows, at least one, and yields the result once.
    pub fn run(&mut self, mut has_time: impl FnMut() -> bool) -> Option<T> {
        loop {
            if let Poll::Ready(result) = poll_once(self.0.as_mut()?.as_mut()) {
                self.0 = None;
                return Some(result);
            }
            if !has_time() {
                return None;
            }
        }
    }
}

/// Does all of `work` now.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = poll_once(work.as_mut()) {
            return result;
        }
    }
}

fn poll_once<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}
