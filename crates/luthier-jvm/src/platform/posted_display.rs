//! The display of a system on which the host neither reads the screen nor moves the pointer. The
//! agent posts all input, and paints the pictures.

use std::io;
use std::path::Path;

use luthier_drive::Image;
use tokio::process::Command;

use super::system::desktop::Desktop;
use super::{Fallible, Scratch};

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

    /// Java always finds one.
    pub fn provide_a_tray(&self) -> Fallible<()> {
        Ok(())
    }

    pub fn grant_access(&self, _run_folder: &Path) -> io::Result<()> {
        Ok(())
    }

    pub fn direct(&self, command: &mut Command) {
        self.0.iter().for_each(|desktop| desktop.direct(command));
    }

    pub const HAS_A_POINTER_OF_ITS_OWN: bool = false;

    pub fn is_alive(&self) -> bool {
        true
    }

    pub fn picture(&self, _area: [i32; 4]) -> Fallible<Image> {
        Err("the screen cannot be read on this system".into())
    }

    pub fn hold_pointer_at(&self, _pixel: (i32, i32)) -> Fallible<()> {
        Ok(())
    }

    pub fn release_pointer(&self) -> Fallible<()> {
        Ok(())
    }

    pub async fn close(self) {}
}
