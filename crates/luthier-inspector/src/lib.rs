//! `luthier open`: a local page on a running app, on which tests are recorded, run and mended.
//!
//! The server's handlers run as tasks of their own, and an app cannot be shared with those. So they
//! pass each request to the [`desk`], which owns the files and the test at hand, and which passes on
//! to the [`driver`] what needs the app. What either of them changes goes to all pages as [`news`].
//!
//! The crate is internal to the `luthier` command: its items are not a stable interface.

mod desk;
mod driver;
mod errands;
mod guard;
mod news;
mod requests;
mod review;
mod server;
mod suite_files;
mod work;

use std::path::PathBuf;

use luthier_drive::{Launcher, Stop};
use luthier_workflow::{Bench, Done, Failure, ModelPair, Stream};

use desk::Desk;
use server::Server;

pub struct Job {
    /// A file or folder of tests, which need not exist yet.
    pub suite: PathBuf,
    /// The test to run first.
    pub name: Option<String>,
    /// The models whose open questions are shown.
    pub review: Option<ModelPair>,
    /// With 0, any free one.
    pub port: u16,
    /// The names of the initial states, beside the default one.
    pub states: Vec<String>,
    /// The files that a saved test must not replace.
    pub inputs: Vec<PathBuf>,
}

/// Serves the page until `interrupt` is requested. `start` is called whenever a first page opens,
/// and without it there is only the review. `on_listening` gets the page's URL and its port.
pub async fn run<L: Launcher>(
    job: Job,
    start: Option<impl Fn() -> Result<Bench<L>, Failure>>,
    on_listening: impl FnOnce(&str, u16),
    interrupt: &Stop,
    stream: &Stream,
) -> Result<Done, Failure> {
    let port = job.port;
    let desk = Desk::new(job, start.is_some())?;
    let (server, requests) = Server::listen(port, desk.news.clone()).await?;
    on_listening(&server.url(), server.port());
    let serving = async {
        tokio::select! {
            () = server.serve() => {}
            () = desk.answer_all(requests) => {}
            () = interrupt.requested() => {}
        }
        interrupt.request();
    };
    let driving = async {
        if let Some(start) = start {
            driver::drive_while_watched(&desk, start, interrupt, stream).await;
        }
    };
    tokio::join!(serving, driving);
    if desk.current().work.borrow().is_edited {
        stream.warn("the changes to the test that was open were not saved");
    }
    Ok(Done::NothingToReport)
}
