//! The contents that each job's conclusion gives.

use luthier_model::text::count;
use luthier_plan::Coverage;
use luthier_repair::Pending;
use luthier_workflow::audit::{self, Discrepancy, DiscrepancyKind};
use luthier_workflow::shards::merge;
use luthier_workflow::smoke::{self, FindingKind};
use luthier_workflow::{Conclusion, Project, regress, replay, rip};

use super::{AuditTable, Contents, Verdict};
use crate::formats::html::{Atlas, Changes, Release};
use crate::step_diffs;
use crate::wording::{self, Notice};

impl<'a> Contents<'a> {
    /// `None` for a job that has no report files.
    pub(crate) fn of(conclusion: Conclusion<'a>, project: &Project) -> Option<Self> {
        let contents = match conclusion {
            Conclusion::Audit(summary) => of_audit(summary),
            Conclusion::Merge(summary) => of_merge(summary),
            Conclusion::Regress(summary) => of_regress(summary),
            Conclusion::Replay(summary) => of_replay(summary),
            Conclusion::Rip(summary) => of_rip(summary),
            Conclusion::Smoke(summary) => of_smoke(summary),
            _ => return None,
        };
        Some(Self {
            has_findings: conclusion.has_findings(),
            verdict: Verdict::of(conclusion, project)?,
            corrections_file: project.corrections_file.clone(),
            ..contents
        })
    }
}

fn of_rip<'a>(summary: &rip::Summary<'a>) -> Contents<'a> {
    let notice = |(gap, ids): (rip::Gap, Vec<&str>)| {
        let (gap, events) = (wording::gap(gap), count(ids.len(), "event"));
        ("rip", format!("{gap} ({events}, such as {})", ids[0]))
    };
    let strays = summary.strays().into_iter().map(|stray| ("strayed", wording::stray(&stray)));
    Contents {
        title: format!("Model {}", summary.file.display()),
        summary: [vec![wording::rip(&summary.ripped.graph)], wording::extent_of_a_rip(summary)]
            .concat(),
        notices: strays.chain(summary.gaps().into_iter().map(notice)).collect(),
        atlas: Some(Atlas::of(summary.ripped)),
        ..Contents::default()
    }
}

fn of_replay<'a>(summary: &'a replay::Summary) -> Contents<'a> {
    let baseline = &summary.baseline;
    let atlas = summary.coverage.as_ref().map(|(model, tests)| Atlas::of(model).covered_by(tests));
    Contents {
        title: format!("Replay of {}", summary.job.suite.display()),
        summary: wording::replay(summary),
        notices: each("changed", &baseline.changes)
            .chain(each("masked", &baseline.masked))
            .collect(),
        results: summary.results.iter().collect(),
        atlas,
        ..Contents::default()
    }
}

fn of_merge(summary: &merge::Summary) -> Contents<'_> {
    Contents {
        title: format!("Replay in {}", count(summary.shards, "shard")),
        summary: vec![wording::outcomes(&summary.results, 0)],
        results: summary.results.iter().collect(),
        ..Contents::default()
    }
}

fn of_audit<'a>(summary: &'a audit::Summary) -> Contents<'a> {
    let notice = |Discrepancy { name, place, kind, cause }: &Discrepancy| {
        (wording::discrepancy(*kind), format!("{}: {cause}", wording::test(name, place.as_deref())))
    };
    let release = Release::new(
        summary.comparison,
        (&summary.job.models.old, &summary.old_screens),
        (&summary.job.models.new, &summary.new_screens),
    );
    Contents {
        title: format!("Audit of {}", summary.job.suite.display()),
        summary: vec![wording::audit(summary)],
        notices: summary.discrepancies.iter().map(notice).collect(),
        audit: Some(AuditTable {
            usable_and_ran: summary.usable_and_ran,
            missed: summary.names(DiscrepancyKind::Missed).len(),
            false_alarms: summary.names(DiscrepancyKind::FalseAlarm).len(),
            unusable_and_blocked: summary.unusable_and_blocked,
        }),
        results: summary.results.iter().collect(),
        atlas: Some(Atlas::comparing(&release)),
        changes: Some(Changes { release, tests: summary.tests, pending: &[] }),
        ..Contents::default()
    }
}

fn of_regress<'a>(summary: &'a regress::Summary) -> Contents<'a> {
    let regress::Summary { comparison, regression, old_screens, new_screens, tests, .. } = *summary;
    let notices = summary.notices.iter().map(|notice| (notice.topic.word(), notice.text.clone()));
    let release = Release::new(
        comparison,
        (&summary.job.old, old_screens),
        (&summary.outputs.model, new_screens),
    );
    let coverage = Coverage::of(comparison.new, regression.suite());
    Contents {
        title: format!("Regression of {}", summary.job.suite.display()),
        summary: wording::regress(summary),
        to_review: Pending::lines(&regression.pending),
        notices: notices.chain(each("masked", &summary.baseline.masked)).collect(),
        results: summary.results.iter().collect(),
        repairs: regression.repaired.iter().flat_map(step_diffs::of_test).collect(),
        atlas: Some(Atlas::comparing(&release).covered_by(&coverage)),
        changes: Some(Changes { release, tests, pending: &regression.pending }),
        ..Contents::default()
    }
}

fn of_smoke<'a>(summary: &'a smoke::Summary) -> Contents<'a> {
    Contents {
        title: "Smoke test".into(),
        summary: wording::smoke(summary),
        notices: wording::other_findings(summary),
        results: summary.of_kind(FindingKind::New).map(|finding| &finding.result).collect(),
        atlas: Some(Atlas::of(summary.model).covered_by(&summary.coverage)),
        ..Contents::default()
    }
}

fn each(word: &'static str, texts: &[String]) -> impl Iterator<Item = Notice> {
    texts.iter().map(move |text| (word, text.clone()))
}
