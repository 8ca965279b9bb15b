//! FIFOs to an agent. They cross the sandbox on every JDK and leave the app its own streams.

use std::io;
use std::path::Path;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use rustix::fs::{CWD, Mode, mkfifoat};
use tokio::io::{AsyncRead, ReadBuf};
use tokio::net::unix::pipe;

pub type RequestPipe = pipe::Sender;

/// Waits for an agent to connect, and reads as ended once that agent has gone.
pub struct MessagePipe {
    receiver: pipe::Receiver,
    /// A FIFO with no writer reads as ended, so the host is one until the agent has written.
    stand_in: Option<pipe::Sender>,
}

/// Makes a pipe for each direction, which an agent finds at these paths.
pub fn create_pipes(requests: &Path, messages: &Path) -> io::Result<(RequestPipe, MessagePipe)> {
    for path in [requests, messages] {
        mkfifoat(CWD, path, Mode::RUSR | Mode::WUSR)?;
    }
    let sender = pipe::OpenOptions::new().read_write(true).open_sender(requests)?;
    let receiver = pipe::OpenOptions::new().open_receiver(messages)?;
    let stand_in = Some(pipe::OpenOptions::new().open_sender(messages)?);
    Ok((sender, MessagePipe { receiver, stand_in }))
}

impl AsyncRead for MessagePipe {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let result = ready!(Pin::new(&mut self.receiver).poll_read(context, buffer));
        self.stand_in.take();
        Poll::Ready(result)
    }
}
