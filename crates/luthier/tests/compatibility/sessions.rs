//! Each command of a recorded session is run again, on the files that the release itself had written
//! by then. It must end with the same status, write the same files, and keep every field in those
//! files and in its `--json` output.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{FIRST, SECOND, fields, fixture, lines_without_comments, luthier, read};

#[test]
fn offline_commands_keep_what_the_first_release_gave() {
    run_again(FIRST, |step| !step.starts_an_app());
}

#[test]
fn offline_commands_keep_what_the_second_release_gave() {
    run_again(SECOND, |step| !step.starts_an_app());
}

#[test]
fn live_commands_keep_what_the_first_release_gave() {
    run_again(FIRST, Step::starts_an_app);
}

#[test]
fn live_commands_keep_what_the_second_release_gave() {
    run_again(SECOND, Step::starts_an_app);
}

fn run_again(release: &str, is_chosen: fn(&Step) -> bool) {
    let steps = session(release);
    assert!(steps.iter().any(is_chosen));
    let mut losses = Vec::new();
    for (position, step) in steps.iter().enumerate().filter(|(_, step)| is_chosen(step)) {
        let project = TempDir::new().unwrap();
        copy_files(&fixture(release, "inputs"), project.path());
        for earlier in &steps[..position] {
            copy_files(&earlier.written(), project.path());
        }
        let lost = step.losses(project.path());
        losses.extend(lost.iter().map(|loss| format!("{}: {loss}", step.name)));
    }
    assert!(losses.is_empty(), "unlike {release}:\n{}", losses.join("\n"));
}

/// A line of `session.txt`.
struct Step {
    name: String,
    command: String,
    recorded: PathBuf,
}

fn session(release: &str) -> Vec<Step> {
    let step = |line: &String| {
        let (name, command) = line.split_once(": ").unwrap();
        let recorded = fixture(release, "recorded").join(name);
        Step { name: name.to_owned(), command: command.to_owned(), recorded }
    };
    lines_without_comments(&fixture(release, "session.txt")).iter().map(step).collect()
}

impl Step {
    fn starts_an_app(&self) -> bool {
        self.command.contains('$') || self.command == "doctor"
    }

    /// The folder of the files that the release wrote in this step.
    fn written(&self) -> PathBuf {
        self.recorded.join("files")
    }

    /// Runs the command, and says what the release gave and this build does not.
    fn losses(&self, project: &Path) -> Vec<String> {
        let mut words: Vec<String> = self.command.split(' ').map(filled_in).collect();
        if matches!(&*words[0], "rip" | "regress" | "smoke") && !luthier_jvm::has_a_sandbox() {
            words.insert(1, "--no-sandbox".into());
        }
        let output =
            luthier(project, ["--json"].into_iter().chain(words.iter().map(String::as_str)));
        let stdout = String::from_utf8(output.stdout).unwrap();
        let status: i32 = read(&self.recorded.join("status")).trim().parse().unwrap();
        if output.status.code() != Some(status) {
            let stderr = String::from_utf8_lossy(&output.stderr);
            return vec![format!("{}, not {status}\n{stdout}{stderr}", output.status)];
        }

        let mut losses = lost_fields("stdout", &read(&self.recorded.join("stdout")), &stdout);
        for name in files_in(&self.written()) {
            match fs::read(project.join(&name)) {
                Ok(new) => {
                    let old = read(&self.written().join(&name));
                    losses.extend(lost_fields(&name, &old, &String::from_utf8_lossy(&new)));
                }
                Err(error) => losses.push(format!("{name}: {error}")),
            }
        }
        losses
    }
}

fn lost_fields(name: &str, old: &str, new: &str) -> Vec<String> {
    let [old, new] = [old, new].map(|text| fields::of(&parsed(name, text)));
    // A baseline of the first release keeps its masks under another key once it is saved again.
    let has_moved = |field: &str| new.contains(&field.replace(".masks[]", ".former_masks[]"));
    let lost = old.difference(&new).filter(|field| !has_moved(field));
    lost.map(|field| format!("{name} has lost: {field}")).collect()
}

/// A list of the documents in a text. Reports and GUITAR's files count as having none.
fn parsed(name: &str, text: &str) -> Value {
    let documents: Result<Value, String> = match name.rsplit('.').next() {
        Some("stdout" | "json" | "jsonl" | "new") => {
            let stream = serde_json::Deserializer::from_str(text).into_iter::<Value>();
            stream.collect::<Result<_, _>>().map_err(|error| error.to_string())
        }
        Some("toml") => toml::from_str(text).map_err(|error| error.to_string()),
        _ => Ok(Value::Null),
    };
    documents.unwrap_or_else(|error| panic!("{name}: {error}\n{text}"))
}

/// A word of a command, or the class path that it stands for.
fn filled_in(word: &str) -> String {
    let (script, argument) = match word {
        "$APPS" => ("build-testapps", "apps"),
        "$ASSERTJ" => ("build-testapps", "assertj"),
        "$JACOCO" => ("fetch-jars", "jacoco"),
        _ => return word.to_owned(),
    };
    let scripts = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scripts");
    let output = Command::new(scripts.join(script)).arg(argument).output().unwrap();
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

/// The relative names of the files in a folder, which need not exist.
fn files_in(folder: &Path) -> Vec<String> {
    if !folder.exists() {
        return Vec::new();
    }
    let name = |file: &PathBuf| file.strip_prefix(folder).unwrap().to_str().unwrap().to_owned();
    luthier_model::files::within(folder).unwrap().iter().map(name).collect()
}

fn copy_files(from: &Path, to: &Path) {
    for name in files_in(from) {
        fs::create_dir_all(to.join(&name).parent().unwrap()).unwrap();
        fs::copy(from.join(&name), to.join(&name)).unwrap();
    }
}
