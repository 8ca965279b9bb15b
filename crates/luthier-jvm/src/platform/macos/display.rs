//! The user's own desktop. Reading it or moving its pointer would need the user's permission.

use std::io;
use std::path::Path;

use luthier_drive::Image;
use tokio::process::Command;

use crate::platform::{Fallible, Scratch};

pub struct Display;

impl Display {
    pub fn can_be_private() -> bool {
        false
    }

    pub async fn start(
        _scratch: &Scratch,
        _size: (u16, u16),
        _window_manager: Option<&str>,
        _is_for_a_sandbox: bool,
    ) -> Fallible<Self> {
        Err("macOS has only the user's".into())
    }

    pub fn of_the_user(_scratch: &Scratch) -> Fallible<Self> {
        Ok(Self)
    }

    pub fn provide_a_tray(&self) -> Fallible<()> {
        Ok(())
    }

    pub fn grant_access(&self, _run_folder: &Path) -> io::Result<()> {
        Ok(())
    }

    pub fn direct(&self, _command: &mut Command) {}

    pub fn has_a_pointer(&self) -> bool {
        false
    }

    pub fn is_alive(&self) -> bool {
        true
    }

    pub fn picture(&self, _area: [i32; 4]) -> Fallible<Image> {
        Err("the screen cannot be read".into())
    }

    pub fn hold_pointer_at(&self, _pixel: (i32, i32)) -> Fallible<()> {
        Ok(())
    }

    pub fn release_pointer(&self) -> Fallible<()> {
        Ok(())
    }

    pub async fn close(self) {}
}
