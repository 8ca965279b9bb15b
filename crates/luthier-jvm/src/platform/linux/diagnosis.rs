//! Tries each thing that running an app needs.

use std::path::Path;
use std::process::Command;

use crate::platform::diagnosis::JavaNeeds;
use crate::platform::{Diagnosis, Display, Fallible, Sandbox, Scratch};

const JAVA: JavaNeeds =
    JavaNeeds { toolkit: "libawt_xawt.so", install: "install the package default-jre" };

pub async fn diagnose(java: &Path) -> Vec<Diagnosis> {
    let sandbox = Sandbox::find();
    let display = display(sandbox.is_ok()).await.map_err(|why| why.to_string());
    let works = |sandbox: Sandbox| match sandbox.weakness() {
        Some(weakness) => format!("bubblewrap works, but {weakness}"),
        None => "bubblewrap works".to_owned(),
    };
    let sandbox = sandbox.map(works).map_err(|why| {
        format!(
            "{why}. It needs user namespaces, which an unprivileged container denies: allow them \
             (Docker: --security-opt seccomp=unconfined --security-opt apparmor=unconfined), or let \
             the container be the sandbox and add --no-sandbox to each command"
        )
    });
    let all = [
        ("java", JAVA.check(java)),
        ("fonts", fonts()),
        ("display", display),
        ("sandbox", sandbox),
    ];
    all.into_iter().map(|(name, verdict)| Diagnosis { name, verdict }).collect()
}

async fn display(is_for_a_sandbox: bool) -> Fallible<String> {
    let scratch = Scratch::create()?;
    Display::start(&scratch, (640, 480), None, is_for_a_sandbox).await?.close().await;
    Ok("Xvfb starts".to_owned())
}

fn fonts() -> Result<String, String> {
    let listed = Command::new("fc-list").output().map(|output| output.stdout).unwrap_or_default();
    match listed.iter().filter(|&&byte| byte == b'\n').count() {
        0 => {
            Err("Swing needs a font; install the packages fontconfig and fonts-dejavu-core".into())
        }
        count => Ok(format!("{count} installed")),
    }
}
