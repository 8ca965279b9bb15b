//! Named pipes to an agent. There is one for each direction, as Java cannot write to a pipe while
//! another of its threads reads it.
#![allow(unsafe_code)]

use std::io::{self, ErrorKind};
use std::path::Path;
use std::ptr::null_mut;

use tokio::io::{AsyncRead, AsyncWriteExt};
use tokio::net::windows::named_pipe::{NamedPipeServer, ServerOptions};
use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::SECURITY_ATTRIBUTES;

use super::wide;

/// By default everyone may read a pipe, and a request can hold a secret.
const ONLY_FOR_ITS_OWNER: &str = "D:P(A;;GA;;;OW)";

pub struct RequestPipe {
    pipe: NamedPipeServer,
    is_connected: bool,
}

pub struct MessagePipe(NamedPipeServer);

pub fn create_pipes(requests: &Path, messages: &Path) -> io::Result<(RequestPipe, MessagePipe)> {
    let requests = RequestPipe { pipe: create_pipe(requests)?, is_connected: false };
    Ok((requests, MessagePipe(create_pipe(messages)?)))
}

/// A pipe lies in no folder, so `file` gets its name.
fn create_pipe(file: &Path) -> io::Result<NamedPipeServer> {
    let name = format!(r"\\.\pipe\luthier-{:032x}", fastrand::u128(..));
    std::fs::write(file, &name)?;
    let (rights, mut descriptor) = (wide(ONLY_FOR_ITS_OWNER), null_mut());
    // SAFETY: the text ends with a zero. The descriptor is freed once, after its last use.
    unsafe {
        let convert = ConvertStringSecurityDescriptorToSecurityDescriptorW;
        if convert(rights.as_ptr(), SDDL_REVISION_1, &raw mut descriptor, null_mut()) == 0 {
            return Err(io::Error::last_os_error());
        }
        let mut attributes = SECURITY_ATTRIBUTES {
            nLength: size_of::<SECURITY_ATTRIBUTES>() as u32,
            lpSecurityDescriptor: descriptor,
            bInheritHandle: 0,
        };
        let pipe = (ServerOptions::new().first_pipe_instance(true).max_instances(1))
            .create_with_security_attributes_raw(&name, (&raw mut attributes).cast());
        LocalFree(descriptor);
        pipe
    }
}

impl RequestPipe {
    pub async fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !self.is_connected {
            self.pipe.connect().await?;
            self.is_connected = true;
        }
        match self.pipe.write_all(bytes).await {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            other => other,
        }
    }
}

impl MessagePipe {
    pub async fn open(self) -> impl AsyncRead + Unpin {
        // If this fails, so does the first read.
        let _ = self.0.connect().await;
        self.0
    }
}
