//! The bubblewrap sandbox: no network, and nothing writable but the run's own folder.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use tokio::process::Command;

use super::{Display, SUPERVISE};
use crate::Settings;

/// The same in every launch, so that paths on the screen and in the model repeat.
const FOLDER: &str = "/run/luthier";

/// `/run` is replaced because the sockets of the system's services are there.
const BASE: [&str; 10] = [
    "--ro-bind",
    "/",
    "/",
    "--dev",
    "/dev",
    "--tmpfs",
    "/run",
    "--new-session",
    "--cap-drop",
    "ALL",
];

const OWN_PROCESSES: [&str; 4] = ["--unshare-pid", "--as-pid-1", "--proc", "/proc"];

pub struct Sandbox {
    args: Vec<&'static str>,
}

impl Sandbox {
    /// Tries bubblewrap, and says why if it does not work here.
    pub fn find() -> Result<Self, String> {
        let mut base = BASE.to_vec();
        if rustix::process::geteuid().is_root() {
            // Root reads other users' files only by this capability. The mounts stay read-only.
            base.extend(["--cap-add", "CAP_DAC_OVERRIDE"]);
        }
        // Inside another sandbox, /proc often cannot be mounted again.
        Self { args: [&base[..], &OWN_PROCESSES].concat() }
            .tried()
            .or_else(|_| Self { args: base }.tried())
    }

    fn tried(self) -> Result<Self, String> {
        let mut command = std::process::Command::new("bwrap");
        match command.args(&self.args).args(["--unshare-net", "/bin/sh", "-c", ":"]).output() {
            Ok(output) if output.status.success() => Ok(self),
            Ok(output) => Err(String::from_utf8_lossy(&output.stderr).trim().to_owned()),
            Err(error) => {
                Err(format!("cannot run bwrap ({error}); install the package bubblewrap"))
            }
        }
    }

    /// Where an app in the sandbox finds its run folder.
    pub fn folder() -> &'static Path {
        Path::new(FOLDER)
    }

    /// A command that supervises, in the sandbox, the program given as its further arguments.
    pub fn supervised(
        &self,
        settings: &Settings,
        folder: &Path,
        display: &Display,
    ) -> io::Result<Command> {
        let mut command = Command::new("bwrap");
        command.args(&self.args);
        let mut mount = |how: &str, path: &Path| {
            command.args([OsString::from(how), path.into(), path.into()]);
        };
        mount("--ro-bind-try", Path::new("/run/media"));
        if settings.network {
            // Name resolution is often a link into /run.
            mount(
                "--ro-bind-try",
                &Path::new("/etc/resolv.conf").canonicalize().unwrap_or("/etc".into()),
            );
        }
        for path in &settings.writable {
            mount("--bind", path);
        }
        if !settings.network {
            command.arg("--unshare-net");
        }
        if let Some(socket) = display.socket() {
            command.arg("--tmpfs").arg(socket.parent().unwrap_or(&socket));
            command.arg("--ro-bind").args([&socket, &socket]);
        } else if !settings.network {
            return Err(io::Error::other(
                "the sandbox cannot reach a remote display; add --no-sandbox",
            ));
        }
        command.arg("--bind").arg(folder).arg(FOLDER);
        command.arg(std::env::current_exe()?).arg(SUPERVISE);
        Ok(command)
    }
}
