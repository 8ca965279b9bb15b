//! The jobs behind Luthier's commands, such as [`regress`], [`smoke`] and [`replay`].
//!
//! Each job is a module with a `Job` (what to do), a `run` function and a `Summary` (what came of
//! it). A job reaches the app only through a [`Bench`], which is generic over the launcher, so it
//! is tested in milliseconds on an app in memory. It prints nothing: all that it has to say goes
//! into a [`Stream`], and it alone decides whether there are findings.
//!
//! The crate is internal to the `luthier` command: its items are not a stable interface.

pub mod audit;
mod baselines;
mod bench;
mod coverage_figures;
mod ending;
pub mod generate;
pub mod java;
pub mod live;
pub mod offline;
pub mod record;
pub mod regress;
pub mod repair;
pub mod replay;
pub mod rip;
mod ripped;
pub mod shards;
pub mod smoke;
mod stream;
mod traces;
mod versions;

pub use baselines::BaselineFindings;
pub use bench::{Bench, Profile, Project};
pub use coverage_figures::{CoverageFigures, Share};
pub use ending::{Done, Failure};
pub use ripped::Ripped;
pub use stream::{Conclusion, Listener, Progress, Stream, Update};
pub use versions::{Comparing, ModelPair};
