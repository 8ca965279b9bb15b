//! The pieces of code that a test says the app has, for footprints.

use std::collections::BTreeMap;
use std::rc::Rc;

use luthier_model::footprint::{Footprint, Input, Inventory, Untraced};

/// The version of each piece, by its name.
#[derive(Clone, Default)]
pub(crate) struct Code(pub BTreeMap<String, String>);

impl Code {
    /// A piece that was not declared cannot be traced.
    pub fn footprint<'a>(&self, pieces: impl IntoIterator<Item = &'a String>) -> Footprint {
        let input = |piece: &String| {
            let digest =
                self.0.get(piece).ok_or_else(|| Untraced(format!("the app runs {piece}")))?;
            Ok(Rc::new(Input { name: vec![piece.clone()], digest: digest.clone() }))
        };
        pieces.into_iter().map(input).collect()
    }
}

pub(crate) struct Release {
    pub code: Code,
    pub start: Vec<Rc<Input>>,
}

impl Inventory for Release {
    fn digest(&self, name: &[String]) -> Option<String> {
        self.code.0.get(&name[0]).cloned()
    }

    fn describe(&self, name: &[String]) -> String {
        name.concat()
    }

    fn of_the_start(&self) -> &[Rc<Input>] {
        &self.start
    }
}
