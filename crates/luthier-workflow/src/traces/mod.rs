//! What a job adds to the traces of its tests, and how much of them it keeps.

mod allowance;
mod provenance;

pub(crate) use allowance::Allowance;
pub(crate) use provenance::Provenance;
