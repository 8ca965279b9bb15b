//! The host's end of a supervised process tree.

use std::io;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};

use crate::log::Log;
use crate::platform;

/// Everything that one command started. Dropping it ends them all, as does the host's death.
pub struct ProcessTree {
    supervisor: Child,
    /// The supervisor ends the tree when this closes.
    lifeline: Option<ChildStdin>,
    statuses: Lines<BufReader<ChildStdout>>,
    /// The exit status of the process that ended last.
    pub status: Option<i32>,
    pub log: Log,
}

impl ProcessTree {
    /// `command` must run the supervisor.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        platform::shield_from_interrupts(command);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut supervisor = command.spawn()?;
        let (Some(stdout), Some(stderr)) = (supervisor.stdout.take(), supervisor.stderr.take())
        else {
            return Err(io::Error::other("the supervisor has no pipes"));
        };
        Ok(Self {
            lifeline: supervisor.stdin.take(),
            supervisor,
            statuses: BufReader::new(stdout).lines(),
            status: None,
            log: Log::follow(stderr),
        })
    }

    /// Waits for the next process to end and gives its status; `None` when none is left.
    pub async fn next_exit(&mut self) -> Option<i32> {
        self.status = Some(self.statuses.next_line().await.ok()??.parse().ok()?);
        self.status
    }

    /// Waits until no process is left. May be cancelled.
    pub async fn ended(&mut self) {
        while self.next_exit().await.is_some() {}
        self.log.complete().await;
    }

    pub async fn end(&mut self) {
        self.lifeline = None;
        let _ = self.supervisor.wait().await;
    }
}
