//! One run over several machines or sittings: how a suite is split, the file in which each part
//! keeps its results, and how those are put together again.

mod journal;
pub mod merge;
mod results_file;
mod split;

pub(crate) use journal::Journal;
pub(crate) use results_file::Results;
pub use results_file::Run;
pub use split::Shard;
