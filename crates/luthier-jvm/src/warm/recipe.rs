//! How a fresh JVM was started, whichever script did that, as a command for a warm one.

use std::io;
use std::path::{Component, Path, PathBuf};

use tokio::process::Command;

use super::WARM_JVM;
use crate::platform::{Display, JVM_LIBRARIES};
use crate::protocol::Startup;
use crate::tool_options::{joined, takes_a_value};

pub(crate) struct Recipe {
    /// The arguments of [`super::host_warm_jvm`].
    words: Vec<String>,
    directory: String,
    environment: Vec<(String, String)>,
    /// The run folder that all these may mention.
    folder: String,
    /// Those that the launcher makes in it.
    pub folders: Vec<PathBuf>,
}

impl Recipe {
    pub fn new(startup: Startup, folder: &str) -> Result<Self, String> {
        let command_line = startup.command_line()?;
        let owned = |(name, value): (&str, &str)| (name.to_owned(), value.to_owned());
        let environment = startup.variables().map(owned).collect();
        let Startup { jvm, mut folders, has_files, .. } = startup;
        if has_files {
            return Err("its launcher writes files into its home or temp folder".into());
        }
        // The app is not trusted with the host's rights.
        folders.retain(|path| path.components().all(|it| matches!(it, Component::Normal(_))));
        let library =
            JVM_LIBRARIES.iter().map(|name| jvm.java_home.join(name)).find(|path| path.exists());
        let library = library.ok_or("its Java has no JVM that Luthier can load")?;
        let mut words = vec![library.display().to_string()];
        let mut given = command_line.into_iter().skip(1);
        let main = loop {
            let word = given.next().ok_or("the `java` command did not start it")?;
            let option = word.split('=').next().unwrap_or_default();
            match option {
                "-jar" => break word,
                "-m" | "--module" => return Err("it is started as a module".into()),
                _ if word.starts_with('@') => {
                    return Err("it is started with an argument file".into());
                }
                // The class path is added below, and JNI knows none of the launcher's own options.
                "-cp" | "-classpath" | "--class-path" if word == option => drop(given.next()),
                "--class-path" | "-server" | "-client" => {}
                _ if word.starts_with("-splash:") => {}
                // JNI takes an option and its value only as one word.
                _ if takes_a_value(&word) => {
                    words.extend(joined([word].into_iter().chain(given.next())))
                }
                _ if word.starts_with('-') => words.push(word),
                _ => break word,
            }
        };
        words.extend([format!("-Djava.class.path={}", jvm.class_path), "--".to_owned(), main]);
        words.extend(given);
        let directory = jvm.directory.display().to_string();
        Ok(Self { words, directory, environment, folder: folder.to_owned(), folders })
    }

    pub fn apply(&self, command: &mut Command, folder: &Path, display: &Display) -> io::Result<()> {
        let moved = |text: &str| text.replace(&self.folder, &folder.to_string_lossy());
        command
            .arg(std::env::current_exe()?)
            .arg(WARM_JVM)
            .args(self.words.iter().map(|w| moved(w)));
        command.env_clear().envs(self.environment.iter().map(|(name, value)| (name, moved(value))));
        display.direct(command);
        if !self.directory.contains(&self.folder) {
            command.current_dir(&self.directory);
        }
        Ok(())
    }
}
