//! Describes the open windows as the agent would.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use luthier_drive::{Contents, Node, Role};

use crate::{Gui, Widget};

impl Gui {
    /// Every widget that is not hidden, each after its parent.
    pub(crate) fn nodes(&self, contents: Contents) -> Vec<Node> {
        let mut nodes = Vec::new();
        for (position, window) in self.windows.iter().enumerate() {
            let root = nodes.len();
            window.describe(None, contents, &mut nodes);
            let blocker = self.windows[position + 1..].iter().find(|front| front.node.modal);
            nodes[root].blocker = blocker.map(|dialog| dialog.node.identity);
        }
        nodes
    }
}

impl Widget {
    fn describe(&self, parent: Option<usize>, contents: Contents, nodes: &mut Vec<Node>) {
        let mut node = Node { parent, ..self.node.clone() };
        match node.role {
            Role::Tab => node.set = parent.map(|pane| nodes[pane].identity),
            Role::Menu => {
                let hidden = self.children.iter().filter(|item| item.is_hidden);
                node.invisible_items = hidden.map(|item| item.node.caption.clone()).collect();
            }
            Role::List | Role::ComboBox => self.describe_rows(&mut node, contents),
            Role::ReadOnlyText => node.ending.clone_from(&node.value),
            _ => {}
        }
        let has_text = self.has_rows() || self.is_text_field() || node.role == Role::Label;
        if has_text && contents != Contents::None {
            node.text = self.text().to_owned();
        }
        let own_position = nodes.len();
        nodes.push(node);
        for child in self.children.iter().filter(|child| !child.is_hidden) {
            child.describe(Some(own_position), contents, nodes);
        }
    }

    fn describe_rows(&self, node: &mut Node, contents: Contents) {
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.rows);
        node.fingerprint = Some(digest as i32);
        node.empty = self.rows.is_empty();
        node.ending = self.rows.last().cloned().unwrap_or_default();
        if node.role == Role::ComboBox {
            node.value = self.text().to_owned();
        }
        if contents != Contents::None {
            node.rows = Some(self.rows.len());
            node.cells = self.rows.join("\n");
        }
    }
}
