//! Decides what to try next, from all that the rip has seen so far.
//!
//! Nothing here touches an app or a clock. The [`Planner`] takes reports in one fixed order and
//! queues probes, so the same observations always lead to the same plan.

mod after_the_budget;
mod breadth;
mod corrections;
mod depth;
mod documents;
mod failed_probes;
mod follow_ups;
mod list_rows;
mod planner;
mod probe_selection;
mod refused_forms;
mod remembering;
mod required_fields;
mod scene;
mod search;
mod ticked_boxes;
mod walks;

pub use planner::{CUT_SHORT, Observation, Planner};
pub use walks::Followed;
