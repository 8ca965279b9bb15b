//! Reads a suite on a thread of its own, for work that needs only a few tests at a time.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::JoinHandle;

use super::{Places, Suite, Test};
use crate::FileError;

const TESTS: usize = 128;
const MOST_AHEAD: usize = 64;

#[derive(Default)]
pub struct Batch {
    pub tests: Vec<Test>,
    pub places: Places,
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
            let mut batch = Batch::default();
            let read = Suite::read(&path, &files, |test, file, line| {
                batch.places.add(&test.name, file, line);
                batch.tests.push(test);
                if batch.tests.len() == TESTS {
                    let _ = sender.send(Ok(std::mem::take(&mut batch)));
                }
            });
            let _ = sender.send(read.map(|_| batch));
        });
        Ok(Self { files: listed, receiver, reader: Some(reader) })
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
