//! What `luthier doctor` checks on every system.

use std::path::Path;
use std::process::Command;

/// One thing that running an app needs, as `luthier doctor` reports it.
pub struct Diagnosis {
    pub name: &'static str,
    /// What was found, or else what is wrong and how to mend it.
    pub verdict: Result<String, String>,
}

pub(super) struct JavaNeeds {
    /// The library by which Java shows windows on this system.
    pub toolkit: &'static str,
    /// How to get a Java.
    pub install: &'static str,
}

impl JavaNeeds {
    pub fn check(&self, java: &Path) -> Result<String, String> {
        let fix = format!("{}, or name another Java with --java", self.install);
        let output = Command::new(java).args(["-XshowSettings:properties", "-version"]).output();
        let output =
            output.map_err(|why| format!("cannot run {} ({why}); {fix}", java.display()))?;
        let said = String::from_utf8_lossy(&output.stderr);
        let property = |name: &str| {
            said.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
        };
        let (Some(version), Some(libraries)) =
            (property("java.version"), property("sun.boot.library.path"))
        else {
            return Err(format!("{} does not say that it is Java; {fix}", java.display()));
        };
        if version.starts_with("1.") && !version.starts_with("1.8") {
            Err(format!("Java {version} is older than 8; {fix}"))
        } else if !Path::new(libraries).join(self.toolkit).exists() {
            Err(format!("Java {version} is a headless one, which shows no windows; {fix}"))
        } else if !loads_agents(java) {
            Err(format!("Java {version} {}", crate::start_failures::LACKS_INSTRUMENT))
        } else {
            Ok(format!("Java {version}, with Swing"))
        }
    }
}

/// Java 8 lists no modules, and always does.
fn loads_agents(java: &Path) -> bool {
    let listed = Command::new(java).arg("--list-modules").output().ok();
    let listed = listed.filter(|output| output.status.success());
    listed.is_none_or(|output| String::from_utf8_lossy(&output.stdout).contains("java.instrument"))
}
