//! GUITAR's `configuration.xml`: what a rip leaves alone, and what closes a window.

use std::path::Path;

use luthier_model::{Address, FileError};
use roxmltree::Node;

use crate::xml::{Properties, Xml, child, children};

#[derive(Default)]
pub struct Configuration {
    /// Patterns for `leave_alone` in luthier.toml.
    pub leave_alone: Vec<String>,
    /// How many ignored components are named by something other than a title.
    pub untitled: usize,
    terminals: Vec<String>,
}

impl Configuration {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let xml = Xml::read(path)?;
        let document = xml.parse_as("Configuration")?;
        let listed = |list| {
            children(document.root_element(), list).flat_map(|list| children(list, "FullComponent"))
        };
        let title = |one: Node, part| child(one, part).map(|part| Properties::of(part).title());
        let terminals =
            listed("TerminalComponents").filter_map(|one| title(one, "Component")).collect();
        let mut configuration = Self { terminals, ..Self::default() };
        for one in listed("IgnoredComponents") {
            let name = |title: &str| Address::of_window(title).to_string();
            match (title(one, "Component"), title(one, "Window")) {
                // The window's title is left out, since the main window does not go by it.
                (Some(widget), _) if !widget.is_empty() => {
                    configuration.leave_alone.push(format!("* > {}", name(&widget)))
                }
                (None, Some(window)) if !window.is_empty() => {
                    configuration.leave_alone.push(window)
                }
                _ => configuration.untitled += 1,
            }
        }
        Ok(configuration)
    }

    pub(crate) fn is_terminal(&self, label: &str) -> bool {
        self.terminals.iter().any(|title| title.eq_ignore_ascii_case(label))
    }
}
