//! Keeps a sandboxed app from the Unix sockets of other programs.
//!
//! A read-only mount does not stop a connection to a socket on it, and such a socket may lie in any
//! folder and appear at any time. So Linux holds up each `connect` until the supervisor has seen
//! where it leads. Like the sandbox, this guards against accidents, not against a hostile app.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, FileTypeExt};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::{io, thread};

use super::FOLDER;
use super::seccomp::{Connect, HeldConnects};
use crate::platform::linux::display::xvfb::socket_folder;

/// In `/proc/net/unix`, the path comes after this many fields.
const FIELDS_BEFORE_PATH: usize = 7;

/// Guards the calling thread and every process that it starts from now on.
///
/// Linux before 5.5 cannot do this, nor can some sandboxes that Luthier itself may run in.
pub fn install() -> io::Result<()> {
    let scope = fs::read_to_string("/proc/sys/kernel/yama/ptrace_scope").unwrap_or_default();
    if matches!(scope.trim(), "2" | "3") {
        return Err(io::Error::other("no process may read the memory of its children"));
    }
    let held = HeldConnects::of_this_thread()?;
    thread::spawn(move || held.answer_each(|call| is_allowed(call).unwrap_or(false)));
    // A kernel that cannot let a held call go on fails it with another error.
    match UnixStream::connect("/proc/self/no-socket") {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

fn is_allowed(call: &Connect) -> io::Result<bool> {
    let process = Path::new("/proc").join(call.thread.to_string());
    let mut address = vec![0; call.length.min(size_of::<libc::sockaddr_un>())];
    File::open(process.join("mem"))?.read_exact_at(&mut address, call.address)?;
    let directory = process.join("cwd");
    let socket = path_in(&address).and_then(|path| socket_at(&directory.join(path)));
    // Where there is no socket, Linux gives the app the usual error.
    let Some(socket) = socket else { return Ok(true) };
    if socket.starts_with(Path::new(FOLDER)) || socket.starts_with(socket_folder()) {
        return Ok(true);
    }
    // The sandbox has a network of its own, whose table holds only the sockets made inside.
    let table = fs::read("/proc/net/unix")?;
    let table = String::from_utf8_lossy(&table);
    let mut own = table.lines().skip(1).filter_map(listed_path);
    Ok(own.any(|path| socket_at(&directory.join(path)).as_ref() == Some(&socket)))
}

/// `None` for an address of another family or an abstract one, which cannot leave the sandbox.
fn path_in(address: &[u8]) -> Option<&Path> {
    let (family, rest) = address.split_first_chunk()?;
    let path = rest.split(|&byte| byte == 0).next().filter(|path| !path.is_empty())?;
    let is_unix = i32::from(u16::from_ne_bytes(*family)) == libc::AF_UNIX;
    is_unix.then(|| Path::new(OsStr::from_bytes(path)))
}

fn socket_at(path: &Path) -> Option<PathBuf> {
    let real = path.canonicalize().ok()?;
    real.metadata().ok()?.file_type().is_socket().then_some(real)
}

fn listed_path(line: &str) -> Option<&str> {
    (0..FIELDS_BEFORE_PATH).try_fold(line, |rest, _| Some(rest.trim_start().split_once(' ')?.1))
}

#[cfg(test)]
mod tests {
    use super::listed_path;

    #[test]
    fn a_listed_path_may_have_spaces_or_be_absent() {
        let unbound = "0000000000000000: 00000002 00000000 00010000 0001 01   731";
        assert_eq!(listed_path(unbound), None);
        assert_eq!(listed_path(&format!("{unbound} /a b/c")), Some("/a b/c"));
    }
}
