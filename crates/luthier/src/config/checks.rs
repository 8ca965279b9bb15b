//! What makes a well-formed `luthier.toml` unusable.

use std::path::{Component, Path};

use luthier_model::Address;
use walkdir::WalkDir;

use super::Config;

const MOST_SAMPLES: usize = 500;
const MOST_SAMPLE_MEGABYTES: u64 = 100;

impl Config {
    pub(super) fn check(&self) -> Result<(), String> {
        let app = &self.app;
        let ways = [app.jar.is_some(), app.class_path.is_some(), !app.command.is_empty()];
        if ways.into_iter().filter(|&given| given).count() > 1 {
            return Err("[app] may have only one of `jar`, `class_path` and `command`".into());
        }
        if app.class_path.is_some() != app.main.is_some() {
            return Err("[app] needs `class_path` and `main` together".into());
        }
        // Java takes a zone that it does not know for GMT, without a word.
        let zone = &self.display.time_zone;
        let is_offset = zone == "UTC" || zone.starts_with("GMT");
        if !is_offset && luthier_jvm::lacks_time_zone(zone) {
            return Err(format!("`time_zone` is \"{zone}\"; write it like \"Europe/Berlin\""));
        }
        let existing = |key: &str, path: &Path| match self.resolve(path).exists() {
            true => Ok(()),
            false => Err(format!("{key} names {}, which does not exist", path.display())),
        };
        app.directory.iter().try_for_each(|path| existing("`directory`", path))?;
        self.check_samples()?;
        self.sandbox.writable.iter().try_for_each(|path| existing("`writable`", path))?;
        self.drivers.iter().try_for_each(|driver| existing("a driver", &driver.class_path))?;
        for (name, state) in &self.states {
            for (place, source) in &state.files {
                existing(&format!("`files` of [states.{name}]"), source)?;
                let inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
                if !place.components().all(inside) {
                    let place = place.display();
                    return Err(format!(
                        "`files` of [states.{name}]: {place} must be a path inside the home"
                    ));
                }
            }
            for step in &state.setup {
                step.event.parse::<Address>().map_err(|why| {
                    format!(
                        "`setup` of [states.{name}]: \"{}\" is not an address: {why}",
                        step.event
                    )
                })?;
            }
        }
        Ok(())
    }

    fn check_samples(&self) -> Result<(), String> {
        let [folder] = Vec::from_iter(self.samples())[..] else {
            let is_twice = self.samples().next().is_some();
            return if is_twice {
                Err("`samples` is given twice; keep one".into())
            } else {
                Ok(())
            };
        };
        let refuse = |why: &str| Err(format!("`samples` names {}, which {why}", folder.display()));
        if !self.resolve(folder).is_dir() {
            return refuse("is no folder; name the folder that holds the documents");
        }
        let mut bytes = 0;
        for (number, entry) in
            WalkDir::new(self.resolve(folder)).follow_links(true).into_iter().enumerate()
        {
            match entry.and_then(|entry| entry.metadata()) {
                Ok(about) => bytes += about.len(),
                Err(why) => return refuse(&format!("cannot be read: {why}")),
            }
            if number > MOST_SAMPLES || bytes > MOST_SAMPLE_MEGABYTES << 20 {
                return refuse(&format!(
                    "holds more than {MOST_SAMPLES} files or {MOST_SAMPLE_MEGABYTES} MB; \
                     each launch gets a copy, so keep a few small documents there"
                ));
            }
        }
        Ok(())
    }
}
