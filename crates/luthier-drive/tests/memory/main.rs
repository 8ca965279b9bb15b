//! The ripper and the replayer on an app in memory, under a clock that skips every wait.

mod fake;
mod replay;
mod rip;

use luthier_drive::{Options, Replayer, RipOptions, Stop, TestResult};
use luthier_model::{Graph, Step, Test};

use fake::Fake;

fn test(steps: &[&str]) -> Test {
    Test { steps: steps.iter().copied().map(Step::new).collect(), ..Test::default() }
}

async fn replayed(app: &Fake, options: &Options, tests: &[Test]) -> Vec<TestResult> {
    let mut results = Vec::new();
    let keep = |position, result| results.push((position, result));
    Replayer::new(app, options).replay(tests, &Stop::default(), keep).await.unwrap();
    results.sort_by_key(|&(position, _)| position);
    results.into_iter().map(|(_, result)| result).collect()
}

async fn ripped(app: &Fake, jobs: usize) -> Graph {
    let options = Options { jobs, ..Options::default() };
    let rip =
        luthier_drive::rip(app, &options, &RipOptions::default(), &Stop::default(), |_| ()).await;
    Graph::new(rip.model.linked().unwrap()).unwrap()
}
