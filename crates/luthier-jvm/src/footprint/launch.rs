//! What one launch depended on, by what its agents wrote down.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;
use std::path::PathBuf;

use luthier_model::footprint::Untraced;

use super::dependency::{Aspect, Dependency};
use super::inventory::{JvmInventory, unreadable};
use super::places::{Anchor, Place};
use super::storage::{Location, MANIFEST};
use super::texts::TextFile;
use super::trace::{Evidence, Keys, LoadedClass, Trace};
use crate::platform;

/// It only helps Java to find what is in a jar.
const INDEX: &str = "META-INF/INDEX.LIST";

/// Java looks for these in each jar by itself, and in no folder.
const SOUGHT_BY_JAVA: [&str; 2] = [INDEX, "META-INF/versions/"];

pub struct LaunchUse<'a> {
    inventory: &'a JvmInventory,
    evidence: &'a Evidence,
    found: BTreeSet<Dependency>,
    /// The classes of which only the parts that were used count.
    refined: HashSet<Place>,
    /// Naming a file costs calls to the system, and most are the same few archives.
    names_of_archives: HashMap<PathBuf, Vec<Place>>,
    /// The files whose contents count, and those of which only the presence does.
    read: HashSet<PathBuf>,
    sought: HashSet<PathBuf>,
}

impl<'a> LaunchUse<'a> {
    pub fn of(
        inventory: &'a JvmInventory,
        evidence: &'a Evidence,
    ) -> Result<BTreeSet<Dependency>, Untraced> {
        let (refined, names_of_archives, read, sought) = Default::default();
        let found = inventory.settings.keys().cloned().map(Dependency::Setting).collect();
        let mut launch =
            Self { inventory, evidence, found, refined, names_of_archives, read, sought };
        for trace in &evidence.traces {
            if let Some(why) = &trace.untraced {
                return Err(why.clone());
            }
            if trace.uses_sockets && inventory.has_a_network {
                return Err(Untraced("the app uses the network".into()));
            }
            // Many apps find out whether a helper is installed by trying to start it.
            for program in &trace.programs {
                if !inventory.lacks_the_program(program) {
                    return Err(Untraced("the app starts another program".into()));
                }
                launch.found.insert(Dependency::NoProgram(program.clone()));
            }
            launch.add_trace(trace).map_err(unreadable)?;
        }
        launch.check_that_nothing_is_newer()?;
        Ok(launch.found)
    }

