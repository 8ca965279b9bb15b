//! What each step of a test is for, read from its walk through the old model.

use luthier_model::{Event, EventIx, Kind, Knowledge, Walker};

use super::cost::{self, Cost};
use crate::Comparison;
use crate::repair::draft::Draft;

pub(super) struct Intent {
    /// The new event, if it can ever be performed.
    pub event: Option<EventIx>,
    pub drop_cost: Cost,
    /// A repair must keep at least one such step.
    pub is_purpose: bool,
    /// It only opens a menu or tab for a later step, so no test should end with it.
    pub is_approach: bool,
    /// The old event that opened its window.
    pub opener: Option<EventIx>,
}

/// What the message boxes that an event opens say.
fn messages(event: &Event) -> Vec<&str> {
    event.opened().filter_map(|opened| opened.message.as_deref()).collect()
}

impl Comparison<'_> {
    pub(super) fn intents(&self, state: &str, draft: &Draft) -> Vec<Intent> {
        let kinds: Vec<Kind> = draft.located.iter().map(|&step| self.kind(step)).collect();
        let test_acts = kinds.iter().copied().any(Kind::interacts);
        let test_opens = kinds.contains(&Kind::Opens);
        let mut walker = Walker::start(self.old, state, Knowledge::State);
        let mut intents = Vec::with_capacity(kinds.len());
        for (ix, (step, &kind)) in draft.located.iter().zip(&kinds).enumerate() {
            let next = draft.located.get(ix + 1);
            let next_needs_no_help = |walker: &Walker| {
                next.and_then(|next| next.old).is_some_and(|next| walker.check(next).is_ok())
            };
            // A step is an aim of the test unless it merely leads to the next one.
            let is_aim = next.is_none()
                || (kind == Kind::Opens && walker.as_ref().is_some_and(next_needs_no_help));
            let acts_now = step.new.is_some_and(|event| self.new.events()[event].kind.interacts());
            let event = step.new.filter(|&event| self.ever_enabled[event]);
            intents.push(Intent {
                event,
                // A loss that no repair can avoid would only make the search try everything else.
                drop_cost: event.map_or(0, |_| cost::of_dropping(kind, is_aim)),
                is_purpose: match kind {
                    Kind::Opens => !test_acts || acts_now || is_aim,
                    Kind::Reveals => !test_acts && !test_opens && is_aim,
                    _ => true,
                },
                is_approach: kind == Kind::Reveals && !is_aim,
                opener: walker.as_ref().zip(step.old).and_then(|(walker, e)| walker.opener_of(e)),
            });
            if let Some((walker, event)) = walker.as_mut().zip(step.old) {
                walker.perform(event, draft.steps[ix].cue());
            }
        }
        intents
    }

    /// Whether the window of the old event `step`, which `was` opened, is now open for another
    /// feature that merely uses the same dialog. Its OK is then no stand-in for the test's.
    pub(super) fn is_borrowed(&self, step: EventIx, was: EventIx, now: EventIx) -> bool {
        let outline = &self.old_outline;
        let opened_it =
            |&other: &EventIx| outline.seats[other].shows.contains(&outline.seats[step].window);
        let origins = &self.origins[now];
        let (said, says) = (messages(&self.old.events()[was]), messages(&self.new.events()[now]));
        let is_other_message = !said.is_empty() && !says.iter().any(|text| said.contains(text));
        (is_other_message || origins.iter().any(opened_it))
            && !origins.iter().any(|&other| self.is_twin(was, other))
    }

    /// Whether two old events are one feature, as a menu item and its toolbar button are.
    fn is_twin(&self, a: EventIx, b: EventIx) -> bool {
        /// A handler of more events than this is a listener that tells them apart by itself.
        const MOST_TWINS: usize = 3;
        let events = self.old.events();
        let marks = |ix: EventIx| {
            let Event { traits, .. } = &events[ix];
            let marks =
                [self.old_outline.label(ix), &traits.tooltip, &traits.command, &traits.icon];
            marks.map(|mark| mark.trim_end_matches(['.', '…', ' ']))
        };
        let share_a_mark =
            || marks(a).iter().any(|mark| !mark.is_empty() && marks(b).contains(mark));
        let share_a_handler = || {
            let handlers = &events[a].traits.handlers;
            let has_them = |event: &&Event| event.traits.handlers == *handlers;
            !handlers.is_empty()
                && has_them(&&events[b])
                && events.iter().filter(has_them).count() <= MOST_TWINS
        };
        a == b || share_a_mark() || share_a_handler()
    }
}
