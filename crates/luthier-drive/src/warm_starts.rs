//! Keeps a warm process honest: the app must start in it as it does in a fresh one, and sooner.

use std::collections::HashMap;
use std::time::Duration;

use luthier_model::baseline::GuiState;

use crate::screen::text::{without_clock, without_numbers};

/// After so many bad starts, unless good ones far outnumber them, no more are tried.
const MOST_BAD_STARTS: usize = 3;
/// So many fresh starts are kept, the first ones and the latest, to learn which values differ from one to the next.
const FRESH_STARTS_KEPT: usize = 3;
/// The first start in each process is a slow one, which the later ones have to repay.
const STARTS_BEFORE_JUDGING: u32 = 12;

#[derive(Default)]
pub struct WarmStarts {
    /// For each initial state, what the fresh launches showed.
    fresh: HashMap<String, Vec<GuiState>>,
    good_starts: usize,
    bad_starts: usize,
    /// The least that a fresh process took to start and to end.
    cost_of_a_fresh_start: Option<Duration>,
    /// The same for all the warm ones, with the whole of each run that a fresh one had to repeat.
    cost_of_warm_starts: Duration,
    /// How many of them spared a fresh one, and how many there were.
    spared: u32,
    tried: u32,
    /// Why no more warm starts are tried.
    pub given_up: Option<String>,
}

impl WarmStarts {
    pub fn saw_fresh(&mut self, state: &str, shown: GuiState) {
        let seen = self.fresh.entry(state.to_owned()).or_default();
        seen.truncate(FRESH_STARTS_KEPT - 1);
        seen.push(shown);
    }

    /// A value may differ only if it is a time of day, or also differs between fresh launches.
    pub fn check(&mut self, state: &str, shown: &GuiState) -> Result<(), String> {
        let [first, others @ ..] = self.fresh.get(state).map_or(&[][..], Vec::as_slice) else {
            return Err("no fresh launch was there to compare it with".into());
        };
        let unstable: Vec<_> = others.iter().flat_map(|other| first.differences(other)).collect();
        let mut differences = first.differences(shown).into_iter().filter(|found| {
            without_clock(&found.expected) != without_clock(&found.actual)
                && !unstable.iter().any(|known| {
                    (&known.widget, &known.property) == (&found.widget, &found.property)
                        && without_numbers(&known.actual) == without_numbers(&found.actual)
                })
        });
        match differences.next() {
            Some(difference) => Err(format!("it starts differently: {difference}")),
            None => {
                self.good_starts += 1;
                Ok(())
            }
        }
    }

    pub fn saw_bad_start(&mut self, why: String) {
        tracing::debug!("replacing a warm JVM: {why}");
        self.bad_starts += 1;
        // The first start in each process is sound, and says nothing of a restart.
        if self.bad_starts >= MOST_BAD_STARTS && self.good_starts <= 2 * self.bad_starts {
            self.cannot_restart(&why);
        }
    }

    pub fn cannot_restart(&mut self, why: &str) {
        self.given_up.get_or_insert(format!("the app does not restart in a warm one: {why}"));
    }

    pub fn saw_cost_of_a_fresh_start(&mut self, cost: Duration) {
        self.cost_of_a_fresh_start =
            Some(self.cost_of_a_fresh_start.map_or(cost, |it| it.min(cost)));
    }

    pub fn saw_cost_of_a_warm_start(&mut self, cost: Duration, has_spared_a_fresh_one: bool) {
        self.cost_of_warm_starts += cost;
        self.spared += u32::from(has_spared_a_fresh_one);
        self.tried += 1;
        let is_dearer = |fresh: Duration| self.cost_of_warm_starts > fresh * self.spared;
        if self.tried >= STARTS_BEFORE_JUDGING && self.cost_of_a_fresh_start.is_some_and(is_dearer)
        {
            self.given_up.get_or_insert_with(|| "warm ones have saved no time".into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each warm start is its seconds, and whether its test passed. A fresh one takes 2 s at best.
    fn gives_up_after(starts: impl IntoIterator<Item = (f64, bool)>) -> Option<usize> {
        let mut all = WarmStarts::default();
        [9, 2]
            .map(Duration::from_secs)
            .into_iter()
            .for_each(|it| all.saw_cost_of_a_fresh_start(it));
        let position = starts.into_iter().take(100).position(|(seconds, has_passed)| {
            all.saw_cost_of_a_warm_start(Duration::from_secs_f64(seconds), has_passed);
            all.given_up.is_some()
        });
        position.map(|position| position + 1)
    }

    #[test]
    fn warm_starts_go_on_only_while_they_save_time() {
        use std::iter::{once, repeat};
        assert_eq!(gives_up_after(once((8.0, true)).chain(repeat((0.5, true)))), None);
        assert_eq!(gives_up_after(repeat((2.5, true))), Some(12));
        assert_eq!(gives_up_after([(0.5, true), (3.0, false)].into_iter().cycle()), Some(12));
    }
}
