//! Has a JDK write a class-data archive.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::platform;
use crate::process_tree::ProcessTree;
use crate::run_folder::{AGENT, AGENT_JAR};

const WORKSHOP: &str = "workshop";

/// The lines of a JVM's class list that mean the same beside those of another JVM.
pub fn entries(list: &str) -> impl Iterator<Item = String> {
    // The JVM was killed, perhaps in the middle of a line.
    let lines = list.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
    let general = lines.filter(|line| !line.starts_with('#') && !line.contains(" source: "));
    general.filter_map(|line| Some(line.split(" id: ").next()?.to_owned()))
}

/// A folder in which one archive is made. Other runs leave that archive to this one.
pub struct Workshop {
    java: PathBuf,
    folder: TempDir,
    _lock: File,
}

impl Workshop {
    pub fn open(java_home: &Path, lock: &Path) -> io::Result<Self> {
        let around = lock.parent().unwrap_or(lock);
        fs::create_dir_all(around)?;
        let lock = platform::try_lock(lock)?;
        // The name is fixed, so that what a killed run has left is found.
        let _ = fs::remove_dir_all(around.join(WORKSHOP));
        let folder = tempfile::Builder::new().prefix(WORKSHOP).rand_bytes(0).tempdir_in(around)?;
        fs::write(folder.path().join(AGENT), AGENT_JAR)?;
        Ok(Self { java: java_home.join("bin/java"), folder, _lock: lock })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    async fn java(&self, directory: &Path, args: &[impl AsRef<OsStr>]) -> io::Result<()> {
        let mut command = platform::supervised()?;
        command.arg(&self.java).arg("-XX:TieredStopAtLevel=1").args(args).current_dir(directory);
        command.env_remove("JAVA_TOOL_OPTIONS").env_remove("CLASSPATH");
        let mut tree = ProcessTree::spawn(&mut command)?;
        tree.ended().await;
        tree.end().await;
        if tree.status == Some(0) { Ok(()) } else { Err(io::Error::other(tree.log.text())) }
    }

    /// Gives the JDK's common classes, and what can be archived of a class path with its jars.
    pub async fn survey(&self, directory: &Path, class_path: &str) -> io::Result<[String; 2]> {
        let [agent, classes, jars] = [AGENT, "classes", "jars"].map(|name| self.path(name));
        let tool = ["-cp".as_ref(), agent.as_os_str(), "luthier.agent.archive.ClassList".as_ref()];
        let args = [classes.as_os_str(), jars.as_os_str(), class_path.as_ref()];
        self.java(directory, &[tool, args].concat()).await?;
        Ok([fs::read_to_string(classes)?, fs::read_to_string(jars)?])
    }

    pub async fn dump(
        &self,
        directory: &Path,
        paths: &[String],
        classes: &str,
        archive: &Path,
    ) -> io::Result<()> {
        let [list, made] = ["list", "archive"].map(|name| self.path(name));
        fs::write(&list, classes)?;
        let args = [
            "-Xshare:dump".to_owned(),
            format!("-XX:SharedClassListFile={}", list.display()),
            format!("-XX:SharedArchiveFile={}", made.display()),
        ];
        self.java(directory, &[&args, paths].concat()).await?;
        // Java makes it read-only, and Windows replaces no such file.
        let _ = fs::remove_file(archive);
        fs::rename(made, archive)
    }
}

pub async fn make_jdk_archive(java_home: PathBuf, archive: PathBuf) -> io::Result<()> {
    let workshop = Workshop::open(&java_home, &archive.with_file_name("lock"))?;
    let here = workshop.path("");
    let [classes, _] = workshop.survey(&here, "").await?;
    workshop.dump(&here, &[], &classes, &archive).await
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::process::Command;

    #[test]
    fn a_class_path_is_archived_only_up_to_a_jar_with_an_old_class() {
        let folder = tempfile::tempdir().unwrap();
        let run = |line: &str| {
            let words: Vec<&str> = line.split(' ').collect();
            let status = Command::new(words[0]).args(&words[1..]).current_dir(&folder).status();
            assert!(status.unwrap().success(), "{line}");
        };
        for (jar, version) in [("new", 52), ("old", 46), ("last", 52)] {
            let header = [0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, version];
            fs::write(folder.path().join("A.class"), header).unwrap();
            run(&format!("jar cf {jar}.jar A.class"));
        }
        fs::write(folder.path().join("agent.jar"), super::AGENT_JAR).unwrap();
        let tool = "java -cp agent.jar luthier.agent.archive.ClassList";
        let class_path = ["new.jar", "old.jar", "last.jar"].join(crate::PATH_LIST_SEPARATOR);
        run(&format!("{tool} classes jars {class_path}"));
        let jars = fs::read_to_string(folder.path().join("jars")).unwrap();
        assert_eq!(jars.lines().next(), Some("new.jar"));
    }

    #[test]
    fn a_list_loses_its_numbers_the_classes_of_other_loaders_and_a_cut_line() {
        let list = "# note\na/B id: 4\nc/D id: 5 super: 4 source: x.jar\n@lambda-proxy a/B run\na/";
        assert_eq!(Vec::from_iter(super::entries(list)), ["a/B", "@lambda-proxy a/B run"]);
    }
}
