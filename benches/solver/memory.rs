//! Counting the heap that a piece of work takes.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

/// Off while times are taken, so that it costs them one load.
static IS_COUNTING: AtomicBool = AtomicBool::new(false);
static ALLOCATED: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(layout: Layout) {
    if IS_COUNTING.load(Relaxed) {
        ALLOCATED.fetch_add(layout.size(), Relaxed);
    }
}

// SAFETY: every call goes on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// All bytes that `work` allocates, which its peak cannot pass.
pub fn allocated_by<T>(work: impl FnOnce() -> T) -> usize {
    IS_COUNTING.store(true, Relaxed);
    std::hint::black_box(work());
    IS_COUNTING.store(false, Relaxed);
    ALLOCATED.swap(0, Relaxed)
}
