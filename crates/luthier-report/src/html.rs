//! One page that opens from disk and needs no script.

use std::io;
use std::path::Path;

use luthier_model::{FileError, files};

use crate::Report;

const PAGE: &str = include_str!("report.html");

impl Report<'_> {
    pub fn save_html(&self, path: &Path) -> Result<(), FileError> {
        files::write_atomically(path, |out| {
            // The name's ending is what turns escaping on.
            let page = minijinja::Environment::new().render_named_str("report.html", PAGE, self);
            out.write_all(page.map_err(io::Error::other)?.as_bytes())
        })
    }
}
