//! Says what a step did, as expectations and as the name of a test.

use std::collections::HashMap;
use std::sync::LazyLock;

use luthier_model::expectation::{Details, Texts};
use luthier_model::{Address, Expectation, MAIN_WINDOW, Scalar, Step};
use regex_lite::Regex;

use crate::Role;
use crate::screen::{Sight, Sighting, text};

/// How many expectations a test gets of each kind, so that a person still reads them.
const MOST_CONTENTS: usize = 8;
const MOST_STATES: usize = 4;
const MOST_ON_THE_WAY: usize = 3;
const LONGEST_TEXT: usize = 200;

/// What two runs of one afternoon share, and another day or machine does not: a date in words or
/// with dots, a path from the root, an object's address, a time taken. `${` would be filled in.
static OF_THE_RUN: LazyLock<Regex> = LazyLock::new(|| {
    let month = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
    let signs = format!(
        r#"(?i)\b{month}\.? \d|\d\.? {month}\b|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|\d\.\d\d?\.\d\d|(?:^|[\s"'(\[=:])/[\w.]+|@[0-9a-f]{{5,}}|\d ?(?:ms|s|secs?|seconds?|milli\w+)\b|\$\{{"#
    );
    Regex::new(&signs).expect("valid")
});

fn lasts(text: &str) -> bool {
    let is_a_reading = text::is_memory_use(text) || text::without_clock(text) != text;
    !is_a_reading && !OF_THE_RUN.is_match(text)
}

/// Something that a step did.
pub struct Outcome {
    pub expectation: Expectation,
    /// Such as `adds a row to Contacts`.
    pub words: String,
}

fn about(seen: &Sighting) -> Expectation {
    Expectation { target: seen.address.clone(), ..Expectation::default() }
}

fn address_of(seen: &Sighting) -> Address {
    Address::of_widget_or_window(&seen.address)
        .unwrap_or_else(|_| Address::of_window(&seen.address))
}

fn name_of(seen: &Sighting) -> String {
    let Address { window, mut path, .. } = address_of(seen);
    path.pop().unwrap_or(window)
}

fn is_a_window(seen: &Sighting) -> bool {
    address_of(seen).path.is_empty()
}

fn contains(texts: Vec<String>) -> Details {
    let texts: Vec<Scalar> = texts.into_iter().map(Scalar::from).collect();
    let contains = match &texts[..] {
        [] => None,
        [only] => Some(Texts::One(only.clone())),
        _ => Some(Texts::Many(texts)),
    };
    Details { contains, ..Details::default() }
}

/// The screens around a step, and the one after it in another run.
pub struct Comparison<'s> {
    before: HashMap<&'s str, &'s Sighting>,
    after: &'s Sight,
    other_run: HashMap<&'s str, &'s Sighting>,
    closed: Vec<&'s Sighting>,
}

