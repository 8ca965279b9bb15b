//! Waits until what a test expects holds.

use std::time::Duration;

use luthier_model::{Address, Expectation};
use regex_lite::Regex;

use crate::App;
use crate::session::{Session, StepError};

const LONGEST_QUOTE: usize = 200;

impl<A: App> Session<A> {
    /// Gives the text to capture.
    pub(super) async fn expect(
        &mut self,
        expectation: &Expectation,
        timeout: Duration,
        idle: impl FnMut(),
    ) -> Result<String, StepError> {
        let attempt = async |session: &mut Self| session.check(expectation).await;
        let text = self.persist(timeout, idle, attempt).await.map_err(|error| match error {
            StepError::Unmet(why) => StepError::Unmet(format!(
                "{expectation}: {why} (waited {} s)",
                timeout.as_secs_f64()
            )),
            other => other,
        })?;
        match self.mistyping(expectation) {
            Some(meant) => Err(StepError::Unmet(format!(
                "{expectation}: the app has shown nothing of that name; did you mean \"{meant}\"?"
            ))),
            None => Ok(text),
        }
    }

    /// What was meant, if an expectation holds only because its target is mistyped.
    fn mistyping(&self, expectation: &Expectation) -> Option<String> {
        let address = Address::of_widget_or_window(&expectation.target).ok()?;
        let is_absent = expectation.shown == Some(false) && self.screen.locate(&address).is_err();
        if is_absent { self.screen.near_miss(&address) } else { None }
    }

    async fn check(&mut self, expectation: &Expectation) -> Result<String, StepError> {
        let unmet = |why: &dyn ToString| StepError::Unmet(why.to_string());
        let address =
            Address::of_widget_or_window(&expectation.target).map_err(|why| unmet(&why))?;
        let (ix, shows) = match (self.screen.locate(&address), expectation.shown) {
            (Err(crate::screen::Unavailable::Ambiguous(fitting)), _) => {
                return Err(unmet(&crate::screen::Unavailable::Ambiguous(fitting)));
            }
            (Err(_), Some(false)) => return Ok(String::new()),
            (found, _) => found.map_err(|why| unmet(&why))?,
        };
        let text = match &expectation.cell {
            Some(cell) => self.app.cell(ix, cell).await?.map_err(StepError::Unmet)?,
            None => self.screen.expected_text_of(ix, expectation.text.as_deref()),
        };
        let node = &self.screen.nodes[ix];
        let is_bare = *expectation
            == Expectation { target: expectation.target.clone(), ..Default::default() };
        let flags = [
            (expectation.shown.or(is_bare.then_some(true)), shows, "shown"),
            (expectation.enabled, !node.disabled && !node.covered, "enabled"),
            (expectation.selected, node.selected, "selected"),
        ];
        if let Some((_, is, word)) = flags.iter().find(|(wanted, is, _)| *wanted == Some(!is)) {
            return Err(unmet(&format!("it is {}{word}", if *is { "" } else { "not " })));
        }
        if expectation.rows.is_some() && expectation.rows != node.rows {
            return Err(unmet(
                &node.rows.map_or("it has no rows".into(), |n| format!("it has {n}")),
            ));
        }
        let pattern =
            expectation.matches.as_deref().map(Regex::new).transpose().map_err(|e| unmet(&e))?;
        let found = match pattern {
            Some(pattern) => {
                pattern.captures(&text).and_then(|c| c.get(1).or(c.get(0))).map(|m| m.as_str())
            }
            None => Some(text.as_str()),
        };
        let is_equal = expectation.text.as_ref().is_none_or(|wanted| wanted.trim() == text.trim());
        found.filter(|_| is_equal).map(str::to_owned).ok_or_else(|| {
            let start: String = text.chars().take(LONGEST_QUOTE).collect();
            unmet(&format!(
                "its text is \"{start}{}\"",
                if start.len() < text.len() { "…" } else { "" }
            ))
        })
    }
}
