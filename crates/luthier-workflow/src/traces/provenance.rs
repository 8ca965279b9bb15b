//! Says in a trace where its failed step is written, and how to run its test again.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use luthier_drive::StepTrace;
use luthier_model::baseline::Oracle;
use luthier_model::{LineNumbers, Suite, Test};

use crate::Project;

#[derive(Clone)]
pub(crate) struct Provenance {
    suite: PathBuf,
    /// Where the job writes the tests that are not in that suite as they are run, such as repairs.
    written_to: Option<PathBuf>,
    /// Those without which a replay would judge a test otherwise.
    flags: Vec<String>,
    /// Read when the first trace needs it. Most runs have none.
    stored: Rc<OnceCell<Option<Stored>>>,
}

struct Stored {
    tests: Vec<Test>,
    by_name: HashMap<String, usize>,
    numbers: LineNumbers,
}

impl Stored {
    fn load(suite: &Path) -> Option<Self> {
        let suite = Suite::load(suite).ok()?;
        let by_name = suite.tests.iter().map(|test| test.name.clone()).zip(0..).collect();
        Some(Self { by_name, numbers: suite.line_numbers().ok()?, tests: suite.tests })
    }
}

impl Provenance {
    pub fn of(suite: &Path) -> Self {
        Self {
            suite: suite.to_owned(),
            written_to: None,
            flags: Vec::new(),
            stored: Default::default(),
        }
    }

    pub fn or_written_to(self, file: &Path) -> Self {
        Self { written_to: Some(file.to_owned()), ..self }
    }

    pub fn judged_by(self, baseline: Option<(&Path, Oracle)>) -> Self {
        let flags = baseline.map(|(file, oracle)| {
            let oracle = format!("--oracle={oracle:?}").to_lowercase();
            vec![format!("--baseline={}", file.display()), oracle]
        });
        Self { flags: flags.unwrap_or_default(), ..self }
    }

    pub fn annotate(&self, trace: &mut StepTrace, test: &Test, project: &Project) {
        let stored = self.stored.get_or_init(|| Stored::load(&self.suite)).as_ref();
        let found = stored.and_then(|stored| Some((stored, *stored.by_name.get(&test.name)?)));
        let is_as_stored = found.is_some_and(|(stored, position)| stored.tests[position] == *test);
        let line = trace.line.filter(|_| is_as_stored);
        // A repair is of the test that is written there. A mere namesake is not.
        let found = found.filter(|_| is_as_stored || self.written_to.is_some());
        trace.place = found.map(|(stored, position)| stored.numbers.place(position, line));

        let suite = self.written_to.as_ref().filter(|_| !is_as_stored).unwrap_or(&self.suite);
        let command = |name: &str, flags: &[String]| {
            let test =
                [name.to_owned(), suite.display().to_string(), format!("--name={}", test.name)];
            project.command(test.iter().chain(flags))
        };
        trace.replay = Some(command("replay", &self.flags));
        trace.open = Some(command("open", &[]));
    }
}
