//! FIFOs to an agent. They cross the sandbox on every JDK and leave the app its own streams.

use std::io;
use std::path::Path;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use nix::sys::stat::Mode;
use nix::unistd::mkfifo;
use tokio::io::{AsyncRead, AsyncWriteExt, ReadBuf};
use tokio::net::unix::pipe;

pub struct RequestPipe(pipe::Sender);

impl RequestPipe {
    /// It is no error if the agent has gone.
    pub async fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes).await
    }
}

pub struct MessagePipe {
    receiver: pipe::Receiver,
    /// A FIFO with no writer reads as ended, so the host is one until the agent has written.
    stand_in: Option<pipe::Sender>,
}

/// Makes a pipe for each direction, which an agent finds at these paths.
pub fn create_pipes(requests: &Path, messages: &Path) -> io::Result<(RequestPipe, MessagePipe)> {
    for path in [requests, messages] {
        mkfifo(path, Mode::S_IRUSR | Mode::S_IWUSR)?;
    }
    // As a reader too, the host can open it before any agent has.
    let both_ends = std::fs::File::options().read(true).write(true).open(requests)?;
    let sender = RequestPipe(pipe::Sender::from_file(both_ends)?);
    let receiver = pipe::OpenOptions::new().open_receiver(messages)?;
    let stand_in = Some(pipe::OpenOptions::new().open_sender(messages)?);
    Ok((sender, MessagePipe { receiver, stand_in }))
}

impl MessagePipe {
    /// What the first agent to connect writes. It reads as ended once that agent has gone.
    pub async fn open(self) -> impl AsyncRead + Unpin {
        self
    }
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
