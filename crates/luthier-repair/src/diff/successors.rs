//! What an address of the old version has become, for a rip that is following a test.

use luthier_model::EventIx;

use crate::Comparison;

impl Comparison<'_> {
    /// The id that an address now has, and whether that match is applied or merely doubtful.
    pub fn successor(&self, written: &str) -> Option<(String, bool)> {
        let id = |event: EventIx| self.new.events()[event].id.clone();
        let Some(old) = self.old.resolve(written) else {
            let found = self.new.resolve(written).map(id).or_else(|| self.renamed(written));
            return found.map(|id| (id, true));
        };
        match self.matching.to_new[old] {
            Some(new) => Some((id(new), true)),
            None => self.doubtful().iter().find(|it| it.old == old).map(|it| (id(it.new), false)),
        }
    }
}
