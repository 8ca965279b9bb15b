//! The compiled test apps, and the Java and look and feel that they run under.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use super::system;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// A file in `testapps/`.
pub fn source(name: &str) -> PathBuf {
    repository().join("testapps").join(name)
}

/// A folder in `target/` that all live tests share, and that outlasts their run.
fn shared_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("live").join(name);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// The apps' working directory. Luthier keeps an archive of classes for each class path and working
/// directory, so with one of each, the first long run makes the archive for all the other tests.
pub fn working_directory() -> PathBuf {
    shared_folder("working-directory")
}

/// Where those archives go. In the user's own cache they would push out the archives of real apps.
pub fn cache() -> PathBuf {
    shared_folder("cache")
}

/// Runs a command that must succeed, and returns what it printed.
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|e| panic!("{command:?}: {e}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

/// What one of the project's scripts prints. It runs only once for each argument.
fn script(name: &'static str, argument: &'static str) -> String {
    static PRINTED: Mutex<BTreeMap<(&str, &str), String>> = Mutex::new(BTreeMap::new());
    let run = || output_of(Command::new(repository().join("scripts").join(name)).arg(argument));
    let mut printed = PRINTED.lock().unwrap_or_else(PoisonError::into_inner);
    printed.entry((name, argument)).or_insert_with(run).clone()
}

/// A part of `testapps/`, as `scripts/build-testapps` names and compiles it.
pub fn classes(part: &'static str) -> String {
    script("build-testapps", part)
}

/// The class path of what `scripts/jars.txt` pins under a name.
pub fn jars(name: &'static str) -> String {
    script("fetch-jars", name)
}

/// Packs the test apps into a jar that starts one of them.
pub fn write_jar(file: &Path, main: &str) {
    output_of(Command::new("jar").arg("cfe").arg(file).args([main, "-C", &classes("apps"), "."]));
}

fn look() -> Option<String> {
    env::var("LUTHIER_TEST_LOOK").ok()
}

/// The class path of an app, with the look and feel.
pub fn class_path(main: &str) -> String {
    with_look(classes(if main.starts_with("orders.") { "orders" } else { "apps" }))
}

/// Adds the look and feel to a class path, if the JDK lacks it.
pub fn with_look(classes: String) -> String {
    system::path_list(&match look().as_deref() {
        Some("flatlaf") => format!("{classes}:{}", jars("flatlaf")),
        _ => classes,
    })
}

/// The JVM's argument that chooses the look and feel.
pub fn look_argument() -> String {
    let class = match look().as_deref() {
        None | Some("metal") => "javax.swing.plaf.metal.MetalLookAndFeel",
        Some("nimbus") => "javax.swing.plaf.nimbus.NimbusLookAndFeel",
        Some("flatlaf") => "com.formdev.flatlaf.FlatLightLaf",
        Some(other) => panic!("LUTHIER_TEST_LOOK is {other}; use metal, nimbus or flatlaf"),
    };
    format!("-Dswing.defaultlaf={class}")
}

/// The `java` under test, unless that is the one on the path.
pub fn java() -> Option<String> {
    env::var("LUTHIER_TEST_JAVA").ok()
}

/// Java 8 is the only one that knows no `--list-modules`.
pub fn java_has_modules() -> bool {
    let mut java = Command::new(java().unwrap_or("java".into()));
    java.arg("--list-modules").output().unwrap().status.success()
}

pub fn is_portable() -> bool {
    env::var_os("LUTHIER_TEST_PORTABLE").is_some()
}
