//! `luthier serve`: runs the apps of Java tests. It is private to the Java client, which starts it.

mod app;
mod messages;

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use luthier_drive::{Stop, TestResult};
use luthier_jvm::JvmLauncher;
use luthier_model::Test;
use luthier_report::Output;
use luthier_workflow::live::{explain, suites};
use luthier_workflow::replay::Choice;
use luthier_workflow::{Bench, Done, Failure};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::sync::{Semaphore, mpsc};

use crate::args::AppArgs;
use crate::launch::{Launch, block_on};
use messages::{AppRequest, Envelope, Reply, Request};

/// The client refuses a server with another number.
const PROTOCOL: &str = "1";

/// How long a person may keep the app at a breakpoint.
const WHILE_DEBUGGING: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(clap::Args)]
pub struct Args {
    /// The folder for pictures, logs and steps
    #[arg(long, value_name = "DIR")]
    output: PathBuf,
    /// An argument for the app; may be repeated
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    arg: Vec<String>,
    /// Have each app wait for a debugger on this port
    #[arg(long, value_name = "PORT")]
    debug: Option<u16>,
    /// Show the apps on your own display
    #[arg(long)]
    headed: bool,
    #[command(flatten)]
    app: AppArgs,
}

impl Args {
    fn launch(&self) -> Result<Launch, Failure> {
        let mut launch = self.app.launch()?;
        let Launch { settings, options, .. } = &mut launch;
        settings.states.values_mut().for_each(|state| state.args.extend(self.arg.clone()));
        settings.headed = self.headed;
        options.keeps_traces = true;
        if let Some(port) = self.debug {
            let how = "transport=dt_socket,server=y,suspend=y";
            settings.jvm_args.push(format!("-agentlib:jdwp={how},address=127.0.0.1:{port}"));
            settings.network = true;
            settings.tuned = false;
            settings.start_timeout = WHILE_DEBUGGING;
            settings.freeze_timeout = WHILE_DEBUGGING;
            options.start_timeout = WHILE_DEBUGGING;
            luthier_report::note(format_args!(
                "each app waits for a debugger on port {port}, and can reach the network"
            ));
        }
        if self.headed || self.debug.is_some() {
            options.max_apps = 1;
        }
        Ok(launch)
    }
}

pub fn run(args: Args) -> Result<Done, Failure> {
    let greeting = Reply::default().with("protocol", PROTOCOL);
    if !args.app.names_an_app()? {
        greeting.with("lacks", "app").send(0);
        return Ok(Done::NothingToReport);
    }
    block_on(async {
        let bench = args.launch()?.bench(&Output::Json.stream())?;
        greeting.send(0);
        let room = Semaphore::new(bench.options.max_apps);
        let (apps, listed) = Default::default();
        Server { bench: &bench, output: args.output, room, apps, listed, stop: Stop::default() }
            .serve()
            .await;
        bench.finish().await.map(|()| Done::NothingToReport)
    })
}

/// The way to the work on one app.
struct OpenApp {
    requests: mpsc::UnboundedSender<(u64, AppRequest)>,
    stop: Stop,
}

struct Server<'b> {
    bench: &'b Bench<JvmLauncher>,
    output: PathBuf,
    /// For as many apps as may be alive at once.
    room: Semaphore,
    /// By the numbers that the client gave them.
    apps: RefCell<HashMap<u64, OpenApp>>,
    /// By their suite and name.
    listed: RefCell<HashMap<(PathBuf, String), suites::Listed>>,
    /// Ends the replays.
    stop: Stop,
}

