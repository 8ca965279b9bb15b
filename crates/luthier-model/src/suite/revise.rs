//! Puts repairs into the files that a suite came from, and leaves comments and layout as they are.
//!
//! An edit inside a shared sequence is made there, once, if that is right for every test that uses
//! the sequence. Otherwise the repaired tests get their steps written out.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use serde::Serialize;
use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::document::{Document, is_toml};
use super::sequences::Sequences;
use super::{Suite, Test};
use crate::files::{self, FileError};

/// What a test is to become. It has the original's expectations, in their order.
pub struct Revision<'a> {
    pub test: &'a Test,
    /// For each of its steps, the position of the original's step that it keeps.
    pub kept: Vec<Option<usize>>,
}

/// A list of steps in a file.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum List {
    Sequence(String),
    /// The test's position in the suite.
    Test(usize),
}

type Spot = (List, usize);

/// What happens at one position of a list.
#[derive(Clone, Default)]
struct Edit {
    /// As TOML, what is put before it.
    inserted: Vec<String>,
    renamed: Option<String>,
    /// A step's `value`, or an expectation's `cell`.
    new_value: Option<String>,
    removed: bool,
}

fn as_toml(line: impl Serialize) -> String {
    toml::Value::try_from(line).map(|value| value.to_string()).unwrap_or_default()
}

/// `spots` has one for each step and expectation of `old`, and then one for its end.
fn edits(old: &Test, revision: &Revision, spots: &[Spot]) -> BTreeMap<Spot, Edit> {
    let mut edits = BTreeMap::<Spot, Edit>::new();
    let (of_expectations, rest) = spots.split_at(old.at_start.len());
    let (mut of_expectations, mut of_steps) = (Vec::from_iter(of_expectations), Vec::new());
    let mut rest = rest.iter();
    for step in &old.steps {
        of_steps.extend(rest.next());
        of_expectations.extend(rest.by_ref().take(step.then.len()));
    }
    of_steps.extend(rest);

    let (mut next, mut inserted) = (0, Vec::new());
    let mut expected_so_far = revision.test.at_start.len();
    let steps = revision.test.steps.iter().map(Some).zip(revision.kept.iter().copied());
    for (step, kept) in steps.chain([(None, Some(old.steps.len()))]) {
        let first_expectation = of_expectations.get(expected_so_far);
        expected_so_far += step.map_or(0, |step| step.then.len());
        let Some(from) = kept else {
            inserted.extend(step.map(as_toml));
            // Such a step brings into sight what the expectation looks at.
            if let Some(&spot) =
                first_expectation.filter(|_| step.is_some_and(|s| !s.then.is_empty()))
            {
                edits.entry(spot.clone()).or_default().inserted = std::mem::take(&mut inserted);
            }
            continue;
        };
        // A sequence that the test uses again comes by the same spot again.
        if !inserted.is_empty() {
            edits.entry(of_steps[next].clone()).or_default().inserted =
                std::mem::take(&mut inserted);
        }
        for &spot in &of_steps[next..from] {
            edits.entry(spot.clone()).or_default().removed = true;
        }
        if let Some(step) = step.filter(|step| step.event != old.steps[from].event) {
            edits.entry(of_steps[from].clone()).or_default().renamed = Some(step.event.clone());
        }
        if let Some(step) = step.filter(|step| step.value() != old.steps[from].value()) {
            edits.entry(of_steps[from].clone()).or_default().new_value =
                step.value().map(str::to_owned);
        }
        next = from + 1;
    }
    let pairs = old.expectations().zip(revision.test.expectations());
    for ((old, new), spot) in pairs.zip(of_expectations) {
        if old.target != new.target {
            edits.entry(spot.clone()).or_default().renamed = Some(new.target.clone());
        }
        if old.cell != new.cell {
            edits.entry(spot.clone()).or_default().new_value.clone_from(&new.cell);
        }
    }
    edits
}

fn rename(entry: &mut Value, address: &str) {
    let is_address = |key: &str| matches!(key, "event" | "expect" | "capture");
    let slot = match entry {
        Value::InlineTable(table) => table.iter_mut().find(|(key, _)| is_address(key)).map(|e| e.1),
        text => Some(text),
    };
    if let Some(slot) = slot {
        replace_text(slot, address);
    }
}

fn replace_text(slot: &mut Value, text: &str) {
    let decor = slot.decor().clone();
    *slot = text.into();
    *slot.decor_mut() = decor;
}

fn prefix(entry: &Value) -> &str {
    entry.decor().prefix().and_then(|raw| raw.as_str()).unwrap_or(" ")
}

