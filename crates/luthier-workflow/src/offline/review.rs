//! Has the user accept or reject doubtful matches and news, and stores the answers.

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};

use luthier_model::text::suggestion;
use luthier_model::{FileError, Graph, Suite, Test, files};
use luthier_repair::{Comparison, Decisions, DecisionsFile, News, NoRepair, Pending, RepairResult};

use super::diff::MatchedIds;
use crate::regress::unrepaired;
use crate::repair::RepairedSuite;
use crate::versions::{Versions, digest_of};
use crate::{Conclusion, Done, Failure, ModelPair, Stream};

pub struct Job {
    pub models: ModelPair,
    /// The suite whose repairs are reviewed too.
    pub suite: Option<PathBuf>,
}

/// Where the answers come from.
pub enum Answers<'a> {
    /// The events and tests about which all is accepted or rejected. `accept_all` then accepts the
    /// news that is left.
    Listed {
        accept: &'a [String],
        reject: &'a [String],
        accept_all: bool,
    },
    Asked(&'a dyn Fn(&Question) -> Answer),
    /// The question that reads so, if it is still open.
    One {
        question: &'a str,
        is_accepted: bool,
    },
}

pub enum Answer {
    Accept,
    Reject,
    Later,
    Quit,
}

pub enum Question {
    /// Whether two ids are one event.
    Match {
        old: String,
        new: String,
        evidence: String,
    },
    News(Pending),
}

pub struct Summary<'a> {
    pub decided: usize,
    pub decisions_file: &'a Path,
    pub open: Vec<Question>,
    pub comparison: &'a Comparison<'a>,
    pub tests: &'a [Test],
}

impl Summary<'_> {
    pub(crate) fn has_findings(&self) -> bool {
        !self.open.is_empty()
    }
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

    /// Whether such an answer changes the repairs, and so the questions that remain.
    fn changes_repairs(&self, is_accepted: bool) -> bool {
        match self {
            Self::Match { .. } => true,
            Self::News(pending) => matches!(pending.news, News::Inserted { .. }) && !is_accepted,
        }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Match { old, new, evidence } => {
                write!(f, "\"{old}\" may now be \"{new}\": {evidence}")
            }
            Self::News(pending) => pending.fmt(f),
        }
    }
}

pub fn run(job: &Job, answers: Answers, stream: &Stream) -> Result<Done, Failure> {
    let ModelPair { old, new, comparing } = &job.models;
    let path = comparing.decisions_path();
    // The first review creates the file, whatever its name.
    let decisions = if path.exists() { Decisions::load(path)? } else { Decisions::default() };
    let versions = comparing.versions(Graph::load(old)?, Graph::load(new)?, decisions, stream);
    let suite = job.suite.as_deref().map(Suite::load).transpose()?;
    stream.learn(suite.as_ref().map(Suite::written_places).unwrap_or_default());
    let tests = suite.as_ref().map_or(&[][..], |suite| &suite.tests);
    let blocked = unrepaired::with_blocked_repairs(new, tests)?;
    let file = DecisionsFile::new(path, digest_of(&versions.old));
    let mut review = Review { stream, versions, tests, blocked, path, file, decided: 0 };

    match answers {
        Answers::Listed { accept, reject, accept_all } => {
            review.decide_listed(accept, reject)?;
            if accept_all {
                review.accept_all_news()?;
            }
        }
        Answers::Asked(ask) => {
            files::check_output(path, &[])?;
            review.ask_each(ask)?;
        }
        Answers::One { question, is_accepted } => {
            let open = review.questions().into_iter().find(|open| open.to_string() == question);
            let is_gone = || Failure::Usage(format!("this is no longer open: {question}"));
            review.decide(&open.ok_or_else(is_gone)?, is_accepted);
            review.save()?;
        }
    }
    let (open, comparison) = (review.questions(), &review.versions.compare());
    let summary =
        Summary { decided: review.decided, decisions_file: path, open, comparison, tests };
    stream.conclude(Conclusion::Review(&summary))
}

