//! What a rip does when it has tried all that it sees: it searches for the values that refused forms
//! accept, tries ticked boxes and reopened dialogs, and then searches for steps that enable what is
//! still disabled. The planner tries what is found in a fresh app,
//! so the model holds nothing that only a search has seen.

use std::rc::Rc;

use futures_util::future::join_all;

use super::scheduler::Shared;
use super::{Part, Rip, infer};
use crate::Launcher;
use crate::search::ways::{GoalSearch, Start};
use crate::search::{Launches, accepted_values};

/// Each round of the search for goals may lead to new goals.
const MOST_ROUNDS: usize = 8;

#[derive(Default)]
pub struct Deepening {
    goals: GoalSearch,
    rounds: usize,
}

impl Deepening {
    /// Says whether it has queued any probe before `end` came.
    pub async fn plan_more<L: Launcher>(
        &mut self,
        shared: &Shared<'_, L>,
        end: impl Future,
        rip: &mut Rip,
    ) -> bool {
        let rules = shared.planner.borrow().options;
        let mut launches = Launches::new(shared.launcher, shared.options, rules, &shared.abort);
        launches.keeps_to_the_offered = true;
        launches.inheritance = shared.inheritance;
        launches.warm = Rc::clone(&shared.warm);
        let watch = async {
            end.await;
            shared.abort.request();
            std::future::pending().await
        };
        tokio::select! {
            biased;
            () = self.search(shared, &launches) => {}
            never = watch => never,
        }
        rip.launches += launches.count.get();
        let mut planner = shared.planner.borrow_mut();
        planner.cut_short |= launches.has_stopped();
        let goes_on = !launches.has_stopped() && planner.waiting() > 0;
        rip.failure = rip.failure.take().or(launches.failure.take());
        goes_on
    }

    async fn search<L: Launcher>(&mut self, shared: &Shared<'_, L>, launches: &Launches<'_, L>) {
        let forms = shared.planner.borrow_mut().take_refused_forms();
        let searches = forms.iter().map(|form| accepted_values(launches, &form.way, &form.button));
        for (form, values) in forms.iter().zip(join_all(searches).await) {
            values
                .into_iter()
                .for_each(|values| shared.planner.borrow_mut().plan_to_submit(form, values));
        }
        shared.planner.borrow_mut().plan_to_open_saved_files();
        shared.planner.borrow_mut().plan_to_tick_boxes();
        if shared.planner.borrow().waiting() == 0 {
            shared.planner.borrow_mut().plan_to_reopen_dialogs();
        }

        let rules = launches.rules;
        let states = match &rules.merge {
            None => rules.states.clone(),
            Some((_, Part::State(state))) => vec![state.clone()],
            Some(_) => return,
        };
        if shared.planner.borrow().waiting() == 0 && self.rounds < MOST_ROUNDS {
            let (model, goals, supplies) = {
                let planner = shared.planner.borrow();
                (infer::model(&planner), planner.never_enabled(), planner.supplies())
            };
            let mut known = rules.earlier.found_ways.clone();
            known.retain(|way| self.rounds == 0 && states.iter().any(|state| state == way.state()));
            self.rounds += 1;
            let start = Start {
                model: &model,
                states: &states,
                goals: &goals,
                known: &known,
                supplies: &supplies,
            };
            let ways = self.goals.run(launches, start).await;
            let mut planner = shared.planner.borrow_mut();
            planner.depth.enabling_fields.clone_from(&self.goals.reads);
            ways.into_iter().for_each(|way| planner.plan_way(way));
        }
    }
}
