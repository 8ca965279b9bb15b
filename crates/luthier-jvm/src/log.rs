//! The end of an app's output. An app that floods its output costs no more memory than this.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::task::JoinHandle;

const KEPT_BYTES: usize = 32 << 10;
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
        String::from_utf8_lossy(&std::mem::take(&mut tail.fresh)).into_owned()
    }

    pub fn text(&self) -> String {
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        let text = String::from_utf8_lossy(tail.bytes.make_contiguous());
        let own = |line: &&str| !line.starts_with("Picked up JAVA_TOOL_OPTIONS:");
        text.lines().filter(own).collect::<Vec<_>>().join("\n")
    }
}
