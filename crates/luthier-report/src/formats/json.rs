//! The one document that `--json` prints. Its fields are part of the contract.

use luthier_drive::TestResult;
use luthier_model::FileError;
use luthier_model::Test;
use luthier_plan::{Tally, Target};
use luthier_repair::{Check, Impact, Pending, RepairResult, Undecided, Verdict, Weight};
use luthier_workflow::audit::{self, Discrepancy, DiscrepancyKind};
use luthier_workflow::offline::diff::MatchedIds;
use luthier_workflow::offline::review::{self, Question};
use luthier_workflow::offline::{coverage, impact};
use luthier_workflow::regress::{self, Standing};
use luthier_workflow::{Conclusion, CoverageFigures, Listener, Update, generate, replay, rip};
use serde::Serialize;
use serde_json::{Value, json};

use crate::output::print_json;
use crate::wording;

/// Prints the document when the job has concluded.
#[derive(Default)]
pub struct Json {
    /// What `check` or `repair` has said of each test.
    tests: Vec<TestVerdict>,
}

#[derive(Serialize)]
struct TestVerdict {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<String>,
    verdict: Verdict,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    undecided: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    undecided_because: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    causes: Vec<String>,
    /// Why it has no repair.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repairs: Option<usize>,
    /// Whether its best repair is.
    #[serde(skip_serializing_if = "Option::is_none")]
    faithful: Option<bool>,
}

/// A suite may have a million tests, so these documents are written without a copy of them.
#[derive(Serialize)]
struct WithTests<'a, Totals> {
    #[serde(flatten)]
    totals: Totals,
    tests: &'a [TestVerdict],
    #[serde(skip_serializing_if = "Option::is_none")]
    pending: Option<&'a [Pending]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failures: Option<&'a [TestResult]>,
}

impl TestVerdict {
    fn new(
        test: &Test,
        place: Option<&str>,
        verdict: Verdict,
        undecided: Option<&Undecided>,
    ) -> Self {
        Self {
            name: test.name.clone(),
            place: place.map(str::to_owned),
            verdict,
            undecided: undecided.is_some(),
            undecided_because: undecided.map(ToString::to_string),
            causes: Vec::new(),
            reason: None,
            repairs: None,
            faithful: None,
        }
    }

    fn checked(self, check: &Check) -> Self {
        Self {
            causes: check.causes.iter().map(ToString::to_string).collect(),
            reason: check.unrepairable.map(|why| why.to_string()),
            ..self
        }
    }

    fn repaired(self, result: &RepairResult) -> Self {
        let best = result.repairs().first();
        Self {
            reason: match result {
                RepairResult::Unrepairable(why) => Some(why.to_string()),
                _ => None,
            },
            repairs: best.map(|_| result.repairs().len()),
            faithful: best.map(|repair| repair.is_faithful()),
            ..self
        }
    }
}

impl Listener for Json {
    fn update(&mut self, update: &Update) {
        match update {
            Update::Checked { test, place, check, undecided } => {
                self.tests
                    .push(TestVerdict::new(test, *place, check.verdict, *undecided).checked(check));
            }
            Update::Repaired { original, place, result, undecided } => {
                let verdict = TestVerdict::new(original, *place, result.verdict(), *undecided);
                self.tests.push(verdict.repaired(result));
            }
            _ => {}
        }
    }

    fn conclude(&mut self, conclusion: Conclusion) -> Result<(), FileError> {
        let tests = &self.tests;
        match conclusion {
            Conclusion::Accept(summary) => {
                print_json(&json!({ "accepted": summary.accepted, "dry_run": summary.is_dry_run }));
            }
            Conclusion::Audit(summary) => print_json(&of_audit(summary)),
            Conclusion::Check(totals) => {
                print_json(&WithTests { totals, tests, pending: None, failures: None });
            }
            Conclusion::Coverage(summary) => print_json(&of_coverage(summary)),
            Conclusion::Diff(summary) => print_json(summary),
            Conclusion::Generate(summary) => print_json(&of_generate(summary)),
            Conclusion::Impact(summary) => print_json(&of_impact(summary)),
            Conclusion::Merge(summary) => {
                print_json(&json!({ "tests": summary.results, "not_run": 0, "run": summary.run }));
            }
            Conclusion::Record(summary) => print_json(&json!({ "tests": summary.tests })),
            Conclusion::Regress(summary) => print_json(&of_regress(summary)),
            Conclusion::Repair(summary) => print_json(&WithTests {
                totals: summary.totals,
                tests,
                pending: Some(&summary.pending),
                failures: Some(&summary.failures),
            }),
            Conclusion::Replay(summary) => print_json(&of_replay(summary)),
            Conclusion::Review(summary) => print_json(&of_review(summary)),
            Conclusion::Rip(summary) => print_json(&of_rip(summary)),
            Conclusion::Select(summary) => {
                let names: Vec<&String> = summary.selected.iter().map(|test| &test.name).collect();
                print_json(&json!({ "selected": names, "total": summary.total }));
            }
            Conclusion::Smoke(summary) => print_json(&summary.document()),
        }
        Ok(())
    }
}

