//! One release of an app, as a launch that only started it has shown it: where its classes lie,
//! how it is run, and what its files of texts hold.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::env::consts::EXE_SUFFIX;
use std::env::split_paths;
use std::io;
use std::path::{PathBuf, is_separator};
use std::rc::Rc;
use std::time::SystemTime;

use luthier_drive::Options;
use luthier_model::digest::{self, Digester};
use luthier_model::footprint::{Footprint, Input, Inventory, Untraced};

use super::classes::Class;
use super::dependency::{Aspect, Dependency};
use super::launch::LaunchUse;
use super::places::{Place, Places};
use super::settings;
use super::storage::Location;
use super::texts::{Tables, TextFile};
use super::trace::{Evidence, Stock, Trace};
use crate::{Settings, platform};

/// A shorter constant is a delimiter, and no part of a key.
const SHORTEST_PART: usize = 3;

pub struct JvmInventory {
    pub(super) places: Places,
    /// What these folders hold is the JDK's or the moment's, and is left out.
    pub(super) ignored: Vec<PathBuf>,
    /// Whether a socket can lead anywhere.
    pub(super) has_a_network: bool,
    /// A file that is newer may not be what a launch has read.
    pub(super) taken: SystemTime,
    pub(super) settings: BTreeMap<String, String>,
    /// Under their [`platform::variable_name`].
    pub(super) variables: HashMap<String, String>,
    /// Beside those of `PATH`.
    folders_with_programs: Vec<PathBuf>,
    pub(super) tables: Tables,
    pub(super) text_files: HashMap<Location, TextFile>,
    classes: RefCell<HashMap<Place, Option<Rc<Class>>>>,
    inputs: RefCell<HashMap<Dependency, Rc<Input>>>,
    start: Vec<Rc<Input>>,
}

pub(super) fn unreadable(error: io::Error) -> Untraced {
    Untraced(format!("a file of the app cannot be read: {error}"))
}

impl JvmInventory {
    /// `clean` takes secrets and the paths of that one launch out of a text.
    pub fn new(
        mut evidence: Evidence,
        given: (&Settings, &Options),
        clean: impl Fn(&str) -> String,
    ) -> Result<Self, Untraced> {
        let with_stock =
            |(position, trace): (usize, &mut Trace)| Some((position, trace.inventory.take()?));
        let (of_the_gui, stock) = (evidence.traces.iter_mut().enumerate().rev())
            .find_map(with_stock)
            .ok_or_else(|| Untraced("the app ends as soon as it has started".into()))?;
        let Stock { startup, roots, java_release, .. } = &stock;
        let command_line = startup.command_line().map_err(Untraced)?;
        let mut ignored = Vec::from_iter(platform::VOLATILE_FOLDERS.iter().map(PathBuf::from));
        ignored.push(startup.jvm.java_home.clone());
        let is_of_the_app = |root: &&PathBuf| {
            !ignored.iter().chain(&evidence.own_files).any(|folder| root.starts_with(folder))
        };
        let roots = Vec::from_iter(roots.iter().filter(is_of_the_app).cloned());
        let places =
            Places::new(startup.jvm.directory.clone(), &roots, java_release.parse().unwrap_or(8));
        let variables =
            startup.variables().map(|(name, value)| (platform::variable_name(name), clean(value)));
        let mut inventory = Self {
            settings: settings::digests(given, (&stock, &command_line), &places, &clean)
                .map_err(unreadable)?,
            variables: variables.collect(),
            folders_with_programs: platform::folders_with_programs(
                &startup.jvm.java_home,
                &startup.jvm.directory,
            ),
            has_a_network: given.0.network || !given.0.sandbox,
            taken: evidence.began,
            places,
            ignored,
            tables: Tables::new(),
            text_files: HashMap::new(),
            classes: RefCell::default(),
            inputs: RefCell::default(),
            start: Vec::new(),
        };
        inventory.learn_the_texts(stock.entries, &evidence, of_the_gui)?;
        inventory.start = inventory.footprint(&evidence)?;
        Ok(inventory)
    }