impl<'s> Comparison<'s> {
    pub fn new(before: &'s Sight, after: &'s Sight, other_run: &'s Sight) -> Self {
        let by_address = |sight: &'s Sight| -> HashMap<&str, &Sighting> {
            sight.shown.iter().map(|seen| (&*seen.address, seen)).collect()
        };
        let (now, other_run) = (by_address(after), by_address(other_run));
        let is_gone = |it: &&Sighting| {
            !now.contains_key(&*it.address) && !other_run.contains_key(&*it.address)
        };
        let closed = before.shown.iter().filter(is_gone).filter(|it| is_a_window(it)).collect();
        Self { before: by_address(before), after, other_run, closed }
    }

    /// What both runs show, the most telling first. It may be nothing.
    pub fn outcomes(&self, step: &Step) -> Vec<Outcome> {
        let (mut windows, mut contents, mut states, mut revealed) =
            (vec![], vec![], vec![], vec![]);
        for now in &self.after.shown {
            let Some(other) = self.other_run.get(&*now.address).filter(|_| lasts(&now.address))
            else {
                continue;
            };
            let was = self.before.get(&*now.address).copied();
            // That a dialog no longer hides a widget is said by its closing.
            let was_hidden = was.is_none_or(|was| {
                was.out_of_reach.as_ref().is_some_and(|why| !why.starts_with("behind"))
            });
            let is_revealed =
                was_hidden && now.out_of_reach.is_none() && other.out_of_reach.is_none();
            if was.is_none() && is_a_window(now) {
                let expectation = Expectation { text: steady_text(now, other), ..about(now) };
                windows.push(Outcome { expectation, words: format!("opens {}", name_of(now)) });
            } else if let Some(was) = was.filter(|_| !is_revealed) {
                contents.extend(changed_contents(was, now, other));
                states.extend(changed_state(was, now, other));
            } else if is_revealed {
                revealed.push(first_look(now, other));
            }
        }
        let closed = self.closed.iter().map(|window| Outcome {
            expectation: Expectation { shown: Some(false), ..about(window) },
            words: format!("closes {}", name_of(window)),
        });
        // A message is the text of its window too.
        revealed.retain(|it| {
            let text = &it.expectation.text;
            text.is_none()
                || windows.iter().all(|window: &Outcome| window.expectation.text != *text)
        });
        // What a widget does to itself says least.
        contents.sort_by_key(|it| step.event.starts_with(&it.expectation.target));
        revealed.sort_by_key(|it| it.expectation.text.is_none() && it.expectation.rows.is_none());
        contents.truncate(MOST_CONTENTS);
        states.truncate(MOST_STATES);
        revealed.truncate(MOST_CONTENTS);
        windows.into_iter().chain(contents).chain(closed).chain(states).chain(revealed).collect()
    }

    /// For a step before the last: the few texts and rows that it has brought up elsewhere. That its
    /// window or menu has opened, the next step proves.
    pub fn outcomes_on_the_way(&self, step: &Step) -> Vec<Outcome> {
        let mut outcomes = self.outcomes(step);
        outcomes.retain(|Outcome { expectation, .. }| {
            let shows_contents = expectation.text.is_some()
                || expectation.rows.is_some()
                || expectation.details().contains.is_some();
            shows_contents
                && !self.is_a_new_caption(&expectation.target)
                && !step.event.starts_with(&expectation.target)
        });
        outcomes.truncate(MOST_ON_THE_WAY);
        outcomes
    }

    /// A label that has just come into sight, and shows no figure.
    fn is_a_new_caption(&self, address: &str) -> bool {
        self.other_run.get(address).is_some_and(|now| {
            now.role == Role::Label.name()
                && !now.text.as_deref().is_some_and(text::has_digit)
                && self.before.get(address).is_none_or(|was| was.text == now.text)
        })
    }

    /// For a step that changed nothing: the front window is as it was.
    pub fn stillness(&self) -> Vec<Outcome> {
        let steady =
            self.after.shown.iter().filter(|it| it.out_of_reach.is_none() && lasts(&it.address));
        let looks =
            steady.filter_map(|now| Some(first_look(now, self.other_run.get(&*now.address)?)));
        let mut looks: Vec<Outcome> =
            looks.map(|it| Outcome { words: String::new(), ..it }).collect();
        looks.sort_by_key(|it| it.expectation.text.is_none() && it.expectation.rows.is_none());
        looks.truncate(MOST_STATES);
        looks
    }
}

fn steady_text(now: &Sighting, other: &Sighting) -> Option<String> {
    now.text
        .clone()
        .filter(|text| now.text == other.text && text.len() <= LONGEST_TEXT && lasts(text))
}

fn is_a_switch(seen: &Sighting) -> bool {
    use Role::*;
    [CheckMenuItem, RadioMenuItem, ToggleButton, CheckBox, RadioButton, Tab]
        .iter()
        .any(|role| role.name() == seen.role)
}

fn first_look(now: &Sighting, other: &Sighting) -> Outcome {
    let mut expectation =
        Expectation { text: steady_text(now, other).filter(|it| !it.is_empty()), ..about(now) };
    expectation.rows =
        now.rows.filter(|_| now.rows == other.rows && now.role != Role::ComboBox.name());
    expectation.selected =
        (is_a_switch(now) && now.selected == other.selected).then_some(now.selected);
    expectation.enabled = (now.disabled && other.disabled).then_some(false);
    Outcome { expectation, words: format!("shows {}", name_of(now)) }
}