fn of_audit(summary: &audit::Summary) -> Value {
    let explanation = |Discrepancy { name, kind, cause, .. }: &Discrepancy| {
        let finding = wording::discrepancy(*kind);
        json!({ "name": name, "finding": finding, "cause": cause })
    };
    json!({
        "agree": summary.agree(),
        "usable_and_ran": summary.usable_and_ran,
        "unusable_and_blocked": summary.unusable_and_blocked,
        "missed": summary.names(DiscrepancyKind::Missed),
        "false_alarms": summary.names(DiscrepancyKind::FalseAlarm),
        "inconclusive": summary.names(DiscrepancyKind::Inconclusive),
        "not_run": summary.tests.len() - summary.results.len(),
        "explanations": Value::from_iter(summary.discrepancies.iter().map(explanation)),
    })
}

fn of_coverage(coverage::Summary { graph, tests, coverage }: &coverage::Summary) -> Value {
    let id = |event: usize| &graph.events()[event].id;
    let ids = |target| match target {
        Target::Event(event) => json!(id(event)),
        Target::Edge(from, to) | Target::Pair(from, to) => json!([id(from), id(to)]),
    };
    let uncovered = |tally: &Tally| tally.uncovered().map(ids).collect();
    let mut document = json!(CoverageFigures::of(coverage));
    document["events"]["uncovered"] = uncovered(&coverage.events);
    document["edges"]["uncovered"] = uncovered(&coverage.edges);
    let reason =
        |target: Target| Some((target.describe(graph), json!(coverage.why_out_of_reach(target)?)));
    document["events"]["reasons"] =
        Value::Object(coverage.events.uncovered().filter_map(reason).collect());
    document["illegal"] = coverage.illegal.iter().map(|&(test, _)| &*tests[test].name).collect();
    document
}

fn of_generate(summary: &generate::Summary) -> Value {
    let mut document = json!(summary.coverage);
    document["tests"] = json!(summary.written);
    document["left_out"] = json!(summary.left_out);
    document["crashed_or_froze"] = json!(summary.crashed_or_froze);
    document
}

fn of_impact(summary: &impact::Summary) -> Value {
    let event = |(id, weight): &(&str, Weight)| {
        let Weight { dominates, post_dominates } = weight;
        json!({ "id": id, "dominates": dominates, "post_dominates": post_dominates })
    };
    let change = |Impact { change, weight, tests }: &Impact| {
        let names: Vec<&String> = tests.iter().map(|test| &test.name).collect();
        json!({ "change": change.to_string(), "weight": weight, "tests": names })
    };
    match summary {
        impact::Summary::Events(all) => {
            json!({ "events": Value::from_iter(all.iter().map(event)) })
        }
        impact::Summary::Changes(all) => {
            json!({ "changes": Value::from_iter(all.iter().map(change)) })
        }
    }
}

fn of_regress(summary: &regress::Summary) -> Value {
    let regress::Summary { comparison, regression, baseline, .. } = summary;
    let standings = regression.standings().into_iter();
    let retired = standings.filter(|(_, standing)| *standing == Standing::Retired);
    json!({
        "suite": regression.repaired.totals(),
        "standings": regression.tally(),
        "retired": Vec::from_iter(retired.map(|(test, _)| &test.name)),
        "new": regression.added.len(),
        "probes": summary.inheritance,
        "pending": regression.pending,
        "doubtful": MatchedIds::all(comparison, comparison.doubtful()),
        "tests": summary.results,
        "changes": baseline.changes,
        "masked": baseline.masked,
        "without_baseline": baseline.without_baseline,
        "source_edits": summary.source_edits,
        "updated": Vec::from_iter(summary.updated.iter().map(|file| file.to_string_lossy())),
    })
}

fn of_replay(summary: &replay::Summary) -> Value {
    let mut document = match &summary.coverage {
        Some((_, coverage)) => json!(CoverageFigures::of(coverage)),
        None => json!({}),
    };
    document["run"] = json!(summary.run);
    document["tests"] = json!(summary.results);
    document["not_run"] = json!(summary.not_run);
    document["changes"] = json!(summary.baseline.changes);
    document["masked"] = json!(summary.baseline.masked);
    document["without_baseline"] = json!(summary.baseline.without_baseline);
    if let Some(code) = &summary.code {
        document["code"] =
            json!({ "hit": code.hit, "probes": code.probes, "classes": code.classes });
    }
    document
}

fn of_review(summary: &review::Summary) -> Value {
    let question = |question: &Question| match question {
        Question::Match { old, new, .. } => json!({ "kind": "match", "event": old, "new": new }),
        Question::News(pending) => json!(pending),
    };
    json!({ "decided": summary.decided, "open": Value::from_iter(summary.open.iter().map(question)) })
}

fn of_rip(summary: &rip::Summary) -> Value {
    let rip::Summary { file, ripped, .. } = summary;
    let model = ripped.graph.model();
    json!({
        "model": file.to_string_lossy(),
        "windows": model.windows.len(),
        "events": model.events.len(),
        "edges": ripped.graph.edge_count(),
        "incomplete": model.incomplete,
        "unexplored": model.unexplored,
        "unoperated": model.unoperated,
        "followed": model.trails.len(),
        "strayed": summary.strays(),
        "probes": summary.inheritance,
    })
}
