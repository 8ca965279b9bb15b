//! The command line and environment that start an app with the agent inside.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR_STR, Path};

use luthier_drive::Tracing;
use tokio::process::Command;

use crate::archive::Sharing;
use crate::platform::{self, Display};
use crate::run_folder::{AGENT, CHANNELS, CLASS_LIST, COVERAGE, HOME, TEMP};
use crate::tool_options::{self, ToolOptions, joined};
use crate::{InitialState, Program, Settings};

/// Most launches last seconds, too short for the optimising compiler or a parallel collector to
/// pay off. Unlike naming a collector, the second flag cannot clash with a launcher's choice.
const SHORT_RUN_FLAGS: [&str; 6] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+NeverActAsServerClassMachine",
    "-XX:-UsePerfData",
    // As it comes, the compiler takes a quarter of a launch, mostly for code that is done running.
    "-XX:Tier3InvocationThreshold=1000",
    "-XX:Tier3MinInvocationThreshold=500",
    "-XX:Tier3CompileThreshold=10000",
];

/// A launcher may also run other JVMs, which must neither refuse these flags nor print a complaint
/// about the archive where the launcher reads their output.
const ARCHIVE_FLAGS: [&str; 5] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:ArchiveRelocationMode=0",
    "-Xlog:disable",
    "-Xlog:all=error:stderr",
];

const PREFERENCES_IN_THE_HOME: &str = "luthier.agent.platform.HomePreferences";

/// One launch, with `folder` as the app sees its run folder.
pub struct Invocation<'a> {
    pub settings: &'a Settings,
    pub state: &'a InitialState,
    pub folder: &'a Path,
    pub display: &'a Display,
    pub worker: usize,
    /// `None` if the launch is not to be tuned.
    pub sharing: Option<&'a Sharing>,
    pub tracing: Tracing,
    /// Warm JVMs are to be started as this one is.
    pub gives_a_recipe: bool,
}

