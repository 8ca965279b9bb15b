//! `luthier doctor`

use std::path::PathBuf;

use luthier_report::Output;
use luthier_workflow::{Done, Failure};
use serde_json::json;

use crate::launch::block_on;

#[derive(clap::Args)]
pub struct Args {
    /// The java to check
    #[arg(long, value_name = "PATH", default_value = "java")]
    java: PathBuf,
}

pub fn run(args: Args, output: Output) -> Result<Done, Failure> {
    let diagnoses = block_on(async { Ok(luthier_jvm::diagnose(&args.java).await) })?;
    let mut checks = Vec::new();
    for diagnosis in &diagnoses {
        let (Ok(detail) | Err(detail)) = &diagnosis.verdict;
        let (name, is_ok) = (diagnosis.name, diagnosis.verdict.is_ok());
        let mut lines = detail.lines();
        let word = if is_ok { "ok" } else { "missing" };
        output.line(format_args!("{word:9}{name}: {}", lines.next().unwrap_or_default()));
        lines.for_each(|line| output.line(format_args!("{:9}{line}", "")));
        checks.push(json!({ "name": name, "ok": is_ok, "detail": detail }));
    }
    output.json(|| json!({ "checks": checks }));
    Ok(Done::with_findings(diagnoses.iter().any(|diagnosis| diagnosis.verdict.is_err())))
}
