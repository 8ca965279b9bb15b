//! The jobs that read files and launch nothing.

pub mod accept;
pub mod check;
pub mod coverage;
pub mod diff;
pub mod impact;
pub mod review;
pub mod select;