    /// The code that reads a file may act on an entry as well as put it into a table. So an entry
    /// stays in its file's frame if it shows at the start, or if code that ran compares its key.
    fn learn_the_texts(
        &mut self,
        entries: Vec<(String, String)>,
        evidence: &Evidence,
        of_the_gui: usize,
    ) -> Result<(), Untraced> {
        let (mut wholes, mut parts) = (HashSet::new(), HashSet::new());
        for dependency in LaunchUse::of(self, evidence)? {
            if let Dependency::On(place, Aspect::Method(name)) = dependency
                && let Some(class) = self.class(&place).map_err(unreadable)?
            {
                let method = &class.methods[&name];
                wholes.extend(method.compared.iter().cloned());
                let is_a_part =
                    |text: &&String| method.compares_parts && text.len() >= SHORTEST_PART;
                parts.extend(method.compared.iter().filter(is_a_part).cloned());
            }
        }
        for (key, text) in entries {
            let is_compared = wholes.contains(&key) || parts.iter().any(|part| key.contains(part));
            if !is_compared && !evidence.shown.contains(&text) {
                self.tables.entry(key).or_default().insert(text);
            }
        }
        if self.tables.is_empty() {
            return Ok(());
        }
        for (location, _) in evidence.traces[of_the_gui].reads().filter(|(_, again)| !again) {
            let place = self.places.names_of(&location).swap_remove(0);
            if self.ignores(&location, evidence) || place.name().ends_with(".class") {
                continue;
            }
            if let [only] = &self.places.copies_of(&place).map_err(unreadable)?[..]
                && let Some(bytes) = self.places.storage.read(only).map_err(unreadable)?
                && !bytes.contains(&0)
                && let Some(file) = TextFile::split(&bytes, &self.tables)
            {
                self.text_files.insert(only.clone(), file);
            }
        }
        Ok(())
    }

    pub(super) fn ignores(&self, Location { file, .. }: &Location, evidence: &Evidence) -> bool {
        self.ignored.iter().chain(&evidence.own_files).any(|folder| file.starts_with(folder))
    }

    /// Whether it is sure to be missing. One that is named by its path may be in the app's home.
    pub(super) fn lacks_the_program(&self, name: &str) -> bool {
        let Some(path) = self.variables.get("PATH").filter(|_| !name.contains(is_separator)) else {
            return false;
        };
        let names = [name.to_owned(), format!("{name}{EXE_SUFFIX}")];
        split_paths(path)
            .chain(self.folders_with_programs.iter().cloned())
            .all(|folder| folder.is_absolute() && !names.iter().any(|it| folder.join(it).exists()))
    }

    pub fn footprint(&self, evidence: &Evidence) -> Footprint {
        LaunchUse::of(self, evidence)?
            .into_iter()
            .map(|one| self.input(one).map_err(unreadable))
            .collect()
    }

    fn input(&self, dependency: Dependency) -> io::Result<Rc<Input>> {
        if let Some(known) = self.inputs.borrow().get(&dependency) {
            return Ok(Rc::clone(known));
        }
        let input =
            Rc::new(Input { name: dependency.name(), digest: self.digest_of(&dependency)? });
        self.inputs.borrow_mut().insert(dependency, Rc::clone(&input));
        Ok(input)
    }

    /// `None` if there is none, or none that can be parsed.
    pub(super) fn class(&self, place: &Place) -> io::Result<Option<Rc<Class>>> {
        if let Some(known) = self.classes.borrow().get(place) {
            return Ok(known.clone());
        }
        let location = self.places.class_at(place)?;
        let bytes = location.map(|it| self.places.storage.read(&it)).transpose()?.flatten();
        let class = bytes.as_deref().and_then(Class::parse).map(Rc::new);
        self.classes.borrow_mut().insert(place.clone(), class.clone());
        Ok(class)
    }

    /// `None` unless the place has one file, and that is a file of texts.
    pub(super) fn text_file(&self, place: &Place) -> io::Result<Option<&TextFile>> {
        Ok(match &self.places.copies_of(place)?[..] {
            [only] => self.text_files.get(only),
            _ => None,
        })
    }

