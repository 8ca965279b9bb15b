//! The archive of one app, which is used only while the files that it was made from are untouched.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::dump::{self, Workshop};
use super::{Sharing, cache_path};
use crate::protocol::Hello;
use crate::run_folder::{AGENT, AGENT_JAR};
use crate::{Program, Settings, platform};

/// Each takes about 70 MB.
const MOST_KEPT: usize = 8;

const ARCHIVE: &str = "classes.jsa";

/// The files that went into the archive, each with its stamp. The JVM compares only sizes and
/// dates, which two reproducible builds may share.
const SOURCES: &str = "sources";

/// Marks an app whose JVM has crashed with its archive.
const SUSPECT: &str = "suspect";

#[derive(Clone)]
pub struct AppArchive {
    folder: PathBuf,
}

fn stamped<'a>(files: impl Iterator<Item = &'a str>) -> String {
    files.map(|file| format!("{:?}\t{file}\n", platform::change_stamp(Path::new(file)))).collect()
}

impl AppArchive {
    /// `None` for an app that is to have none.
    pub fn new(settings: &Settings) -> Option<Self> {
        // The main classes of one class path share an archive.
        let code = match &settings.program {
            Program::Class { class_path, .. } => {
                Program::Class { class_path: class_path.clone(), main: String::new() }
            }
            other => other.clone(),
        };
        // A relative class path means other jars in another directory.
        let place =
            cache_path((code, &settings.directory, &settings.java, &settings.env, AGENT_JAR))?;
        let folder = place.with_file_name("apps").join(place.file_name()?);
        (!folder.join(SUSPECT).exists()).then_some(Self { folder })
    }

    pub fn if_current(&self) -> Option<Sharing> {
        let sources = fs::read_to_string(self.folder.join(SOURCES)).ok()?;
        let files = sources.lines().filter_map(|line| Some(line.split_once('\t')?.1));
        let [archive, agent] = [ARCHIVE, AGENT].map(|name| Some(self.folder.join(name)));
        (stamped(files) == sources).then_some(Sharing { archive, agent, lists_classes: false })
    }

    pub fn discard(&self) {
        let _ = fs::remove_file(self.folder.join(SOURCES));
    }

    pub fn give_up(self) {
        let _ = fs::write(self.folder.join(SUSPECT), "");
    }

    pub async fn make(self, jvm: Hello, mut classes: Vec<String>) -> io::Result<()> {
        let workshop = Workshop::open(&jvm.java_home, &self.folder.join("lock"))?;
        if self.if_current().is_some() {
            return Ok(());
        }
        self.discard();
        self.remove_the_oldest()?;
        let [agent, archive] = [AGENT, ARCHIVE].map(|name| self.folder.join(name));
        let [common, usable] = workshop.survey(&jvm.directory, &jvm.class_path).await?;
        let (class_path, jars) = usable.split_once('\n').unwrap_or_default();
        fs::rename(workshop.path(AGENT), &agent)?;
        let own = [agent.clone(), jvm.java_home.join("lib/modules")];
        let sources = stamped(own.iter().filter_map(|path| path.to_str()).chain(jars.lines()));

        let mut paths = vec![format!("-Xbootclasspath/a:{}", agent.display())];
        paths.extend((!class_path.is_empty()).then(|| format!("-Djava.class.path={class_path}")));
        classes.extend(dump::entries(&common));
        workshop.dump(&jvm.directory, &paths, &(classes.join("\n") + "\n"), &archive).await?;
        fs::write(workshop.path(SOURCES), sources + &stamped(archive.to_str().into_iter()))?;
        fs::rename(workshop.path(SOURCES), self.folder.join(SOURCES))
    }

    fn remove_the_oldest(&self) -> io::Result<()> {
        let mut all = Vec::from_iter(fs::read_dir(self.folder.join(".."))?.flatten());
        all.sort_by_cached_key(|app| Reverse(app.metadata().and_then(|m| m.modified()).ok()));
        all.iter().skip(MOST_KEPT).try_for_each(|app| fs::remove_dir_all(app.path()))
    }
}
