//! Holds what each step of a test did in the new version against what it did in the old one. The
//! two rips saw it in the same state, however deep in the app that lies.

use luthier_model::{Event, Graph, Kind, Passage, Step, Test};

use crate::diff::values::columns_of;
use crate::{Comparison, Edit, News, Repair, successor_of_value};

/// One step, as the old rip and as the new one saw it.
type Pair<'g> = (&'g Passage, &'g Passage);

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

    /// Those of the first step that has any. What later steps do otherwise is likely to follow.
    pub(crate) fn news_of_the_trails(&self, original: &Test, repair: Option<&Repair>) -> Vec<News> {
        let pairs = match self.old.has_followed(original) {
            true => self.pairs_of_steps(original, repair),
            false => self.pairs_of_an_edited_test(original),
        };
        let mut news = pairs.into_iter().filter_map(|(was, is)| self.news_of_a_passage(was, is));
        news.find(|news| !news.is_empty()).unwrap_or_default()
    }

    fn pairs_of_steps(&self, original: &Test, repair: Option<&Repair>) -> Vec<Pair<'_>> {
        let before = self.old.passages(original);
        let now = self.new.passages(repair.map_or(original, |repair| &repair.test));
        let pair = |(from, to): (usize, usize)| before.get(from)?.zip(*now.get(to)?);
        comparable_steps(original, repair).into_iter().filter_map(pair).collect()
    }

    /// A test may have been brought up to date since the old rip followed it, by hand or in place.
    /// Its two trails then still do the same, as far as their events match.
    fn pairs_of_an_edited_test(&self, test: &Test) -> Vec<Pair<'_>> {
        let Some((old, new)) = self.old.trail(test).zip(self.new.trail(test)) else {
            return Vec::new();
        };
        let is_a_step = |graph: &Graph, passage: &Passage| {
            graph.find(&passage.event).is_some_and(|ix| graph.events()[ix].kind != Kind::Reveals)
        };
        let is_new = |passage: &Passage| {
            self.new.find(&passage.event).is_some_and(|event| self.origins[event].is_empty())
        };
        let before = old.steps.iter().filter(|it| is_a_step(self.old, it));
        let now = new.steps.iter().filter(|it| is_a_step(self.new, it) && !is_new(it));
        before.zip(now).take_while(|(was, is)| self.is_the_same_step(was, is)).collect()
    }

    fn is_the_same_step(&self, was: &Passage, is: &Passage) -> bool {
        let event = self.new.find(&is.event);
        let value_now = || {
            let step = Step::new(&was.event).with_value(was.value.clone());
            successor_of_value(self.old, &step, &is.rows, columns_of(self.new, event))
        };
        self.match_of(&was.event) == event
            && (was.value == is.value || value_now().is_some_and(|now| Some(now.value) == is.value))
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