    /// Empty for what is not there.
    fn digest_of(&self, dependency: &Dependency) -> io::Result<String> {
        let digest = match dependency {
            Dependency::Setting(name) => self.settings.get(name).cloned(),
            Dependency::Variable(name) => {
                self.variables.get(&platform::variable_name(name)).map(digest::of_json)
            }
            Dependency::NamesOfVariables => {
                Some(digest::of_json(&BTreeSet::from_iter(self.variables.keys())))
            }
            Dependency::NoProgram(name) => Some(self.lacks_the_program(name).to_string()),
            Dependency::Text(key) => self.digest_of_the_text(key),
            Dependency::On(place, aspect) => self.digest_of_a_file(place, aspect)?,
        };
        Ok(digest.unwrap_or_default())
    }

    /// Which file has an entry decides which of two wins.
    fn digest_of_the_text(&self, key: &str) -> Option<String> {
        let mut entries = Vec::new();
        for (location, file) in &self.text_files {
            let path = location.entry.as_ref().map_or(location.file.as_path(), AsRef::as_ref);
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            entries.extend(file.entries.get(key).map(|lines| (name, lines)));
        }
        entries.sort();
        (!entries.is_empty()).then(|| digest::of_json(&entries))
    }

    fn digest_of_a_file(&self, place: &Place, aspect: &Aspect) -> io::Result<Option<String>> {
        let storage = &self.places.storage;
        Ok(match aspect {
            Aspect::Presence => {
                let kinds =
                    self.places.copies_of(place)?.into_iter().map(|copy| storage.kind(&copy));
                let kinds: Vec<_> = kinds.collect::<io::Result<_>>()?;
                Some(String::from_iter(kinds.iter().flatten().map(|kind| format!("{kind:?}"))))
            }
            Aspect::Size => {
                let files =
                    self.places.locations_of(place).into_iter().map(|it| it.file.metadata());
                let sizes = files.flatten().filter(|it| it.is_file()).map(|it| it.len());
                Some(digest::of_json(&Vec::from_iter(sizes)))
            }
            Aspect::Listing => {
                let lists = self.places.locations_of(place).into_iter().map(|it| storage.list(&it));
                Some(digest::of_json(&lists.collect::<io::Result<Vec<_>>>()?))
            }
            Aspect::Content => Some(self.digest_of_the_content(place)?),
            Aspect::Frame => self.text_file(place)?.map(|file| file.frame.clone()),
            Aspect::Shape => self.class(place)?.map(|class| class.shape.clone()),
            Aspect::PrivateMethods => self.class(place)?.map(|class| class.private_methods.clone()),
            Aspect::Method(name) => {
                self.class(place)?.and_then(|class| Some(class.methods.get(name)?.digest.clone()))
            }
        })
    }

    fn digest_of_the_content(&self, place: &Place) -> io::Result<String> {
        let is_a_class = place.name().ends_with(".class");
        let mut locations = self.places.locations_of(place);
        if is_a_class {
            locations.extend(self.places.class_at(place)?);
        }
        let mut digester = Digester::default();
        for location in locations {
            let Some(bytes) = self.places.storage.read(&location)? else { continue };
            let class = is_a_class.then(|| Class::parse(&bytes)).flatten();
            let content = class.map_or(bytes, |class| class.digest_of_the_whole().into_bytes());
            digester.add(&content.len().to_le_bytes());
            digester.add(&content);
        }
        Ok(digester.finish())
    }
}

impl Inventory for JvmInventory {
    fn digest(&self, name: &[String]) -> Option<String> {
        Some(self.input(Dependency::of_name(name)?).ok()?.digest.clone())
    }

    fn describe(&self, name: &[String]) -> String {
        Dependency::of_name(name).map_or_else(|| name.join(" "), |known| known.to_string())
    }

    fn of_the_start(&self) -> &[Rc<Input>] {
        &self.start
    }
}
