//! Reads a suite on a thread of its own, for work that needs only a few tests at a time.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel, sync_channel};
use std::thread::JoinHandle;

use super::{Places, Suite, Test};
use crate::FileError;

const TESTS: usize = 128;
const MOST_AHEAD: usize = 64;

pub struct Batch {
    pub tests: Vec<Test>,
    pub places: Places,
    reader: Sender<Vec<Test>>,
}

impl Batch {
    fn new(reader: &Sender<Vec<Test>>) -> Self {
        Self { tests: Vec::with_capacity(TESTS), places: Places::default(), reader: reader.clone() }
    }
}

/// The tests go back to the thread that made them. To free them on another would have both threads
/// wait for one lock in the allocator, which costs more than the second thread gains.
impl Drop for Batch {
    fn drop(&mut self) {
        let _ = self.reader.send(std::mem::take(&mut self.tests));
    }
}

/// The tests of a suite, in order. An error comes last, and voids the batches before it.
pub struct Batches {
    pub files: Vec<PathBuf>,
    receiver: Receiver<Result<Batch, FileError>>,
    reader: Option<JoinHandle<()>>,
}

impl Batches {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let (sender, receiver) = sync_channel(MOST_AHEAD);
        let (path, files) = (path.to_owned(), super::files_at(path)?);
        let listed = files.clone();
        let reader = std::thread::spawn(move || {
            let (back, spent) = channel();
            let mut batch = Batch::new(&back);
            let read = Suite::read(&path, &files, |test, file, line| {
                batch.places.add(&test.name, file, line);
                batch.tests.push(test);
                if batch.tests.len() == TESTS {
                    let _ = sender.send(Ok(std::mem::replace(&mut batch, Batch::new(&back))));
                    spent.try_iter().for_each(drop);
                }
            });
            let _ = sender.send(read.map(|_| batch));
        });
        Ok(Self { files: listed, receiver, reader: Some(reader) })
    }
}

/// Under Wine, a thread that ends just as the process does can turn its exit status into 0.
impl Drop for Batches {
    fn drop(&mut self) {
        self.receiver.iter().for_each(drop);
        // A panic of the reader's is in the way of no result now.
        let _ = self.reader.take().map(JoinHandle::join);
    }
}

impl Iterator for Batches {
    type Item = Result<Batch, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let batch = self.receiver.recv().ok();
        // A reader that died must not pass for the end of the suite.
        if let Some(Err(panic)) = self.reader.take_if(|_| batch.is_none()).map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
        batch
    }
}
