//! Looks for the values that a form accepts, by trying and reading the complaint.
//!
//! A complaint that is new counts as progress, since a form checks one thing after another. The
//! values that led to it are kept, and the search goes on from those.

use std::collections::{HashSet, VecDeque};

use indexmap::{IndexMap, IndexSet};

use super::{by_label, by_message, formats, varied};
use crate::Constants;

/// By the field's address. A field that is not listed stays as the form has it.
pub type Values = IndexMap<String, String>;

/// What to give to some fields, by their positions.
type Change = Vec<(usize, String)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// A combo box, list or check box, which takes only what it offers.
    Choice,
    /// The user has said what it gets.
    Configured,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub address: String,
    pub kind: Kind,
    pub label: String,
    /// Its tooltip, and the name that the programmer gave it.
    pub remarks: String,
    /// What it held at first.
    pub held: String,
    pub has_lines: bool,
    /// Its rows, or texts in its format.
    pub offered: Vec<String>,
    /// Those of its own listeners and its verifier.
    pub constants: Constants,
}

impl Field {
    /// What it may take, for all that it shows. The likeliest is first.
    pub fn guesses(&self) -> Vec<String> {
        let mut values = self.offered.clone();
        if self.kind == Kind::Text {
            values
                .extend(by_label::LINES.iter().filter(|_| self.has_lines).map(|&it| it.to_owned()));
            values.extend(by_label::suggested_by(&format!("{} {}", self.label, self.remarks)));
            values.extend(self.constants.patterns.iter().filter_map(|it| formats::fitting(it)));
            values.extend(self.held.parse().iter().flat_map(|&held| by_message::around(&[held])));
            values.extend(by_label::ANY.iter().map(|&value| value.to_owned()));
        }
        values
    }

    /// How clearly a complaint means this field, which holds `value`.
    fn blame(&self, complaint: &str, value: &str) -> usize {
        let said = by_label::words(complaint);
        let own = by_label::words(&self.label);
        let is_said =
            |word: &&String| word.len() > 2 && said.iter().any(|it| it.starts_with(*word));
        let named = own.iter().filter(is_said).count();
        let is_quoted = [format!("\"{value}\""), format!("'{value}'"), format!(": {value}")]
            .iter()
            .any(|quoted| !value.is_empty() && complaint.contains(quoted));
        named + usize::from(named > 0 && named == own.len()) + 2 * usize::from(is_quoted)
    }
}

/// What the constants of a form's code suggest.
fn suggested_by(constants: &Constants) -> Vec<String> {
    let Constants { texts, numbers, patterns } = constants;
    let mut values: Vec<String> = patterns.iter().filter_map(|it| formats::fitting(it)).collect();
    values.extend(texts.iter().cloned());
    let numbers = numbers.iter().filter_map(|number| number.parse::<f64>().ok());
    let numbers: Vec<f64> = numbers.filter(|number| number.abs() > 1.0).take(4).collect();
    values.extend(by_message::around(&numbers));
    for text in texts.iter().take(3) {
        values.extend([format!("{text}123"), format!("ann{text}")]);
    }
    let lengths = numbers.iter().filter(|number| (2.0..=32.0).contains(*number));
    values.extend(lengths.flat_map(|&length| by_message::as_long_as(length as usize)));
    values
}

pub struct Solver {
    fields: Vec<Field>,
    /// From the code of the form, and from what the app shows elsewhere.
    clues: Vec<String>,
    pub values: Values,
    /// The values that led to the newest complaint.
    best: Values,
    /// Each without the values that it quotes.
    complaints: HashSet<String>,
    /// For each field, what the complaints about it have suggested.
    suggested: Vec<IndexSet<String>>,
    untried: VecDeque<Change>,
    tried: Vec<Values>,
}

impl Solver {
    pub fn new(fields: Vec<Field>, values: Values, code: &Constants, shown: Vec<String>) -> Self {
        let mut clues = suggested_by(code);
        // What shows is fewer, and likelier than the last of the constants.
        clues.splice(clues.len().min(4)..clues.len().min(4), shown);
        Self {
            suggested: vec![IndexSet::new(); fields.len()],
            fields,
            clues,
            best: values.clone(),
            values,
            complaints: HashSet::new(),
            untried: VecDeque::new(),
            tried: Vec::new(),
        }
    }

    fn value_of(&self, field: usize) -> &str {
        let field = &self.fields[field];
        self.values.get(&field.address).unwrap_or(&field.held)
    }

    /// Takes the complaint about the present values, and says whether it has others to try.
    pub fn try_again(&mut self, complaint: &str) -> bool {
        self.tried.push(self.values.clone());
        let quoted = self.values.values().filter(|value| !value.is_empty());
        let gist = quoted.fold(complaint.to_owned(), |text, value| {
            [
                format!("\"{value}\""),
                format!("'{value}'"),
                format!(": {value}"),
                format!("{value} is "),
            ]
            .iter()
            .fold(text, |text, quote| text.replace(quote, "…"))
        });
        if self.complaints.insert(gist.clone()) {
            self.best = self.values.clone();
            self.untried = self.changes_for(complaint, &gist).into();
        }
        while let Some(change) = self.untried.pop_front() {
            self.values = self.best.clone();
            for (field, value) in change {
                self.values.insert(self.fields[field].address.clone(), value);
            }
            if !self.tried.contains(&self.values) {
                return true;
            }
        }
        false
    }

