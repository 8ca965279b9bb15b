//! Keeps a warm process honest: the app must start in it as it does in a fresh one.

use std::collections::HashMap;

use luthier_model::baseline::GuiState;

use crate::screen::text::without_numbers;

/// After so many bad starts, unless good ones far outnumber them, no more are tried.
const MOST_BAD_STARTS: usize = 3;
/// So many fresh starts are kept, to learn which values differ from one to the next.
const FRESH_STARTS_KEPT: usize = 3;

#[derive(Default)]
pub(super) struct WarmStarts {
    /// For each initial state, what the fresh launches showed.
    fresh: HashMap<String, Vec<GuiState>>,
    good_starts: usize,
    bad_starts: usize,
    /// Why no more warm starts are tried.
    pub given_up: Option<String>,
}

impl WarmStarts {
    pub fn saw_fresh(&mut self, state: &str, shown: GuiState) {
        let seen = self.fresh.entry(state.to_owned()).or_default();
        if seen.len() < FRESH_STARTS_KEPT {
            seen.push(shown);
        }
    }

    /// A value may differ only if it also does between fresh launches, as a clock's does.
    pub fn check(&mut self, state: &str, shown: &GuiState) -> Result<(), String> {
        let [first, others @ ..] = self.fresh.get(state).map_or(&[][..], Vec::as_slice) else {
            return Err("no fresh launch was there to compare it with".into());
        };
        let unstable: Vec<_> = others.iter().flat_map(|other| first.differences(other)).collect();
        let mut differences = first.differences(shown).into_iter().filter(|found| {
            !unstable.iter().any(|known| {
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
            self.given_up.get_or_insert(why);
        }
    }
}
