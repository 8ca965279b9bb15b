//! An Xvfb for one app at a time: two apps on one display steal each other's focus.

mod pointer;

use std::error::Error;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use luthier_drive::Image;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::{sleep, timeout};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, EventMask, ImageFormat, Screen};
use x11rb::rust_connection::{DefaultStream, RustConnection};

use crate::log::Log;
use crate::process::ProcessTree;

const SOCKETS: &str = "/tmp/.X11-unix";
const AUTH_METHOD: &[u8] = b"MIT-MAGIC-COOKIE-1";
const START_TIMEOUT: Duration = Duration::from_secs(60);

type Fallible<T> = Result<T, Box<dyn Error>>;

fn socket_path(display: u32) -> PathBuf {
    Path::new(SOCKETS).join(format!("X{display}"))
}

/// The X server's process, asked to end when dropped so that it removes its socket.
struct Server(Child);

impl Server {
    fn terminate(&self) {
        if let Some(pid) = self.0.id().and_then(|id| Pid::from_raw(id.try_into().ok()?)) {
            let _ = kill_process(pid, Signal::TERM);
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.terminate();
    }
}

pub struct Display {
    /// As the variable DISPLAY has it.
    name: String,
    authority: Vec<u8>,
    /// The server ends with its last client, so it cannot outlive a killed host.
    connection: RustConnection,
    window_manager: Option<ProcessTree>,
    /// The user's own display has none of ours.
    server: Option<Server>,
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

impl Display {
    pub async fn start(size: (u16, u16), window_manager: Option<&str>) -> Fallible<Self> {
        // Xvfb makes this folder only for root.
        if fs::create_dir(SOCKETS).is_ok() {
            fs::set_permissions(SOCKETS, Permissions::from_mode(0o1777))?;
        }
        let mut cookie = vec![0; 16];
        getrandom::fill(&mut cookie).map_err(|e| e.to_string())?;
        let authority = authority_file(&cookie);
        let folder = super::private_temp_dir()?;
        fs::write(folder.path().join(".Xauthority"), &authority)?;

        let (server, number) = Self::serve(size, folder.path()).await?;
        let (stream, _) =
            DefaultStream::from_unix_stream(UnixStream::connect(socket_path(number))?)?;
        let connection = RustConnection::connect_to_stream_with_auth_info(
            stream,
            0,
            AUTH_METHOD.into(),
            cookie,
        )?;
        let (name, server) = (format!(":{number}"), Some(server));
        let mut display =
            Self { name, authority, connection, window_manager: None, server, folder };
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
    pub fn of_the_user() -> Fallible<Self> {
        let name =
            std::env::var("DISPLAY").map_err(|_| "DISPLAY is not set; run this on a desktop")?;
        let (connection, _) = RustConnection::connect(None).map_err(|e| format!("{name}: {e}"))?;
        let file = std::env::var_os("XAUTHORITY").map(PathBuf::from);
        let file = file.or_else(|| Some(dirs::home_dir()?.join(".Xauthority")));
        let authority = file.and_then(|file| fs::read(file).ok()).unwrap_or_default();
        let folder = super::private_temp_dir()?;
        Ok(Self { name, authority, connection, window_manager: None, server: None, folder })
    }

    async fn serve((width, height): (u16, u16), folder: &Path) -> Fallible<(Server, u32)> {
        let mut child = Command::new("Xvfb")
            .args(["-displayfd", "1", "-terminate", "-nolisten", "tcp", "-dpi", "96"])
            .args(["-screen", "0", &format!("{width}x{height}x24"), "-auth"])
            .arg(folder.join(".Xauthority"))
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(0)
            .spawn()
            .map_err(|e| format!("cannot run Xvfb ({e}); install the package xvfb"))?;
        let (stdout, stderr) = child.stdout.take().zip(child.stderr.take()).ok_or("no pipes")?;
        let (server, mut log) = (Server(child), Log::follow(stderr));
        let mut lines = BufReader::new(stdout).lines();
        match timeout(START_TIMEOUT, lines.next_line()).await?? {
            Some(line) => Ok((server, line.trim().parse()?)),
            None => {
                log.complete().await;
                Err(format!("Xvfb ended:\n{}", log.text()).into())
            }
        }
    }

    async fn start_window_manager(&mut self, command_line: &str) -> Fallible<()> {
        let mut command = super::supervised()?;
        command
            .args(["sh", "-c", command_line])
            .env("DISPLAY", &self.name)
            .env("XAUTHORITY", self.folder.path().join(".Xauthority"))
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

    pub fn name(&self) -> &str {
        &self.name
    }

    /// `None` for one that is reached over the network.
    pub fn socket(&self) -> Option<PathBuf> {
        let number = self.name.trim_start_matches("unix").strip_prefix(':')?.split('.').next()?;
        Some(socket_path(number.parse().ok()?))
    }

    /// The contents of an Xauthority file for this display.
    pub fn authority(&self) -> &[u8] {
        &self.authority
    }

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
            server.terminate();
            let _ = server.0.wait().await;
        }
    }
}
