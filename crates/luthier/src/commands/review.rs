//! `luthier review`

use std::path::PathBuf;

use luthier_report::{Output, note};
use luthier_workflow::offline::review::{self, Answer, Answers, Question};
use luthier_workflow::{Done, Failure};

use crate::args::ModelArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    models: ModelArgs,
    /// The suite whose repairs are reviewed too
    suite: Option<PathBuf>,
    /// Accept what is open about this event or test: its doubtful match, or else its news
    #[arg(long, value_name = "ID")]
    accept: Vec<String>,
    /// Reject it instead
    #[arg(long, value_name = "ID")]
    reject: Vec<String>,
    /// Accept all news. Doubtful matches, and whatever you have rejected, stay open
    #[arg(long)]
    accept_all: bool,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let Args { models, suite, accept, reject, accept_all } = args;
    let has_answers = accept_all || !accept.is_empty() || !reject.is_empty();
    let answers = match has_answers || output == Output::Json {
        true => Answers::Listed { accept: &accept, reject: &reject, accept_all },
        false => Answers::Asked(&ask),
    };
    review::run(&review::Job { models: models.into(), suite }, answers, &output.stream())
}

fn ask(question: &Question) -> Answer {
    note(question);
    loop {
        note("  accept? [y]es, [n]o, [l]ater, [q]uit");
        let Some(Ok(line)) = std::io::stdin().lines().next() else { return Answer::Quit };
        match line.trim().to_lowercase().as_str() {
            "y" | "yes" => return Answer::Accept,
            "n" | "no" => return Answer::Reject,
            "l" | "later" => return Answer::Later,
            "q" | "quit" => return Answer::Quit,
            _ => {}
        }
    }
}
