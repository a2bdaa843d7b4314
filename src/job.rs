//! Runs long work in short slices, so that it never holds up a frame.
//!
//! The browser has no threads, so a long search is an `async fn` that now and then awaits a
//! [`WorkCounter`]. The compiler turns it into a resumable state machine, which a [`Job`] polls
//! without an executor.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

/// The units of work in one slice. A unit is about the cost of looking at one cell, pose or block.
const SLICE_WORK: usize = 10_000;

/// Counts the work that an `async fn` does, and pauses it after each slice.
#[derive(Default)]
pub(crate) struct WorkCounter {
    since_pause: usize,
    total: u64,
}

impl WorkCounter {
    /// All the work that it has counted.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Counts `units` of work. Awaiting the result pauses the caller if the slice is used up.
    #[inline]
    pub fn spend(&mut self, units: usize) -> impl Future<Output = ()> + '_ {
        self.since_pause += units;
        self.total += units as u64;
        poll_fn(|_| {
            if self.since_pause < SLICE_WORK {
                return Poll::Ready(());
            }
            // Less than a slice is carried over, so that one call pauses once at most.
            self.since_pause = (self.since_pause - SLICE_WORK).min(SLICE_WORK - 1);
            Poll::Pending
        })
    }
}

/// Work that runs a few slices at a time. Dropping it cancels the work.
pub(crate) struct Job<T> {
    /// `None` before there is any work, and after it has finished.
    future: Option<Pin<Box<dyn Future<Output = T> + Send + Sync>>>,
    slices_done: u64,
}

/// A job with nothing to do.
impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { future: None, slices_done: 0 }
    }
}

impl<T> Job<T> {
    /// Wraps `future`. No work is done until [`Self::run`] is called.
    pub fn new(future: impl Future<Output = T> + Send + Sync + 'static) -> Self {
        Self { future: Some(Box::pin(future)), slices_done: 0 }
    }

    /// Whether it has work left.
    pub fn is_running(&self) -> bool {
        self.future.is_some()
    }

    /// About how many units of work it has done.
    pub fn work_done(&self) -> u64 {
        self.slices_done * SLICE_WORK as u64
    }

    /// Runs one slice, and then more while `has_time` returns true. Returns the result from the one
    /// call in which the work finishes.
    pub fn run(&mut self, mut has_time: impl FnMut() -> bool) -> Option<T> {
        let future = self.future.as_mut()?;
        loop {
            if let Poll::Ready(result) = run_slice(future.as_mut()) {
                self.future = None;
                return Some(result);
            }
            self.slices_done += 1;
            if !has_time() {
                return None;
            }
        }
    }
}

/// Runs `future` to its end.
#[inline]
pub(crate) fn finish<T>(future: impl Future<Output = T>) -> T {
    finish_reporting(future, |_| {})
}

/// Runs `future` to its end, and calls `report` with the units of work of each slice.
#[inline]
pub(crate) fn finish_reporting<T>(future: impl Future<Output = T>, report: impl Fn(u64)) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(result) = run_slice(future.as_mut()) {
            return result;
        }
        report(SLICE_WORK as u64);
    }
}

/// Polls `future` once. It needs no waker, because a paused future is always ready to continue.
fn run_slice<T>(future: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    future.poll(&mut Context::from_waker(Waker::noop()))
}
