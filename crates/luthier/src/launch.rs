//! Puts the flags and `luthier.toml` together, and so gets a bench for the app. The flags win.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use luthier_drive::{Options, Oracles, Pattern, SAMPLES_FOLDER, Stop, Variables};
use luthier_jvm::{InitialState, JvmLauncher, Program, Settings, UserDriver};
use luthier_model::digest::RunDigests;
use luthier_model::{Corrections, DEFAULT_STATE, FileError};
use luthier_workflow::{Bench, Failure, Profile, Project, Stream};

use crate::args::{AppArgs, ProgramArgs, located};
use crate::config::{Config, State};

/// A read of standard input cannot be cancelled, so its thread may never end.
const PATIENCE_WITH_THREADS: Duration = Duration::from_secs(1);

/// All that a bench is made from. A command may still adjust it.
pub struct Launch {
    pub settings: Settings,
    pub options: Options,
    pub profile: Profile,
}

/// Runs a job that launches apps. Everything runs on this one thread.
pub fn block_on<T>(job: impl Future<Output = Result<T, Failure>>) -> Result<T, Failure> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(cannot_start)?;
    let ended = runtime.block_on(job);
    // The runtime's threads must have ended before the process does. Under Wine, one that is just
    // ending can put its own status, 0, in the place of the process's.
    runtime.shutdown_timeout(PATIENCE_WITH_THREADS);
    ended
}

fn cannot_start(error: std::io::Error) -> Failure {
    Failure::Launch(format!("cannot start: {error}"))
}

/// From now on, Ctrl-C requests this.
pub fn interrupt() -> Result<Stop, Failure> {
    let stop = Stop::default();
    luthier_jvm::stop_on_interrupt(&stop).map_err(cannot_start)?;
    Ok(stop)
}

impl Launch {
    pub fn digests(&self) -> RunDigests {
        luthier_jvm::run_digests(&self.settings, &self.options)
    }

    /// From now on, Ctrl-C winds the job down.
    pub fn bench(self, stream: &Stream) -> Result<Bench<JvmLauncher>, Failure> {
        let interrupt = interrupt()?;
        if !self.settings.sandbox {
            stream.warn("with no sandbox, your files and the network are exposed to the app");
        }
        let launcher = JvmLauncher::new(self.settings).map_err(Failure::of_launch)?;
        if let Some(weakness) = launcher.sandbox_weakness() {
            stream.warn(weakness);
        }
        Ok(Bench::new(launcher, self.options, self.profile, interrupt, stream.clone()))
    }
}

impl AppArgs {
    pub fn bench(&self, stream: &Stream) -> Result<Bench<JvmLauncher>, Failure> {
        self.launch()?.bench(stream)
    }

    /// For a job that clicks all that it finds, and so needs the user's word to run with no sandbox.
    pub fn bench_to_explore(&self, stream: &Stream) -> Result<Bench<JvmLauncher>, Failure> {
        if !self.no_sandbox && !luthier_jvm::has_a_sandbox() {
            return Err(Failure::Usage(
                "this command clicks all that it finds, Delete included, and this system has no \
                 sandbox to keep the app from your files and the network.\n\
                 Run it where nothing can be lost, and add --no-sandbox."
                    .into(),
            ));
        }
        self.bench(stream)
    }

    /// Whether the flags or the configuration say what to run.
    pub fn names_an_app(&self) -> Result<bool, Failure> {
        let app = Config::load(self.config.as_deref())?.app;
        let is_configured = app.jar.is_some() || app.main.is_some() || !app.command.is_empty();
        Ok(is_configured || self.program.program(Path::new("")).is_some())
    }

