//! Makes a batch in warm processes, and again in fresh ones if it has met trouble that may not be
//! the app's own. All that the first try saw is then thrown away, so none of it gets into the model.

use std::collections::HashSet;

use super::explorer::{Pass, make_batch};
use crate::Launcher;
use crate::rip::probe::{Batch, Finding, Report};
use crate::rip::scheduler::Shared;
use crate::warm_launches::Process;

pub async fn explore<L: Launcher>(shared: &Shared<'_, L>, batch: Batch) -> Report {
    let inherited = batch.probes.iter().map(|it| shared.inheritance?.probe(it, &batch.places));
    let inherited = Vec::from_iter(inherited);
    let on_probe = || (shared.on_probe)(&shared.planner.borrow());
    let process = if shared.warm.is_on() { Process::Warm } else { Process::Fresh };
    let mut pass = make_batch(shared, (batch.clone(), inherited.clone()), process, &on_probe).await;

    // One probe for each trouble is enough to show that it is the app's own.
    let mut asked = HashSet::new();
    let mut doubted = doubts(shared, &pass);
    doubted.retain(|(_, trouble)| asked.insert(trouble.clone()));
    doubted.dedup_by_key(|(position, _)| *position);
    if !doubted.is_empty() {
        let probes = doubted.iter().map(|&(position, _)| batch.probes[position].clone()).collect();
        let sample = (Batch { probes, ..batch.clone() }, vec![None; doubted.len()]);
        pass.add_cost_of(make_batch(shared, sample, Process::Fresh, &|| ()).await);
    }
    if !doubts(shared, &pass).is_empty() && !shared.abort.is_requested() {
        let mut again = make_batch(shared, (batch, inherited), Process::Fresh, &|| ()).await;
        if let Some((_, trouble)) = doubts(shared, &pass).first() {
            shared.warm.saw_only_in_a_warm_process(trouble);
        }
        again.add_cost_of(pass);
        pass = again;
    }

    let unconfirmed = doubts(shared, &pass);
    let Pass { mut report, logbook, .. } = pass;
    if unconfirmed.is_empty() {
        logbook.write(shared, &mut report);
        return report;
    }
    // The rip was stopped before it could ask.
    for (position, _) in unconfirmed {
        report.probes[position].1 = None;
    }
    Report { glimpses: Vec::new(), ..report }
}

impl Pass {
    fn add_cost_of(&mut self, other: Self) {
        self.report.launches += other.report.launches;
        self.report.failure = self.report.failure.take().or(other.report.failure);
    }
}

/// Each trouble that only warm processes have shown so far, with the position of its probe.
fn doubts<L>(shared: &Shared<'_, L>, pass: &Pass) -> Vec<(usize, String)> {
    let mut doubts = Vec::new();
    for &position in &pass.made_warm {
        let troubles = pass.report.probes[position].1.iter().flat_map(troubles_in);
        let unseen = troubles.filter(|trouble| !shared.warm.is_the_apps_own(trouble));
        doubts.extend(unseen.map(|trouble| (position, trouble)));
    }
    doubts
}

/// The exceptions that a probe threw or printed, and the errors that it showed.
pub(super) fn troubles_in(finding: &Finding) -> Vec<String> {
    let mut troubles = Vec::new();
    for transition in finding.transitions() {
        troubles.extend(transition.fault.clone());
        troubles.extend(transition.signs.traces.iter().map(|trace| trace.exception.clone()));
        troubles.extend(transition.signs.errors.iter().cloned());
        troubles.extend(transition.changes.iter().flat_map(|change| change.errors.iter().cloned()));
    }
    troubles
}
