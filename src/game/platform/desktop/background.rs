//! A thread for writing files, so that a slow disk never delays a move.

use std::{
    collections::BTreeMap,
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::{Duration, Instant},
};

/// How long to gather newer versions of a file before writing it.
const GATHERING: Duration = Duration::from_millis(150);
const RETRY: Duration = Duration::from_secs(2);

/// Returns whether it succeeded.
type Work = Box<dyn FnMut() -> bool + Send>;

enum Request {
    Run(&'static str, Work),
    /// Do all that waits now. Dropping the sender says that it is done.
    Flush(Sender<()>),
}

pub(crate) struct Background(Sender<Request>);

impl Default for Background {
    fn default() -> Self {
        let (sender, requests) = channel();
        thread::spawn(move || serve(&requests));
        Self(sender)
    }
}

impl Background {
    /// Does `work` soon and until it succeeds, unless newer work with the same `name` comes first.
    pub fn submit(&self, name: &'static str, work: impl FnMut() -> bool + Send + 'static) {
        let _ = self.0.send(Request::Run(name, Box::new(work)));
    }

    pub fn flush(&self) {
        let (done, wait) = channel();
        let _ = self.0.send(Request::Flush(done));
        let _ = wait.recv();
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.flush();
    }
}

fn serve(requests: &Receiver<Request>) {
    let mut waiting: BTreeMap<&str, Work> = BTreeMap::new();
    let mut due: Option<Instant> = None;
    loop {
        let patience =
            due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let _flushed = match requests.recv_timeout(patience) {
            Ok(Request::Run(name, work)) => {
                waiting.insert(name, work);
                due = due.into_iter().chain([Instant::now() + GATHERING]).min();
                continue;
            }
            Ok(Request::Flush(done)) => Some(done),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        waiting.retain(|_, work| !work());
        due = (!waiting.is_empty()).then(|| Instant::now() + RETRY);
    }
}