    pub fn launch(&self) -> Result<Launch, Failure> {
        let mut config = Config::load(self.config.as_deref())?;
        config.display.desktop |= !luthier_jvm::has_private_displays();
        let corrections = config.corrections().map(|path| Corrections::load(&path)).transpose()?;
        let corrections = corrections.unwrap_or_default();
        let options = self.options(&config, &corrections);
        let settings = self.settings(&config, &options)?;
        let project = Project {
            app_name: name_of(&settings.program),
            app_arguments: self
                .as_arguments()
                .iter()
                .map(|it| settings.variables.redact(it))
                .collect(),
            corrections_file: config.place_for_corrections(),
        };
        let profile = Profile { project, ..profile(&config, &settings, corrections) };
        Ok(Launch { settings, options, profile })
    }

    fn options(&self, config: &Config, corrections: &Corrections) -> Options {
        let defaults = Options::default();
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let jobs = self.jobs.or(config.app.jobs).map(NonZeroUsize::get);
        // Apps that share a server disturb each other until the user has seen to it.
        let most = if config.sandbox.network {
            jobs.unwrap_or(1)
        } else {
            defaults.max_apps.max(jobs.unwrap_or(cores))
        };
        let max_apps = match config.display.desktop {
            true => 1,
            false => config.server.max_apps.map_or(most, NonZeroUsize::get),
        };
        let block_timeout = self.block_timeout.or(config.app.block_timeout);
        Options {
            jobs: jobs.unwrap_or(cores).min(max_apps),
            max_apps,
            block_timeout: block_timeout.map_or(defaults.block_timeout, |seconds| seconds.0),
            start_timeout: config.app.start_timeout.map_or(defaults.start_timeout, |s| s.0),
            ready: config.app.ready.as_ref().map(|address| address.0.clone()),
            setup: config.states.iter().map(|(name, s)| (name.clone(), s.setup.clone())).collect(),
            window_names: corrections.windows.clone(),
            oracles: Oracles {
                log: config.oracles.log.iter().map(|pattern| pattern.0.clone()).collect(),
                dialog: config.oracles.dialog.iter().map(|pattern| pattern.0.clone()).collect(),
                masks: config.oracles.masks.clone(),
                strict: config.is_strict(),
                baseline: None,
            },
            ..defaults
        }
    }

    fn settings(&self, config: &Config, options: &Options) -> Result<Settings, Failure> {
        let here = std::env::current_dir()
            .map_err(|e| Failure::Usage(format!("the working directory is unusable: {e}")))?;
        let (app, folder) = (&config.app, config.resolve(""));
        let configured = ProgramArgs {
            jar: app.jar.clone(),
            class_path: app.class_path.clone(),
            main: app.main.clone(),
            java: app.java.clone(),
            jvm_arg: app.jvm_args.clone(),
            command: app.command.clone(),
        };
        let named = self.program.program(&here).map(|program| (program, &here));
        let Some((program, directory)) =
            named.or(configured.program(&folder).map(|p| (p, &folder)))
        else {
            return Err(Failure::Usage(
                "no app is named; give --jar FILE, or --class-path CP --main CLASS, or \
                 -- COMMAND, or write [app] in luthier.toml with `luthier init`"
                    .into(),
            ));
        };
        let java = self.program.java.as_ref().map(|java| located(java, &here));
        let initial = |state: &State| InitialState {
            args: [&app.args[..], &state.args].concat(),
            files: (state.files.iter())
                .map(|(place, file)| {
                    (place.strip_prefix("~").unwrap_or(place).into(), config.resolve(file))
                })
                .chain(
                    config.samples().map(|folder| (SAMPLES_FOLDER.into(), config.resolve(folder))),
                )
                .collect(),
        };
        let plain = (DEFAULT_STATE.to_owned(), initial(&State::default()));
        let states = config.states.iter().map(|(name, state)| (name.clone(), initial(state)));
        let real = |path| dunce::canonicalize(config.resolve(path)).unwrap_or_default();
        Ok(Settings {
            program,
            java: java.or(configured.java.map(|java| located(&java, &folder))),
            jvm_args: [&configured.jvm_arg[..], &self.program.jvm_arg].concat(),
            env: app.env.clone(),
            project: folder.clone(),
            directory: app.directory.as_ref().map_or(directory.clone(), |d| config.resolve(d)),
            states: std::iter::once(plain).chain(states).collect(),
            drivers: (config.drivers.iter())
                .map(|d| UserDriver { class: d.class.clone(), class_path: real(&d.class_path) })
                .collect(),
            variables: variables(config)?,
            screen: (config.display.screen.0.0, config.display.screen.0.1),
            window_manager: config.display.window_manager.clone(),
            tray: config.display.tray,
            locale: config.display.locale.0.0.clone(),
            time_zone: config.display.time_zone.clone(),
            tuned: !self.no_tuning,
            assertions: config.oracles.assertions,
            jacoco: None,
            headed: false,
            shares_the_desktop: config.display.desktop,
            portable: app.portable,
            records: false,
            keeps_home: false,
            sandbox: !self.no_sandbox && luthier_jvm::has_a_sandbox(),
            network: config.sandbox.network,
            writable: config.sandbox.writable.iter().map(real).collect(),
            before_launch: config.server.before_launch.clone(),
            after_launch: config.server.after_launch.clone(),
            max_apps: options.max_apps,
            start_timeout: options.start_timeout,
            freeze_timeout: options.freeze_timeout(),
        })
    }
}

