//! A thread for writing files, so that a slow disk never delays a move.

use std::{
    collections::BTreeMap,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::{Duration, Instant},
};

/// How long to gather newer versions of a file before writing it.
const GATHERING: Duration = Duration::from_millis(150);

enum Request {
    Run(&'static str, Box<dyn FnOnce() + Send>),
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
    /// Does `work` soon, unless newer work with the same `name` comes first.
    pub fn submit(&self, name: &'static str, work: impl FnOnce() + Send + 'static) {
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
    while let Ok(mut request) = requests.recv() {
        let deadline = Instant::now() + GATHERING;
        let mut latest = BTreeMap::new();
        let _flushed = loop {
            match request {
                Request::Run(name, work) => {
                    latest.insert(name, work);
                }
                Request::Flush(done) => break Some(done),
            }
            match requests.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(next) => request = next,
                Err(_) => break None,
            }
        };
        latest.into_values().for_each(|work| work());
    }
}
