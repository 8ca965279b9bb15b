//! A seeded order of `0..len` that costs only as much as is drawn from it.

use std::collections::HashMap;

/// Fisher and Yates's shuffle, on an array of which only the displaced entries are stored.
pub(crate) struct Shuffle {
    /// Without one, the order is the natural one.
    random: Option<fastrand::Rng>,
    displaced: HashMap<usize, usize>,
    drawn: usize,
    len: usize,
}

impl Shuffle {
    pub fn new(len: usize, seed: Option<u64>) -> Self {
        Self {
            random: seed.map(fastrand::Rng::with_seed),
            displaced: HashMap::new(),
            drawn: 0,
            len,
        }
    }
}

impl Iterator for Shuffle {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let slot = Some(self.drawn).filter(|&slot| slot < self.len)?;
        self.drawn += 1;
        let here = self.displaced.remove(&slot).unwrap_or(slot);
        // Drawn as u64, so that a seed means the same on every platform.
        match self.random.as_mut().map(|random| random.u64(slot as u64..self.len as u64) as usize) {
            Some(other) if other != slot => {
                Some(self.displaced.insert(other, here).unwrap_or(other))
            }
            _ => Some(here),
        }
    }
}
