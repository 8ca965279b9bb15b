//! Rips and replays that note what each launch depended on.

use std::path::Path;
use std::rc::Rc;

use luthier_drive::{Inheritance, InheritanceSummary, Launcher, RipLog, RipOptions, Tracing};
use luthier_model::DEFAULT_STATE;
use luthier_model::footprint::{Inventory, Untraced};

use super::Bench;
use crate::{Failure, Ripped};

/// A rip, and what it has for the next one.
pub struct LoggedRip {
    pub ripped: Ripped,
    /// `None` if it kept no footprints.
    pub log: Option<RipLog>,
    /// `None` if it had no earlier footprints to go by.
    pub inheritance: Option<InheritanceSummary>,
}

/// A model to inherit from.
pub struct Ancestor<'a> {
    pub file: &'a Path,
    pub ripped: &'a Ripped,
    /// The user has named it for that, and so should hear if it has nothing to give.
    pub is_asked_for: bool,
}

impl LoggedRip {
    pub fn save(&self, model: &Path) -> Result<(), luthier_model::FileError> {
        self.ripped.save(model)?;
        match &self.log {
            // A device such as /dev/stdout has no file beside it.
            Some(log) if model.is_file() => log.save(model),
            _ => Ok(()),
        }
    }
}

impl<L: Launcher> Bench<L> {
    /// If it succeeds, launches keep footprints from now on.
    pub(crate) async fn take_inventory(&self, state: &str) -> Result<Rc<dyn Inventory>, Untraced> {
        luthier_drive::take_inventory(&self.launcher, &self.options, state, &self.interrupt).await
    }

    /// As [`Self::rip`], but it probes only what may have changed since an `ancestor`.
    pub(crate) async fn rip_with_a_log(
        &mut self,
        options: RipOptions,
        ancestor: Option<Ancestor<'_>>,
    ) -> Result<Option<LoggedRip>, Failure> {
        let options = self.configured(options)?;
        let keeps_footprints = self.keeps_footprints_in(&options);
        let is_of_use = |it: &&Ancestor| keeps_footprints || it.is_asked_for;
        let earlier = ancestor.as_ref().filter(is_of_use).and_then(|it| self.log_of(it));
        let has_an_earlier_log = earlier.is_some();
        let (mut inheritance, mut untraced) = (None, None);
        if keeps_footprints {
            let state = options.states.first().map_or(DEFAULT_STATE, String::as_str);
            match self.take_inventory(state).await {
                Ok(it) => inheritance = Some(Inheritance::new(earlier.unwrap_or_default(), it)),
                Err(why) => untraced = Some(why),
            }
        }
        let ripped = self.rip_as_configured(&options, inheritance.as_ref()).await;
        self.launcher.set_tracing(Tracing::Off);

        let Some(mut ripped) = ripped? else { return Ok(None) };
        if let Some(why) = untraced.filter(|_| !self.has_stopped()) {
            self.stream.note(format_args!("the rip has kept no footprints, as {why}"));
        }
        let (log, summary) = inheritance.map(Inheritance::finish).unzip();
        let inheritance = summary.filter(|_| has_an_earlier_log);
        if let Some(ancestor) =
            ancestor.filter(|_| inheritance.as_ref().is_some_and(|it| it.inherited > 0))
        {
            ripped.add_missing_pictures(&ancestor.ripped.screens);
        }
        Ok(Some(LoggedRip { ripped, log, inheritance }))
    }

    /// A log only saves time, so one that cannot be read is no reason to stop.
    fn log_of(&self, Ancestor { file, is_asked_for, .. }: &Ancestor) -> Option<RipLog> {
        let log = RipLog::load(file);
        let lack = match &log {
            Err(why) => Some(why.to_string()),
            Ok(None) if *is_asked_for => {
                Some(format!("there is no {}", RipLog::file_beside(file).display()))
            }
            Ok(_) => None,
        };
        if let Some(lack) = lack {
            self.stream.note(format_args!("everything is probed again: {lack}"));
        }
        log.ok().flatten()
    }

    fn keeps_footprints_in(&self, options: &RipOptions) -> bool {
        // Following tests is never inherited, and with no budget left nothing else is done.
        let is_partial = options.merge.is_some() || options.budget.is_some_and(|it| it.is_zero());
        !is_partial && !self.profile.is_without_footprints && self.launcher.can_keep_footprints()
    }
}
