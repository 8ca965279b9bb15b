//! The pointer, for an app that asks where it is.
//!
//! An app gets its mouse events from the agent. While the host holds the pointer, it gets none
//! from the display, so no tooltip or hover depends on where a window happens to open.

use x11rb::protocol::xproto::{ConnectionExt, EventMask, GrabMode, GrabStatus};
use x11rb::{CURRENT_TIME, NONE};

use super::{Display, Fallible};

impl Display {
    /// Does nothing on the user's own display, or while the app itself holds the pointer.
    pub fn hold_pointer_at(&self, (x, y): (i32, i32)) -> Fallible<()> {
        if self.server.is_none() {
            return Ok(());
        }
        let (root, events, mode) = (self.screen().root, EventMask::NO_EVENT, GrabMode::ASYNC);
        let grab =
            self.connection.grab_pointer(false, root, events, mode, mode, NONE, NONE, CURRENT_TIME);
        if grab?.reply()?.status == GrabStatus::SUCCESS {
            self.warp(x, y)?;
        }
        Ok(())
    }

    /// Puts it back into its corner, and lets the app have its events.
    pub fn release_pointer(&self) -> Fallible<()> {
        if self.server.is_some() {
            let screen = self.screen();
            self.warp(screen.width_in_pixels.into(), screen.height_in_pixels.into())?;
            self.connection.ungrab_pointer(CURRENT_TIME)?.check()?;
        }
        Ok(())
    }

    /// The server keeps the pointer on the screen.
    fn warp(&self, x: i32, y: i32) -> Fallible<()> {
        let (root, x, y) = (self.screen().root, x.try_into()?, y.try_into()?);
        Ok(self.connection.warp_pointer(NONE, root, 0, 0, 0, 0, x, y)?.check()?)
    }
}
