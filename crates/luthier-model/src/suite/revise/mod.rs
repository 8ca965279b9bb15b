//! Puts repairs into the files that a suite came from, and leaves comments and layout as they are.
//!
//! An edit of shared steps (a sequence, `before`, `after`, or those of a table of cases) is made
//! there, once, if that is right for every test that uses them. Otherwise each repaired test or case
//! gets steps of its own.

mod arrays;
mod by_line;
mod draft;
mod edits;
mod line_numbers;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use toml_edit::Item;

use super::assembly::{Assembled, assemble};
use super::document::{Document, is_toml};
use super::sequences::{Origin, Sequences};
use super::{Line, Part, Settings, Suite, Test};
use crate::files::{self, FileError};
use arrays::Values;
pub use by_line::{EditedLine, Rewritten};
use draft::{Draft, Layout};
use edits::{Edit, Holder, List, Spot, as_toml, edits};
pub use line_numbers::LineNumbers;

/// What a test is to become. It has the original's expectations, in their order.
pub struct Revision<'a> {
    pub test: &'a Test,
    /// For each of its steps, the position of the original's step that it keeps.
    pub kept: Vec<Option<usize>>,
}

/// Where one test of the suite is written.
struct Written {
    /// The position among the written tests of its file.
    position: usize,
    case: Option<(usize, Values)>,
    /// One for each step and expectation, and then one for its end.
    spots: Vec<Spot>,
    /// The part that each of them belongs to.
    parts: Vec<Part>,
}

impl Written {
    /// Where it can have steps that no other test shares.
    fn own_holder(&self) -> Holder {
        match self.case {
            Some((case, _)) => Holder::Case(self.position, case),
            None => Holder::Test(self.position),
        }
    }
}

/// The edits of each test that is repaired where its steps are written.
type Planned = BTreeMap<usize, BTreeMap<Spot, Edit>>;

struct Reviser<'a> {
    suite: &'a Suite,
    texts: Vec<String>,
    layouts: Vec<Layout>,
    /// One for each test, as are the revisions.
    written: Vec<Written>,
    revisions: &'a [Option<Revision<'a>>],
}

impl Suite {
    /// Takes a revision or none for each test, and returns the files that it changed.
    pub fn revise(&self, revisions: &[Option<Revision>]) -> Result<Vec<&Path>, FileError> {
        self.revise_beside(revisions, |_| false)
    }

    /// The same, where a test that `is_broken` and has no revision is no reason to keep the old
    /// `before`, `after` or table that it shares with repaired tests.
    pub fn revise_beside(
        &self,
        revisions: &[Option<Revision>],
        is_broken: impl Fn(usize) -> bool,
    ) -> Result<Vec<&Path>, FileError> {
        let reviser = Reviser::new(self, revisions)?;
        let drafts = reviser.sound_drafts(is_broken)?;
        let mut changed = Vec::new();
        for ((path, draft), text) in self.files().zip(drafts).zip(&reviser.texts) {
            if draft != *text {
                files::write_atomically(path, |out| out.write_all(draft.as_bytes()))?;
                changed.push(path);
            }
        }
        Ok(changed)
    }

    fn parse(&self, texts: &[String]) -> Result<Vec<Document>, FileError> {
        self.files().zip(texts).map(|(path, text)| Document::parse(path, text.clone())).collect()
    }
}

