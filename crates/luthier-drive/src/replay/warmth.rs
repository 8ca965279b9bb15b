//! Keeps a warm process honest: the app must start in it as it does in a fresh one.

use std::collections::HashMap;

use luthier_model::baseline::GuiState;

use crate::screen::text::without_numbers;

/// After so many bad starts, and no more good ones than that, the app does not restart this way.
const MOST_SETBACKS: usize = 3;

#[derive(Default)]
pub(super) struct Warmth {
    /// For each initial state, what the fresh launches showed.
    fresh: HashMap<String, Vec<GuiState>>,
    sound: usize,
    setbacks: usize,
    pub given_up: Option<String>,
}

impl Warmth {
    pub fn saw_fresh(&mut self, state: &str, shown: GuiState) {
        let seen = self.fresh.entry(state.to_owned()).or_default();
        if seen.len() < MOST_SETBACKS {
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
                self.sound += 1;
                Ok(())
            }
        }
    }

    pub fn set_back(&mut self, why: String) {
        tracing::debug!("replacing a warm JVM: {why}");
        self.setbacks += 1;
        // The first start in each process is sound, and says nothing of a restart.
        if self.setbacks >= MOST_SETBACKS && self.sound <= 2 * self.setbacks {
            self.given_up.get_or_insert(why);
        }
    }
}
