//! The screen as a baseline stores it, and as a person reads it beside a failure.

use std::fmt::Write;

use luthier_model::Address;
use luthier_model::baseline::{GuiState, Properties, TITLE};

use super::Screen;
use super::readings::Reading;
use crate::Role;

/// A baseline has the start of a longer text, and a checksum of the whole.
const LONGEST_TEXT: usize = 1_000;
const MOST_LINES: usize = 400;

fn shortened(text: String) -> String {
    let Some((end, _)) = text.char_indices().nth(LONGEST_TEXT) else { return text };
    let sum = text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    format!("{}… (checksum {sum:08x})", &text[..end])
}

impl Screen {
    /// `name` is what its address calls it, and so need not be stored again.
    fn properties(&self, ix: usize, name: &str) -> Properties {
        let node = &self.nodes[ix];
        let flag = |on: bool| if on { "true" } else { "" }.to_owned();
        let is_caption = !node.role.is_field() && node.role != Role::Label;
        let text = Some(self.text_of(ix)).filter(|text| !(is_caption && text == name));
        let all = [
            ("text", text.unwrap_or_default()),
            ("disabled", flag(node.disabled)),
            ("selected", flag(node.selected)),
            ("modal", flag(node.modal)),
            ("rows", node.rows.map(|rows| rows.to_string()).unwrap_or_default()),
            ("cells", node.cells.clone()),
        ];
        let set = all.into_iter().filter(|(_, value)| !value.is_empty());
        set.map(|(key, value)| (key.to_owned(), shortened(value))).collect()
    }

    /// It needs a snapshot with contents.
    pub fn state(&self) -> GuiState {
        let mut state = GuiState::default();
        for window in self.windows.iter().filter(|window| !window.shadowed) {
            let title = &self.nodes[window.node].caption;
            let mut properties = self.properties(window.node, title);
            properties.insert(TITLE.to_owned(), title.clone());
            state.0.insert(Address::of_window(&window.name).to_string(), properties);
        }
        for widget in &self.widgets {
            state.0.insert(widget.address.to_string(), self.properties(widget.node, &widget.label));
        }
        for Reading { node, address, .. } in self.readings() {
            // The window's own text is what a message box says.
            let in_a_message = self.nodes[self.windows[self.window_of(node)].node].message_box;
            if !in_a_message || self.nodes[node].role != Role::Label {
                state.0.insert(address.to_string(), self.properties(node, ""));
            }
        }
        state
    }

    /// What shows, as an indented tree with the front window first.
    pub fn tree(&self) -> String {
        let mut shown: Vec<usize> =
            (0..self.nodes.len()).filter(|&n| self.concealment(n).is_none()).collect();
        shown.sort_by_key(|&node| std::cmp::Reverse(self.window_of(node)));
        let mut tree = String::new();
        for &ix in shown.iter().take(MOST_LINES) {
            let node = &self.nodes[ix];
            let name = match self.widget_at(ix) {
                Some(widget) => widget.address.to_string(),
                None if node.parent.is_none() => self.windows[self.window_of(ix)].name.clone(),
                None => node.caption.clone(),
            };
            let indent = 2 * self.ancestors(ix).count();
            let _ = write!(tree, "{:indent$}{} {name}", "", node.role.name());
            if !node.value.is_empty() {
                let _ = write!(tree, " = \"{}\"", node.value);
            }
            for (on, word) in
                [(node.disabled, "disabled"), (node.selected, "selected"), (node.modal, "modal")]
            {
                tree.extend(on.then(|| format!(", {word}")));
            }
            tree.push('\n');
        }
        tree
    }
}
