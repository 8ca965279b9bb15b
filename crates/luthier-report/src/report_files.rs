//! Writes a run's results as files, for people and for CI servers.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use luthier_model::{FileError, files};
use luthier_workflow::{Conclusion, Listener, Project, Update};

use crate::Contents;
use crate::formats::{html, junit, markdown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    Html,
    Junit,
    Markdown,
}

impl FileFormat {
    pub const ALL: [Self; 3] = [Self::Html, Self::Junit, Self::Markdown];

    /// Its name in the folder of a command that writes every format.
    pub fn usual_name(self) -> &'static str {
        match self {
            Self::Html => "report.html",
            Self::Junit => "junit.xml",
            Self::Markdown => "summary.md",
        }
    }

    pub fn write(self, contents: &Contents, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Html => html::write(contents, out),
            Self::Junit => junit::write(contents, out),
            Self::Markdown => markdown::write(contents, out),
        }
    }
}

/// The files that the user has asked for.
#[derive(Default)]
pub struct ReportFiles {
    files: Vec<(FileFormat, PathBuf)>,
    project: Project,
}

impl ReportFiles {
    pub fn new(files: Vec<(FileFormat, PathBuf)>) -> Self {
        Self { files, project: Project::default() }
    }

    /// Every format, under its usual name.
    pub fn in_folder(folder: &Path) -> Self {
        Self::new(FileFormat::ALL.map(|format| (format, folder.join(format.usual_name()))).into())
    }
}

impl Listener for ReportFiles {
    fn wants_traces(&self) -> bool {
        self.files.iter().any(|(format, _)| *format == FileFormat::Html)
    }

    fn prepare(&mut self, inputs: &[&Path]) -> Result<(), FileError> {
        for (_, file) in &self.files {
            files::check_output(file, inputs)?;
        }
        // A run that ends early must not leave an earlier run's green reports to stand for it.
        for (_, file) in &self.files {
            if file.symlink_metadata().is_ok_and(|about| about.is_file()) {
                files::remove(file)?;
            }
        }
        Ok(())
    }

    fn update(&mut self, update: &Update) {
        if let Update::Began(project) = update {
            self.project = Project::clone(project);
        }
    }

    fn conclude(&mut self, conclusion: Conclusion) -> Result<(), FileError> {
        if self.files.is_empty() {
            return Ok(());
        }
        let Some(contents) = Contents::of(conclusion, &self.project) else { return Ok(()) };
        for (format, file) in &self.files {
            files::write_atomically(file, |out| format.write(&contents, out))?;
        }
        Ok(())
    }
}
