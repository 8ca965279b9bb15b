//! Why an app may have failed to start, where its own output would not tell a user.

use std::path::Path;

use crate::tool_options::{MOST_BYTES, USUAL};

pub const LACKS_INSTRUMENT: &str = "lacks the module java.instrument, by which Luthier's agent \
    loads; add that to the --add-modules of jlink or jpackage, or name a whole Java with --java";

/// What HotSpot says when it gives up before any code has run.
const OF_A_JVM_THAT_REFUSED: [&str; 2] =
    ["Could not create the Java Virtual Machine", "Error occurred during initialization of VM"];

/// What the releases of Java say when they can load no agent.
const OF_A_JAVA_WITHOUT_INSTRUMENT: [&str; 3] =
    ["java.instrument may be missing", "agent library instrument", "java.instrument not found"];

/// What is known of a launch that has shown no window.
pub struct FailedStart<'a> {
    pub log: &'a str,
    /// Where the agents have noted how far they got.
    pub channels: &'a Path,
    pub has_options_too_long_for_java_8: bool,
}

pub fn too_long_for_java_8() -> String {
    format!(
        "Java 8 ignores a {USUAL} of more than {MOST_BYTES} bytes, by which Luthier's agent loads; \
         give the temp folder a shorter path, or move `jvm_args` into the launcher"
    )
}

impl FailedStart<'_> {
    fn has_run_java_code(&self) -> bool {
        self.channels.join("main.reached").exists()
    }

    /// If so, starting it again can hide no fault of the app's.
    pub fn may_have_refused_an_option(&self) -> bool {
        !self.has_run_java_code() || OF_A_JVM_THAT_REFUSED.iter().any(|it| self.log.contains(it))
    }

    pub fn hint(&self) -> Option<String> {
        let says = |text| self.log.contains(text);
        let has_asked_for_the_version = self.channels.join("version.asked").exists();
        if OF_A_JAVA_WITHOUT_INSTRUMENT.into_iter().any(says) {
            Some(format!("Its Java {LACKS_INSTRUMENT}."))
        } else if says("luthier.agent.")
            && (says("AccessControlException") || says("SecurityException"))
        {
            Some(
                "The app's security manager refuses Luthier's agent. Start the app without it, or \
                 have it allow what the classes of luthier.agent do."
                    .into(),
            )
        } else if self.has_run_java_code() {
            None
        } else if has_asked_for_the_version {
            Some(format!(
                "The launcher asked Java for its version, and then did not start it. Under Luthier, \
                 Java first prints the line \"Picked up {USUAL}\". Have the launcher skip that line, \
                 as `java -version 2>&1 | grep version` does, or start the app with --jar or --main."
            ))
        } else {
            self.has_options_too_long_for_java_8.then(|| too_long_for_java_8() + ".")
        }
    }
}