struct Review<'a> {
    stream: &'a Stream,
    versions: Versions,
    tests: &'a [Test],
    /// The names of the tests whose repairs `regress` saw block.
    blocked: HashSet<String>,
    path: &'a Path,
    file: DecisionsFile,
    decided: usize,
}

impl Review<'_> {
    fn questions(&self) -> Vec<Question> {
        let comparison = self.versions.compare();
        let repaired = RepairedSuite::offline(&comparison, self.tests, 1);
        let all_block = RepairResult::Unrepairable(NoRepair::AllBlock { best_at: None });
        let results =
            repaired.iter().map(|(test, result)| match self.blocked.contains(&test.name) {
                true => (test, &all_block),
                false => (test, result),
            });
        let mut pending = self.stream.with_places(comparison.pending(results));

        // An event with a doubtful match is not yet known to be removed, so its news must wait.
        let doubtful = MatchedIds::all(&comparison, comparison.doubtful());
        let waiting: HashSet<&str> = doubtful.iter().map(|ids| ids.old).collect();
        pending.retain(|item| !waiting.contains(item.news.subject()));
        let matches = doubtful.iter().map(|ids| Question::Match {
            old: ids.old.to_owned(),
            new: ids.new.to_owned(),
            evidence: ids.evidence.join(", "),
        });
        matches.chain(pending.into_iter().map(Question::News)).collect()
    }

    fn decide(&mut self, question: &Question, is_accepted: bool) {
        match question {
            Question::Match { old, new, .. } => self.file.decide_match(old, new, is_accepted),
            Question::News(pending) => self.file.decide_news(&pending.news, is_accepted),
        }
        self.decided += 1;
    }

    fn save(&mut self) -> Result<(), FileError> {
        if self.decided > 0 {
            self.file.save()?;
            let Versions { old, decisions, .. } = &mut self.versions;
            *decisions = Decisions::load(self.path)?;
            decisions.narrow_to(|| digest_of(old));
        }
        Ok(())
    }

    fn decide_listed(&mut self, accept: &[String], reject: &[String]) -> Result<(), Failure> {
        if accept.is_empty() && reject.is_empty() {
            return Ok(());
        }
        if let Some(id) = accept.iter().find(|&id| reject.contains(id)) {
            let message = format!("\"{id}\" is both accepted and rejected; choose one");
            return Err(Failure::Usage(message));
        }
        let questions = self.questions();
        for id in accept.iter().chain(reject) {
            let about_it: Vec<&Question> = questions.iter().filter(|q| q.subject() == id).collect();
            if about_it.is_empty() {
                let hint = suggestion(id, questions.iter().map(Question::subject));
                return Err(Failure::Usage(format!("nothing is open about \"{id}\"{hint}")));
            }
            about_it.into_iter().for_each(|question| self.decide(question, accept.contains(id)));
        }
        Ok(self.save()?)
    }

    fn accept_all_news(&mut self) -> Result<(), FileError> {
        for question in self.questions() {
            if matches!(question, Question::News(_)) && !question.is_rejected() {
                self.decide(&question, true);
            }
        }
        self.save()
    }

    /// Saves after each answer, so that Ctrl-C loses none.
    fn ask_each(&mut self, ask: &dyn Fn(&Question) -> Answer) -> Result<(), FileError> {
        let mut asked = HashSet::new();
        let mut questions = self.questions().into_iter();
        while let Some(question) = questions.next() {
            if question.is_rejected() || !asked.insert(question.to_string()) {
                continue;
            }
            let is_accepted = match ask(&question) {
                Answer::Accept => true,
                Answer::Reject => false,
                Answer::Later => continue,
                Answer::Quit => break,
            };
            self.decide(&question, is_accepted);
            self.save()?;
            if question.changes_repairs(is_accepted) {
                questions = self.questions().into_iter();
            }
        }
        Ok(())
    }
}