    fn add_trace(&mut self, trace: &Trace) -> io::Result<()> {
        self.refined.clear();
        let reads = Vec::from_iter(trace.reads());
        let entries = reads.iter().filter_map(|(read, _)| Some((read.entry.as_deref()?, read)));
        let entries: HashMap<&str, &Location> = entries.collect();
        let mut sees_all_lookups = true;
        for class in &trace.classes {
            let name = class.file_name();
            // A plug-in's loader may not say where it has read a class.
            let location = class.source().map(|source| Location::within(&source, &name));
            let location = location.or_else(|| entries.get(name.as_str()).copied().cloned());
            if location.as_ref().is_none_or(|it| !self.inventory.ignores(it, self.evidence)) {
                sees_all_lookups &= class.ran.is_some();
            }
            if let Some(location) = location {
                self.add_class(class, &location, trace.reflected_on.contains(&class.name))?;
            }
        }

        let keys = trace.keys.as_ref().filter(|_| sees_all_lookups);
        let mut has_texts = false;
        for (location, is_read_again) in reads {
            has_texts |= self.add_read(&location, keys.filter(|_| !is_read_again))?;
        }
        if let Some(keys) = keys.filter(|_| has_texts) {
            self.add_texts(keys);
        }
        self.add_searches(trace);
        self.add_sizes(trace);
        self.add_variables(trace);
        if trace.reads_a_manifest {
            self.add(Place::on_the_class_path(MANIFEST), Aspect::Content);
            for source in BTreeSet::from_iter(trace.classes.iter().filter_map(LoadedClass::source))
            {
                self.add_read(&Location::within(&source, MANIFEST), None)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, place: Place, aspect: Aspect) {
        self.found.insert(Dependency::On(place, aspect));
    }

    /// None for a file that is left out.
    fn names_of(&mut self, location: &Location) -> Vec<Place> {
        if self.inventory.ignores(location, self.evidence) {
            return Vec::new();
        }
        let places = &self.inventory.places;
        let Some(entry) = &location.entry else { return places.names_of(location) };
        let of_the_archive = self.names_of_archives.entry(location.file.clone());
        let of_the_archive = of_the_archive
            .or_insert_with(|| places.names_of(&Location::entry(location.file.clone(), "")));
        let within = |archive: &Place| match archive.anchor {
            Anchor::ClassPath => Place::on_the_class_path(entry),
            _ => Place { entry: Some(entry.clone()), ..archive.clone() },
        };
        of_the_archive.iter().map(within).collect()
    }

    fn names_of_what_is_read(&mut self, location: &Location) -> Vec<Place> {
        let names = self.names_of(location);
        if !names.is_empty() && !self.read.contains(&location.file) {
            self.read.insert(location.file.clone());
        }
        names
    }

    fn add_class(
        &mut self,
        loaded: &LoadedClass,
        location: &Location,
        is_reflected_on: bool,
    ) -> io::Result<()> {
        for place in self.names_of_what_is_read(location) {
            let class =
                self.inventory.class(&place)?.filter(|class| class.checksum == loaded.checksum);
            let Some((class, ran)) = class.zip(loaded.ran.as_ref()) else {
                // Its loader may have taken another copy, or have changed the bytes.
                self.add(place, Aspect::Content);
                continue;
            };
            for (name, _) in ran.iter().filter_map(|&method| class.methods.get_index(method)) {
                self.add(place.clone(), Aspect::Method(name.clone()));
            }
            if is_reflected_on {
                self.add(place.clone(), Aspect::PrivateMethods);
            }
            self.add(place.clone(), Aspect::Shape);
            self.refined.insert(place);
        }
        Ok(())
    }

    /// Says whether only the frame of the file counts. That needs the `keys` that were used.
    fn add_read(&mut self, location: &Location, keys: Option<&Keys>) -> io::Result<bool> {
        let mut has_texts = false;
        for place in self.names_of_what_is_read(location) {
            if self.refined.contains(&place) || place.name() == INDEX {
                continue;
            }
            let is_used_by_key = |(file, keys): (&TextFile, &Keys)| {
                !keys.swept.iter().any(|key| file.entries.contains_key(key))
            };
            let is_refined =
                self.inventory.text_file(&place)?.zip(keys).is_some_and(is_used_by_key);
            self.add(place, if is_refined { Aspect::Frame } else { Aspect::Content });
            has_texts |= is_refined;
        }
        Ok(has_texts)
    }

    /// A key that has no entry counts too, as the next release may give it one.
    fn add_texts(&mut self, keys: &Keys) {
        let tables = self.inventory.tables.iter();
        let shown =
            tables.filter(|(_, texts)| texts.iter().any(|text| self.evidence.shown.contains(text)));
        let used = keys.looked_up.iter().chain(shown.map(|(key, _)| key));
        self.found.extend(used.cloned().map(Dependency::Text));
    }

    fn add_searches(&mut self, trace: &Trace) {
        for storage in &trace.storages {
            for name in &storage.listed {
                for place in self.names_of_what_is_read(&trace.locate(storage, name)) {
                    self.add(place, Aspect::Listing);
                }
            }
            let is_the_apps =
                |name: &&String| !SOUGHT_BY_JAVA.iter().any(|own| name.starts_with(own));
            for name in storage.sought_for.iter().filter(is_the_apps) {
                let location = trace.locate(storage, name);
                for place in self.names_of(&location) {
                    if !self.refined.contains(&place) && place != Place::on_the_class_path("") {
                        self.sought.insert(location.file.clone());
                        self.add(place, Aspect::Presence);
                    }
                }
            }
        }
    }

    /// Java asks for the size of each file that it reads, and of each archive that it opens.
    fn add_sizes(&mut self, trace: &Trace) {
        for storage in &trace.storages {
            for location in storage.measured.iter().map(|name| trace.locate(storage, name)) {
                let is_code = self.inventory.places.is_a_root(&location.file);
                if !is_code && !self.read.contains(&location.file) {
                    for place in self.names_of_what_is_read(&location) {
                        self.add(place, Aspect::Size);
                    }
                }
            }
        }
    }

    /// An app that takes the whole environment gets a map, in which it then looks them up.
    fn add_variables(&mut self, trace: &Trace) {
        let (all, mut names) = (&self.inventory.variables, Vec::from_iter(&trace.variables));
        if trace.reads_all_variables {
            let keys = trace.keys.as_ref();
            names.extend(keys.iter().flat_map(|keys| &keys.looked_up));
            if keys.is_none_or(|keys| {
                keys.swept.iter().any(|key| all.contains_key(&platform::variable_name(key)))
            }) {
                names.extend(all.keys());
                self.found.insert(Dependency::NamesOfVariables);
            }
        }
        self.found.extend(names.into_iter().cloned().map(Dependency::Variable));
    }

    /// The digests are taken after the launch, so they are those of its files only if none has
    /// changed since the run began.
    fn check_that_nothing_is_newer(&self) -> Result<(), Untraced> {
        let changes = self.read.iter().map(|file| (file, platform::changed_at(file)));
        let births =
            self.sought.iter().map(|file| (file, file.metadata().and_then(|it| it.created()).ok()));
        let newer = changes.chain(births).filter(|&(_, time)| time > Some(self.inventory.taken));
        match newer.map(|(file, _)| file).min() {
            Some(file) => Err(Untraced(format!("{} changed during the run", file.display()))),
            None => Ok(()),
        }
    }
}
