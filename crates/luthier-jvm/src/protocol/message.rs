//! The agent's messages.

use std::path::PathBuf;

use luthier_drive::{Fault, Input};
use serde::Deserialize;
use serde_json::value::RawValue;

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

/// How a JVM was started, as its agent sees it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Startup {
    #[serde(flatten)]
    pub jvm: Hello,
    /// The command line, where the agent can read it.
    words: Vec<String>,
    /// Otherwise its id, by which the host can.
    process: Option<u32>,
    /// Each as `NAME=value`.
    environment: Vec<String>,
    /// Those in the home and the temp folder as the JVM started, from the run folder on.
    pub folders: Vec<PathBuf>,
    /// The launcher had written files there.
    pub has_files: bool,
}

impl Startup {
    /// While the JVM is alive. It begins with the program.
    pub fn command_line(&self) -> Result<Vec<String>, String> {
        let words =
            self.process.map_or_else(|| self.words.clone(), crate::platform::command_line_of);
        match words.is_empty() {
            true => Err("the command line of the app's JVM cannot be read".into()),
            false => Ok(words),
        }
    }

    pub fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        // Windows keeps the folder of each drive under a name that starts with `=`.
        let variables = self.environment.iter().filter_map(|entry| entry.split_once('='));
        variables.filter(|(name, _)| !name.is_empty())
    }
}

/// What an agent says.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    Hello(Hello),
    /// The event thread answered during a long request.
    Alive(serde::de::IgnoredAny),
    /// Its type is that of the request's [`super::Request::Reply`].
    Reply(Box<RawValue>),
    Refused(String),
    Error(String),
    Fault(Fault),
    Threads(String),
    /// Its pixels, in Base64.
    Picture(String),
    /// The footprint is in its file.
    Written(serde::de::IgnoredAny),
    /// With the stacks of the threads that are in it.
    Deadlock(String),
    /// A warm JVM has trapped the app's exit, with this status.
    Exited(Option<i32>),
    Input(Box<Input>),
    /// The pointer is to move to this pixel, or else to be released. The agent waits for `done`.
    Pointer(Option<(i32, i32)>),
    /// Its JVM has ended. No agent sends this: it stands for the end of the pipe.
    #[serde(skip)]
    Gone,
}

impl Message {
    pub fn parse(line: &[u8]) -> Self {
        serde_json::from_slice(line)
            .unwrap_or_else(|why| Self::Error(format!("unreadable message: {why}")))
    }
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
            prop_assert!(!matches!(Message::parse(message.as_bytes()), Message::Error(_)));
            let (mut line, at) = (message.as_bytes().to_vec(), place.index(message.len()));
            line.splice(at..message.len().min(at + cut), noise);
            let is_json = serde_json::from_slice::<serde::de::IgnoredAny>(&line).is_ok();
            prop_assert!(is_json || matches!(Message::parse(&line), Message::Error(_)));
        }
    }
}
