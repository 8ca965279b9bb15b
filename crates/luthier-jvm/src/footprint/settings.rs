//! What every launch of a release depends on, beside the files that it reads.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use luthier_drive::Options;
use luthier_model::digest::{self, Digester};
use serde_json::json;

use super::places::Places;
use super::trace::Stock;
use crate::run_digests::{self, MachinePaths};
use crate::run_folder::AGENT_JAR;
use crate::{PATH_LIST_SEPARATOR, Settings, platform};

/// The attributes of a manifest that Java itself acts on. Most others change with every build.
const ACTED_ON: [&str; 6] = [
    "add-exports:",
    "add-opens:",
    "enable-native-access:",
    "launcher-agent-class:",
    "main-class:",
    "splashscreen-image:",
];

/// The JVM reads the files that these options name, and so no hook sees that.
const OPTIONS_WITH_FILES: [&str; 6] =
    ["@", "-Xbootclasspath/a:", "-Xbootclasspath/p:", "-javaagent:", "-agentpath:", "-splash:"];

/// A digest under each name. `clean` takes the paths of one launch out of a text.
pub fn digests(
    (settings, options): (&Settings, &Options),
    (stock, command_line): (&Stock, &[String]),
    places: &Places,
    clean: impl Fn(&str) -> String,
) -> io::Result<BTreeMap<String, String>> {
    let commands =
        Commands { places, paths: MachinePaths::of(settings), directory: &settings.directory };
    let of_the_jvm = Vec::from_iter(command_line.iter().skip(1).map(|word| clean(word)));
    let of_the_launcher = settings.program.words_of_the_launcher();
    // A script reads its own text, and Java the files that are passed on to it.
    let scripts = of_the_launcher.iter().filter(|word| !of_the_jvm.contains(word));
    let command = json!((
        Vec::from_iter(of_the_launcher.iter().map(|word| commands.without_the_code(word))),
        Vec::from_iter(of_the_jvm.iter().map(|word| commands.without_the_code(word))),
        commands.digest_of_files(scripts.map(String::as_str)),
        commands.digest_of_files(
            of_the_jvm.iter().chain(&settings.jvm_args).flat_map(|word| files_in(word))
        ),
        attributes_acted_on(places, &of_the_jvm)?,
        Vec::from_iter(options_in_variables(stock).map(|it| commands.paths.without(&clean(&it)))),
    ));
    let length_of_the_binary = std::env::current_exe()?.metadata()?.len();
    let luthier = (env!("CARGO_PKG_VERSION"), length_of_the_binary, crc32fast::hash(AGENT_JAR));

    let mut all = BTreeMap::from_iter(run_digests::conditions(settings, options));
    all.extend([
        ("java", json!(stock.java)),
        ("command", command),
        ("version of Luthier", json!(luthier)),
    ]);
    Ok(all.into_iter().map(|(name, value)| (name.to_owned(), digest::of_json(&value))).collect())
}

/// Java takes options from these as from its command line. Luthier adds its own to the last.
fn options_in_variables(stock: &Stock) -> impl Iterator<Item = String> {
    let has_options = |(name, _): &(&str, &str)| {
        ["JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"].contains(&&*platform::variable_name(name))
    };
    let of_the_jvm = stock.startup.variables().filter(has_options);
    let of_the_jvm = of_the_jvm.map(|(name, value)| format!("{name}={value}"));
    of_the_jvm.chain(std::env::var("JAVA_TOOL_OPTIONS"))
}

fn files_in(word: &str) -> impl Iterator<Item = &str> {
    let files = OPTIONS_WITH_FILES.iter().find_map(|option| word.strip_prefix(option));
    files
        .into_iter()
        .flat_map(|files| files.split(PATH_LIST_SEPARATOR))
        .filter_map(|file| file.split('=').next())
}

/// Java acts only on the manifest of the jar that it is told to run.
fn attributes_acted_on(places: &Places, command: &[String]) -> io::Result<Vec<String>> {
    let jar = places.roots().first().filter(|_| command.iter().any(|word| word == "-jar"));
    let manifest = jar.map(|jar| places.manifest_of(jar)).transpose()?.unwrap_or_default();
    let is_acted_on =
        |line: &&str| ACTED_ON.iter().any(|name| line.to_lowercase().starts_with(name));
    Ok(manifest.lines().filter(is_acted_on).map(str::to_owned).collect())
}

struct Commands<'a> {
    places: &'a Places,
    paths: MachinePaths,
    directory: &'a Path,
}

impl Commands<'_> {
    fn is_code(&self, part: &str) -> bool {
        let holds_jars = |folder| {
            let folder = dunce::canonicalize(self.directory.join(folder)).unwrap_or_default();
            self.places.roots().iter().any(|root| root.parent() == Some(&folder))
        };
        self.places.is_a_root(Path::new(part)) || part.strip_suffix('*').is_some_and(holds_jars)
    }

    fn without_the_code(&self, word: &str) -> String {
        let others = word.split(PATH_LIST_SEPARATOR).filter(|part| !self.is_code(part));
        self.paths.without(&Vec::from_iter(others).join(PATH_LIST_SEPARATOR))
    }

    fn digest_of_files<'w>(&self, words: impl Iterator<Item = &'w str>) -> String {
        let mut digester = Digester::default();
        for word in words.filter(|word| !self.is_code(word)) {
            digester.add_file(&self.directory.join(word));
        }
        digester.finish()
    }
}
