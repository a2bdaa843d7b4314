//! Wraps the system's file watcher so that it ignores reads.
//!
//! On Linux, notify also reports that a file was opened, and the debouncer treats every event as a
//! change. Without this filter, each scan of the level files would cause the next one.

use std::path::{Path, PathBuf};

use notify::{
    Config, Event, EventHandler, RecommendedWatcher, RecursiveMode, Result, Watcher, WatcherKind,
};

/// The system's watcher, without its events for opening, reading and closing a file.
pub(super) struct ChangesOnlyWatcher(RecommendedWatcher);

impl Watcher for ChangesOnlyWatcher {
    fn new<F: EventHandler>(mut handler: F, config: Config) -> Result<Self> {
        let filter = move |event: Result<Event>| match event {
            Ok(event) if event.kind.is_access() => {}
            // The system has lost events. The debouncer passes on only paths, so this event gets
            // the empty path, which every path starts with.
            Ok(event) if event.need_rescan() => {
                handler.handle_event(Ok(event.add_path(PathBuf::new())));
            }
            event => handler.handle_event(event),
        };
        RecommendedWatcher::new(filter, config).map(Self)
    }

    fn watch(&mut self, path: &Path, mode: RecursiveMode) -> Result<()> {
        self.0.watch(path, mode)
    }

    fn unwatch(&mut self, path: &Path) -> Result<()> {
        self.0.unwatch(path)
    }

    fn kind() -> WatcherKind {
        RecommendedWatcher::kind()
    }
}
