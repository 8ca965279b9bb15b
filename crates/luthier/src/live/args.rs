//! `APP`: the flags that name an app, and how they overrule `luthier.toml`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use luthier_drive::{Options, Oracles, Variables};
use luthier_jvm::{InitialState, PATH_LIST_SEPARATOR, Program, Settings, UserDriver};
use luthier_model::{Corrections, DEFAULT_STATE, FileError};

use super::{Live, SHORTEST_FREEZE};
use crate::config::{Config, Seconds, State};
use crate::exit::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "The app (default: [app] in luthier.toml)")]
pub struct ProgramArgs {
    /// Start it from this jar
    #[arg(long, value_name = "FILE", conflicts_with_all = ["class_path", "command"])]
    pub jar: Option<PathBuf>,
    /// Start it from this class path
    #[arg(long, value_name = "CP", requires = "main", conflicts_with = "command")]
    pub class_path: Option<String>,
    /// The main class on that class path
    #[arg(long, value_name = "CLASS", requires = "class_path")]
    pub main: Option<String>,
    /// The java to run it with [default: the one on PATH]
    #[arg(long, value_name = "PATH")]
    pub java: Option<PathBuf>,
    /// An option for its JVM; may be repeated
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    pub jvm_arg: Vec<String>,
    /// Start it with its own launcher
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<String>,
}

#[derive(clap::Args)]
pub struct AppArgs {
    #[command(flatten)]
    program: ProgramArgs,
    /// How many apps may be busy at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// How long an event may stay unavailable before its test is blocked [default: 30]
    #[arg(long, value_name = "SECONDS")]
    block_timeout: Option<Seconds>,
    /// Let the app reach your files and the network; it still gets a fresh home and display
    #[arg(long)]
    no_sandbox: bool,
    /// Start the JVM without the flags and the class-data archive that make a launch cheaper
    #[arg(long)]
    no_tuning: bool,
    /// The configuration [default: luthier.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

/// A bare name is left for the search along PATH.
fn located(program: &Path, base: &Path) -> PathBuf {
    if program.components().count() > 1 { base.join(program) } else { program.to_owned() }
}

impl ProgramArgs {
    /// The program, with each path made absolute from `base`.
    pub fn program(&self, base: &Path) -> Option<Program> {
        if let Some(jar) = &self.jar {
            return Some(Program::Jar(base.join(jar)));
        }
        if let Some((class_path, main)) = self.class_path.as_ref().zip(self.main.clone()) {
            let entries = class_path
                .split(PATH_LIST_SEPARATOR)
                .map(|entry| base.join(entry).display().to_string());
            return Some(Program::Class {
                class_path: entries.collect::<Vec<_>>().join(PATH_LIST_SEPARATOR),
                main,
            });
        }
        let (first, rest) = self.command.split_first()?;
        let first = located(Path::new(first), base).display().to_string();
        Some(Program::Launcher([&[first], rest].concat()))
    }
}

impl AppArgs {
    pub fn start(&self) -> Result<Live, Failure> {
        self.start_with(|_| ())
    }

    /// `adjust` changes how the app is launched.
    pub fn start_with(&self, adjust: impl FnOnce(&mut Settings)) -> Result<Live, Failure> {
        let config = Config::load(self.config.as_deref())?;
        let corrections = config.corrections().map(|path| Corrections::load(&path)).transpose()?;
        let corrections = corrections.unwrap_or_default();
        let options = self.options(&config, &corrections);
        let mut settings = self.settings(&config, &options)?;
        adjust(&mut settings);
        Live::new(config, corrections, options, settings)
    }

    /// For a command that needs the app only with `--verify`.
    pub fn if_verifying(&self, verify: bool) -> Result<Option<Live>, Failure> {
        if !verify && self.program.program(Path::new("")).is_some() {
            return Err(Failure::Usage(
                "an app is named but would not be used; add --verify".into(),
            ));
        }
        verify.then(|| self.start()).transpose()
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
        let max_apps = config.server.max_apps.map_or(most, NonZeroUsize::get);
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
                .collect(),
        };
        let plain = (DEFAULT_STATE.to_owned(), initial(&State::default()));
        let states = config.states.iter().map(|(name, state)| (name.clone(), initial(state)));
        let real = |path| config.resolve(path).canonicalize().unwrap_or_default();
        Ok(Settings {
            program,
            java: java.or(configured.java.map(|java| located(&java, &folder))),
            jvm_args: [&configured.jvm_arg[..], &self.program.jvm_arg].concat(),
            env: app.env.clone(),
            directory: app.directory.as_ref().map_or(directory.clone(), |d| config.resolve(d)),
            states: std::iter::once(plain).chain(states).collect(),
            drivers: (config.drivers.iter())
                .map(|d| UserDriver { class: d.class.clone(), class_path: real(&d.class_path) })
                .collect(),
            variables: variables(config)?,
            screen: (config.display.screen.0.0, config.display.screen.0.1),
            window_manager: config.display.window_manager.clone(),
            locale: config.display.locale.0.0.clone(),
            time_zone: config.display.time_zone.clone(),
            tuned: !self.no_tuning,
            assertions: config.oracles.assertions,
            jacoco: None,
            headed: false,
            records: false,
            keeps_home: false,
            sandbox: !self.no_sandbox,
            network: config.sandbox.network,
            writable: config.sandbox.writable.iter().map(real).collect(),
            before_launch: config.server.before_launch.clone(),
            after_launch: config.server.after_launch.clone(),
            start_timeout: options.start_timeout,
            freeze_timeout: options.block_timeout.max(SHORTEST_FREEZE),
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
