//! How long the end of a run waits for the archives that are being made.

use std::fs;
use std::path::Path;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::timeout;

pub const SHORT_WAIT: Duration = Duration::from_secs(15);

/// Only a JVM that hangs takes this long.
const LONG_WAIT: Duration = Duration::from_secs(300);

/// An archive that is cut short is lost. So on a slow or loaded machine, every run would begin it
/// and none would finish. A run that gives up leaves the file `note`, and the next waits it out.
pub async fn await_archives(making: &mut JoinSet<()>, note: &Path, short_wait: Duration) {
    if making.is_empty() {
        return;
    }
    let patience = if fs::remove_file(note).is_ok() { LONG_WAIT } else { short_wait };
    let finished = async { while making.join_next().await.is_some() {} };
    if timeout(patience, finished).await.is_err() {
        tracing::debug!("no class-data archive after {patience:?}; the next run will wait longer");
        let _ = fs::write(note, "");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn after_a_run_has_given_up_on_an_archive_the_next_waits_until_it_is_done() {
        let cache = tempfile::tempdir().unwrap();
        let note = cache.path().join("note");
        let mut making = JoinSet::new();
        making.spawn(std::future::pending());
        await_archives(&mut making, &note, Duration::ZERO).await;

        let mut making = JoinSet::new();
        making.spawn(tokio::time::sleep(Duration::from_millis(50)));
        await_archives(&mut making, &note, Duration::ZERO).await;
        assert!(making.is_empty() && !note.exists());
    }
}
