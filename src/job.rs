//! Long work in bounded slices.
//!
//! The browser has no threads, so searches that could outlast a frame are written as `async`
//! functions that now and then await a [`WorkCounter`]. The compiler turns each into a resumable state
//! machine; no executor is involved. Dropping a [`Job`] cancels it.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

/// Units of work in a slice. A unit is about the cost of looking at one cell, pose or tile.
const SLICE: usize = 10_000;

/// Counts the work done since the last pause, and in all.
#[derive(Default)]
pub(crate) struct WorkCounter {
    spent: usize,
    total: u64,
}

impl WorkCounter {
    /// All work that it has been told of.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Notes `units` of work, and pauses if the slice is used up.
    #[inline]
    pub fn spend(&mut self, units: usize) -> impl Future<Output = ()> + '_ {
        self.spent += units;
        self.total += units as u64;
        poll_fn(|_| {
            if self.spent < SLICE {
                return Poll::Ready(());
            }
            self.spent = (self.spent - SLICE).min(SLICE - 1);
            Poll::Pending
        })
    }
}

/// Work that can be resumed or dropped.
pub(crate) struct Job<T> {
    work: Option<Pin<Box<dyn Future<Output = T> + Send + Sync>>>,
    slices: u64,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { work: None, slices: 0 }
    }
}

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + Send + Sync + 'static) -> Self {
        Self { work: Some(Box::pin(work)), slices: 0 }
    }

    pub fn is_running(&self) -> bool {
        self.work.is_some()
    }

    /// About how many units of work it has done.
    pub fn work_done(&self) -> u64 {
        self.slices * SLICE as u64
    }

    /// Does slices while `has_time` allows, at least one, and yields the result once.
    pub fn run(&mut self, mut has_time: impl FnMut() -> bool) -> Option<T> {
        loop {
            if let Poll::Ready(result) = poll_once(self.work.as_mut()?.as_mut()) {
                self.work = None;
                return Some(result);
            }
            self.slices += 1;
            if !has_time() {
                return None;
            }
        }
    }
}

/// Does all of `work` now.
#[inline]
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    finish_reporting(work, |_| {})
}

/// Does all of `work` now, and tells `progress` the units of work of each slice.
#[inline]
pub(crate) fn finish_reporting<T>(work: impl Future<Output = T>, progress: impl Fn(u64)) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = poll_once(work.as_mut()) {
            return result;
        }
        progress(SLICE as u64);
    }
}

fn poll_once<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}
