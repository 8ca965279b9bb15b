//! Puts what a person has changed in one test into the files, with their comments and layout.
//!
//! A step that is given another address gets it where it is written, also if other tests share it:
//! they have lost the same widget. A line is added or removed only where that changes no other test.

use std::collections::BTreeMap;

use super::Reviser;
use super::arrays::{self, Values};
use super::draft::Draft;
use super::edits::{Edit, Holder, List, Spot, as_toml};
use crate::files::{self, FileError};
use crate::suite::{Instruction, Suite, Test};

/// A step or an expectation of a test that is being edited.
#[derive(Clone, Debug, PartialEq)]
pub struct EditedLine {
    /// Its position among the lines of the stored test, from which only its address may differ.
    pub origin: Option<usize>,
    pub instruction: Instruction,
}

pub struct Rewritten {
    /// How many other tests share a line that has changed.
    pub others: usize,
}

impl EditedLine {
    pub fn all_of(test: &Test) -> Vec<Self> {
        let lines = test.lines().into_iter().enumerate();
        lines.map(|(at, (_, line))| Self { origin: Some(at), instruction: line.into() }).collect()
    }
}

impl Suite {
    /// Gives the test at a position these lines, or else changes nothing.
    pub fn rewrite(&self, test: usize, lines: &[EditedLine]) -> Result<Rewritten, FileError> {
        let reviser = Reviser::new(self, &[])?;
        let drafts = reviser.drafts_with(test, &reviser.edits_of_lines(test, lines)?)?;
        let mut found = Vec::new();
        Self::assemble(self.parse(&drafts)?, |test, _, _| found.push(test))?;
        let written = found[test].lines().into_iter().map(|(_, line)| line.to_string());
        if !written.eq(lines.iter().map(|line| line.instruction.as_a_line().to_string())) {
            return Err(self.error(test, "would not give the test as it is now; edit it by hand"));
        }
        for ((path, draft), text) in self.files().zip(&drafts).zip(&reviser.texts) {
            if draft != text {
                files::write_atomically(path, |out| out.write_all(draft.as_bytes()))?;
            }
        }
        let has_changed = |&other: &usize| other != test && found[other] != self.tests[other];
        Ok(Rewritten { others: (0..found.len()).filter(has_changed).count() })
    }
}

impl Reviser<'_> {
    fn edits_of_lines(
        &self,
        test: usize,
        lines: &[EditedLine],
    ) -> Result<BTreeMap<Spot, Edit>, FileError> {
        let (stored, spots) =
            (EditedLine::all_of(&self.suite.tests[test]), &self.written[test].spots);
        let is_shared = || {
            let message = "shares the steps at that place with other tests, so a line cannot be \
                           added or removed there; edit it by hand, or save it as a new test";
            self.suite.error(test, message)
        };
        let (mut edits, mut next, mut inserted) = (BTreeMap::<Spot, Edit>::new(), 0, Vec::new());
        for line in lines.iter().map(Some).chain([None]) {
            let Some(origin) = line.map_or(Some(stored.len()), |line| line.origin) else {
                inserted.extend(line.map(|line| as_toml(line.instruction.as_a_line())));
                continue;
            };
            if !inserted.is_empty() {
                let spot = self.own_spot_before(test, next).ok_or_else(is_shared)?;
                edits.entry(spot).or_default().inserted = std::mem::take(&mut inserted);
            }
            for spot in &spots[next..origin] {
                if !is_own(&spot.0) {
                    return Err(is_shared());
                }
                edits.entry(spot.clone()).or_default().removed = true;
            }
            let address = line.map(|line| line.instruction.address());
            if let Some(address) = address.filter(|&it| it != stored[origin].instruction.address())
            {
                edits.entry(spots[origin].clone()).or_default().renamed = Some(address.to_owned());
            }
            next = origin + 1;
        }
        Ok(edits)
    }

    /// A place in the test's own lists that lies just before one of its lines, or at its end.
    fn own_spot_before(&self, test: usize, line: usize) -> Option<Spot> {
        let spots = &self.written[test].spots;
        let after_the_last = || {
            let (list, position) = spots.get(line.checked_sub(1)?)?;
            Some((list.clone(), position + 1))
        };
        [spots.get(line).cloned(), after_the_last()]
            .into_iter()
            .flatten()
            .find(|(list, _)| is_own(list))
    }

    fn drafts_with(
        &self,
        test: usize,
        edits: &BTreeMap<Spot, Edit>,
    ) -> Result<Vec<String>, FileError> {
        let (mut drafts, no_values) = (self.unedited_drafts(), Values::new());
        let values = self.written[test].case.as_ref().map_or(&no_values, |(_, values)| values);
        for ((List { file, holder, part }, position), edit) in edits.iter().rev() {
            if let Some(steps) = drafts[*file].list(holder, *part) {
                arrays::apply(steps, *position, edit, values);
            }
        }
        drafts.into_iter().map(Draft::finish).collect()
    }
}

