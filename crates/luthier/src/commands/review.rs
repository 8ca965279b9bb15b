//! `luthier review`

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use luthier_model::text::{count, suggestion};
use luthier_model::{Graph, Suite, Test, files};
use luthier_repair::{Decisions, DecisionsFile, News, Pending, Treatment};
use luthier_workflow::Repaired;
use serde_json::json;

use super::diff::Pair;
use crate::exit::{Done, Failure};
use crate::output::{self, Output};
use crate::unrepaired;
use crate::versions::{VersionArgs, Versions, digest_of};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    versions: VersionArgs,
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

enum Question {
    Match { old: String, new: String, evidence: String },
    News(Pending),
}

impl Question {
    fn subject(&self) -> &str {
        match self {
            Self::Match { old, .. } => old,
            Self::News(pending) => pending.news.subject(),
        }
    }

    fn is_rejected(&self) -> bool {
        matches!(self, Self::News(Pending { rejected: true, .. }))
    }

    fn text(&self) -> String {
        match self {
            Self::Match { old, new, evidence } => {
                format!("\"{old}\" may now be \"{new}\": {evidence}")
            }
            Self::News(pending) => pending.to_string(),
        }
    }
}

struct Review<'a> {
    versions: Versions,
    tests: &'a [Test],
    /// The names of the tests whose repairs `regress` saw block.
    blocked: HashSet<String>,
    path: &'a Path,
    file: DecisionsFile,
    decided: usize,
}

impl Review<'_> {
    /// An event with a doubtful match is not yet known to be removed, so its news must wait.
    fn questions(&self) -> Vec<Question> {
        let comparison = self.versions.compare();
        let doubtful = Pair::all(&comparison, comparison.doubtful());
        let waiting: HashSet<&str> = doubtful.iter().map(|pair| pair.old).collect();
        let repaired = Repaired::offline(&comparison, self.tests, 1);
        let mut pending = comparison.pending(repaired.treatments().map(|(test, treatment)| {
            (test, if self.blocked.contains(&test.name) { Treatment::Blocked } else { treatment })
        }));
        pending.retain(|item| !waiting.contains(item.news.subject()));
        let matches =
            doubtful.iter().zip(comparison.doubtful()).map(|(pair, found)| Question::Match {
                old: pair.old.to_owned(),
                new: pair.new.to_owned(),
                evidence: found.evidence.join(", "),
            });
        matches.chain(pending.into_iter().map(Question::News)).collect()
    }

    fn decide(&mut self, question: &Question, accept: bool) {
        match question {
            Question::Match { old, new, .. } => self.file.decide_match(old, new, accept),
            Question::News(pending) => self.file.decide_news(&pending.news, accept),
        }
        self.decided += 1;
    }

    fn save(&mut self) -> Result<(), Failure> {
        if self.decided > 0 {
            self.file.save()?;
            let Versions { old, decisions, .. } = &mut self.versions;
            *decisions = Decisions::load(self.path)?;
            decisions.narrow_to(|| digest_of(old));
        }
        Ok(())
    }

    fn by_flags(&mut self, args: &Args) -> Result<(), Failure> {
        if let Some(id) = args.accept.iter().find(|&id| args.reject.contains(id)) {
            return Err(Failure::Usage(format!(
                "\"{id}\" is both accepted and rejected; choose one"
            )));
        }
        let questions = self.questions();
        for (ids, accept) in [(&args.accept, true), (&args.reject, false)] {
            for id in ids {
                let mut about = questions.iter().filter(|q| q.subject() == id).peekable();
                if about.peek().is_none() {
                    let hint = suggestion(id, questions.iter().map(Question::subject));
                    return Err(Failure::Usage(format!("nothing is open about \"{id}\"{hint}")));
                }
                about.for_each(|question| self.decide(question, accept));
            }
        }
        self.save()?;
        if args.accept_all {
            for question in self.questions() {
                if matches!(question, Question::News(_)) && !question.is_rejected() {
                    self.decide(&question, true);
                }
            }
            self.save()?;
        }
        Ok(())
    }

    /// Saves after each answer, so that Ctrl-C loses none.
    fn by_asking(&mut self) -> Result<(), Failure> {
        let mut asked = HashSet::new();
        'afresh: loop {
            for question in self.questions() {
                if question.is_rejected() || !asked.insert(question.text()) {
                    continue;
                }
                let accept = match ask(&question) {
                    Answer::Decided(accept) => accept,
                    Answer::Later => continue,
                    Answer::Quit => return Ok(()),
                };
                self.decide(&question, accept);
                self.save()?;
                // These answers change the repairs, and so the questions that remain.
                match question {
                    Question::Match { .. } => continue 'afresh,
                    Question::News(Pending { news: News::Inserted { .. }, .. }) if !accept => {
                        continue 'afresh;
                    }
                    Question::News(_) => {}
                }
            }
            return Ok(());
        }
    }
}

enum Answer {
    Decided(bool),
    Later,
    Quit,
}

fn ask(question: &Question) -> Answer {
    output::note(question.text());
    loop {
        output::note("  accept? [y]es, [n]o, [l]ater, [q]uit");
        let Some(Ok(line)) = io::stdin().lines().next() else { return Answer::Quit };
        match line.trim().to_lowercase().as_str() {
            "y" | "yes" => return Answer::Decided(true),
            "n" | "no" => return Answer::Decided(false),
            "l" | "later" => return Answer::Later,
            "q" | "quit" => return Answer::Quit,
            _ => {}
        }
    }
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let VersionArgs { old, new, compare } = &args.versions;
    let path = compare.decisions_path();
    let decisions = if path.exists() { Decisions::load(path)? } else { Decisions::default() };
    let versions = compare.versions(Graph::load(old)?, Graph::load(new)?, decisions);
    let suite = args.suite.as_deref().map(Suite::load).transpose()?;
    let tests = suite.as_ref().map_or(&[][..], |suite| &suite.tests);
    let blocked = unrepaired::with_blocked_repairs(new, tests)?;
    let file = DecisionsFile::new(path, digest_of(&versions.old));
    let mut review = Review { versions, tests, blocked, path, file, decided: 0 };

    if args.accept_all || !args.accept.is_empty() || !args.reject.is_empty() {
        review.by_flags(&args)?;
    } else if !output.is_json() {
        files::check_output(path, &[])?;
        review.by_asking()?;
    }

    let open = review.questions();
    open.iter().for_each(|question| output.line(format_args!("open  {}", question.text())));
    if review.decided > 0 {
        output.line(format_args!(
            "wrote {} to {}",
            count(review.decided, "decision"),
            path.display()
        ));
    }
    output.line(format_args!("{} open", count(open.len(), "question")));
    output.json(|| {
        let entry = |question: &Question| match question {
            Question::Match { old, new, .. } => {
                json!({ "kind": "match", "event": old, "new": new })
            }
            Question::News(pending) => json!(pending),
        };
        json!({ "decided": review.decided, "open": open.iter().map(entry).collect::<Vec<_>>() })
    });
    Ok(Done::with_findings(!open.is_empty()))
}
