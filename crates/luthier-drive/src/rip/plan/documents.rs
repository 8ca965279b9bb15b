//! Gives the app's file choosers the user's samples, and the files that the app has saved.

use super::Planner;
use super::probe_selection::Attempt;
use super::scene::Scene;
use crate::rip::place_tree::{self, PlaceIx};
use crate::rip::probe::{Move, Purpose};
use crate::search::cancels;
use crate::{Role, SAMPLES_FOLDER};

/// For each chooser. Each file costs a launch.
const MOST_SAMPLES: usize = 16;
const MOST_SAVED_FILES: usize = 2;

impl Planner<'_> {
    /// The moves that type a file's name into a chooser, and approve it.
    fn opening(&self, place: PlaceIx, typing: &Move, file: &str) -> Option<[Move; 2]> {
        let (scene, field) =
            (Scene::at(&self.places[place], &self.catalog), self.facts(&typing.step)?);
        let (_, approve) = scene.offered().find(|(_, facts)| {
            facts.window() == field.window()
                && facts.role == Role::Button
                && !cancels(facts.label())
        })?;
        let step = typing.step.clone().with_value(Some(file.to_owned()));
        Some([Move::through(typing.gates.clone(), step), self.selector.permitted(approve, scene)?])
    }

    /// Of the `files` that a chooser takes, the others may be there only because of earlier probes.
    pub(super) fn plan_to_open_samples(
        &mut self,
        place: PlaceIx,
        typing: &Move,
        files: Vec<String>,
    ) {
        if !self.depth.choosers.iter().any(|&(known, _)| known == place) {
            self.depth.choosers.push((place, typing.clone()));
        }
        let samples =
            files.into_iter().filter(|file| file.starts_with(&format!("~/{SAMPLES_FOLDER}/")));
        for file in samples.take(MOST_SAMPLES) {
            let Some(moves) = self.opening(place, typing, &file) else { return };
            self.depth.values.entry(typing.step.event.as_str().into()).or_default().insert(file);
            self.plan(place, [Attempt { moves: moves.into(), purpose: Purpose::Found }]);
        }
    }

    /// Saves a file once more, and then opens it through each chooser that the rip saw write nothing.
    pub fn plan_to_open_saved_files(&mut self) {
        let mut saves = Vec::new();
        for record in self.records.iter().filter(|record| record.seen.len() == 1) {
            let transition = &record.seen[0].transition;
            // A number in its name has been masked.
            let file = transition.signs.writes.iter().find(|file| !file.contains('#'));
            let is_over = transition
                .after
                .as_ref()
                .is_some_and(|after| after.windows.iter().all(|it| !it.modal));
            let scene = Scene::at(&self.places[record.place], &self.catalog);
            let saving =
                self.facts(&transition.step).and_then(|it| self.selector.permitted(it, scene));
            if let (Some(file), Some(saving), true) =
                (file, saving, is_over && transition.fault.is_none())
            {
                saves.push((record.place, saving, file.clone()));
            }
        }
        let saves_through = |chooser: PlaceIx| {
            saves.iter().any(|(place, ..)| self.places[*place].parent == Some(chooser))
        };
        let choosers = Vec::from_iter(
            self.depth.choosers.iter().filter(|(place, _)| !saves_through(*place)).cloned(),
        );
        for (chooser, typing) in choosers {
            let asks_to_save = self
                .opening(chooser, &typing, "")
                .is_none_or(|[_, approve]| approve.step.event.ends_with("Save"));
            for (place, saving, file) in
                saves.iter().filter(|_| !asks_to_save).take(MOST_SAVED_FILES)
            {
                let way = place_tree::way_to(chooser, |ix| &self.places[ix]);
                // The chooser must be one that is reached from a point on the way to the saving.
                let shared = way
                    .iter()
                    .zip(place_tree::way_to(*place, |ix| &self.places[ix]))
                    .take_while(|(a, b)| *a == b)
                    .count();
                if shared == 0
                    || shared == way.len()
                    || !self.depth.reopened.insert((file.clone(), chooser))
                {
                    continue;
                }
                let to_the_chooser =
                    way[shared..].iter().flat_map(|&ix| self.places[ix].moves.clone());
                let opening = self.opening(chooser, &typing, file).into_iter().flatten();
                let moves =
                    std::iter::once(saving.clone()).chain(to_the_chooser).chain(opening).collect();
                self.depth.saved_files.insert(file.clone());
                self.plan(*place, [Attempt { moves, purpose: Purpose::Found }]);
            }
        }
    }
}
