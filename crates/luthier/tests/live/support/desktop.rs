//! A display on which a test plays the person who is being recorded.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use super::{Project, apps, wait_until};

/// Stands for the user's own display.
pub struct Desktop {
    server: Child,
    pub display: String,
}

impl Desktop {
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut server, mut number) = (server.spawn().unwrap(), String::new());
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { server, display: format!(":{}", number.trim()) }
    }

    pub fn input(&self, line: &str) {
        self.ask(line);
    }

    /// What xdotool prints for a command.
    pub fn ask(&self, line: &str) -> String {
        apps::output_of(Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display))
    }

    /// Moves the pointer to a widget, once the app has said where it is.
    pub fn point_at(&self, project: &Project, widget: &str) {
        let place = || {
            let prefix = format!("at {widget} ");
            project.journal().iter().rev().find_map(|l| l.strip_prefix(&prefix).map(str::to_owned))
        };
        wait_until(&format!("{widget} shows"), || place().is_some());
        self.input(&format!("mousemove {}", place().unwrap()));
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let pid = rustix::process::Pid::from_child(&self.server);
        let _ = rustix::process::kill_process(pid, rustix::process::Signal::TERM);
        let _ = self.server.wait();
    }
}
