//! `luthier init`

use std::fmt::Write;
use std::path::Path;

use luthier_model::{FileError, files};
use luthier_report::{Output, note};
use luthier_workflow::{Done, Failure};
use serde_json::json;
use toml::Value;

use crate::args::ProgramArgs;
use crate::config::DEFAULT_CONFIG;

const REST: &str = include_str!("init.toml");

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    program: ProgramArgs,
}

pub fn run(Args { program }: Args, output: Output) -> Result<Done, Failure> {
    let path = Path::new(DEFAULT_CONFIG);
    if path.exists() {
        return Err(FileError::new(path, "exists already; edit it, or remove it first").into());
    }
    let text = |path: &Path| Value::from(luthier_model::separators::with_slashes(path));
    let list = |words: &[String]| (!words.is_empty()).then(|| Value::from(words.to_vec()));
    let keys = [
        ("jar", program.jar.as_deref().map(text)),
        ("class_path", program.class_path.clone().map(Value::from)),
        ("main", program.main.clone().map(Value::from)),
        ("command", list(&program.command)),
        ("java", program.java.as_deref().map(text)),
        ("jvm_args", list(&program.jvm_arg)),
    ];
    let mut file = "[app]\n".to_owned();
    if program.program(Path::new("")).is_none() {
        file +=
            "# jar = \"app.jar\"  # or `class_path` and `main`, or `command = [\"./start.sh\"]`\n";
    }
    for (key, value) in keys.into_iter().filter_map(|(key, value)| Some((key, value?))) {
        let _ = writeln!(file, "{key} = {value}");
    }
    files::write_atomically(path, |out| out.write_all((file + REST).as_bytes()))?;
    // It is no error, as the jar may have yet to be built.
    if let Some(jar) = program.jar.filter(|jar| !jar.is_file()) {
        let jar = jar.display();
        note(format_args!(
            "warning: there is no {jar}; build it, or change `jar` in {DEFAULT_CONFIG}"
        ));
    }
    output.line(format_args!("wrote {DEFAULT_CONFIG}; next: luthier rip -o model.json"));
    output.json(|| json!({ "wrote": DEFAULT_CONFIG }));
    Ok(Done::NothingToReport)
}
