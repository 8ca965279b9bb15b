//! The flags that ask for a run's results as files.

use std::path::PathBuf;

use luthier_report::{FileFormat, ReportFiles};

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

impl From<ReportArgs> for ReportFiles {
    fn from(args: ReportArgs) -> Self {
        let asked = [
            (FileFormat::Html, args.report),
            (FileFormat::Junit, args.junit),
            (FileFormat::Markdown, args.markdown),
        ];
        Self::new(asked.into_iter().filter_map(|(format, file)| Some((format, file?))).collect())
    }
}