/// The space before an entry holds the comment that ends the line before, and then its own.
fn apply(steps: &mut Array, position: usize, edit: &Edit) {
    let beside = steps.get(position).or(steps.iter().last()).map_or(" ", prefix).to_owned();
    let indent = beside.rfind('\n').map_or(" ", |at| &beside[at..]);
    let end = steps.trailing().as_str().unwrap_or_default().to_owned();
    let before = steps.get(position).map_or(end.as_str(), prefix).to_owned();
    let comments = before.rfind('\n').map(|at| &before[..at]);
    if let Some((entry, address)) = steps.get_mut(position).zip(edit.renamed.as_ref()) {
        rename(entry, address);
    }
    let table = steps.get_mut(position).and_then(Value::as_inline_table_mut);
    let is_a_value = |key: &str| matches!(key, "value" | "cell");
    let slot = table.and_then(|table| table.iter_mut().find(|(key, _)| is_a_value(key)));
    if let Some(((_, slot), value)) = slot.zip(edit.new_value.as_ref()) {
        replace_text(slot, value);
    }
    let following =
        |steps: &mut Array, position: usize, change: &dyn Fn(&str) -> String| match steps
            .get_mut(position)
        {
            Some(entry) => {
                let changed = change(prefix(entry));
                entry.decor_mut().set_prefix(changed);
            }
            None => steps.set_trailing(change(&end)),
        };
    if edit.removed {
        steps.remove(position);
    }
    let inserted = edit.inserted.iter().filter_map(|toml| toml.parse::<Value>().ok());
    for (offset, entry) in inserted.enumerate() {
        let lead = match comments {
            _ if offset > 0 => indent.to_owned(),
            Some(comments) => format!("{comments}{indent}"),
            None if position == 0 => before.clone(),
            None => indent.to_owned(),
        };
        steps.insert_formatted(position + offset, entry.decorated(lead, ""));
    }
    let after = position + edit.inserted.len();
    match (edit.inserted.is_empty(), edit.removed, comments) {
        (true, true, Some(comments)) if comments.contains('#') => {
            following(steps, after, &|own| match own.contains('\n') {
                true => format!("{comments}{own}"),
                false => format!("{comments}{indent}"),
            });
        }
        (false, false, _) => following(steps, after, &|own| match own.rfind('\n') {
            Some(at) => own[at..].to_owned(),
            None if own.is_empty() && position == 0 => " ".to_owned(),
            None => own.to_owned(),
        }),
        _ => {}
    }
}

fn steps_of(table: &mut dyn TableLike) -> Option<&mut Array> {
    let steps = table.get_mut("steps")?;
    steps.make_value();
    steps.as_array_mut()
}

impl Suite {
    /// Takes a revision or none for each test, and returns the files that it changed.
    pub fn revise(&self, revisions: &[Option<Revision>]) -> Result<Vec<&Path>, FileError> {
        let texts: Vec<String> = self.files().map(files::read_text).collect::<Result<_, _>>()?;
        let goals: Vec<&Test> = (self.tests.iter().zip(revisions))
            .map(|(test, revision)| revision.as_ref().map_or(test, |revision| revision.test))
            .collect();
        let (spots, homes) = self.spots(&texts)?;
        let mut planned: BTreeMap<usize, BTreeMap<Spot, Edit>> = (revisions.iter().enumerate())
            .filter_map(|(ix, r)| Some((ix, edits(&self.tests[ix], r.as_ref()?, &spots[ix]))))
            .collect();
        loop {
            let mut drafts = texts.clone();
            for (file, draft) in drafts.iter_mut().enumerate() {
                *draft = self.draft(file, draft, &goals, &planned, &homes)?;
            }
            let mut result = Vec::new();
            Self::assemble(self.parse(&drafts)?, |test, _, _| result.push(test))?;
            let wrong: Vec<usize> =
                (0..goals.len()).filter(|&ix| !is_as_revised(&result[ix], goals[ix])).collect();
            let Some(&first) = wrong.first() else {
                let mut changed = Vec::new();
                for ((path, draft), _) in
                    self.files().zip(drafts).zip(texts).filter(|(a, b)| a.1 != *b)
                {
                    files::write_atomically(path, |out| out.write_all(draft.as_bytes()))?;
                    changed.push(path);
                }
                return Ok(changed);
            };
            let spoilt: HashSet<&List> =
                wrong.iter().flat_map(|&ix| &spots[ix]).map(|(list, _)| list).collect();
            let before = planned.len();
            planned.retain(|ix, edits| {
                !wrong.contains(ix) && edits.keys().all(|(list, _)| !spoilt.contains(list))
            });
            if planned.len() == before {
                return Err(self.error(first, "cannot be repaired in place; write it with -o"));
            }
        }
    }

