//! What Luthier knows about a GUI and its tests, and the files that hold it.
//!
//! Nothing here starts a process or knows Swing, so every offline command runs in milliseconds.
//! The crate is internal to the `luthier` command: its items are not a stable interface.

mod action;
mod address;
pub mod baseline;
mod basis;
mod behaviour;
mod corrections;
pub mod digest;
pub mod files;
pub mod footprint;
mod former_ids;
mod graph;
mod link;
mod model;
mod names;
pub mod near_miss;
mod platform;
mod rules;
mod screens;
pub mod separators;
pub mod shell;
mod shorthand;
mod signs;
mod suite;
pub mod table;
pub mod text;
mod trail;
mod walker;
pub mod wording;

pub use action::Action;
pub use address::{Address, AddressError, MAIN_WINDOW};
pub use basis::{Basis, Dependents};
pub use behaviour::{Case, Condition, Effect, Kept, Opened};
pub use corrections::Corrections;
pub use files::FileError;
pub use former_ids::NAMING;
pub use graph::{EventIx, Graph, InvalidModel};
pub use model::{
    DEFAULT_STATE, Edge, Environment, Event, Guitar, Kind, MOST_ALIKE, Model, Path, Traits,
    Unexplored, Unoperated, Window,
};
pub use names::Names;
pub use screens::{Picture, Screens};
pub use signs::{Signs, Trace};
pub use suite::expectation;
pub use suite::{
    Batch, Batches, Expectation, Places, Revision, Scalar, Step, Suite, Test, TomlSuite,
    WrittenTest,
};
pub use suite::{EditedLine, LineNumbers, Rewritten};
pub use suite::{FileSource, HomeFiles, JsonLine, Line, Part, Seconds, Settings};
pub use suite::{Instruction, SourceLine, SourceLines};
pub use trail::{Passage, Trail};
pub use walker::{Knowledge, Obstacle, Walker};
