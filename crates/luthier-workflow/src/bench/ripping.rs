//! A rip as every job makes it: configured, corrected and linked.

use luthier_drive::{Inheritance, LaunchError, Launcher, Part, Pattern, RipOptions};
use luthier_model::{FileError, Graph, Model};

use super::Bench;
use crate::{Failure, Progress, Ripped};

impl<L: Launcher> Bench<L> {
    /// Rips with the job's `options`, to which the configuration adds its states and patterns.
    /// `None` if the rip ended before it found anything, which [`Self::finish`] then explains.
    pub async fn rip(&mut self, options: RipOptions) -> Result<Option<Ripped>, Failure> {
        self.rip_as_configured(&self.configured(options)?, None).await
    }

    pub(super) async fn rip_as_configured(
        &mut self,
        options: &RipOptions,
        inheritance: Option<&Inheritance>,
    ) -> Result<Option<Ripped>, Failure> {
        let show = |progress| self.stream.progress(Progress::Rip(progress));
        show(luthier_drive::Progress::default());
        let (launcher, stop) = (&self.launcher, &self.interrupt);
        let rip =
            luthier_drive::rip(launcher, &self.options, options, inheritance, stop, show).await;
        self.stream.progress(Progress::Ended);
        if let Some(fault) = &rip.start_fault {
            self.warn_of_start_fault(fault);
        }
        self.failed_launch = rip.failure;

        let mut model = rip.model;
        if model.events.iter().all(|event| event.id.ends_with(" @close")) {
            let why = match model.incomplete {
                true => "the budget ran out before the app had started",
                false => "the rip found nothing to operate in the app's windows",
            };
            self.failed_launch.get_or_insert(LaunchError::new(why));
            return Ok(None);
        }
        if !model.incomplete {
            self.warn_of_unused_patterns(&model);
        }
        for misfit in self.profile.corrections.apply(&mut model) {
            self.stream.warn(format_args!("a correction was not applied: {misfit}"));
        }
        model.environment = Some(self.profile.environment.clone());
        match model.linked().and_then(Graph::new) {
            Ok(graph) => Ok(Some(Ripped { graph, screens: rip.screens })),
            Err(why) => Err(Failure::Launch(format!("the rip contradicts itself: {why}"))),
        }
    }

    pub(super) fn configured(&self, options: RipOptions) -> Result<RipOptions, Failure> {
        let profile = &self.profile;
        if profile.reaches_real_data {
            let why = "allows the network, and a rip clicks everything, Delete included; \
                       if the server's data can be thrown away, set `disposable = true` in [server]";
            return Err(FileError::new(&profile.config_file, why).into());
        }
        if let Some((_, Part::State(state))) = &options.merge {
            self.check_state(state).map_err(Failure::Usage)?;
        }
        let removed = profile.corrections.remove_events.iter().map(|id| Pattern::new(id));
        let states = self.states();
        let mut follow = options.follow;
        // That a test's state is gone shows when the models are compared.
        follow.retain(|test| states.iter().any(|state| state == test.state()));
        follow.retain(|test| !test.is_skipped());
        Ok(RipOptions {
            states,
            follow,
            leave_alone: profile.leave_alone.iter().cloned().chain(removed).collect(),
            values: profile.values.clone(),
            is_shallow: profile.is_shallow,
            needs_fresh_processes: profile.needs_fresh_processes,
            ..options
        })
    }

    fn warn_of_unused_patterns(&self, model: &Model) {
        let of_values = self.profile.values.iter().map(|(pattern, _)| pattern);
        for pattern in self.profile.leave_alone.iter().chain(of_values) {
            if !model.events.iter().any(|event| pattern.fits(event)) {
                let (file, pattern) = (self.profile.config_file.display(), pattern.as_str());
                self.stream.warn(format_args!("{file}: \"{pattern}\" fits no event or window"));
            }
        }
        for id in &self.profile.corrections.remove_events {
            let pattern = Pattern::new(id);
            if !model.events.iter().any(|event| pattern.fits(event)) {
                self.stream.warn(format_args!(
                    "a correction was not applied: `remove_events` has \"{id}\", which fits no event"
                ));
            }
        }
    }
}