/// The cases of a table count as one test.
fn is_own(list: &List) -> bool {
    matches!(list.holder, Holder::Test(_) | Holder::Case(..))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = r#"# Of the editor.
[sequences.open]
steps = [
  "main > File",  # the menu
  "main > File > Opn",
]

[[tests]]
name = "a"
steps = [
  { use = "open" },
  # Now the text.
  { event = "main > Text", value = "x" },  # typed
  { expect = "main > Stats", text = "1" },
]

[[tests]]
name = "b"
steps = [{ use = "open" }]
"#;

    /// The file afterwards, and what came of editing its first test.
    fn edited(
        text: &str,
        edit: impl FnOnce(&mut Vec<EditedLine>),
    ) -> (String, Result<usize, String>) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("suite.toml");
        std::fs::write(&file, text).unwrap();
        let suite = Suite::load(&file).unwrap();
        let mut lines = EditedLine::all_of(&suite.tests[0]);
        edit(&mut lines);
        let done = suite.rewrite(0, &lines).map(|it| it.others).map_err(|why| why.to_string());
        (std::fs::read_to_string(file).unwrap(), done)
    }

    fn mend(line: &mut EditedLine, address: &str) {
        line.instruction = line.instruction.clone().with_address(address);
    }

    fn new(line: &str) -> EditedLine {
        EditedLine { origin: None, instruction: line.parse().unwrap() }
    }

    #[test]
    fn a_mended_address_is_all_that_changes_also_in_a_shared_sequence() {
        for line_end in ["\n", "\r\n"] {
            let text = FILE.replace('\n', line_end);
            let after = edited(&text, |lines| {
                mend(&mut lines[1], "main > File > Open");
                mend(&mut lines[3], "main > Status");
            });
            assert_eq!(after, (text.replace("Opn", "Open").replace("Stats", "Status"), Ok(1)));
        }
    }

    #[test]
    fn lines_come_and_go_and_every_comment_stays() {
        let (text, others) = edited(FILE, |lines| {
            lines[3] = new(r#"{ expect = "main > Stats", text = "2" }"#);
            lines.insert(2, new("Open > OK"));
            lines.push(new("main > Save"));
        });
        let comments = |text: &str| text.matches('#').count();
        assert_eq!((comments(&text), others), (comments(FILE), Ok(0)), "{text}");
        assert!(text.contains("text = \"2\"") && !text.contains("text = \"1\""), "{text}");
        assert!(text.contains("\"Open > OK\",") && text.contains("\"main > Save\""), "{text}");
    }

    #[test]
    fn no_other_test_gains_or_loses_a_line() {
        let insert = edited(FILE, |lines| lines.insert(1, new("main > Edit")));
        let remove = edited(FILE, |lines| drop(lines.remove(0)));
        for (text, done) in [insert, remove] {
            assert_eq!(text, FILE);
            assert!(done.unwrap_err().contains("shares the steps"));
        }
    }

    #[test]
    fn each_line_knows_where_it_is_written() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("suite.toml");
        std::fs::write(&file, FILE).unwrap();
        let numbers = Suite::load(&file).unwrap().line_numbers().unwrap();
        let places = [None, Some(1), Some(3)].map(|line| numbers.place(0, line));
        assert_eq!(places.map(|it| it.rsplit(' ').next().unwrap().to_owned()), ["8", "5", "14"]);
    }
}
