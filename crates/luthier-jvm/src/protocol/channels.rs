//! The pipes to the agents, as lines of requests and messages.
//!
//! An app may start several JVMs, and each that shows a window claims one pair.

use std::io;
use std::path::Path;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use super::{Message, Request};
use crate::platform::{MessagePipe, RequestPipe, create_pipes};

const SLOTS: usize = 6;
const LONGEST_MESSAGE: u64 = 64 << 20;

pub struct Channels {
    senders: Vec<RequestPipe>,
    messages: mpsc::Receiver<(usize, Message)>,
    _readers: JoinSet<()>,
}

impl Channels {
    pub fn create(folder: &Path) -> io::Result<Self> {
        let (inbox, messages) = mpsc::channel(16);
        let (mut senders, mut readers) = (Vec::new(), JoinSet::new());
        for slot in 0..SLOTS {
            let [requests, messages] =
                ["requests", "messages"].map(|name| folder.join(format!("{slot}.{name}")));
            let (sender, receiver) = create_pipes(&requests, &messages)?;
            senders.push(sender);
            readers.spawn(read(slot, receiver, inbox.clone()));
        }
        Ok(Self { senders, messages, _readers: readers })
    }

    pub async fn send(&mut self, slot: usize, request: &impl Request) -> io::Result<()> {
        let line = request.line() + "\n";
        self.senders[slot].send(line.as_bytes()).await
    }

    /// The next message, with the slot of its agent. May be cancelled.
    pub async fn receive(&mut self) -> (usize, Message) {
        match self.messages.recv().await {
            Some(message) => message,
            None => std::future::pending().await,
        }
    }

    pub fn try_receive(&mut self) -> Option<(usize, Message)> {
        self.messages.try_recv().ok()
    }
}

async fn read(slot: usize, receiver: MessagePipe, inbox: mpsc::Sender<(usize, Message)>) {
    let mut reader = BufReader::with_capacity(64 << 10, receiver.open().await);
    let mut line = Vec::new();
    loop {
        line.clear();
        let _ = (&mut reader).take(LONGEST_MESSAGE).read_until(b'\n', &mut line).await;
        if !line.ends_with(b"\n") {
            if line.len() as u64 == LONGEST_MESSAGE {
                let why = format!(
                    "it takes more than the limit of {} MiB to describe",
                    LONGEST_MESSAGE >> 20
                );
                let _ = inbox.send((slot, Message::Error(why))).await;
            }
            let _ = inbox.send((slot, Message::Gone)).await;
            return;
        }
        let _ = inbox.send((slot, Message::parse(&line))).await;
    }
}
