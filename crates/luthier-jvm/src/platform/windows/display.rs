//! A desktop that one app has to itself. It is never shown, and has no keyboard or pointer.
#![allow(unsafe_code)]

use std::io;
use std::path::Path;
use std::ptr::null;

use luthier_drive::Image;
use tokio::process::Command;
use windows_sys::Win32::Foundation::GENERIC_ALL;
use windows_sys::Win32::System::StationsAndDesktops::{CloseDesktop, CreateDesktopW, HDESK};

use super::wide;
use crate::platform::{Fallible, Scratch};

/// The variable that tells the supervisor on which desktop to start the app.
pub(super) const DESKTOP: &str = "LUTHIER_DESKTOP";

struct Desktop {
    name: String,
    handle: HDESK,
}

impl Desktop {
    fn create() -> io::Result<Self> {
        let name = format!("luthier-{:016x}", fastrand::u64(..));
        // SAFETY: the name ends with a zero and outlives the call. The others may be null.
        let handle =
            unsafe { CreateDesktopW(wide(&name).as_ptr(), null(), null(), 0, GENERIC_ALL, null()) };
        if handle.is_null() { Err(io::Error::last_os_error()) } else { Ok(Self { name, handle }) }
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and nothing else has it.
        unsafe { CloseDesktop(self.handle) };
    }
}

/// `None` is the user's own.
pub struct Display(Option<Desktop>);

impl Display {
    pub fn can_be_private() -> bool {
        Desktop::create().is_ok()
    }

    /// A desktop has the size of the user's screen, and the system manages its windows.
    pub async fn start(
        _scratch: &Scratch,
        _size: (u16, u16),
        _window_manager: Option<&str>,
        _is_for_a_sandbox: bool,
    ) -> Fallible<Self> {
        Ok(Self(Some(Desktop::create()?)))
    }

    pub fn of_the_user(_scratch: &Scratch) -> Fallible<Self> {
        Ok(Self(None))
    }

    /// Java on Windows always finds one.
    pub fn provide_a_tray(&self) -> Fallible<()> {
        Ok(())
    }

    pub fn grant_access(&self, _run_folder: &Path) -> io::Result<()> {
        Ok(())
    }

    pub fn direct(&self, command: &mut Command) {
        match &self.0 {
            Some(desktop) => command.env(DESKTOP, &desktop.name),
            None => command.env_remove(DESKTOP),
        };
    }

    pub fn has_a_pointer(&self) -> bool {
        self.0.is_none()
    }

    pub fn is_alive(&self) -> bool {
        true
    }

    pub fn picture(&self, _area: [i32; 4]) -> Fallible<Image> {
        Err("a desktop that is not shown cannot be read".into())
    }

    pub fn hold_pointer_at(&self, _pixel: (i32, i32)) -> Fallible<()> {
        Ok(())
    }

    pub fn release_pointer(&self) -> Fallible<()> {
        Ok(())
    }

    pub async fn close(self) {}
}