    fn parse(&self, texts: &[String]) -> Result<Vec<Document>, FileError> {
        self.files().zip(texts).map(|(path, text)| Document::parse(path, text.clone())).collect()
    }

    /// Where each line of each test is written, and the file of each sequence.
    fn spots(&self, texts: &[String]) -> Result<(Vec<Vec<Spot>>, Homes), FileError> {
        let mut documents = self.parse(texts)?;
        let mut written = Vec::new();
        for Document { path, tests, .. } in &mut documents {
            std::mem::take(tests).each(path, |line, test| {
                written.push((line, test));
                Ok(())
            })?;
        }
        if written.len() != self.tests.len() {
            return Err(self.error(0, "has changed since it was read; run the command again"));
        }
        let mut sequences = Sequences::of(&documents)?;
        let mut all = Vec::new();
        for (ix, (_, test)) in written.into_iter().enumerate() {
            let (mut spots, end) = (Vec::new(), (List::Test(ix), test.steps.len()));
            let list =
                |name: Option<&str>| name.map_or(List::Test(ix), |n| List::Sequence(n.into()));
            let note = |(name, position)| spots.push((list(name), position));
            sequences.write_out(test, note).map_err(|why| self.error(ix, why))?;
            all.push([spots, vec![end]].concat());
        }
        Ok((all, sequences.known.iter().map(|(&name, &(file, _))| (name.into(), file)).collect()))
    }

    /// A file's new text. A revised test with no planned edits has its steps written out.
    fn draft(
        &self,
        file: usize,
        text: &str,
        goals: &[&Test],
        planned: &BTreeMap<usize, BTreeMap<Spot, Edit>>,
        homes: &Homes,
    ) -> Result<String, FileError> {
        let first = self.places.partition_point(|place| place.0 < file);
        let own = first..self.places.partition_point(|place| place.0 <= file);
        let revised = own.filter(|&ix| !std::ptr::eq(goals[ix], &self.tests[ix]));
        let path = &self.files[file];
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let mut is_changed = false;
        if is_toml(path) {
            let mut document: DocumentMut =
                text.parse().map_err(|why| FileError::new(path, why))?;
            let edits: BTreeMap<&Spot, &Edit> = planned.values().flatten().collect();
            for ((list, position), edit) in edits.into_iter().rev() {
                let table = match list {
                    List::Sequence(name) if homes[name] == file => {
                        document["sequences"][name].as_table_like_mut()
                    }
                    List::Test(ix) if self.places[*ix].0 == file => {
                        test_in(&mut document, ix - first)
                    }
                    _ => continue,
                };
                table
                    .and_then(steps_of)
                    .into_iter()
                    .for_each(|steps| apply(steps, *position, edit));
                is_changed = true;
            }
            for ix in revised {
                let Some(table) = test_in(&mut document, ix - first) else { continue };
                rewrite(table, goals[ix], !planned.contains_key(&ix));
                is_changed = true;
            }
            lines = document.to_string().lines().map(str::to_owned).collect();
        } else {
            for ix in revised {
                let json = serde_json::to_string(goals[ix]).map_err(|why| self.error(ix, why))?;
                lines[self.places[ix].1 - 1] = json;
                is_changed = true;
            }
        }
        Ok(if is_changed { lines.join(line_end) + line_end } else { text.to_owned() })
    }
}

type Homes = BTreeMap<String, usize>;

fn test_in(document: &mut DocumentMut, position: usize) -> Option<&mut dyn TableLike> {
    match ["tests", "test"].into_iter().find(|key| document.contains_key(key)) {
        Some(key) => document[key].get_mut(position)?.as_table_like_mut(),
        None => Some(document.as_table_mut()),
    }
}

/// Notes what a repair lost, and with `whole` replaces the steps.
fn rewrite(table: &mut dyn TableLike, test: &Test, whole: bool) {
    if let Some(lost) = test.lost.as_ref().filter(|lost| !lost.is_empty()) {
        table.insert("lost", Item::Value(lost.iter().collect()));
    }
    if let Some(steps) = steps_of(table).filter(|_| whole) {
        steps.clear();
        for entry in test.lines().filter_map(|line| as_toml(line).parse::<Value>().ok()) {
            steps.push_formatted(entry.decorated("\n  ", ""));
        }
        steps.set_trailing_comma(true);
        steps.set_trailing("\n");
    }
}

fn is_as_revised(found: &Test, goal: &Test) -> bool {
    let mut pairs = found.steps.iter().zip(&goal.steps);
    (&found.at_start, found.steps.len()) == (&goal.at_start, goal.steps.len())
        && pairs.all(|(a, b)| a.acts_like(b) && a.then == b.then)
}
