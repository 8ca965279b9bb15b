//! Finds the events that still work as steps and no longer do what they did. A test passes through
//! a Save that shows an error or does nothing, so neither verdicts nor replays would show it.

use luthier_model::{EventIx, Signs};

use crate::{Comparison, News};

impl Comparison<'_> {
    /// What the start of the app and its events do that they did not, and what they have ceased to.
    pub fn changed_behaviour(&self) -> Vec<News> {
        let mut news = self.new_dialogs(None);
        if let Some(before) = &self.old.model().signs_at_start
            && let Some(now) = &self.new.model().signs_at_start
        {
            self.add_new_errors(None, &[before], now, &mut news);
        }
        for event in 0..self.new.events().len() {
            news.extend(self.news_about(event));
        }
        news
    }

    /// One fault is one piece of news, although it may show as a window, an error and no effect.
    fn news_about(&self, event: EventIx) -> Vec<News> {
        let (now, before) = (&self.new.events()[event], self.performed_origins(event));
        let mut news = self.new_dialogs(Some(event));
        if let Some(fault) = self.new_fault(now, &before) {
            news.push(fault);
            return news;
        }
        let signs: Vec<&Signs> = before.iter().filter_map(|old| old.signs.as_ref()).collect();
        if let Some(own) = &now.signs
            && !signs.is_empty()
        {
            self.add_new_errors(Some(&now.id), &signs, own, &mut news);
        } else if self.origins[event].is_empty() {
            news.extend(self.exception_of_a_new_event(now));
        }
        // A rip that was cut short may not have tried the state in which it does something.
        if news.is_empty() && !self.new.model().incomplete {
            news.extend(self.lost_effect(event));
        }
        news
    }
}
