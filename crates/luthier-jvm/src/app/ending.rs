//! The end of a launch: the JVM is killed, or a warm one rests until its app is started again.

use std::io;
use std::rc::Rc;
use std::time::Duration;

use luthier_drive::{Halt, Remains};
use tokio::time::timeout;

use super::JvmApp;
use crate::hooks;
use crate::protocol::request;
use crate::run_folder::{CLASS_LIST, COVERAGE};
use crate::warm::Recipe;

/// How long a JVM that is about to be killed gets for a last request.
pub(super) const LAST_REQUEST: Duration = Duration::from_secs(5);

impl JvmApp {
    fn log_the_requests(&mut self) {
        tracing::debug!("requests: {:.0?}", std::mem::take(&mut self.request_costs));
    }

    pub(super) async fn end(mut self) {
        self.log_the_requests();
        if self.shared.settings.jacoco.is_some() {
            if !self.jvms.is_empty() {
                let _ = timeout(LAST_REQUEST, self.ask(&request::WriteCoverage {})).await;
            }
            let data = std::fs::read(self.launch.folder.join(COVERAGE)).unwrap_or_default();
            self.shared.coverage.borrow_mut().add(&data);
        }
        self.tree.end().await;
        if self.crashed_with_its_archive() {
            self.shared.archives.borrow_mut().note_crash();
        }
        if self.launch.sharing.as_ref().is_some_and(|sharing| sharing.lists_classes) {
            let list = std::fs::read_to_string(self.launch.folder.join(CLASS_LIST));
            self.shared.archives.borrow_mut().add_class_list(&list.unwrap_or_default());
        }
        self.run_after_launch().await;
        self.release().await;
    }

    async fn run_after_launch(&mut self) {
        let (settings, seat) = (&self.shared.settings, &mut self.launch.seat);
        match hooks::run("after_launch", settings.after_launch.as_deref(), settings, seat.worker)
            .await
        {
            Ok(leftovers) => seat.leftovers.extend(leftovers),
            Err(error) => *self.shared.failed_hook.borrow_mut() = Some(error),
        }
        for mut tree in seat.leftovers.drain(..) {
            tree.end().await;
        }
    }

    /// Ends the JVM, and frees its seat.
    pub(crate) async fn release(mut self) {
        self.tree.end().await;
        self.place_pointer(None);
        self.shared.free_seats.borrow_mut().push(self.launch.seat);
    }

    /// The error says why this app cannot run in a warm JVM.
    pub(super) async fn rest(mut self, remains: Remains) -> Result<(), String> {
        let is_stuck =
            self.has_frozen || matches!(self.halt, Some(Halt::Deadlocked(_) | Halt::Broken(_)));
        if is_stuck || !self.launch.is_warm {
            let can_tell = self.launch.gives_a_recipe && !is_stuck;
            let learnt = if can_tell { self.learn_recipe().await } else { Ok(()) };
            self.end().await;
            return learnt;
        }
        match timeout(LAST_REQUEST, self.ask(&request::StopApp { remains })).await {
            Ok(Ok(_)) => {
                self.log_the_requests();
                self.place_pointer(None);
                self.run_after_launch().await;
                Rc::clone(&self.shared).resting.borrow_mut().push(self);
            }
            refused => {
                tracing::debug!("replacing a warm JVM: {refused:?}");
                self.end().await;
            }
        }
        Ok(())
    }

    async fn learn_recipe(&mut self) -> Result<(), String> {
        // An app that has exited cannot be asked, and the next launch will do.
        if self.jvms.is_empty() {
            return Ok(());
        }
        let startup = match self.ask(&request::DescribeStartup {}).await {
            Err(Halt::Exited(_)) => return Ok(()),
            answer => answer.map_err(|why| why.to_string())?,
        };
        let recipe = Recipe::new(startup, &self.launch.inside)?;
        self.shared.recipes.borrow_mut().insert(self.launch.recipe_key(), recipe);
        Ok(())
    }

    pub(super) fn renew_the_folder(&self) -> io::Result<()> {
        let (launch, recipes) = (&self.launch, self.shared.recipes.borrow());
        let state = self.shared.settings.states.get(&launch.state).cloned().unwrap_or_default();
        launch.folder.renew(&state)?;
        let recipe = recipes.get(&launch.recipe_key()).filter(|_| launch.is_warm);
        recipe.map_or(Ok(()), |recipe| launch.folder.add_folders(&recipe.folders))
    }

    /// A failure shows in the first look at the app, which is then started in a fresh JVM.
    pub(crate) async fn restart(&mut self) {
        let renewed = self.renew_the_folder().map_err(|why| Halt::Broken(why.to_string()));
        self.tree.log.clear();
        self.faults.clear();
        self.halt = None;
        let started = self.ask(&request::StartApp {}).await;
        self.halt = self.halt.take().or(renewed.err()).or(started.err());
        self.started = false;
    }
}
