//! A desktop that one app has to itself. It is never shown, and has no keyboard or pointer.
#![allow(unsafe_code)]

use std::io;
use std::ptr::null;

use tokio::process::Command;
use windows_sys::Win32::Foundation::GENERIC_ALL;
use windows_sys::Win32::System::StationsAndDesktops::{CloseDesktop, CreateDesktopW, HDESK};

use super::wide;

/// The variable that tells the supervisor on which desktop to start the app.
pub(super) const DESKTOP: &str = "LUTHIER_DESKTOP";

pub struct Desktop {
    name: String,
    handle: HDESK,
}

impl Desktop {
    pub fn create() -> io::Result<Self> {
        let name = format!("luthier-{:016x}", fastrand::u64(..));
        // SAFETY: the name ends with a zero and outlives the call. The others may be null.
        let handle =
            unsafe { CreateDesktopW(wide(&name).as_ptr(), null(), null(), 0, GENERIC_ALL, null()) };
        if handle.is_null() { Err(io::Error::last_os_error()) } else { Ok(Self { name, handle }) }
    }

    /// Makes a supervisor's command open its windows here.
    pub fn direct(&self, command: &mut Command) {
        command.env(DESKTOP, &self.name);
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and nothing else has it.
        unsafe { CloseDesktop(self.handle) };
    }
}
