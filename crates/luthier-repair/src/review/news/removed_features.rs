//! Finds the features that are gone. A dialog that went with its menu item is one piece of news,
//! however many events it had.

use fixedbitset::FixedBitSet;
use luthier_model::EventIx;

use crate::{Comparison, News};

pub(crate) struct Removals {
    pub news: Vec<News>,
    /// For each old event, the position in `news` of the removal that it went with.
    pub removal_of: Vec<Option<usize>>,
}

impl Comparison<'_> {
    pub(crate) fn removals(&self) -> Removals {
        let (outline, deleted) = (&self.old_outline, &self.diff.deleted);
        let went_with_its_opener = |event: EventIx| {
            let openers = &outline.containers[outline.seats[event].parent].openers;
            !openers.is_empty() && openers.iter().all(|&opener| deleted[opener])
        };
        let mut inner = FixedBitSet::with_capacity(deleted.len());
        inner.extend(deleted.ones().filter(|&event| went_with_its_opener(event)));

        let mut news = Vec::new();
        let mut removal_of = vec![None; deleted.len()];
        // Windows that only open each other have no outermost event, so the inner ones come too.
        for root in deleted.difference(&inner).chain(inner.ones()) {
            let mut events = 0;
            let mut to_visit = vec![root];
            while let Some(event) = to_visit.pop() {
                if removal_of[event].is_none() {
                    removal_of[event] = Some(news.len());
                    events += 1;
                    to_visit.extend(outline.shown_by(event).filter(|&member| inner[member]));
                }
            }
            if events > 0 {
                let event = self.old.events()[root].id.clone();
                news.push(News::Removed { event, inside: events - 1 });
            }
        }
        Removals { news, removal_of }
    }
}