impl<'a> Reviser<'a> {
    fn new(suite: &'a Suite, revisions: &'a [Option<Revision>]) -> Result<Self, FileError> {
        let texts: Vec<String> = suite.files().map(files::read_text).collect::<Result<_, _>>()?;
        let mut documents = suite.parse(&texts)?;
        let tests: Vec<_> =
            documents.iter_mut().map(|one| std::mem::take(&mut one.tests)).collect();
        let mut sequences = Sequences::of(&documents)?;
        let (mut layouts, mut written) = (Vec::new(), Vec::new());
        for (file, (document, tests)) in documents.iter().zip(tests).enumerate() {
            let mut layout =
                Layout { line_of_around: document.line_of_around, ..Layout::default() };
            tests.each(&document.path, |line, test| {
                let position = layout.lines_of_tests.len();
                layout.lines_of_tests.push(line);
                let all = assemble(test, document, &mut sequences)
                    .map_err(|why| FileError::new(&document.path, why).at_line(line))?;
                written.extend(all.into_iter().map(|one| locate(one, file, position, &sequences)));
                Ok(())
            })?;
            layouts.push(layout);
        }
        if written.len() != suite.tests.len() {
            return Err(suite.error(0, "has changed since it was read; run the command again"));
        }
        Ok(Self { suite, texts, layouts, written, revisions })
    }

    fn revised(&self) -> impl Iterator<Item = (usize, &Revision<'a>)> {
        self.revisions.iter().enumerate().filter_map(|(ix, one)| Some((ix, one.as_ref()?)))
    }

    /// Reads each attempt again, and gives up the shared edits that spoil a test.
    fn sound_drafts(&self, is_broken: impl Fn(usize) -> bool) -> Result<Vec<String>, FileError> {
        let Self { suite, written, .. } = self;
        let mut planned: Planned = (self.revised())
            .map(|(ix, revision)| (ix, edits(&suite.tests[ix], revision, &written[ix].spots)))
            .collect();
        loop {
            let drafts = self.drafts(&planned)?;
            let before = planned.len();
            let mut found = Vec::new();
            if let Err(error) =
                Suite::assemble(suite.parse(&drafts)?, |test, _, _| found.push(test))
            {
                // An edit may have taken the last use of a case's value.
                planned.retain(|&ix, _| written[ix].case.is_none());
                if planned.len() == before {
                    return Err(error);
                }
                continue;
            }
            let edited: HashSet<&Spot> = planned.values().flat_map(BTreeMap::keys).collect();
            let is_right = |ix: usize| match &self.revisions[ix] {
                Some(revision) => is_as_revised(&found[ix], revision.test),
                None => {
                    let in_a_sequence =
                        |spot: &Spot| is_in_a_sequence(spot) && edited.contains(spot);
                    is_as_revised(&found[ix], &suite.tests[ix])
                        || (is_broken(ix) && !written[ix].spots.iter().any(in_a_sequence))
                }
            };
            let wrong: Vec<usize> = (0..written.len()).filter(|&ix| !is_right(ix)).collect();
            let Some(&first) = wrong.first() else { return Ok(drafts) };
            let spoilt: HashSet<&List> =
                wrong.iter().flat_map(|&ix| &written[ix].spots).map(|(list, _)| list).collect();
            let harms =
                |edits: &BTreeMap<Spot, Edit>| edits.keys().any(|(list, _)| spoilt.contains(list));
            // A repaired test can step aside with its own steps, and the others go on sharing.
            let edits_a_sequence =
                |edits: &BTreeMap<Spot, Edit>| edits.keys().any(is_in_a_sequence);
            planned.retain(|ix, edits| !wrong.contains(ix) || edits_a_sequence(edits));
            if planned.len() == before {
                planned.retain(|ix, edits| !wrong.contains(ix) && !harms(edits));
            }
            if planned.len() == before {
                return Err(suite.error(first, "cannot be repaired in place; write it with -o"));
            }
        }
    }

