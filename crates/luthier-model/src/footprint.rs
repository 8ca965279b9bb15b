//! What a launch of an app depended on, by which a later release is known to do the same.

use std::rc::Rc;

use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};

use crate::table::{Rows, Table};

/// One thing that a launch depended on, such as a method or a file, as it then was.
#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    /// Only the launcher knows what these words mean.
    pub name: Vec<String>,
    pub digest: String,
}

/// Why it is not known all that a launch depended on, such as `the app uses native code`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct Untraced(pub String);

pub type Footprint = Result<Vec<Rc<Input>>, Untraced>;

/// Each input of some footprints, once.
pub type Inputs = Table<Rc<Input>>;

/// The release that is being run, as far as footprints go.
pub trait Inventory {
    /// `None` if it cannot be had, which counts as a change.
    fn digest(&self, name: &[String]) -> Option<String>;

    /// Such as `the method app.Editor.save`.
    fn describe(&self, name: &[String]) -> String;

    /// What the app depends on just to start.
    fn of_the_start(&self) -> &[Rc<Input>];
}

/// Which of some earlier inputs are no longer as they were.
pub struct Changes {
    inventory: Rc<dyn Inventory>,
    changed: FixedBitSet,
}

impl Changes {
    pub fn of(inputs: &Inputs, inventory: Rc<dyn Inventory>) -> Self {
        let has_changed =
            |input: &Rc<Input>| inventory.digest(&input.name).as_ref() != Some(&input.digest);
        Self { changed: inputs.rows_where(has_changed), inventory }
    }

    /// Such as `the method app.Editor.save has changed`. `None` if the launch would do the same.
    pub fn why_outdated(
        &self,
        footprint: &Result<Rows, Untraced>,
        inputs: &Inputs,
    ) -> Option<String> {
        let rows = match footprint {
            Ok(rows) => rows,
            Err(untraced) => return Some(untraced.to_string()),
        };
        let input = inputs.get(rows.first_among(&self.changed)?)?;
        Some(format!("{} has changed", self.inventory.describe(&input.name)))
    }
}
