//! Has Linux hold up each `connect` for a verdict: see seccomp_unotify(2).
//!
//! The crates that wrap these three system calls need a C library at run time, so they are made
//! here. No other module has unsafe code.
#![allow(unsafe_code)]

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};

use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W, sock_filter};

/// A call that waits for its verdict.
pub struct Connect {
    pub thread: u32,
    /// Where the socket's address lies in that thread's memory, and its length.
    pub address: u64,
    pub length: usize,
}

pub struct HeldConnects(OwnedFd);

fn checked(result: impl Into<i64>) -> io::Result<i64> {
    match result.into() {
        -1 => Err(io::Error::last_os_error()),
        value => Ok(value),
    }
}

impl HeldConnects {
    /// The calls of this thread, and of the threads and processes that it starts from now on.
    pub fn of_this_thread() -> io::Result<Self> {
        let instruction = |code: u32, k: u32, skipped_if_false: u8| sock_filter {
            code: code as u16,
            jt: 0,
            jf: skipped_if_false,
            k,
        };
        let call_number = std::mem::offset_of!(libc::seccomp_data, nr) as u32;
        let mut filter = [
            instruction(BPF_LD | BPF_W | BPF_ABS, call_number, 0),
            instruction(BPF_JMP | BPF_JEQ | BPF_K, libc::SYS_connect as u32, 1),
            instruction(BPF_RET | BPF_K, libc::SECCOMP_RET_USER_NOTIF, 0),
            instruction(BPF_RET | BPF_K, libc::SECCOMP_RET_ALLOW, 0),
        ];
        let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr() };
        // Without the second flag, older kernels slow the app down to guard against Spectre.
        let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        rustix::thread::set_no_new_privs(true)?;
        // SAFETY: `program` and the filter that it points to outlive the call, which copies them.
        let listener = checked(unsafe {
            libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &program)
        })?;
        // SAFETY: the call has just opened this descriptor, and nothing else owns it.
        Ok(Self(unsafe { OwnedFd::from_raw_fd(listener as RawFd) }))
    }

    /// Lets each call go on or refuses it. After an error, all further calls fail.
    pub fn answer_each(self, is_allowed: impl Fn(&Connect) -> bool) -> io::Result<()> {
        loop {
            match self.answer_one(&is_allowed) {
                // A signal has taken the caller out of its call.
                Err(error) if matches!(error.raw_os_error(), Some(libc::ENOENT | libc::EINTR)) => {}
                other => other?,
            }
        }
    }

    fn answer_one(&self, is_allowed: impl Fn(&Connect) -> bool) -> io::Result<()> {
        let listener = self.0.as_raw_fd();
        let data = libc::seccomp_data { nr: 0, arch: 0, instruction_pointer: 0, args: [0; 6] };
        let mut held = libc::seccomp_notif { id: 0, pid: 0, flags: 0, data };
        // SAFETY: this request fills in one `seccomp_notif`.
        checked(unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, &mut held) })?;

        let [_, address, length, ..] = held.data.args;
        let mut answer = libc::seccomp_notif_resp { id: held.id, val: 0, error: 0, flags: 0 };
        if is_allowed(&Connect { thread: held.pid, address, length: length as u32 as usize }) {
            answer.flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32;
        } else {
            answer.error = -libc::ECONNREFUSED;
        }
        // SAFETY: this request reads one `seccomp_notif_resp`.
        checked(unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &mut answer) })?;
        Ok(())
    }
}
