//! The process of an X server that leaves the machine's other displays alone.
//!
//! Left to choose, Xvfb takes the first number that is free in its own network namespace, and
//! deletes any socket of that name. In a container, that is the socket of the user's `:0`.

use std::error::Error;
use std::fs::{self, Permissions};
use std::io;
use std::ops::Range;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use indexmap::IndexSet;
use rustix::process::{Pid, Signal, kill_process_group};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::timeout;

use crate::log::Log;

/// The file in a server's folder that holds its cookie.
pub const AUTHORITY: &str = ".Xauthority";
pub const START_TIMEOUT: Duration = Duration::from_secs(60);

const SOCKETS: &str = "/tmp/.X11-unix";

/// Far above those that desktops, SSH and `xvfb-run` take.
const NUMBERS: Range<u32> = 10_000..50_000;

/// A server that starts at the same moment may draw the same number.
const ATTEMPTS: usize = 3;

const MOST_LINES_QUOTED: usize = 6;

/// Where clients look for a display's socket. On WSL 2 it can be a link.
pub fn socket_folder() -> PathBuf {
    Path::new(SOCKETS).canonicalize().unwrap_or(SOCKETS.into())
}

fn unused_number() -> u32 {
    loop {
        let number = fastrand::u32(NUMBERS);
        let traces = [format!("{SOCKETS}/X{number}"), format!("/tmp/.X{number}-lock")];
        if traces.iter().all(|trace| fs::symlink_metadata(trace).is_err()) {
            return number;
        }
    }
}

/// Asked to end when dropped, so that it removes its socket.
pub struct Xvfb {
    pub number: u32,
    pub socket: PathBuf,
    process: Child,
    log: Log,
}

impl Xvfb {
    /// Most clients reach the server by its abstract socket, which needs no folder. One in a sandbox
    /// needs a file, which is then made in `folder`, as the usual place may be read-only.
    pub async fn start(
        size: (u16, u16),
        folder: &Path,
        is_for_a_sandbox: bool,
    ) -> Result<Self, Box<dyn Error>> {
        // Xvfb makes this folder only for root.
        if fs::create_dir(SOCKETS).is_ok() {
            fs::set_permissions(SOCKETS, Permissions::from_mode(0o1777))?;
        }
        let mut said = String::new();
        for _ in 0..ATTEMPTS {
            let mut server = Self::spawn(size, folder, is_for_a_sandbox)
                .map_err(|e| format!("cannot run Xvfb ({e}); install the package xvfb"))?;
            let stdout = server.process.stdout.take().ok_or("no pipes")?;
            let mut lines = BufReader::new(stdout).lines();
            if timeout(START_TIMEOUT, lines.next_line()).await??.is_some() {
                return Ok(server);
            }
            server.log.complete().await;
            said = server.log.text();
        }
        // It was bubblewrap that did not find it.
        if said.contains("execvp Xvfb") {
            return Err("cannot run Xvfb; install the package xvfb".into());
        }
        Err(format!("Xvfb ended:\n{}", gist(&said)).into())
    }

    fn spawn((width, height): (u16, u16), folder: &Path, is_apart: bool) -> io::Result<Self> {
        let number = unused_number();
        let (mut command, sockets) = if is_apart {
            let sockets = folder.join("sockets");
            fs::create_dir_all(&sockets)?;
            let mut command = Command::new("bwrap");
            command.args(["--dev-bind", "/", "/", "--bind"]).arg(&sockets).arg(socket_folder());
            command.arg("Xvfb");
            (command, sockets)
        } else {
            (Command::new("Xvfb"), socket_folder())
        };
        // With `-pn`, it goes on where it can make only the abstract socket.
        let mut process = command
            .arg(format!(":{number}"))
            .args(["-displayfd", "1", "-terminate", "-nolisten", "tcp", "-pn", "-dpi", "96"])
            .args(["-screen", "0", &format!("{width}x{height}x24"), "-auth"])
            .arg(folder.join(AUTHORITY))
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(0)
            .spawn()?;
        let log = Log::follow(process.stderr.take().ok_or(io::Error::other("no pipes"))?);
        Ok(Self { number, socket: sockets.join(format!("X{number}")), process, log })
    }

    pub fn connect(&self) -> io::Result<UnixStream> {
        let name = format!("{SOCKETS}/X{}", self.number);
        UnixStream::connect_addr(&SocketAddr::from_abstract_name(name)?)
    }

    fn terminate(&self) {
        if let Some(group) = self.process.id().and_then(|id| Pid::from_raw(id.try_into().ok()?)) {
            let _ = kill_process_group(group, Signal::TERM);
        }
    }

    pub async fn end(&mut self) {
        self.terminate();
        let _ = self.process.wait().await;
        // Bubblewrap ends before the server does.
        self.log.complete().await;
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        self.terminate();
    }
}

/// Xvfb repeats itself, and gives the cause last.
fn gist(log: &str) -> String {
    let lines = log.lines().map(|line| line.trim_start_matches("(EE)").trim());
    let lines: IndexSet<&str> = lines.filter(|line| !line.is_empty()).collect();
    let skipped = lines.len().saturating_sub(MOST_LINES_QUOTED);
    Vec::from_iter(lines.into_iter().skip(skipped)).join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_complaint_is_cut_to_its_end() {
        let noise: String = (0..500).map(|n| format!("cannot listen on {n}\n(EE) \n")).collect();
        let gist = super::gist(&format!("{noise}(EE) no screens found\n"));
        assert_eq!(gist.lines().count(), super::MOST_LINES_QUOTED);
        assert!(gist.ends_with("\nno screens found"));
    }
}
