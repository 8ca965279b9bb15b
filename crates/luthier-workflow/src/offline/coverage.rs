//! Says how much of a model a suite covers, and what it leaves out.

use std::path::Path;

use luthier_model::text::count;
use luthier_model::{Graph, Suite, Test};
use luthier_plan::Coverage;

use crate::{Conclusion, Done, Failure, Stream};

pub struct Summary<'a> {
    pub graph: &'a Graph,
    pub tests: &'a [Test],
    pub coverage: Coverage<'a>,
}

pub fn run(model: &Path, suite: &Path, stream: &Stream) -> Result<Done, Failure> {
    let graph = Graph::load(model)?;
    let suite = Suite::load(suite)?;
    let coverage = Coverage::of(&graph, &suite.tests);
    if let Some(&(test, step)) = coverage.illegal.first() {
        stream.warn(format_args!(
            "{} not legal in this model and counted only up to the step at fault; \
             the first is step {} of \"{}\" ({})",
            count(coverage.illegal.len(), "test"),
            step + 1,
            suite.tests[test].name,
            suite.place(test),
        ));
    }
    stream.conclude(Conclusion::Coverage(&Summary { graph: &graph, tests: &suite.tests, coverage }))
}
