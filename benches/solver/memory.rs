//! A global allocator that can count the bytes that some work allocates.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

/// It is false while searches are timed, so that an allocation then costs only one extra load.
static IS_COUNTING: AtomicBool = AtomicBool::new(false);
static ALLOCATED_BYTES: AtomicUsize = AtomicUsize::new(0);

/// The system's allocator, with a count of the bytes that it hands out.
struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn count(layout: Layout) {
    if IS_COUNTING.load(Relaxed) {
        ALLOCATED_BYTES.fetch_add(layout.size(), Relaxed);
    }
}

// SAFETY: every call is passed unchanged to the system's allocator.
unsafe impl GlobalAlloc for CountingAllocator {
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

/// The sum of all bytes that `work` allocates. Its peak memory cannot be higher.
pub fn allocated_by<T>(work: impl FnOnce() -> T) -> usize {
    IS_COUNTING.store(true, Relaxed);
    std::hint::black_box(work());
    IS_COUNTING.store(false, Relaxed);
    ALLOCATED_BYTES.swap(0, Relaxed)
}
