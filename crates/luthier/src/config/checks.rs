//! What makes a well-formed `luthier.toml` unusable.

use std::path::{Component, Path};

use luthier_model::Address;

use super::Config;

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
}
