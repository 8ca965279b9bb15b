//! The warm launcher: a JVM that outlives its app, and starts it again from a new class loader.

mod child;
mod recipe;

pub use child::{WARM_JVM, host_warm_jvm};
pub(crate) use recipe::Recipe;
