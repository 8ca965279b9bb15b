//! An Xvfb for one app at a time: two apps on one display steal each other's focus.

mod pointer;
mod tray;
pub(super) mod xvfb;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use luthier_drive::Image;
use tempfile::TempDir;
use tokio::process::Command;
use tokio::time::{sleep, timeout};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, EventMask, ImageFormat, Screen};
use x11rb::rust_connection::{DefaultStream, RustConnection};

use super::environment::desktop;
use crate::platform::{Fallible, Scratch, shell, supervised};
use crate::process_tree::ProcessTree;
use tray::Tray;
use xvfb::{AUTHORITY, START_TIMEOUT, Xvfb, socket_folder};

const AUTH_METHOD: &[u8] = b"MIT-MAGIC-COOKIE-1";

/// The cookie is the last field of an Xauthority file.
const COOKIE_BYTES: usize = 16;

/// The file in a run folder that lets its app connect.
pub(super) const AUTHORITY_OF_APP: &str = "xauthority";

pub struct Display {
    /// As the variable DISPLAY has it.
    name: String,
    /// `None` for a display that is reached over the network.
    socket: Option<PathBuf>,
    /// The contents of an Xauthority file for it.
    authority: Vec<u8>,
    /// The server ends with its last client, so it cannot outlive a killed host.
    connection: RustConnection,
    window_manager: Option<ProcessTree>,
    /// Empty until one is asked for, and `None` if the display has a tray of its own.
    tray: OnceCell<Option<Tray>>,
    /// The user's own display has none of ours.
    server: Option<Xvfb>,
    folder: TempDir,
}

/// An Xauthority file that gives `cookie` for any host and display.
fn authority_file(cookie: &[u8]) -> Vec<u8> {
    let mut file = vec![0xff, 0xff];
    for field in [&[], &[], AUTH_METHOD, cookie] {
        file.extend((field.len() as u16).to_be_bytes());
        file.extend(field);
    }
    file
}

/// The socket of a display with a name such as `:1` or `unix:1.0`.
fn local_socket(name: &str) -> Option<PathBuf> {
    let number = name.trim_start_matches("unix").strip_prefix(':')?.split('.').next()?;
    Some(socket_folder().join(format!("X{}", number.parse::<u32>().ok()?)))
}

fn connect(server: &Xvfb, cookie: &[u8]) -> Fallible<RustConnection> {
    let (stream, _) = DefaultStream::from_unix_stream(server.connect()?)?;
    let (method, cookie) = (AUTH_METHOD.into(), cookie.into());
    Ok(RustConnection::connect_to_stream_with_auth_info(stream, 0, method, cookie)?)
}

impl Display {
    /// Whether each app can have one of its own here.
    pub fn can_be_private() -> bool {
        true
    }

    pub async fn start(
        scratch: &Scratch,
        size: (u16, u16),
        window_manager: Option<&str>,
        is_for_a_sandbox: bool,
    ) -> Fallible<Self> {
        let mut cookie = vec![0; COOKIE_BYTES];
        getrandom::fill(&mut cookie).map_err(|e| e.to_string())?;
        let authority = authority_file(&cookie);
        let folder = scratch.folder()?;
        fs::write(folder.path().join(AUTHORITY), &authority)?;

        let server = Xvfb::start(size, folder.path(), is_for_a_sandbox).await?;
        let connection = connect(&server, &cookie)?;
        let (name, socket) = (format!(":{}", server.number), Some(server.socket.clone()));
        let server = Some(server);
        let mut display = Self {
            name,
            socket,
            authority,
            connection,
            window_manager: None,
            tray: OnceCell::new(),
            server,
            folder,
        };
        // In the middle of the screen, the pointer would hover over whatever opens there.
        let (x, y) = (i16::try_from(size.0 - 1)?, i16::try_from(size.1 - 1)?);
        display
            .connection
            .warp_pointer(x11rb::NONE, display.screen().root, 0, 0, 0, 0, x, y)?
            .check()?;
        if let Some(command) = window_manager {
            timeout(START_TIMEOUT, display.start_window_manager(command))
                .await
                .map_err(|_| format!("the window manager `{command}` did not take over"))??;
        }
        Ok(display)
    }