impl Invocation<'_> {
    fn expand(&self, text: &str) -> String {
        let text = self.settings.variables.expand(text, self.worker);
        match text.strip_prefix("~/") {
            Some(rest) => self
                .folder
                .join(HOME)
                .join(rest.replace('/', MAIN_SEPARATOR_STR))
                .display()
                .to_string(),
            None => text,
        }
    }

    /// The program and its arguments.
    fn argv(&self) -> Vec<OsString> {
        let settings = self.settings;
        let java = settings.java.clone().unwrap_or_else(|| "java".into()).into_os_string();
        let jvm = || {
            std::iter::once(java.clone())
                .chain(settings.jvm_args.iter().map(|a| self.expand(a).into()))
        };
        let mut argv: Vec<OsString> = match &settings.program {
            Program::Jar(jar) => jvm().chain(["-jar".into(), jar.into()]).collect(),
            Program::Class { class_path, main } => {
                jvm().chain(["-cp".into(), class_path.into(), main.into()]).collect()
            }
            Program::Launcher(words) => words.iter().map(|w| self.expand(w).into()).collect(),
        };
        argv.extend(self.state.args.iter().map(|arg| self.expand(arg).into()));
        argv
    }

    pub fn tool_options(&self) -> ToolOptions {
        let path = |name| self.folder.join(name).display().to_string();
        let settings = self.settings;
        let locale = &settings.locale;
        let (language, country) = locale.split_once('_').unwrap_or((locale, ""));
        let mut options = vec![
            format!("-javaagent:{}={}", path(AGENT), path(CHANNELS)),
            format!("-Djava.io.tmpdir={}", path(TEMP)),
            format!("-Djava.util.prefs.systemRoot={}", path(HOME)),
            format!("-Duser.language={language}"),
            format!("-Duser.country={country}"),
            format!("-Duser.timezone={}", settings.time_zone),
            "-Dfile.encoding=UTF-8".into(),
            "-Djava.awt.headless=false".into(),
        ];
        options.extend(platform::JVM_FLAGS.iter().map(ToString::to_string));
        if !settings.keeps_home {
            options.push(format!("-Duser.home={}", path(HOME)));
        }
        if settings.is_portable() {
            options.push("-Dluthier.portable=true".into());
        }
        if settings.is_portable() && !settings.keeps_home {
            options.push(format!("-Djava.util.prefs.PreferencesFactory={PREFERENCES_IN_THE_HOME}"));
        }
        if settings.shares_the_desktop || !Display::HAS_A_POINTER_OF_ITS_OWN {
            options.push("-Dluthier.posted=true".into());
        }
        if !settings.tray {
            options.push("-Dluthier.trayless=true".into());
        }
        if !settings.sandbox {
            options.push("-Dluthier.exposed=true".into());
        }
        if settings.assertions {
            options.push("-ea".into());
        }
        if settings.records {
            options.push("-Dluthier.record=true".into());
        }
        if self.gives_a_recipe {
            options.push("-Dluthier.recipe=true".into());
        }
        if let Some(jar) = &settings.jacoco {
            let (jar, data) = (jar.display(), path(COVERAGE));
            options.push(format!("-javaagent:{jar}=destfile={data},excludes=luthier.*"));
        }
        match self.tracing {
            Tracing::Off => {}
            Tracing::Blocks => options.push("-Dluthier.reach=true".into()),
            Tracing::Footprints => options.push("-Dluthier.footprint=true".into()),
        }
        let archived = self.sharing.and_then(|sharing| sharing.agent.as_ref());
        let agent = archived.map_or_else(|| path(AGENT), |agent| agent.display().to_string());
        options.push(format!("-Xbootclasspath/a:{agent}"));
        options.extend(self.sharing.into_iter().flat_map(|sharing| self.tuning(sharing)));
        if matches!(settings.program, Program::Launcher(_)) {
            options.extend(joined(settings.jvm_args.iter().map(|arg| self.expand(arg))));
        }
        let folder = self.folder.to_string_lossy();
        ToolOptions::new(options, |name| std::env::var(name).ok(), |it| it.contains(&*folder))
    }

    fn tuning(&self, sharing: &Sharing) -> Vec<String> {
        let mut options = Vec::from(SHORT_RUN_FLAGS.map(String::from));
        options.extend(platform::SHORT_RUN_FLAGS.iter().map(ToString::to_string));
        if let Some(archive) = &sharing.archive {
            options.extend(ARCHIVE_FLAGS.map(String::from));
            options.push(format!("-XX:SharedArchiveFile={}", archive.display()));
        }
        if sharing.lists_classes {
            let list = self.folder.join(CLASS_LIST);
            options.push(format!("-XX:DumpLoadedClassList={}", list.display()));
        }
        options
    }

    /// Completes a supervisor's command.
    pub fn apply(&self, command: &mut Command) {
        command.args(self.argv());
        platform::set_app_variables(command, self.settings, self.folder, self.display);
        let ToolOptions { usual, spare } = self.tool_options();
        command
            .current_dir(&self.settings.directory)
            .env("LUTHIER_WORKER", self.worker.to_string())
            .env(tool_options::USUAL, usual)
            .envs(spare.map(|options| (tool_options::SPARE, options)));
        if let Some(java) = &self.settings.java {
            offer_to_launchers(java, command);
        }
        command.envs(self.settings.env.iter().map(|(name, value)| (name, self.expand(value))));
    }
}

/// Sets the variables by which launcher scripts commonly find Java.
fn offer_to_launchers(java: &Path, command: &mut Command) {
    let Ok(java) = dunce::canonicalize(java) else { return };
    command.env("JAVA", &java).env("JAVACMD", &java);
    let mut folders = java.ancestors().skip(1);
    let (Some(bin), Some(home)) = (folders.next(), folders.next()) else { return };
    let path = std::env::var_os("PATH").unwrap_or_default();
    let path = std::iter::once(bin.to_owned()).chain(std::env::split_paths(&path));
    command.env("JAVA_HOME", home).envs(std::env::join_paths(path).map(|path| ("PATH", path)));
}