/// The secrets that the configuration names. A suite can use no others.
fn variables(config: &Config) -> Result<Variables, FileError> {
    let app = &config.app;
    let states = || config.states.values();
    let texts = (app.command.iter().chain(&app.args).chain(&app.jvm_args).chain(app.env.values()))
        .chain(config.rip.values.values())
        .chain(states().flat_map(|state| &state.args))
        .map(String::as_str)
        .chain(states().flat_map(|state| &state.setup).filter_map(|step| step.value()));
    let secrets: Vec<String> = app.secrets.iter().map(|name| format!("${{env:{name}}}")).collect();
    let mut variables = Variables::default();
    for text in texts.chain(secrets.iter().map(String::as_str)) {
        variables.declare(text).map_err(|name| {
            FileError::new(&config.path, format!("needs the environment variable {name}; set it"))
        })?;
    }
    Ok(variables)
}

fn profile(config: &Config, settings: &Settings, corrections: Corrections) -> Profile {
    let mut inputs = vec![config.path.clone()];
    inputs.extend(config.corrections());
    if let Program::Jar(jar) = &settings.program {
        inputs.push(jar.clone());
    }
    let values = config.rip.values.iter();
    Profile {
        config_file: config.path.clone(),
        inputs,
        states: config.states.keys().cloned().collect(),
        environment: settings.environment(),
        variables: settings.variables.clone(),
        corrections,
        leave_alone: config.rip.leave_alone.iter().map(|written| Pattern::new(written)).collect(),
        values: values.map(|(key, value)| (Pattern::new(key), value.clone())).collect(),
        is_shallow: config.rip.shallow,
        needs_fresh_processes: config.rip.warm == Some(false),
        is_without_footprints: config.rip.footprints == Some(false),
        reaches_real_data: config.sandbox.network && !config.server.disposable,
        ..Profile::default()
    }
}

/// A launcher is often called `run` or `java`, so its jar or its folder says more.
fn name_of(program: &Program) -> String {
    let end = |path: &Path, names: usize| {
        let skipped = path.iter().count().saturating_sub(names);
        PathBuf::from_iter(path.iter().skip(skipped)).display().to_string()
    };
    match program {
        Program::Jar(jar) => end(jar, 1),
        Program::Class { main, .. } => main.clone(),
        Program::Launcher(words) => match words.iter().skip_while(|&word| word != "-jar").nth(1) {
            Some(jar) => end(jar.as_ref(), 1),
            None => words.first().map(|first| end(first.as_ref(), 2)).unwrap_or_default(),
        },
    }
}
