//! Tries each thing that running an app needs.

use std::path::Path;
use std::process::Command;

use crate::platform::{Diagnosis, Display, Fallible, Sandbox, Scratch};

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
    let all =
        [("java", swing(java)), ("fonts", fonts()), ("display", display), ("sandbox", sandbox)];
    all.into_iter().map(|(name, verdict)| Diagnosis { name, verdict }).collect()
}

async fn display(is_for_a_sandbox: bool) -> Fallible<String> {
    let scratch = Scratch::create()?;
    Display::start(&scratch, (640, 480), None, is_for_a_sandbox).await?.close().await;
    Ok("Xvfb starts".to_owned())
}

fn swing(java: &Path) -> Result<String, String> {
    const FIX: &str = "install the package default-jre, or name another Java with --java";
    let output = Command::new(java).args(["-XshowSettings:properties", "-version"]).output();
    let output = output.map_err(|why| format!("cannot run {} ({why}); {FIX}", java.display()))?;
    let said = String::from_utf8_lossy(&output.stderr);
    let property = |name: &str| {
        said.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
    };
    let (Some(version), Some(libraries)) =
        (property("java.version"), property("sun.boot.library.path"))
    else {
        return Err(format!("{} does not say that it is Java; {FIX}", java.display()));
    };
    if version.starts_with("1.") && !version.starts_with("1.8") {
        Err(format!("Java {version} is older than 8; {FIX}"))
    } else if Path::new(libraries).join("libawt_xawt.so").exists() {
        Ok(format!("Java {version}, with Swing"))
    } else {
        Err(format!("Java {version} is a headless one, which shows no windows; {FIX}"))
    }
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
