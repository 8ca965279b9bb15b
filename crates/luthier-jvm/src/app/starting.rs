//! A fresh launch that ends before it has shown a window.

use std::io;

use luthier_model::HomeFiles;
use tokio::process::Command;

use super::JvmApp;
use crate::invocation::Invocation;
use crate::process_tree::ProcessTree;
use crate::run_digests::java_release;
use crate::run_folder::CHANNELS;
use crate::start_failures::{FailedStart, too_long_for_java_8};

/// What is kept of a launch in case it does not start.
#[derive(Default)]
pub(crate) struct FreshStart {
    /// The same launch without our tuning, and the test's own files.
    untuned: Option<(Command, HomeFiles)>,
    is_the_second_try: bool,
    has_options_too_long_for_java_8: bool,
}

impl FreshStart {
    /// `spare` is another supervisor's command. Fails if the agent is sure not to load.
    pub fn of(invocation: Invocation, files: &HomeFiles, mut spare: Command) -> io::Result<Self> {
        let is_too_long = invocation.tool_options().are_too_long_for_java_8();
        if is_too_long && java_release(invocation.settings).is_some_and(|release| release == "1") {
            return Err(io::Error::other(too_long_for_java_8()));
        }
        let untuned = invocation.sharing.is_some().then(|| {
            Invocation { sharing: None, ..invocation }.apply(&mut spare);
            (spare, files.clone())
        });
        Ok(Self { untuned, is_the_second_try: false, has_options_too_long_for_java_8: is_too_long })
    }
}

impl JvmApp {
    pub(super) fn ask_the_failed_start<T>(&self, question: impl FnOnce(&FailedStart) -> T) -> T {
        let Self { tree, launch, .. } = self;
        question(&FailedStart {
            log: &tree.log.whole().text,
            channels: &launch.folder.join(CHANNELS),
            has_options_too_long_for_java_8: launch.fresh_start.has_options_too_long_for_java_8,
        })
    }

    /// A JVM has shown a window.
    pub(super) fn note_the_start(&mut self) {
        let FreshStart { is_the_second_try, .. } = std::mem::take(&mut self.launch.fresh_start);
        if is_the_second_try {
            tracing::debug!("the app's Java refuses our tuning, so no later launch has it");
            self.shared.is_tuned.set(false);
        }
    }

    /// When all its processes have ended. Says whether it was started again.
    pub(super) fn try_without_tuning(&mut self) -> io::Result<bool> {
        // A crash with the app's archive has a remedy of its own, which keeps the other tunings.
        let untuned =
            self.launch.fresh_start.untuned.take().filter(|_| !self.crashed_with_its_archive());
        let is_worth_it = |_: &_| self.ask_the_failed_start(|it| it.may_have_refused_an_option());
        let Some((mut command, files)) = untuned.filter(is_worth_it) else { return Ok(false) };
        self.renew_the_folder()?;
        self.launch.folder.add(&files)?;
        self.launch.sharing = None;
        self.launch.fresh_start.is_the_second_try = true;
        self.tree = ProcessTree::spawn(&mut command)?;
        Ok(true)
    }
}
