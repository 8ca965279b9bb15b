//! The start and the end of an app's output. An app that floods its output costs no more memory than this.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use luthier_drive::Output;
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::task::JoinHandle;

use crate::tool_options;

const KEPT_BYTES: usize = 32 << 10;
/// An expectation can look at so much from the start.
const MOST_FIRST_BYTES: usize = 4 << 20;
const MOST_FRESH_BYTES: usize = 256 << 10;

pub struct Log {
    tail: Arc<Mutex<Tail>>,
    reader: JoinHandle<()>,
}

#[derive(Default)]
struct Tail {
    bytes: VecDeque<u8>,
    /// What came since it was last taken. Of a flood, that is the start.
    fresh: Vec<u8>,
    first: Vec<u8>,
    /// More came than `first` holds.
    is_cut: bool,
}

impl Log {
    pub fn follow(mut output: impl AsyncRead + Send + Unpin + 'static) -> Self {
        let tail = Arc::new(Mutex::new(Tail::default()));
        let shared = Arc::clone(&tail);
        let reader = tokio::spawn(async move {
            let mut chunk = vec![0; KEPT_BYTES];
            while let Ok(length @ 1..) = output.read(&mut chunk).await {
                let mut tail = shared.lock().unwrap_or_else(PoisonError::into_inner);
                tail.bytes.extend(&chunk[..length]);
                let excess = tail.bytes.len().saturating_sub(KEPT_BYTES);
                tail.bytes.drain(..excess);
                tail.is_cut |= tail.first.len() + length > MOST_FIRST_BYTES;
                if !tail.is_cut {
                    tail.first.extend(&chunk[..length]);
                }
                if tail.fresh.len() < MOST_FRESH_BYTES {
                    tail.fresh.extend(&chunk[..length]);
                }
            }
        });
        Self { tail, reader }
    }

    /// Waits until every process that could write has ended and all is read.
    pub async fn complete(&mut self) {
        if !self.reader.is_finished() {
            let _ = (&mut self.reader).await;
        }
    }

    pub fn clear(&self) {
        *self.tail.lock().unwrap_or_else(PoisonError::into_inner) = Tail::default();
    }

    /// What was written since the last call.
    pub fn take_fresh(&self) -> String {
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        own_lines(&std::mem::take(&mut tail.fresh))
    }

    pub fn text(&self) -> String {
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        own_lines(tail.bytes.make_contiguous())
    }

    /// All of it, or of a flood its start and its end.
    pub fn whole(&self) -> Output {
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        let mut text = own_lines(&tail.first);
        if tail.is_cut {
            text = format!("{text}\n…\n{}", own_lines(tail.bytes.make_contiguous()));
        }
        Output { text, is_cut: tail.is_cut }
    }
}

fn own_lines(bytes: &[u8]) -> String {
    let own = |line: &&str| {
        let variable = line.strip_prefix("Picked up ").and_then(|rest| rest.split(':').next());
        !variable.is_some_and(|name| [tool_options::USUAL, tool_options::SPARE].contains(&name))
    };
    String::from_utf8_lossy(bytes).lines().filter(own).collect::<Vec<_>>().join("\n")
}
