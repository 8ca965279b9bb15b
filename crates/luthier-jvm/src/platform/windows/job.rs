//! A job object: a set of processes that none of their children can leave, and that ends with the
//! process that holds it.
#![allow(unsafe_code)]

use std::ffi::OsStr;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::IO::{CreateIoCompletionPort, GetQueuedCompletionStatus};
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::SystemServices as messages;
use windows_sys::Win32::System::Threading as threading;

use super::wide;

pub struct Job {
    handle: OwnedHandle,
    /// Where the system tells of its processes.
    port: OwnedHandle,
}

pub struct Process {
    pub id: u32,
    handle: OwnedHandle,
}

pub enum News {
    Started(u32),
    Ended(u32),
    NoneIsLeft,
}

fn checked(is_done: i32) -> io::Result<()> {
    if is_done == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Takes what a call has just returned.
pub(super) fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    checked((!handle.is_null()).into())?;
    // SAFETY: the handle is new, so nothing else closes it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

impl Job {
    pub fn create() -> io::Result<Self> {
        // SAFETY: these arguments ask for new objects with no names.
        let job = unsafe {
            Self {
                handle: owned(jobs::CreateJobObjectW(null(), null()))?,
                port: owned(CreateIoCompletionPort(INVALID_HANDLE_VALUE, null_mut(), 0, 1))?,
            }
        };
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        job.set(jobs::JobObjectExtendedLimitInformation, &limits)?;
        let port = jobs::JOBOBJECT_ASSOCIATE_COMPLETION_PORT {
            CompletionKey: null_mut(),
            CompletionPort: job.port.as_raw_handle(),
        };
        job.set(jobs::JobObjectAssociateCompletionPortInformation, &port)?;
        Ok(job)
    }

    fn set<T>(&self, class: jobs::JOBOBJECTINFOCLASS, value: &T) -> io::Result<()> {
        let (value, size) = (std::ptr::from_ref(value).cast(), size_of::<T>() as u32);
        // SAFETY: the system reads no more than `size` bytes of the value.
        checked(unsafe {
            jobs::SetInformationJobObject(self.handle.as_raw_handle(), class, value, size)
        })
    }

    /// Starts a program in this job, with our standard error as its output. The standard library can
    /// neither choose a desktop nor hold a process up until it is in a job.
    pub fn start(
        &self,
        program: &Path,
        line: &OsStr,
        desktop: Option<&OsStr>,
    ) -> io::Result<Process> {
        let (program, mut line, mut desktop) = (wide(program), wide(line), desktop.map(wide));
        let output = io::stderr().as_raw_handle();
        let startup = threading::STARTUPINFOW {
            cb: size_of::<threading::STARTUPINFOW>() as u32,
            lpDesktop: desktop.as_mut().map_or(null_mut(), Vec::as_mut_ptr),
            dwFlags: threading::STARTF_USESTDHANDLES,
            hStdOutput: output,
            hStdError: output,
            ..Default::default()
        };
        let mut started = threading::PROCESS_INFORMATION::default();
        // SAFETY: the texts end with a zero, and all that is pointed to outlives the calls.
        unsafe {
            checked(threading::CreateProcessW(
                program.as_ptr(),
                line.as_mut_ptr(),
                null(),
                null(),
                true.into(),
                threading::CREATE_SUSPENDED,
                null(),
                null(),
                &raw const startup,
                &raw mut started,
            ))?;
            let (handle, thread) = (owned(started.hProcess)?, owned(started.hThread)?);
            checked(jobs::AssignProcessToJobObject(self.handle.as_raw_handle(), started.hProcess))
                .inspect_err(|_| _ = threading::TerminateProcess(started.hProcess, 1))?;
            threading::ResumeThread(thread.as_raw_handle());
            Ok(Process { id: started.dwProcessId, handle })
        }
    }

    /// Waits until there is some.
    pub fn news(&self) -> io::Result<News> {
        let (port, forever) = (self.port.as_raw_handle(), threading::INFINITE);
        loop {
            let (mut kind, mut key, mut id) = (0, 0, null_mut());
            // SAFETY: the system only writes to the three. `id` is then a number, and no pointer.
            checked(unsafe {
                GetQueuedCompletionStatus(port, &raw mut kind, &raw mut key, &raw mut id, forever)
            })?;
            return Ok(match kind {
                messages::JOB_OBJECT_MSG_NEW_PROCESS => News::Started(id.addr() as u32),
                messages::JOB_OBJECT_MSG_EXIT_PROCESS
                | messages::JOB_OBJECT_MSG_ABNORMAL_EXIT_PROCESS => News::Ended(id.addr() as u32),
                messages::JOB_OBJECT_MSG_ACTIVE_PROCESS_ZERO => News::NoneIsLeft,
                _ => continue,
            });
        }
    }

    pub fn end_all(&self) {
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.handle.as_raw_handle(), 1) };
    }
}

impl Process {
    pub fn open(id: u32) -> io::Result<Self> {
        let rights = threading::PROCESS_QUERY_LIMITED_INFORMATION | threading::PROCESS_SYNCHRONIZE;
        // SAFETY: it takes only numbers.
        Ok(Self { id, handle: owned(unsafe { threading::OpenProcess(rights, 0, id) })? })
    }

    /// The path of its program, or nothing.
    pub fn program(&self) -> String {
        let mut name = [0; 1024];
        let (handle, mut length) = (self.handle.as_raw_handle(), name.len() as u32);
        // SAFETY: the system writes no more than `length` units.
        unsafe {
            threading::QueryFullProcessImageNameW(handle, 0, name.as_mut_ptr(), &raw mut length)
        };
        String::from_utf16_lossy(&name).trim_end_matches('\0').to_owned()
    }

    /// Waits until it has let go of its files, and gives its status.
    pub fn wait(&self) -> i32 {
        let (handle, mut status) = (self.handle.as_raw_handle(), 0);
        // SAFETY: the handle is open, and the system only writes to `status`.
        unsafe {
            threading::WaitForSingleObject(handle, threading::INFINITE);
            threading::GetExitCodeProcess(handle, &raw mut status);
        }
        status.cast_signed()
    }
}
