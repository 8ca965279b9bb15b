//! What the host and the agent say to each other. docs/protocol.md defines it, and the tests here
//! hold these types to that page.

mod channels;
mod message;
pub mod request;
#[cfg(test)]
mod tests;

pub use channels::Channels;
pub use message::{Hello, Message, Startup};
pub use request::Request;
