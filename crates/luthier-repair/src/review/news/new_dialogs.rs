//! Finds dialogs that are new. An error box after Save breaks no test that ends there, and a
//! repair can click it away, so neither verdicts nor replays would show it.

use luthier_model::wording::{reads_like_an_error, says_the_same};
use luthier_model::{Effect, EventIx, Kind, Knowledge, Opened, Test, Walker};

use crate::diff::outline::{Sort, effects};
use crate::{Comparison, Edit, News, Repair};

impl Comparison<'_> {
    /// Whether one of the old effects opened this window, saying the same.
    fn is_familiar<'a>(
        &self,
        opened: &Opened,
        before: impl IntoIterator<Item = &'a Effect>,
    ) -> bool {
        let window = self.new_outline.find(Sort::Window, &opened.window);
        before.into_iter().flat_map(|effect| &effect.opens).any(|known| {
            let pair = self.old_outline.find(Sort::Window, &known.window).zip(window);
            let is_same_window = known.window == opened.window
                || pair.is_some_and(|(old, new)| self.matching.counterparts.contains(old, new));
            match (&known.message, &opened.message) {
                (Some(old), Some(new)) if self.matching.is_translation => {
                    is_same_window && (reads_like_an_error(old) || !reads_like_an_error(new))
                }
                (Some(old), Some(new)) => says_the_same(old, new),
                (None, Some(_)) => false,
                (_, None) => is_same_window,
            }
        })
    }

    fn announce(&self, event: Option<EventIx>, opened: &Opened) -> News {
        let texts =
            self.new.model().windows.get(&opened.window).map(|window| window.texts.join(" "));
        News::Dialog {
            event: event.map(|event| self.new.events()[event].id.clone()),
            window: opened.window.clone(),
            text: opened.message.clone().or(texts.filter(|text| !text.is_empty())),
        }
    }

    /// The windows that a surviving event, or else the start of the app, never opened before.
    pub(crate) fn new_dialogs(&self, event: Option<EventIx>) -> Vec<News> {
        let mut news = indexmap::IndexSet::new();
        let mut compare = |now: &Effect, before: &[&Effect]| {
            // Of an event that the old rip never performed, nothing is known to compare with.
            let is_new = |opened: &&Opened| {
                !before.is_empty() && !self.is_familiar(opened, before.iter().copied())
            };
            news.extend(now.opens.iter().filter(is_new).map(|opened| self.announce(event, opened)));
        };
        if let Some(event) = event {
            let before: Vec<&Effect> =
                self.performed_origins(event).into_iter().flat_map(effects).collect();
            effects(&self.new.events()[event]).for_each(|now| compare(now, &before));
        } else {
            for (state, now) in &self.new.model().launches {
                compare(now, self.old.model().launches.get(state).as_slice());
            }
        }
        news.into_iter().collect()
    }

    /// The new dialogs in a usable test or a repair: any message box, and any other dialog that
    /// the repair has to dismiss.
    pub(crate) fn dialogs_met(&self, original: &Test, repair: Option<&Repair>) -> Vec<News> {
        if repair.is_none() && !(self.new.is_ripped() && self.old.is_ripped()) {
            return Vec::new();
        }
        let test = repair.map_or(original, |repair| &repair.test);
        let is_inserted = |ix| repair.is_some_and(|r| r.edits.contains(&Edit::Inserted { to: ix }));
        let events: Vec<EventIx> =
            test.steps.iter().map_while(|step| self.new.resolve(&step.event)).collect();
        if !self.new.is_ripped() || !self.old.is_ripped() {
            let dismisses = |&ix: &usize| {
                let closes = self.new.events()[events[ix]].kind == Kind::Closes;
                let is_own = || ix.checked_sub(1).is_some_and(is_inserted);
                closes && self.diff.added[events[ix]] && is_inserted(ix) && !is_own()
            };
            return (0..events.len())
                .filter(dismisses)
                .map(|ix| self.dismissal(&events[..=ix]))
                .collect();
        }

        let mut before: Vec<Option<&Effect>> = vec![None; events.len()];
        let old = self.old_effects(original);
        match repair {
            None => before.iter_mut().zip(old).for_each(|(slot, effect)| *slot = Some(effect)),
            Some(repair) => {
                for edit in &repair.edits {
                    if let &Edit::Kept { from, to } = edit {
                        before[to] = old.get(from).copied();
                    }
                }
            }
        }
        let mut news = Vec::new();
        let mut look = |event, next: usize, now: &Effect, before: Option<&Effect>| {
            let next_window = events.get(next).and_then(|&e| self.new.events()[e].window.as_ref());
            for opened in
                now.opens.iter().filter(|o| before.is_some() && !self.is_familiar(o, before))
            {
                let is_dismissed = is_inserted(next) && next_window == Some(&opened.window);
                if opened.message.is_some() || opened.modal && is_dismissed {
                    news.push(self.announce(event, opened));
                }
            }
        };
        let state = test.state();
        let Some(mut walker) = Walker::start(self.new, state, Knowledge::State) else {
            return news;
        };
        look(None, 0, &self.new.model().launches[state], self.old.model().launches.get(state));
        for (ix, (&event, step)) in events.iter().zip(&test.steps).enumerate() {
            look(Some(event), ix + 1, walker.effect(event, step.value()), before[ix]);
            walker.perform(event, step.value());
        }
        news
    }

    /// What each step did in the old version, as far as the old model has the steps.
    fn old_effects(&self, test: &Test) -> Vec<&Effect> {
        let Some(mut walker) = Walker::start(self.old, test.state(), Knowledge::State) else {
            return Vec::new();
        };
        let effects = test.steps.iter().map_while(|step| {
            let event = self.old.resolve(&step.event)?;
            let effect = walker.effect(event, step.value());
            walker.perform(event, step.value());
            Some(effect)
        });
        effects.collect()
    }

    /// In a hand-written model a new dialog shows only in the last of `events`, which closes it.
    fn dismissal(&self, events: &[EventIx]) -> News {
        let mut backwards = events.iter().rev().copied();
        let window = backwards.next().map_or("", |closer| {
            let (seat, outline) = (&self.new_outline.seats[closer], &self.new_outline);
            let names = [seat.window, seat.parent].map(|container| outline.name(container).1);
            if names[0].is_empty() { names[1] } else { names[0] }
        });
        let opened = Opened { window: window.to_owned(), modal: true, message: None };
        self.announce(backwards.next(), &opened)
    }
}
