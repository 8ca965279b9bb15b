//! A user's program, written against the first release's `Rewrite` and the types that it needs.
//!
//! It stands for code that we cannot change. If it stops compiling, mend the library, not this file.

use luthier_model::{Expectation, FileError, Graph, Step, Suite, Test};
use luthier_repair::{
    Cause, Change, Check, Comparison, Decisions, Edit, Method, Repair, Repairer, Rewrite,
    Transformation, Unrepairable, Verdict,
};

use crate::{FIRST, fixture};

const FAX: &str = "main > File > Send by fax";

/// The manual's example, word for word.
struct PrintBecomesExport;

impl Rewrite for PrintBecomesExport {
    /// How many of `steps` to replace, and with what.
    fn rewrite(&self, steps: &[Step]) -> Option<(usize, Vec<Step>)> {
        (steps[0].event == "main > Print").then(|| (1, vec![Step::new("main > File > PDF")]))
    }
}

/// Replaces two steps, with each method of `Step`.
struct FaxBecomesHeading;

impl Rewrite for FaxBecomesHeading {
    fn rewrite(&self, steps: &[Step]) -> Option<(usize, Vec<Step>)> {
        let [menu, item, ..] = steps else { return None };
        if !menu.acts_like(&Step::new("main > File")) || item.bare() != Step::new(FAX) {
            return None;
        }
        let text = item.value().map_or(item.describe(), str::to_owned);
        let mut heading = Step::new(String::from("main > Heading")).with_value(Some(text));
        heading.exits = item.exits;
        heading.at = item.at;
        Some((2, vec![heading]))
    }
}

fn models() -> Result<[Graph; 2], FileError> {
    let old = Graph::load(&fixture(FIRST, "recorded/rip/files/old.json"))?;
    let new = Graph::load(&fixture(FIRST, "recorded/regress/files/next/model.json"))?;
    Ok([old, new])
}

fn test_of(events: &[&str]) -> Test {
    Test {
        name: "mine".into(),
        state: None,
        tags: Vec::new(),
        at_start: Vec::new(),
        steps: events.iter().copied().map(Step::new).collect(),
        repaired_from: None,
        lost: None,
        inserted: None,
    }
}

/// It has no wildcard, since a user's `match` need not have one.
fn describe(edit: &Edit) -> String {
    match *edit {
        Edit::Kept { from, to } => format!("kept {from} as {to}"),
        Edit::Inserted { to } => format!("inserted {to}"),
        Edit::Written { to } => format!("wrote {to}"),
        Edit::Dropped { from } => format!("dropped {from}"),
        Edit::Lost { from } => format!("lost {from}"),
    }
}

#[test]
fn a_program_repairs_a_suite_with_its_own_rules_and_saves_it() -> Result<(), FileError> {
    let [old, new] = models()?;
    let suite = Suite::load(&fixture(FIRST, "inputs/tests.toml"))?;
    let decisions = Decisions::load(&fixture(FIRST, "inputs/every-decision.toml"))?;
    let comparison = Comparison::new(&old, &new, &decisions, Method::Faithful);
    let mut repairer = Repairer::new(&comparison)
        .with_rewrite(&PrintBecomesExport)
        .with_rewrite(&FaxBecomesHeading);

    let fax: &Test = &suite.tests[1];
    let Check { verdict, causes, unrepairable } = repairer.check(fax);
    assert_eq!((verdict, unrepairable), (Verdict::Repairable, None));
    assert_eq!(causes, [Cause { step: 2, change: Change::Deleted(FAX.into()) }]);

    let repair: Repair = repairer.repairs(fax, 1).unwrap().remove(0);
    assert!(repair.is_faithful());
    assert_eq!(repair.kept(), [Some(0), None]);
    let edits: Vec<String> = repair.edits.iter().map(describe).collect();
    assert_eq!(edits, ["kept 0 as 0", "dropped 1", "dropped 2", "wrote 1"]);
    assert_eq!(repair.test.steps[1].value(), Some(FAX));
    assert_eq!(repair.test.repaired_from.as_deref(), Some("fax"));
    assert_eq!(repairer.check(&repair.test).verdict, Verdict::Usable);

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("repaired.jsonl");
    Suite::save(&file, [&repair.test])?;
    let saved = Suite::load(&file)?.tests.remove(0);
    assert_eq!((saved.state(), saved.steps[1].value()), ("default", Some(FAX)));
    Ok(())
}

#[test]
fn a_program_reads_the_expectations_that_a_repair_keeps() -> Result<(), FileError> {
    let [old, new] = models()?;
    let suite = Suite::load(&fixture(FIRST, "inputs/tests.toml"))?;
    let decisions = Decisions::default();
    let comparison = Comparison::new(&old, &new, &decisions, Method::Faithful);

    let repair = Repairer::new(&comparison).repairs(&suite.tests[0], 1).unwrap().remove(0);
    let loud = Expectation {
        target: "main > Text".into(),
        cell: None,
        text: Some("LOUD".into()),
        matches: None,
        enabled: None,
        selected: None,
        shown: None,
        rows: None,
        capture: None,
    };
    assert_eq!(repair.test.expectations().collect::<Vec<_>>(), [&loud]);
    assert_eq!(repair.test.steps.last().unwrap().then, [loud]);
    Ok(())
}

#[test]
fn the_classic_method_uses_no_rule() -> Result<(), FileError> {
    let [old, new] = models()?;
    let decisions = Decisions::default();
    let comparison = Comparison::new(&old, &new, &decisions, Method::Classic);
    let mut repairer = Repairer::new(&comparison).with_rewrite(&FaxBecomesHeading);

    let test = test_of(&["main > File", FAX, "main > Text"]);
    let Repair { test, transformations, .. } = repairer.repairs(&test, 1).unwrap().remove(0);
    let used: &[Transformation] = &transformations;
    assert_eq!((used.len(), test.lost), (1, Some(vec![FAX.to_owned()])));

    let broken_tail = test_of(&["main > File", FAX]);
    assert_eq!(repairer.check(&broken_tail).verdict, Verdict::Unrepairable);
    assert_eq!(repairer.repairs(&broken_tail, 1).err(), Some(Unrepairable::NoTransformation));
    Ok(())
}
