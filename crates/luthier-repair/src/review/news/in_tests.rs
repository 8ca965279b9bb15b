//! Finds the news that shows only in a test: what its repair loses and inserts, and which of its
//! events a rip that was cut short could not compare.

use luthier_model::{Kind, Test};

use crate::{Change, Comparison, Edit, News, Repair};

impl Comparison<'_> {
    /// What the steps of a usable test, or those that a repair keeps, do that they did not.
    pub(crate) fn news_on_the_way(&self, original: &Test, repair: Option<&Repair>) -> Vec<News> {
        let mut news = self.news_of_the_trails(original, repair);
        if !self.have_both_followed(original, repair) {
            news.extend(self.dialogs_met(original, repair));
        }
        news
    }

    pub(crate) fn news_of_a_repair(&self, original: &Test, repair: &Repair) -> Vec<News> {
        let mut news = self.news_on_the_way(original, Some(repair));
        for change in self.value_changes(original).filter(|change| !change.now.is_sure) {
            let text = format!("\"{}\" for \"{}\"", change.now.value, change.before);
            news.push(News::Row { event: change.event.to_owned(), text });
        }
        let edits = repair.edits.iter();
        news.extend(edits.filter_map(|&edit| self.news_of_an_edit(edit, original, repair)));
        news.extend(repair.lost_expectations().map(|what| News::Lost { event: what.to_owned() }));
        news
    }

    fn news_of_an_edit(&self, edit: Edit, original: &Test, repair: &Repair) -> Option<News> {
        match edit {
            Edit::Lost { from } => Some(News::Lost { event: original.steps[from].event.clone() }),
            Edit::Inserted { to } => {
                let event = &self.new.events()[self.new.find(&repair.test.steps[to].event)?];
                (event.kind == Kind::Acts).then(|| News::Inserted { event: event.id.clone() })
            }
            Edit::Kept { .. } | Edit::Written { .. } | Edit::Dropped { .. } => None,
        }
    }

    /// Whether a test goes where the new rip did not. That it has no repair is then no news.
    pub(crate) fn goes_beyond_the_rip(&self, test: &Test) -> bool {
        self.causes(test).iter().any(|cause| matches!(cause.change, Change::Unknown(_)))
    }

    /// The news about an event that a test performs, when the new rip was cut short. Such a rip
    /// still tries the events of tests. One that it missed, and the old rip did not, is unchecked.
    pub(crate) fn news_of_a_cut_rip(&self, id: &str) -> Option<News> {
        let was_performed = match self.new.resolve(id) {
            Some(event) if self.new_performed[event] => return self.lost_effect(event),
            // Whether a menu or a tab still opens shows in the test's next step.
            Some(event) if self.new.events()[event].kind == Kind::Reveals => false,
            Some(event) => !self.performed_origins(event).is_empty(),
            None => self.old.resolve(id).is_some_and(|old| self.old_performed[old]),
        };
        was_performed.then(|| News::Unchecked { event: id.to_owned() })
    }
}
