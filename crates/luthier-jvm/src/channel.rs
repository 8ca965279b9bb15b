//! FIFOs to the agents. They cross the sandbox on every JDK and leave the app its own streams.
//!
//! An app may start several JVMs, and each that shows a window claims one pair.

use std::io;
use std::path::{Path, PathBuf};

use luthier_drive::{Fault, Input};
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::unix::pipe;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::linux;

const SLOTS: usize = 6;
const LONGEST_MESSAGE: u64 = 64 << 20;

/// What an agent first says of its JVM.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub java_home: PathBuf,
    pub class_path: String,
    pub directory: PathBuf,
    /// Whether it has mapped a class-data archive.
    pub shares_classes: bool,
}

/// What an agent says.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    Hello(Hello),
    /// The event thread answered during a long request.
    Alive(serde::de::IgnoredAny),
    Reply(Box<RawValue>),
    Refused(String),
    Error(String),
    Fault(Fault),
    Threads(String),
    /// With the stacks of the threads that are in it.
    Deadlock(String),
    /// A warm JVM has trapped the app's exit, with this status.
    Exited(Option<i32>),
    Input(Box<Input>),
    /// The pointer is to move to this pixel, or else to be released. The agent waits for `done`.
    Pointer(Option<(i32, i32)>),
    /// Its JVM has ended.
    #[serde(skip)]
    Gone,
}

pub struct Channels {
    senders: Vec<pipe::Sender>,
    messages: mpsc::Receiver<(usize, Message)>,
    _readers: JoinSet<()>,
}

impl Channels {
    pub fn create(folder: &Path) -> io::Result<Self> {
        let (inbox, messages) = mpsc::channel(16);
        let (mut senders, mut readers) = (Vec::new(), JoinSet::new());
        for slot in 0..SLOTS {
            let [requests, replies] =
                ["requests", "messages"].map(|name| folder.join(format!("{slot}.{name}")));
            linux::make_fifo(&requests)?;
            linux::make_fifo(&replies)?;
            senders.push(pipe::OpenOptions::new().read_write(true).open_sender(&requests)?);
            let receiver = pipe::OpenOptions::new().open_receiver(&replies)?;
            // A FIFO with no writer reads as ended, so we are one until the agent is.
            let stand_in = pipe::OpenOptions::new().open_sender(&replies)?;
            readers.spawn(read(slot, receiver, stand_in, inbox.clone()));
        }
        Ok(Self { senders, messages, _readers: readers })
    }

    pub async fn send(&mut self, slot: usize, words: &[&str]) -> io::Result<()> {
        let encode = |word: &&str| form_urlencoded::byte_serialize(word.as_bytes()).collect();
        let line = words.iter().map(encode).collect::<Vec<String>>().join(" ") + "\n";
        self.senders[slot].write_all(line.as_bytes()).await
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

async fn read(
    slot: usize,
    receiver: pipe::Receiver,
    stand_in: pipe::Sender,
    inbox: mpsc::Sender<(usize, Message)>,
) {
    let mut stand_in = Some(stand_in);
    let mut reader = BufReader::with_capacity(64 << 10, receiver);
    let mut line = Vec::new();
    loop {
        line.clear();
        let _ = (&mut reader).take(LONGEST_MESSAGE).read_until(b'\n', &mut line).await;
        stand_in.take();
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
        let _ = inbox.send((slot, parse(&line))).await;
    }
}

fn parse(line: &[u8]) -> Message {
    serde_json::from_slice(line)
        .unwrap_or_else(|why| Message::Error(format!("unreadable message: {why}")))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const MESSAGES: [&str; 5] = [
        r#"{"hello":{"java_home":"/jdk"}}"#,
        r#"{"reply":{"windows":[{"id":1,"title":"a\\u00e9"}]}}"#,
        r#"{"exited":3}"#,
        r#"{"threads":"\"main\" WAITING"}"#,
        r#"{"refused":"it is disabled"}"#,
    ];

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

        #[test]
        fn a_damaged_message_is_an_error_unless_it_is_still_json(
            message in prop::sample::select(&MESSAGES[..]),
            place: prop::sample::Index,
            cut in 0..4usize,
            noise in prop::collection::vec(any::<u8>(), 0..3),
        ) {
            prop_assert!(!matches!(parse(message.as_bytes()), Message::Error(_)));
            let (mut line, at) = (message.as_bytes().to_vec(), place.index(message.len()));
            line.splice(at..message.len().min(at + cut), noise);
            let is_json = serde_json::from_slice::<serde::de::IgnoredAny>(&line).is_ok();
            prop_assert!(is_json || matches!(parse(&line), Message::Error(_)));
        }
    }
}
