//! The jobs behind the commands on an app in memory, under a clock that skips every wait.

mod notes;
mod project;
mod shop;

mod audit;
mod baselines;
mod following;
mod footprints;
mod regress;
mod ripping;
mod smoke;
mod suites;
mod verifying;
