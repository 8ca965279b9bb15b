//! What the user must see before a release is green, and what the user has decided about it.
//!
//! A repair makes a test legal again, and could thereby hide a regression. So what may be one is
//! found apart from the repair, as `news`, and stays pending until the decisions file accepts it.

mod decisions;
mod decisions_file;
mod news;
mod news_collector;
mod pending;
mod slips;

pub use decisions::Decisions;
pub use decisions_file::DecisionsFile;
pub use news::News;
pub use news_collector::NewsCollector;
pub use pending::Pending;
