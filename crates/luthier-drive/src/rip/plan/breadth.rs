//! The order of probes under a budget: every menu and window once, before any pair, row or variant.

use luthier_model::Action;

use super::Planner;
use crate::Role;
use crate::rip::probe::{Probe, Purpose};

/// How likely a probe is to show a part of the GUI that is still unknown. The likeliest is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    /// An initial state, or a caption that announces a dialog.
    Window,
    /// Any other menu, tab, popup, item or button.
    Click,
    /// A field, a list or a switch, or a form that is filled in.
    Setting,
    Variant,
}

impl Planner<'_> {
    fn promise(&self, probe: &Probe) -> Promise {
        let facts = probe.moves.last().and_then(|last| self.facts(&last.step));
        match (probe.purpose, facts) {
            (Purpose::First, Some(facts)) if facts.promises_a_dialog() => Promise::Window,
            // Its items may be made only as it opens, and may announce dialogs.
            (Purpose::First, Some(facts)) if facts.role == Role::Menu => Promise::Window,
            (Purpose::First, Some(facts)) => {
                let is_a_click = matches!(facts.role, Role::MenuItem | Role::Button | Role::Tab)
                    || facts.action == Action::RightClick;
                if is_a_click { Promise::Click } else { Promise::Setting }
            }
            (Purpose::Fill | Purpose::Submit, _) => Promise::Setting,
            (Purpose::Value | Purpose::Again | Purpose::Narrow, _) => Promise::Variant,
            _ => Promise::Window,
        }
    }

    /// Brings the most promising probes to the front of the queue.
    pub fn go_broad_first(&mut self) {
        if self.queue.iter().all(|probe| self.promise(probe) > Promise::Window) {
            self.explore_behind_the_tests();
        }
        let mut queue = Vec::from(std::mem::take(&mut self.queue));
        queue.sort_by_cached_key(|probe| self.promise(probe));
        self.queue = queue.into();
    }
}
