//! The user's commands before and after a launch, such as one that resets a database.

use luthier_drive::LaunchError;

use crate::process_tree::ProcessTree;
use crate::{Settings, platform};

/// Runs a hook, if there is one. What it leaves running lives as long as the returned tree.
pub async fn run(
    name: &str,
    hook: Option<&str>,
    settings: &Settings,
    worker: usize,
) -> Result<Option<ProcessTree>, LaunchError> {
    let Some(hook) = hook else { return Ok(None) };
    let failed = |why: String| LaunchError::new(format!("the `{name}` command {why}"));
    let mut command = platform::supervised().map_err(|e| failed(format!("cannot start: {e}")))?;
    // The shell reads the worker's number from the environment, so no text is spliced into it.
    command
        .args(platform::shell(hook))
        .current_dir(&settings.directory)
        .env("LUTHIER_WORKER", worker.to_string())
        .env("worker", worker.to_string());
    let mut tree =
        ProcessTree::spawn(&mut command).map_err(|e| failed(format!("cannot start: {e}")))?;
    let why = match tokio::time::timeout(settings.start_timeout, tree.next_exit()).await {
        Ok(Some(0)) => return Ok(Some(tree)),
        Ok(Some(status)) => format!("exited with status {status}"),
        Ok(None) => "was killed".to_owned(),
        Err(_) => format!("did not end within {} s", settings.start_timeout.as_secs()),
    };
    tree.end().await;
    tree.ended().await;
    Err(failed(why).with_log(settings.variables.redact(&tree.log.text())))
}
