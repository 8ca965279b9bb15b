//! How another process was started.

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Its words, beginning with the program. There are none if it cannot be read.
pub fn command_line_of(process: u32) -> Vec<String> {
    let (mut system, id) = (System::new(), Pid::from_u32(process));
    let wanted = ProcessRefreshKind::nothing().with_cmd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
    let words = system.process(id).into_iter().flat_map(|process| process.cmd());
    words.map(|word| word.to_string_lossy().into_owned()).collect()
}
