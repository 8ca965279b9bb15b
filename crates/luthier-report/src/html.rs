//! One page that opens from disk. Its script only filters and collects corrections.

use std::io;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use luthier_drive::TestResult;
use luthier_model::{FileError, files};
use minijinja::{Environment, Value, context};

use crate::Report;

/// A name's ending is what turns escaping on.
const TEMPLATES: [(&str, &str); 5] = [
    ("report.html", include_str!("../page/report.html")),
    ("tests.html", include_str!("../page/tests.html")),
    ("model.html", include_str!("../page/model.html")),
    ("report.css", include_str!("../page/report.css")),
    ("script", include_str!("../page/report.js")),
];

pub(crate) fn data_url(png: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}

fn failure(result: &TestResult) -> Value {
    let timeline = result.evidence.timeline.iter().map(|moment| {
        context! { what => moment.what, seconds => moment.seconds, url => moment.png.as_deref().map(data_url) }
    });
    let mismatches = result.mismatches.iter().map(|one| format!("step {}: {one}", one.step));
    context! {
        timeline => timeline.collect::<Vec<_>>(),
        mismatches => mismatches.collect::<Vec<_>>(),
        tree => result.evidence.tree,
        ..Value::from_serialize(result)
    }
}

impl Report<'_> {
    pub fn save_html(&self, path: &Path) -> Result<(), FileError> {
        let (passes, failures): (Vec<_>, Vec<_>) =
            self.results.iter().partition(|result| result.passed());
        let mut repairs = Vec::from_iter(&self.repairs);
        repairs.sort_by_key(|repair| repair.heading == "repaired");
        let page = context! {
            title => self.title,
            summary => self.summary,
            attention => self.attention(),
            awaits_review => !self.to_review.is_empty(),
            failures => failures.into_iter().map(failure).collect::<Vec<_>>(),
            passes => passes.iter().map(|result| &result.name).collect::<Vec<_>>(),
            repairs,
            audit => self.audit,
            impacts => self.impacts,
            model => self.atlas.as_ref().map(|atlas| atlas.view()),
        };
        files::write_atomically(path, |out| {
            let mut templates = Environment::new();
            let added =
                TEMPLATES.iter().try_for_each(|(name, text)| templates.add_template(name, text));
            let text = added.and_then(|()| templates.get_template(TEMPLATES[0].0)?.render(page));
            // Whoever prints the page in a terminal must get no escape from it either.
            let text = text.map_err(io::Error::other)?;
            text.lines().try_for_each(|line| writeln!(out, "{}", crate::text::line(line)))
        })
    }
}
