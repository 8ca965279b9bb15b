//! Named pipes to an agent. None is made yet.

use std::io;
use std::path::Path;

use tokio::net::windows::named_pipe::NamedPipeServer;

pub type RequestPipe = NamedPipeServer;
pub type MessagePipe = NamedPipeServer;

pub fn create_pipes(_requests: &Path, _messages: &Path) -> io::Result<(RequestPipe, MessagePipe)> {
    super::unsupported()
}
