//! A panel or toolbar that floats keeps its addresses: its window counts as a part of the one
//! that it was torn from.

use std::collections::HashMap;

use crate::Node;

/// For each widget, by its identity, the identity of the open window that it was first seen in.
#[derive(Default)]
pub struct Homes(HashMap<u32, u32>);

impl Homes {
    /// Makes each floating window a child of its home.
    pub fn dock(&mut self, nodes: &mut [Node]) {
        let windows = nodes.iter().enumerate().filter(|(_, node)| node.parent.is_none());
        let open: HashMap<u32, usize> = windows.map(|(ix, node)| (node.identity, ix)).collect();
        self.0.retain(|_, home| open.contains_key(home));
        let mut window_of = Vec::with_capacity(nodes.len());
        for ix in 0..nodes.len() {
            let node = &nodes[ix];
            let window = node.parent.and_then(|parent| window_of.get(parent)).map_or(ix, |&w| w);
            window_of.push(window);
            // Menus are shared between windows, and popups go wherever they are shown.
            if node.identity == 0 || node.panels.is_empty() || node.actions.is_empty() {
                continue;
            }
            let home = open[self.0.entry(node.identity).or_insert(nodes[window].identity)];
            if home < window && !nodes[window].modal {
                nodes[window].parent.get_or_insert(home);
            }
        }
    }
}
