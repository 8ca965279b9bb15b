//! One page that opens from disk. Its script only filters and collects corrections.

mod atlas;
mod window_map;

use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use luthier_drive::{Image, Outcome, TestResult};
use minijinja::{Environment, Value, context};

use super::safe_text;
use crate::Contents;
pub use atlas::Atlas;

/// A name's ending is what turns escaping on.
const TEMPLATES: [(&str, &str); 5] = [
    ("report.html", include_str!("../../../page/report.html")),
    ("tests.html", include_str!("../../../page/tests.html")),
    ("model.html", include_str!("../../../page/model.html")),
    ("report.css", include_str!("../../../page/report.css")),
    ("script", include_str!("../../../page/report.js")),
];

fn data_url(png: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}

fn failure(result: &TestResult) -> Value {
    let timeline = result.evidence.timeline.iter().map(|moment| {
        context! { what => moment.what, seconds => moment.seconds, url => moment.png.as_deref().map(data_url) }
    });
    let mismatches = result.mismatches.iter().map(|one| format!("step {}: {one}", one.step));
    let url = |image: Option<&Image>| image.and_then(Image::png).as_deref().map(data_url);
    let pictures = result.evidence.picture_changes.iter().map(|change| {
        let images = [
            ("Expected", url(change.expected.as_ref())),
            ("Actual", url(Some(&change.actual))),
            ("Difference", url(change.difference.as_ref())),
        ];
        context! { file => change.file.display().to_string(), images }
    });
    context! {
        pictures => pictures.collect::<Vec<_>>(),
        timeline => timeline.collect::<Vec<_>>(),
        mismatches => mismatches.collect::<Vec<_>>(),
        tree => result.evidence.tree,
        ..Value::from_serialize(result)
    }
}

pub fn write(contents: &Contents, out: &mut dyn Write) -> io::Result<()> {
    let (passes, failures): (Vec<&TestResult>, Vec<_>) =
        contents.results.iter().partition(|result| result.passed());
    let (failures, excused): (Vec<_>, Vec<_>) =
        failures.into_iter().partition(|result| result.is_a_finding());
    let (unaffected, excused): (Vec<_>, Vec<_>) =
        excused.into_iter().partition(|result| result.outcome == Outcome::Unaffected);
    // The repairs that need a look come first.
    let mut repairs = Vec::from_iter(&contents.repairs);
    repairs.sort_by_key(|repair| repair.heading == "repaired");
    let page = context! {
        title => contents.title,
        summary => contents.summary,
        attention => contents.attention(),
        awaits_review => !contents.to_review.is_empty(),
        failures => failures.into_iter().map(failure).collect::<Vec<_>>(),
        excused => excused,
        unaffected => unaffected.iter().map(|result| &result.name).collect::<Vec<_>>(),
        passes => passes.iter().map(|result| &result.name).collect::<Vec<_>>(),
        repairs,
        audit => contents.audit,
        impacts => contents.impacts,
        model => contents.atlas.as_ref().map(|atlas| atlas.view()),
    };
    let text = render(page).map_err(io::Error::other)?;
    // Whoever prints the page in a terminal must get no escape from it either.
    text.lines().try_for_each(|line| writeln!(out, "{}", safe_text::line(line)))
}

fn render(page: Value) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    for (name, text) in TEMPLATES {
        templates.add_template(name, text)?;
    }
    templates.get_template("report.html")?.render(page)
}
