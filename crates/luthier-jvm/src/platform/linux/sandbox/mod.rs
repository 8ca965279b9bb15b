//! The bubblewrap sandbox: no network, no socket of another program, and nothing
//! writable but the run's own folder.

mod seccomp;
pub(super) mod socket_guard;

use std::ffi::OsString;
use std::io;
use std::path::Path;

use tokio::process::Command;

use super::display::Display;
use super::display::xvfb::socket_folder;
use super::supervisor::GUARD_SOCKETS;
use crate::Settings;
use crate::platform::supervision::NOT_STARTED;
use crate::platform::{SUPERVISE, Scratch};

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

const APPARMOR_SWITCH: &str = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";

fn with_what_apparmor_needs(why: String, switch: &Path) -> String {
    match std::fs::read_to_string(switch).is_ok_and(|value| value.trim() == "1") {
        true => format!(
            "{why}. AppArmor restricts user namespaces here; install the package apparmor-profiles, \
             and load its profile with `apparmor_parser -r \
             /usr/share/apparmor/extra-profiles/bwrap-userns-restrict`"
        ),
        false => why,
    }
}

pub struct Sandbox {
    args: Vec<&'static str>,
    guards_sockets: bool,
}

impl Sandbox {
    /// Whether this system has one at all.
    pub const EXISTS: bool = true;

    /// Tries bubblewrap, and says why if it does not work here.
    pub fn find() -> Result<Self, String> {
        let mut base = BASE.to_vec();
        if rustix::process::geteuid().is_root() {
            // Root reads other users' files only by this capability. The mounts stay read-only.
            base.extend(["--cap-add", "CAP_DAC_OVERRIDE"]);
        }
        // Inside another sandbox, /proc often cannot be mounted again.
        let tried = |base: Vec<_>| {
            Self::tried([&base[..], &OWN_PROCESSES].concat()).or_else(|_| Self::tried(base))
        };
        // Root without CAP_SYS_ADMIN needs a user namespace, which bubblewrap makes only for others.
        let as_another_user = [&base[..], &["--unshare-user"]].concat();
        let found = tried(base).or_else(|why| tried(as_another_user).map_err(|_| why));
        found.map_err(|why| with_what_apparmor_needs(why, Path::new(APPARMOR_SWITCH)))
    }

    fn tried(args: Vec<&'static str>) -> Result<Self, String> {
        let luthier = std::env::current_exe().map_err(|error| error.to_string())?;
        let mut command = std::process::Command::new("bwrap");
        command.args(&args).arg("--unshare-net").arg(luthier);
        command.args([SUPERVISE, GUARD_SOCKETS, "/bin/sh", "-c", ":"]);
        match command.output() {
            Ok(output) if output.status.success() => {
                let guards_sockets =
                    output.stdout.trim_ascii() != NOT_STARTED.to_string().as_bytes();
                Ok(Self { args, guards_sockets })
            }
            Ok(output) => Err(String::from_utf8_lossy(&output.stderr).trim().to_owned()),
            Err(error) => {
                Err(format!("cannot run bwrap ({error}); install the package bubblewrap"))
            }
        }
    }

    /// What this sandbox cannot do here, if anything.
    pub fn weakness(&self) -> Option<&'static str> {
        let unguarded = "this system cannot keep the app from the Unix sockets outside /run; \
                         that needs Linux 5.5 or later, with seccomp and a ptrace_scope below 2";
        (!self.guards_sockets).then_some(unguarded)
    }

    /// Where an app in the sandbox finds its run folder.
    pub fn run_folder(&self) -> &Path {
        Path::new(FOLDER)
    }

    /// A command that supervises, in the sandbox, the program given as its further arguments.
    pub fn supervised(
        &self,
        settings: &Settings,
        scratch: &Scratch,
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
        // The folders of other launches come and go, and have random names.
        command.arg("--tmpfs").arg(scratch.around());
        if let Some(socket) = display.socket() {
            let inside = socket_folder().join(socket.file_name().unwrap_or_default());
            command.arg("--tmpfs").arg(socket_folder());
            command.arg("--ro-bind").args([socket, &inside]);
        } else if !settings.network {
            return Err(io::Error::other(
                "the sandbox cannot reach a remote display; add --no-sandbox",
            ));
        }
        command.arg("--bind").arg(folder).arg(FOLDER);
        command.arg(std::env::current_exe()?).arg(SUPERVISE);
        if self.guards_sockets && !settings.network {
            command.arg(GUARD_SOCKETS);
        }
        Ok(command)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn apparmors_profile_is_named_only_where_apparmor_is_in_the_way() {
        let switch = tempfile::NamedTempFile::new().unwrap();
        let is_named = |value: &str| {
            std::fs::write(&switch, value).unwrap();
            super::with_what_apparmor_needs("denied".into(), switch.path()).contains("bwrap-userns")
        };
        assert!(is_named("1\n") && !is_named("0\n"));
    }
}
