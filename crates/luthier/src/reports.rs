//! The flags that ask for a run's results as files.

use std::fs;
use std::path::{Path, PathBuf};

use luthier_model::{FileError, files};
use luthier_report::Report;

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
pub struct ReportArgs {
    /// Write the results as an HTML page
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write a summary in Markdown, for a pull request
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
}

impl ReportArgs {
    /// All three, under their usual names.
    pub fn in_folder(folder: &Path) -> Self {
        let file = |name| Some(folder.join(name));
        Self { report: file("report.html"), junit: file("junit.xml"), markdown: file("summary.md") }
    }

    pub fn has_page(&self) -> bool {
        self.report.is_some()
    }

    pub fn check(&self, inputs: &[&Path]) -> Result<(), FileError> {
        let mut outputs = [&self.report, &self.junit, &self.markdown].into_iter().flatten();
        outputs.try_for_each(|file| files::check_output(file, inputs))
    }

    /// A run that ends early must not leave an earlier run's green reports to stand for it.
    pub fn remove_stale(&self) -> Result<(), FileError> {
        let outputs = [&self.report, &self.junit, &self.markdown].into_iter().flatten();
        let mut stale = outputs.filter(|file| file.symlink_metadata().is_ok_and(|it| it.is_file()));
        stale.try_for_each(|file| fs::remove_file(file).map_err(|e| FileError::new(file, e)))
    }

    pub fn save(&self, report: &Report) -> Result<(), FileError> {
        self.report.iter().try_for_each(|file| report.save_html(file))?;
        self.junit.iter().try_for_each(|file| report.save_junit(file))?;
        self.markdown.iter().try_for_each(|file| report.save_markdown(file))
    }
}
