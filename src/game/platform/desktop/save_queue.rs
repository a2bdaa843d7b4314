//! Writes saved documents on a background thread, so that a slow disk never delays a move.

use std::{
    collections::BTreeMap,
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::{Duration, Instant},
};

/// How long a save waits before it runs. A newer save of the same file replaces it in that time.
const SAVE_DELAY: Duration = Duration::from_millis(150);
/// How long a failed save waits before it runs again.
const RETRY_DELAY: Duration = Duration::from_secs(2);

/// Saves one file. Returns `false` if it must be tried again.
type SaveTask = Box<dyn FnMut() -> bool + Send>;

/// A message to the background thread.
enum SaveMessage {
    /// Run `task` soon, in place of any waiting task for the same file.
    Submit { file: &'static str, task: SaveTask },
    /// Run all waiting tasks at once, then reply on `done`.
    Flush { done: Sender<()> },
}

/// The saves that wait for the background thread. Dropping the queue runs them.
pub(crate) struct SaveQueue(Sender<SaveMessage>);

impl Default for SaveQueue {
    fn default() -> Self {
        let (sender, messages) = channel();
        thread::spawn(move || run_saves(&messages));
        Self(sender)
    }
}

impl SaveQueue {
    /// Runs `task` soon, and again until it returns `true`. A newer task for `file` replaces it.
    pub fn submit(&self, file: &'static str, task: impl FnMut() -> bool + Send + 'static) {
        let _ = self.0.send(SaveMessage::Submit { file, task: Box::new(task) });
    }

    /// Blocks until each waiting task has run once.
    pub fn flush(&self) {
        let (done, reply) = channel();
        let _ = self.0.send(SaveMessage::Flush { done });
        let _ = reply.recv();
    }
}

impl Drop for SaveQueue {
    fn drop(&mut self) {
        self.flush();
    }
}

/// The loop of the background thread. It ends when the [`SaveQueue`] is dropped.
fn run_saves(messages: &Receiver<SaveMessage>) {
    let mut tasks = BTreeMap::new();
    let mut deadline: Option<Instant> = None;
    loop {
        let timeout = match deadline {
            Some(deadline) => deadline.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        };
        match messages.recv_timeout(timeout) {
            Ok(SaveMessage::Submit { file, task }) => {
                tasks.insert(file, task);
                let due = Instant::now() + SAVE_DELAY;
                deadline = Some(deadline.map_or(due, |deadline| deadline.min(due)));
            }
            Ok(SaveMessage::Flush { done }) => {
                deadline = run_tasks(&mut tasks);
                let _ = done.send(());
            }
            Err(RecvTimeoutError::Timeout) => deadline = run_tasks(&mut tasks),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Runs each task once, and keeps those that failed. Returns when to try them again.
fn run_tasks(tasks: &mut BTreeMap<&'static str, SaveTask>) -> Option<Instant> {
    tasks.retain(|_, task| !task());
    if tasks.is_empty() { None } else { Some(Instant::now() + RETRY_DELAY) }
}