    fn changes_for(&mut self, complaint: &str, gist: &str) -> Vec<Change> {
        let open = |field: &usize| self.fields[*field].kind != Kind::Configured;
        let open: Vec<usize> = (0..self.fields.len()).filter(open).collect();
        let blame = |&field: &usize| self.fields[field].blame(complaint, self.value_of(field));
        let worst = open.iter().map(blame).max().unwrap_or(0);
        let blamed: Vec<usize> = open.iter().copied().filter(|it| blame(it) == worst).collect();
        let suggestions = by_message::suggested_by(gist);
        for &field in &blamed {
            // An earlier complaint about a range still holds when the newest wants only a number.
            self.suggested[field].extend(suggestions.iter().filter(|_| worst > 0).cloned());
        }

        let mut changes = Vec::new();
        let is_about_a_duplicate = ["already", "exists", "duplicate", "unique", "taken", "bereits"]
            .iter()
            .any(|word| complaint.to_lowercase().contains(word));
        let texts: Vec<usize> =
            blamed.iter().copied().filter(|&it| self.fields[it].kind == Kind::Text).collect();
        let for_all = |value: &dyn Fn(usize) -> String| -> Change {
            texts.iter().map(|&field| (field, value(field))).collect()
        };
        if is_about_a_duplicate {
            changes.extend((0..4).map(|by| for_all(&|field| varied(self.value_of(field), by))));
        }
        if worst == 0 {
            changes.push(for_all(&|field| self.first_guess(field)));
        }
        changes.extend(self.one_at_a_time(&blamed, &suggestions));
        // Two fields may have to be alike, or wrong in one way.
        let alike = suggestions.iter().map(String::as_str).take(2).chain(["12"]);
        let alike: Vec<Change> = alike.map(|value| for_all(&|_| value.to_owned())).collect();
        let early = changes.len().min(1 + 2 * blamed.len().min(2));
        changes.splice(early..early, alike);
        changes.extend(self.one_at_a_time(&open, &suggestions));
        changes
    }

    fn first_guess(&self, field: usize) -> String {
        let field = &self.fields[field];
        match field.held.trim().is_empty() {
            true => field.guesses().swap_remove(0),
            false => field.held.clone(),
        }
    }

    /// The likeliest value of each field, then the second likeliest of each, and so on.
    fn one_at_a_time(&self, fields: &[usize], suggestions: &[String]) -> Vec<Change> {
        let mut ranked = Vec::new();
        for &ix in fields {
            let (field, guesses) = (&self.fields[ix], self.fields[ix].guesses());
            let mut values: IndexSet<String> = IndexSet::new();
            if field.kind == Kind::Text {
                values.extend(self.suggested[ix].iter().chain(suggestions).take(3).cloned());
                values.extend(self.clues.iter().take(1).chain(guesses.iter().take(1)).cloned());
                values.extend(suggested_by(&field.constants).into_iter().take(4));
                values.extend(self.suggested[ix].iter().chain(suggestions).take(6).cloned());
                values.extend(self.clues.iter().take(8).chain(guesses.iter().take(4)).cloned());
                // A field may have to repeat another.
                values.extend(fields.iter().map(|&other| self.value_of(other).to_owned()));
                values.extend(suggestions.iter().chain(&self.clues).cloned());
            }
            values.extend(guesses);
            values.shift_remove(self.value_of(ix));
            ranked.extend(values.into_iter().enumerate().map(|(rank, value)| (rank, ix, value)));
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        ranked.into_iter().map(|(_, field, value)| vec![(field, value)]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values with which `complaint` has nothing to say, from a `1` in each field.
    fn solve(
        labels: &[&str],
        code: Constants,
        complaint: impl Fn(&[&str]) -> Option<String>,
    ) -> Vec<String> {
        let field = |label: &&str| Field {
            address: label.to_string(),
            kind: Kind::Text,
            label: label.to_string(),
            remarks: String::new(),
            held: String::new(),
            has_lines: false,
            offered: Vec::new(),
            constants: Constants::default(),
        };
        let ones = labels.iter().map(|label| (label.to_string(), "1".to_owned())).collect();
        let shown = vec!["Mill".to_owned()];
        let mut solver = Solver::new(labels.iter().map(field).collect(), ones, &code, shown);
        for _ in 0..30 {
            let values: Vec<&str> = solver.values.values().map(String::as_str).collect();
            match complaint(&values) {
                None => return solver.values.into_values().collect(),
                Some(said) => assert!(solver.try_again(&said), "it gave up at: {said}"),
            }
        }
        panic!("30 tries were not enough; the last was {:?}", solver.values);
    }

    #[test]
    fn each_complaint_is_met_in_its_turn() {
        let values = solve(&["Name", "Age", "Contact"], Constants::default(), |values| {
            let said = match values[1].parse::<u32>() {
                _ if values[0].len() < 3 => "The name is too short",
                Err(_) => "Age is not a number",
                Ok(age) if !(70..=80).contains(&age) => "Age must be from 70 to 80",
                _ if !values[2].contains('@') => "Please give an e-mail address",
                _ => return None,
            };
            Some(said.to_owned())
        });
        assert_eq!(values, ["Alpha", "75", "ann@example.com"]);
    }

    #[test]
    fn the_code_and_the_screen_help_where_the_complaint_does_not() {
        let code = Constants { patterns: vec![r"Q\d{3}".into()], ..Constants::default() };
        let values = solve(&["Code", "Customer"], code, |values| match values {
            ["Q111", "Mill"] => None,
            ["Q111", other] => Some(format!("No such customer: {other}")),
            _ => Some("Invalid input".into()),
        });
        assert_eq!(values, ["Q111", "Mill"]);
    }

    #[test]
    fn a_duplicate_is_varied() {
        let taken = |values: &[&str]| (values[0] == "1").then(|| "That id already exists".into());
        assert_eq!(solve(&["Id"], Constants::default(), taken), ["2"]);
    }
}
