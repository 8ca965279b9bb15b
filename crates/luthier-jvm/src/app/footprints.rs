//! The end of a launch that is asked what it depended on.

use std::path::PathBuf;
use std::rc::Rc;

use luthier_drive::{Options, Snapshot, Tracing, Variables};
use luthier_model::footprint::{Footprint, Untraced};
use tokio::time::timeout;

use super::JvmApp;
use super::ending::LAST_REQUEST;
use crate::Settings;
use crate::footprint::{Evidence, JvmInventory};
use crate::protocol::Message;
use crate::protocol::request::{FootprintExtent, WriteFootprint};
use crate::run_folder::CHANNELS;

/// A digest would give a short secret away, and without one its change would go unnoticed.
const SECRET: &str = "the app is given a secret, of which no digest is kept";

fn starts_with_a_secret(settings: &Settings, state: &str) -> bool {
    let command = settings.program.words_of_the_launcher();
    let args = settings.states.get(state).into_iter().flat_map(|state| &state.args);
    let mut texts =
        command.iter().chain(&settings.jvm_args).chain(settings.env.values()).chain(args);
    texts.any(|text| Variables::names_a_secret(text))
}

impl JvmApp {
    pub(super) fn note_what_shows(&mut self, snapshot: &mut Snapshot) {
        if self.shared.tracing.get() == Tracing::Footprints {
            for text in snapshot.texts_mut() {
                if !text.is_empty() && !self.shown.contains(text) {
                    self.shown.insert(text.clone());
                }
            }
        }
    }

    pub(super) async fn work_out_the_footprint(&mut self) -> Footprint {
        let inventory = self.shared.inventory.borrow().clone();
        let evidence = self.gather_evidence(FootprintExtent::Alone).await;
        inventory.ok_or_else(|| Untraced("no inventory was taken".into()))?.footprint(&evidence?)
    }

    pub(super) async fn end_with_inventory(
        mut self,
        options: &Options,
    ) -> Result<Rc<JvmInventory>, Untraced> {
        let shared = Rc::clone(&self.shared);
        let evidence = self.gather_evidence(FootprintExtent::WithAnInventory).await;
        let inventory = evidence.and_then(|evidence| {
            JvmInventory::new(evidence, (&shared.settings, options), |text| self.clean(text))
                .map(Rc::new)
        });
        self.end().await;
        *shared.inventory.borrow_mut() = inventory.clone().ok();
        inventory
    }

    async fn gather_evidence(&mut self, extent: FootprintExtent) -> Result<Evidence, Untraced> {
        if self.has_used_a_secret.get()
            || starts_with_a_secret(&self.shared.settings, &self.launch.state)
        {
            return Err(Untraced(SECRET.into()));
        }
        for jvm in self.jvms.clone() {
            let _ = timeout(LAST_REQUEST, self.have_it_written(jvm, extent)).await;
        }
        let mut evidence = Evidence::read(&self.launch.folder.join(CHANNELS), self.launch.began)?;
        evidence.shown = std::mem::take(&mut self.shown);
        evidence.own_files.push(PathBuf::from(&self.launch.inside));
        evidence.own_files.extend(self.launch.sharing.iter().filter_map(|it| it.agent.clone()));
        evidence.drop_keys(|key| self.clean(key) != key);
        Ok(evidence)
    }

    /// A JVM that has exited has done so by itself.
    async fn have_it_written(&mut self, jvm: usize, extent: FootprintExtent) {
        let is_written = |message: &Message| matches!(message, Message::Written(_));
        self.ask_at_once(jvm, &WriteFootprint { extent }, is_written).await;
    }
}
