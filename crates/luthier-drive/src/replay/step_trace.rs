//! A test's run, step by step, for the person who asks why it ended as it did.

use serde::{Deserialize, Serialize};
use serde_with::base64::Base64;
use serde_with::{serde_as, skip_serializing_none};

use crate::{Image, PictureChange, Shot};

#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StepTrace {
    /// The start, and then each step.
    pub moments: Vec<Moment>,
    /// The position of the step or expectation that failed, among all the test's lines.
    pub line: Option<usize>,
    /// That line in words.
    pub failed: Option<String>,
    /// Its file and line.
    pub place: Option<String>,
    /// The full address of what it is about, if that was there.
    pub subject: Option<String>,
    /// If it was not, the addresses that are most like it.
    pub nearest: Vec<String>,
    /// The widgets that showed last.
    pub tree: String,
    pub wrong_pictures: Vec<WrongPicture>,
    /// The command that runs the test again.
    pub replay: Option<String>,
    /// The command that opens it in the inspector.
    pub open: Option<String>,
}

/// The start of a test, or a step with the expectations after it.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Moment {
    pub what: String,
    pub expectations: Vec<String>,
    /// How long it took, unless the test did not get so far.
    pub seconds: Option<f64>,
    /// The full address of the step's widget.
    pub widget: Option<String>,
    /// What the app printed meanwhile.
    pub output: String,
    /// The screen afterwards.
    pub shot: Option<Shot>,
}

/// A widget that did not look like its picture. Each image is a PNG.
#[serde_as]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WrongPicture {
    pub file: String,
    #[serde_as(as = "Option<Base64>")]
    pub expected: Option<Vec<u8>>,
    #[serde_as(as = "Option<Base64>")]
    pub actual: Option<Vec<u8>>,
    #[serde_as(as = "Option<Base64>")]
    pub difference: Option<Vec<u8>>,
}

impl From<&PictureChange> for WrongPicture {
    fn from(change: &PictureChange) -> Self {
        Self {
            file: change.file.display().to_string(),
            expected: change.expected.as_ref().and_then(Image::png),
            actual: change.actual.png(),
            difference: change.difference.as_ref().and_then(Image::png),
        }
    }
}

impl StepTrace {
    /// The steps of a test, of which none was reached.
    pub fn of_steps(test: &luthier_model::Test) -> Self {
        let steps = test.steps.iter().map(|step| (step.describe(), &step.then));
        let moments = [("start".to_owned(), &test.at_start)].into_iter().chain(steps);
        let moments = moments.map(|(what, then)| Moment {
            what,
            expectations: then.iter().map(ToString::to_string).collect(),
            ..Moment::default()
        });
        Self { moments: moments.collect(), ..Self::default() }
    }

    /// A PNG of the screen as it was last seen.
    pub fn last_picture(&self) -> Option<&[u8]> {
        self.moments.iter().rev().find_map(|moment| moment.shot.as_ref()?.png.as_deref())
    }

    /// About how many bytes its pictures, widgets and output take in a file.
    pub fn weight(&self) -> usize {
        let of_a_moment = |it: &Moment| it.output.len() + it.shot.as_ref().map_or(0, Shot::weight);
        let images =
            self.wrong_pictures.iter().flat_map(|it| [&it.expected, &it.actual, &it.difference]);
        self.moments.iter().map(of_a_moment).sum::<usize>()
            + images.flatten().map(|png| png.len() * 4 / 3).sum::<usize>()
            + self.tree.len()
    }

    /// Drops all that has a [`weight`](Self::weight).
    pub fn lighten(&mut self) {
        for moment in &mut self.moments {
            (moment.shot, moment.output) = (None, String::new());
        }
        (self.wrong_pictures, self.tree) = (Vec::new(), String::new());
    }
}
