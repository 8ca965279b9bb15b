//! The warm launcher: a JVM that outlives its app, and starts it again from a new class loader.

mod jvm_process;
mod recipe;

pub use jvm_process::{WARM_JVM, host_warm_jvm};
pub(crate) use recipe::Recipe;