fn changed_contents(was: &Sighting, now: &Sighting, other: &Sighting) -> Option<Outcome> {
    let name = name_of(now);
    if now.rows.is_some() && (was.rows, &was.first_rows) != (now.rows, &now.first_rows) {
        let rows = now.rows.filter(|_| now.rows == other.rows);
        let new_row = now.first_rows.iter().find(|row| !was.first_rows.contains(row));
        let is_shared = |cell: &&str| other.first_rows.iter().any(|row| row.contains(cell));
        let cells = new_row.into_iter().flat_map(|row| row.split(" | ")).map(str::trim);
        let cells =
            cells.filter(|cell| !cell.is_empty() && cell.len() <= LONGEST_TEXT && lasts(cell));
        let details =
            contains(cells.filter(is_shared).take(MOST_STATES).map(str::to_owned).collect());
        let words = match (was.rows.unwrap_or(0), now.rows?) {
            (old, new) if new == old + 1 => format!("adds a row to {name}"),
            (old, new) if new + 1 == old => format!("removes a row from {name}"),
            _ => format!("changes the rows of {name}"),
        };
        let says_something = rows.is_some() || !details.is_empty();
        return says_something.then(|| Outcome {
            expectation: Expectation { rows, ..about(now) }.with(details),
            words,
        });
    }
    if was.text == now.text {
        return None;
    }
    let words =
        if is_a_window(now) { "changes the title".to_owned() } else { format!("changes {name}") };
    if let Some(text) = steady_text(now, other) {
        return Some(Outcome {
            expectation: Expectation { text: Some(text), ..about(now) },
            words,
        });
    }
    // Of a long text, or one with a clock in it, a line may do.
    let has =
        |seen: &Sighting, line: &str| seen.text.as_ref().is_some_and(|text| text.contains(line));
    let lines = now.text.as_ref()?.lines().map(|line| line.trim().trim_end_matches('…'));
    let line = lines
        .filter(|line| line.len() <= LONGEST_TEXT && lasts(line))
        .find(|line| !has(was, line) && has(other, line))?;
    Some(Outcome { expectation: about(now).with(contains(vec![line.to_owned()])), words })
}

fn changed_state(was: &Sighting, now: &Sighting, other: &Sighting) -> Option<Outcome> {
    let (expectation, verb) = if was.selected != now.selected && now.selected == other.selected {
        (
            Expectation { selected: Some(now.selected), ..about(now) },
            if now.selected { "selects" } else { "clears" },
        )
    } else if was.disabled != now.disabled && now.disabled == other.disabled {
        (
            Expectation { enabled: Some(!now.disabled), ..about(now) },
            if now.disabled { "disables" } else { "enables" },
        )
    } else {
        return None;
    };
    Some(Outcome { expectation, words: format!("{verb} {}", name_of(now)) })
}

pub fn written_file(path: &str) -> Option<Outcome> {
    let details = Details { path: Some(path.to_owned()), exists: Some(true), ..Details::default() };
    let expectation =
        Expectation { target: "@file".into(), ..Expectation::default() }.with(details);
    (!text::has_digit(path)).then(|| Outcome {
        expectation,
        words: format!("writes {}", path.trim_start_matches("~/")),
    })
}

/// Such as `OK in Add adds a row to Contacts`.
pub fn name(step: &Step, words: Option<&str>) -> String {
    let Ok(Address { window, path, action, .. }) = step.event.parse() else {
        return step.event.clone();
    };
    let widget = path.last().unwrap_or(&window).trim_end_matches(['.', '…']);
    let place = if window == MAIN_WINDOW || path.is_empty() {
        String::new()
    } else {
        format!(" in {window}")
    };
    let subject = match (action, step.value()) {
        (Some(action), _) => format!("{action} on {widget}{place}"),
        (None, Some(_)) => format!("setting {widget}{place}"),
        (None, None) => format!("{widget}{place}"),
    };
    match words.filter(|words| !words.is_empty()) {
        _ if step.exits == Some(true) => format!("{subject} ends the app"),
        Some(words) => format!("{subject} {words}"),
        None => format!("{subject} leaves the screen as it is"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn label(text: &str) -> Sight {
        let seen = Sighting {
            address: "main > Status".into(),
            role: "label",
            text: Some(text.into()),
            ..Sighting::default()
        };
        Sight { shown: vec![seen], gone: Vec::new() }
    }

    fn expected(after: &str, other_run: &str) -> Vec<Option<String>> {
        let sights = [label("Ready"), label(after), label(other_run)];
        let outcomes =
            Comparison::new(&sights[0], &sights[1], &sights[2]).outcomes(&Step::new("main > Save"));
        outcomes.into_iter().map(|outcome| outcome.expectation.text).collect()
    }

    #[test]
    fn only_a_text_that_every_run_will_show_is_expected() {
        assert_eq!(expected("3 saved", "3 saved"), [Some("3 saved".into())]);
        assert_eq!(expected("Order 17", "Order 84"), []);
        for text in
            ["Saved at 10:31", "Due 30 Dec 2026", "30.12.2026", "Saved to /srv/a", "Took 3 ms"]
        {
            assert_eq!(expected(text, text), [], "{text}");
        }
    }

    #[test]
    fn a_name_says_what_the_last_step_does() {
        assert_eq!(name(&Step::new("Add > OK"), Some("closes Add")), "OK in Add closes Add");
        assert_eq!(
            name(&Step::new("main > File > Open..."), Some("opens Open")),
            "Open opens Open"
        );
    }
}
