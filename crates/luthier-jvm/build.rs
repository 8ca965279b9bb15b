//! Compiles the Java agent with `javac` and packs it into the jar that the binary embeds.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use zip::write::{SimpleFileOptions, ZipWriter};

const SOURCES: &str = "../../java-agent/src";
const PACKAGE: &str = "luthier/agent";
const MANIFEST: &str = "Manifest-Version: 1.0\nPremain-Class: luthier.agent.Boot\n";

fn files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCES}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let classes = out.join("classes");
    if classes.exists() {
        fs::remove_dir_all(&classes)?;
    }
    fs::create_dir(&classes)?;

    let status = Command::new("javac")
        .args(["--release", "8", "-encoding", "UTF-8", "-Xlint:-options", "-d"])
        .arg(&classes)
        .args(files_in(&Path::new(SOURCES).join(PACKAGE))?)
        .status()
        .map_err(|e| format!("cannot run javac ({e}); install a JDK, version 11 or later"))?;
    if !status.success() {
        return Err("javac could not compile the agent; it needs JDK 11 or later".into());
    }

    let mut jar = ZipWriter::new(fs::File::create(out.join("agent.jar"))?);
    let options = SimpleFileOptions::default();
    jar.start_file("META-INF/MANIFEST.MF", options)?;
    jar.write_all(MANIFEST.as_bytes())?;
    for class in files_in(&classes.join(PACKAGE))? {
        jar.start_file_from_path(class.strip_prefix(&classes)?, options)?;
        jar.write_all(&fs::read(&class)?)?;
    }
    jar.finish()?;
    Ok(())
}