    /// The display that the user sits at.
    pub fn of_the_user(scratch: &Scratch) -> Fallible<Self> {
        let name =
            std::env::var("DISPLAY").map_err(|_| "DISPLAY is not set; run this on a desktop")?;
        let (connection, _) = RustConnection::connect(None).map_err(|e| format!("{name}: {e}"))?;
        let file = std::env::var_os("XAUTHORITY").map(PathBuf::from);
        let file = file.or_else(|| Some(dirs::home_dir()?.join(".Xauthority")));
        let authority = file.and_then(|file| fs::read(file).ok()).unwrap_or_default();
        let (folder, socket) = (scratch.folder()?, local_socket(&name));
        Ok(Self {
            name,
            socket,
            authority,
            connection,
            window_manager: None,
            tray: OnceCell::new(),
            server: None,
            folder,
        })
    }

    /// Gives the display a system tray, unless it has one.
    pub fn provide_a_tray(&self) -> Fallible<()> {
        if self.tray.get().is_some() {
            return Ok(());
        }
        let connection = match &self.server {
            Some(server) => {
                connect(server, &self.authority[self.authority.len() - COOKIE_BYTES..])?
            }
            None => RustConnection::connect(None)?.0,
        };
        let tray = Tray::unless_there_is_one(connection, self.server.is_none())?;
        self.tray.get_or_init(|| tray);
        Ok(())
    }

    async fn start_window_manager(&mut self, command_line: &str) -> Fallible<()> {
        let mut command = supervised()?;
        desktop::withhold_variables(&mut command, false);
        command
            .args(shell(command_line))
            .env("DISPLAY", &self.name)
            .env("XAUTHORITY", self.folder.path().join(AUTHORITY))
            .env("HOME", self.folder.path());
        let mut tree = ProcessTree::spawn(&mut command)?;
        loop {
            let root = self.connection.get_window_attributes(self.screen().root)?.reply()?;
            if root.all_event_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT) {
                self.window_manager = Some(tree);
                return Ok(());
            }
            tokio::select! {
                () = tree.ended() => {
                    return Err(format!("the window manager ended:\n{}", tree.log.text()).into());
                }
                () = sleep(Duration::from_millis(10)) => {}
            }
        }
    }

    fn screen(&self) -> &Screen {
        &self.connection.setup().roots[0]
    }

    /// Makes a command open its windows here.
    pub fn direct(&self, command: &mut Command) {
        command.env("DISPLAY", &self.name);
    }

    pub(super) fn socket(&self) -> Option<&Path> {
        self.socket.as_deref()
    }

    /// Puts into a run folder what its app needs to connect.
    pub fn grant_access(&self, run_folder: &Path) -> io::Result<()> {
        fs::write(run_folder.join(AUTHORITY_OF_APP), &self.authority)
    }

    /// Whether an app can move a real pointer on a display that is not the user's.
    pub const HAS_A_POINTER_OF_ITS_OWN: bool = true;

    pub fn is_alive(&self) -> bool {
        self.connection.get_input_focus().is_ok_and(|cookie| cookie.reply().is_ok())
    }

    /// What shows in the part of an area that is on the screen. It works when the app is frozen, too.
    pub fn picture(&self, [left, top, width, height]: [i32; 4]) -> Fallible<Image> {
        let screen = self.screen();
        let side = |start: i32, length: i32, all: u16| -> Fallible<(i16, u16)> {
            let end = start.saturating_add(length).min(all.into());
            Ok((start.max(0).try_into()?, (end - start.max(0)).try_into()?))
        };
        let (x, width) = side(left, width, screen.width_in_pixels)?;
        let (y, height) = side(top, height, screen.height_in_pixels)?;
        let request = self.connection.get_image(
            ImageFormat::Z_PIXMAP,
            screen.root,
            x,
            y,
            width,
            height,
            u32::MAX,
        );
        Ok(Image { width: width.into(), height: height.into(), pixels: request?.reply()?.data })
    }

    pub async fn close(mut self) {
        if let Some(window_manager) = &mut self.window_manager {
            window_manager.end().await;
        }
        if let Some(server) = &mut self.server {
            server.end().await;
        }
    }
}
