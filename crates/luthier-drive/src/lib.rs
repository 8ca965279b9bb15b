//! Drives a live app: the ripper, the replayer with its block monitor and oracles, and the recorder.
//!
//! An app is seen only through [`Launcher`] and [`App`], so this logic is tested in milliseconds
//! on an app in memory. The crate is internal to the `luthier` command.

mod app;
mod expect;
mod fault;
mod image;
mod inventory;
mod optional_steps;
mod options;
mod record;
mod recorded_jobs;
mod refine;
mod replay;
mod rip;
mod screen;
mod search;
mod session;
mod shot;
mod snapshot;
mod stop;
mod traces;
mod values;
mod variables;
mod warm_launches;
mod warm_starts;

pub use app::{
    App, CodeCoverage, Constants, Enabling, Halt, Haste, LaunchError, Launcher, Remains, Tracing,
};
pub use app::{Area, Hit};
pub use expect::{Aspect, Contrast, Entries, Offer, Output, PictureChange, Portion, Query};
pub use fault::Fault;
pub use image::Image;
pub use inventory::take_inventory;
pub use options::{Options, Oracles, SAMPLES_FOLDER};
pub use record::{Input, InputKind, Observed, PASSWORD, Recording, record};
pub use refine::refine;
pub use replay::{Command, Failed, Live, Person, Reaction, Told, with_live_app};
pub use replay::{Evidence, Outcome, Refusal, Replayer, TestResult, clock_masks};
pub use replay::{Moment, Pointed, StepTrace, WrongPicture};
pub use rip::{Earlier, Guide, Part, Pattern, Progress, Rip, RipOptions, Successor, rip};
pub use rip::{Inheritance, InheritanceSummary, RipLog};
pub use screen::{Extent, Sight, Sighting};
pub use search::{Crash, Guided, Limit, Standing, with_expectations};
pub use shot::{Capture, Outline, Shot};
pub use snapshot::{Contents, Node, Role, Snapshot};
pub use stop::Stop;
pub use variables::Variables;
