//! Compiles the Java agent with `javac` and packs it into the jar that the binary embeds.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use zip::write::{SimpleFileOptions, ZipWriter};

const SOURCES: &str = "../../java-agent/src";
const MANIFEST: &str =
    "Manifest-Version: 1.0\nPremain-Class: luthier.agent.Boot\nCan-Retransform-Classes: true\n";

/// The files at any depth, sorted so that the jar does not depend on the file system's order.
fn files_under(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else {
            files.push(path);
        }
    }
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
        .args(files_under(Path::new(SOURCES))?)
        .status()
        .map_err(|e| format!("cannot run javac ({e}); install a JDK, version 11 or later"))?;
    if !status.success() {
        return Err("javac could not compile the agent; it needs JDK 11 or later".into());
    }

    let mut jar = ZipWriter::new(fs::File::create(out.join("agent.jar"))?);
    let options = SimpleFileOptions::default();
    jar.start_file("META-INF/MANIFEST.MF", options)?;
    jar.write_all(MANIFEST.as_bytes())?;
    for class in files_under(&classes)? {
        jar.start_file_from_path(class.strip_prefix(&classes)?, options)?;
        jar.write_all(&fs::read(&class)?)?;
    }
    jar.finish()?;
    Ok(())
}
