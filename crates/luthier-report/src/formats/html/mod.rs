//! One page that opens from disk: the run's data as JSON, and the script that shows it.
//!
//! The types here are those of `web/src/report/data.ts`. A reader with no scripts, as behind the
//! policy of a Jenkins server, still gets the verdict and the failures.

mod atlas;
mod changes;
mod corrections;
mod gallery;
mod release;
mod review;
mod script;
mod tests;
mod window_map;

use std::io::{self, Write};

use minijinja::{Environment, context};
use serde_json::{Value, json};

use super::safe_text;
use crate::Contents;
pub use atlas::Atlas;
pub use changes::Changes;
use gallery::Gallery;
pub use release::Release;
pub use review::ReviewPage;
pub use script::Script;

const WITHOUT_SCRIPTS: &str = include_str!("without_scripts.html");

/// Spells out what is not text, also for whoever prints the page in a terminal.
fn make_safe(value: &mut Value) {
    match value {
        Value::String(text) if !text.bytes().all(|byte| matches!(byte, b' '..=b'~')) => {
            *text = safe_text::lines(text);
        }
        Value::Array(items) => items.iter_mut().for_each(make_safe),
        Value::Object(fields) => fields.values_mut().for_each(make_safe),
        _ => {}
    }
}

fn data(contents: &Contents) -> Value {
    let mut gallery = Gallery::default();
    let mut data = json!({
        "title": contents.title,
        "has_findings": contents.has_findings,
        "verdict": contents.verdict,
        "summary": contents.summary,
        "remarks": Vec::from_iter(contents.remarks()),
        "audit": contents.audit,
        "tests": tests::all(contents, &mut gallery),
        "changes": contents.changes.as_ref().map(|changes| changes.all(&mut gallery)),
        "missing_pictures": contents.changes.as_ref().map(|it| it.release.missing_pictures()).unwrap_or_default(),
        "model": contents.atlas.as_ref().map(|atlas| atlas.view(&mut gallery)),
    });
    data["shots"] = json!(gallery);
    make_safe(&mut data);
    // This is the user's own file, and must come back as it is.
    data["corrections"] =
        json!(contents.atlas.as_ref().map(|_| corrections::File::read(&contents.corrections_file)));
    data
}

pub fn write(contents: &Contents, out: &mut dyn Write) -> io::Result<()> {
    let failures = Vec::from_iter(contents.results.iter().filter(|result| result.is_a_finding()));
    let facts = context! {
        verdict => contents.verdict,
        summary => contents.summary,
        attention => contents.attention(),
        failures,
    };
    // A name's ending is what turns escaping on.
    let plain = Environment::new().render_named_str("page.html", WITHOUT_SCRIPTS, facts);
    let plain = safe_text::lines(&plain.map_err(io::Error::other)?);
    let data = data(contents).to_string().replace('<', "\\u003c");
    let body = format!("{plain}\n<script id=\"data\" type=\"application/json\">{data}</script>");
    out.write_all(Script::Report.page(&body).as_bytes())
}