    fn unedited_drafts(&self) -> Vec<Draft<'_>> {
        let files = self.suite.files().zip(&self.texts).zip(&self.layouts);
        files.map(|((path, text), layout)| Draft::new(path, text, layout)).collect()
    }

    /// The new text of each file.
    fn drafts(&self, planned: &Planned) -> Result<Vec<String>, FileError> {
        let mut drafts = self.unedited_drafts();
        let no_values = Values::new();
        let mut all: BTreeMap<&Spot, (&Edit, &Values)> = BTreeMap::new();
        for (&ix, edits) in planned {
            let values = self.written[ix].case.as_ref().map_or(&no_values, |(_, values)| values);
            let due = edits
                .iter()
                .filter(|(spot, _)| is_in_a_sequence(spot) || !self.is_a_plain_line(ix));
            all.extend(due.map(|(spot, edit)| (spot, (edit, values))));
        }
        for (&(List { file, holder, part }, position), &(edit, values)) in all.iter().rev() {
            if let Some(steps) = drafts[*file].list(holder, *part) {
                arrays::apply(steps, *position, edit, values);
            }
        }
        let edited: HashSet<&List> = all.keys().map(|(list, _)| list).collect();
        for (ix, Revision { test, .. }) in self.revised() {
            let (file, line) = self.suite.places[ix];
            let (draft, written) = (&mut drafts[file], &self.written[ix]);
            if self.is_a_plain_line(ix) {
                let json = serde_json::to_string(test).map_err(|why| self.suite.error(ix, why))?;
                draft.replace_line(line, json);
                continue;
            }
            if !planned.contains_key(&ix) {
                self.write_out(ix, test, &edited, draft);
            }
            if let Some(lost) = test.lost.as_ref().filter(|lost| !lost.is_empty()) {
                let holder = match planned.contains_key(&ix) {
                    true => Holder::Test(written.position),
                    false => written.own_holder(),
                };
                if let Some(table) = draft.table(&holder) {
                    table.insert("lost", Item::Value(lost.iter().collect()));
                }
            }
        }
        drafts.into_iter().map(Draft::finish).collect()
    }

    /// Whether a test is a line of JSON that holds nothing but steps, and can be written anew.
    fn is_a_plain_line(&self, ix: usize) -> bool {
        let (file, written) = (self.suite.places[ix].0, &self.written[ix]);
        !is_toml(&self.suite.files[file])
            && self.layouts[file].line_of_around.is_none()
            && written.case.is_none()
            && self.suite.tests[ix].settings() == Settings::default()
    }

    /// Gives a test its own copy of each part that is not to stay as it is written.
    fn write_out(&self, ix: usize, goal: &Test, edited: &HashSet<&List>, draft: &mut Draft) {
        let written = &self.written[ix];
        let as_text = |lines: &[Line]| Vec::from_iter(lines.iter().map(as_toml));
        for part in Part::ALL {
            let lines = goal.lines_of(part);
            let mut spots = written.spots.iter().zip(&written.parts);
            let is_due = as_text(&lines) != as_text(&self.suite.tests[ix].lines_of(part))
                || spots.any(|((list, _), &own)| own == part && edited.contains(list));
            if is_due && let Some(steps) = draft.list(&written.own_holder(), part) {
                arrays::replace_all(steps, &lines);
            }
        }
    }
}

fn is_in_a_sequence((list, _): &Spot) -> bool {
    matches!(list.holder, Holder::Sequence(_))
}

fn locate(test: Assembled, file: usize, position: usize, sequences: &Sequences) -> Written {
    let case = test.case.as_ref().map_or(0, |&(case, _)| case);
    let list = |origin| match origin {
        Origin::Sequence(name) => List {
            file: sequences.known[name].0,
            holder: Holder::Sequence(name.into()),
            part: Part::Steps,
        },
        Origin::File(part) => List { file, holder: Holder::File, part },
        Origin::Test(part) => List { file, holder: Holder::Test(position), part },
        Origin::Case(part) => List { file, holder: Holder::Case(position, case), part },
    };
    let located = test.sources.into_iter().map(|(part, (origin, at))| ((list(origin), at), part));
    let (spots, parts) = located.unzip();
    Written { position, case: test.case, spots, parts }
}

fn is_as_revised(found: &Test, goal: &Test) -> bool {
    let mut pairs = found.steps.iter().zip(&goal.steps);
    (&found.at_start, found.steps.len()) == (&goal.at_start, goal.steps.len())
        && pairs.all(|(a, b)| a.acts_like(b) && (&a.then, a.waits()) == (&b.then, b.waits()))
}
