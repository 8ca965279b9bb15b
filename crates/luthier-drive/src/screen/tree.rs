//! The screen as a person reads it beside a failure.

use std::fmt::Write;

use super::Screen;

const MOST_LINES: usize = 400;

impl Screen {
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
            let states =
                [(node.disabled, "disabled"), (node.selected, "selected"), (node.modal, "modal")];
            for (holds, word) in states {
                if holds {
                    let _ = write!(tree, ", {word}");
                }
            }
            tree.push('\n');
        }
        tree
    }
}