impl Server<'_> {
    /// Returns when the client has gone, and its apps are closed.
    async fn serve(&self) {
        let mut lines = BufReader::new(tokio::io::stdin()).lines();
        let mut work = FuturesUnordered::new();
        loop {
            tokio::select! {
                line = lines.next_line() => match line {
                    Ok(Some(line)) => work.extend(self.begin(&line)),
                    _ => break,
                },
                Some(()) = work.next() => {}
                () = self.bench.interrupted() => break,
            }
        }
        self.stop.request();
        self.apps.take().values().for_each(|app| app.stop.request());
        work.collect::<()>().await;
    }

    /// Answers a request, or returns the work that will.
    fn begin(&self, line: &str) -> Option<LocalBoxFuture<'_, ()>> {
        let Envelope { id, app } = serde_json::from_str(line).unwrap_or_default();
        match serde_json::from_str(line) {
            Ok(Request::Launch { name, state, files }) => {
                let (requests, inbox) = mpsc::unbounded_channel();
                let stop = Stop::default();
                self.apps.borrow_mut().insert(app, OpenApp { requests, stop: stop.clone() });
                let test = Test { name, state, ..Test::default() }.with_files(files);
                return Some(self.run_app(id, test, inbox, stop).boxed_local());
            }
            Ok(Request::Replay { suite, name }) => {
                return Some(
                    self.replay((suite, name))
                        .map(move |reply| Reply::from(reply).send(id))
                        .boxed_local(),
                );
            }
            Ok(Request::List { suite, name, tag }) => {
                let choice = Choice {
                    names: Vec::from_iter(name),
                    tags: Vec::from_iter(tag),
                    ..Choice::default()
                };
                Reply::from(self.list(suite, &choice)).send(id);
            }
            Ok(Request::Other) => match serde_json::from_str(line) {
                Ok(request) => self.pass_on(id, app, request),
                Err(why) => Reply::of_bad_request(&why).send(id),
            },
            Err(why) => Reply::of_bad_request(&why).send(id),
        }
        None
    }

    fn pass_on(&self, id: u64, number: u64, request: AppRequest) {
        let mut apps = self.apps.borrow_mut();
        let (is_abandoned, is_last) = (
            matches!(request, AppRequest::Abandon),
            matches!(request, AppRequest::Abandon | AppRequest::Finish),
        );
        match apps.get(&number) {
            Some(app) if app.requests.send((id, request)).is_ok() => {
                // A test that has timed out may have left its last step waiting.
                if is_abandoned {
                    app.stop.request();
                }
            }
            _ => Reply::error("the app is not running").send(id),
        }
        if is_last {
            apps.remove(&number);
        }
    }

    fn list(&self, suite: PathBuf, choice: &Choice) -> Result<Reply, Failure> {
        let mut reply = Reply::default();
        for listed in suites::list(self.bench, &suite, choice)? {
            reply = reply
                .with("name", &listed.test.name)
                .with("file", listed.file.display())
                .with("line", listed.line);
            self.listed.borrow_mut().insert((suite.clone(), listed.test.name.clone()), listed);
        }
        Ok(reply)
    }

    async fn replay(&self, which: (PathBuf, String)) -> Result<Reply, Failure> {
        let listed = self.listed.borrow().get(&which).map(|listed| {
            (listed.test.clone(), format!("{}:{}", listed.file.display(), listed.line))
        });
        let (test, place) = listed.ok_or(Failure::Usage("that test was not listed".into()))?;
        let _room = self.stop.unless_requested(self.room.acquire()).await;
        let result = self.bench.replay_aside(&[test], &self.stop).await?.remove(0);
        let result = TestResult { place: Some(place), ..result };
        let mut reply = Reply::default();
        for refusal in &result.refusals {
            reply = reply.with("warning", refusal);
        }
        let png = result.evidence.steps.as_ref().and_then(|trace| trace.last_picture());
        Ok(match result.reason.as_deref() {
            _ if result.passed() => reply,
            _ if result.is_a_finding() => {
                reply.failed(&result, explain(&result, png, &self.output))
            }
            reason => reply.with(
                "aborted",
                format_args!("{}: {}", result.outcome, reason.unwrap_or_default()),
            ),
        })
    }
}
