//! Holds what each step of a test did in the new version against what it did in the old one. The
//! two rips saw it in the same state, however deep in the app that lies.

use luthier_model::{Event, Graph, Kind, Passage, Test};

use crate::{Comparison, Edit, News, Repair};

/// The event as if a passage were all that is known of it.
fn as_seen_in(graph: &Graph, passage: &Passage) -> Option<Event> {
    Some(Event {
        only_in_tests: false,
        effect: passage.effect.clone(),
        cases: Vec::new(),
        signs: Some(passage.signs.clone()),
        ..graph.events()[graph.find(&passage.event)?].clone()
    })
}

impl Comparison<'_> {
    /// Whether both rips saw what each step does, the new one in the test or in its repair.
    pub(crate) fn have_both_followed(&self, original: &Test, repair: Option<&Repair>) -> bool {
        self.old.has_followed(original)
            && self.new.has_followed(repair.map_or(original, |repair| &repair.test))
    }

    pub(crate) fn news_of_the_trails(&self, original: &Test, repair: Option<&Repair>) -> Vec<News> {
        let before = self.old.passages(original);
        let now = self.new.passages(repair.map_or(original, |repair| &repair.test));
        let mut news = Vec::new();
        for (from, to) in comparable_steps(original, repair) {
            if let (Some(Some(before)), Some(Some(now))) = (before.get(from), now.get(to)) {
                news.extend(self.news_of_a_passage(before, now).unwrap_or_default());
            }
            // What later steps do otherwise is likely to follow from this.
            if !news.is_empty() {
                break;
            }
        }
        news
    }

    fn news_of_a_passage(&self, before: &Passage, now: &Passage) -> Option<Vec<News>> {
        let (was, is) = (as_seen_in(self.old, before)?, as_seen_in(self.new, now)?);
        let opened = now.effect.opens.iter();
        let unfamiliar = opened.filter(|opened| !self.is_familiar(opened, [&before.effect]));
        let mut news: Vec<News> =
            unfamiliar.map(|opened| self.announce(self.new.find(&is.id), opened)).collect();
        news.extend(self.new_fault(&is, &[&was]));
        self.add_new_errors(Some(&is.id), &[&before.signs], &now.signs, &mut news);
        if news.is_empty() && was.kind != Kind::Reveals {
            let text = self.first_loss(&was, &is);
            news.extend(text.map(|text| News::Inert { event: is.id, text }));
        }
        Some(news)
    }
}

/// The positions of each step in the two tests, up to the first that is lost.
fn comparable_steps(original: &Test, repair: Option<&Repair>) -> Vec<(usize, usize)> {
    let Some(repair) = repair else {
        return (0..original.steps.len()).map(|position| (position, position)).collect();
    };
    let intact = repair.edits.iter().take_while(|edit| !matches!(edit, Edit::Lost { .. }));
    let kept = intact.filter_map(|edit| match *edit {
        Edit::Kept { from, to } => Some((from, to)),
        _ => None,
    });
    kept.collect()
}
