//! A class-data archive of the JDK's Swing classes, which a JVM maps instead of loading them.
//!
//! It holds none of the app's classes, so one serves every app and launcher on that JDK, and a JVM
//! that cannot use it just starts without. It is made in the background of the first long run.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::{Path, PathBuf};

use tokio::task::JoinSet;

use crate::linux;
use crate::process::ProcessTree;
use crate::run_folder::{AGENT, AGENT_JAR};

/// Making it costs about as much as this many launches, so a shorter run does without.
const WORTH_IT: usize = 6;

#[derive(Default)]
pub struct Archive {
    /// Where the archive for the app's JDK is, or would be.
    path: Option<PathBuf>,
    launches: usize,
    making: JoinSet<()>,
}

impl Archive {
    /// Takes note of the JDK that a launch turned out to use.
    pub fn saw(&mut self, java_home: &Path) {
        self.path = cached_at(java_home);
        self.launches += 1;
        let missing = self.path.clone().filter(|path| !path.exists());
        if let Some(path) = missing.filter(|_| self.launches == WORTH_IT) {
            let java = java_home.join("bin/java");
            self.making.spawn(async move {
                if let Err(error) = make(&java, &path).await {
                    tracing::debug!("no class-data archive: {error}");
                }
            });
        }
    }

    pub fn ready(&self) -> Option<PathBuf> {
        self.path.clone().filter(|path| path.exists())
    }

    /// Gives up making it.
    pub fn abandon(&mut self) -> JoinSet<()> {
        std::mem::take(&mut self.making)
    }
}

/// The name changes when the JDK is updated in place. Java 8 has no modules, and gets no archive.
fn cached_at(java_home: &Path) -> Option<PathBuf> {
    let modules = fs::metadata(java_home.join("lib/modules")).ok()?;
    let stamp = (java_home, modules.len(), modules.modified().ok()?);
    let name = BuildHasherDefault::<DefaultHasher>::default().hash_one(stamp);
    Some(dirs::cache_dir()?.join(format!("luthier/{name:016x}.jsa")))
}

async fn make(java: &Path, path: &Path) -> io::Result<()> {
    let cache = path.parent().unwrap_or(path);
    fs::create_dir_all(cache)?;
    let lock = File::create(cache.join("lock"))?;
    rustix::fs::flock(&lock, rustix::fs::FlockOperation::NonBlockingLockExclusive)?;
    let work = tempfile::tempdir_in(cache)?;
    fs::write(work.path().join(AGENT), AGENT_JAR)?;
    let list = ["-cp", AGENT, "luthier.agent.ClassList", "list"];
    let dump = ["-Xshare:dump", "-XX:SharedClassListFile=list", "-XX:SharedArchiveFile=archive"];
    for args in [&list[..], &dump] {
        let mut command = linux::supervised()?;
        command.arg(java).args(args).current_dir(&work);
        command.env_remove("JAVA_TOOL_OPTIONS").env_remove("CLASSPATH");
        let mut tree = ProcessTree::spawn(&mut command)?;
        tree.ended().await;
        tree.end().await;
        if tree.status != Some(0) {
            return Err(io::Error::other(tree.log.text()));
        }
    }
    fs::rename(work.path().join("archive"), path)
}
