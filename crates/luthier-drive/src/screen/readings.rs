//! What can be read but not operated: labels, and text that cannot be edited.

use std::collections::HashMap;

use luthier_model::Address;

use super::labels::{self, Neighbours};
use super::{Screen, Unavailable, text};
use crate::{Node, Role};

impl Screen {
    /// Each with its address, which has no containers. Only tests and baselines ask for these.
    pub fn readings(&self) -> Vec<(usize, Address)> {
        let mut children = HashMap::<Option<usize>, Vec<&Node>>::new();
        self.nodes.iter().for_each(|node| children.entry(node.parent).or_default().push(node));
        let mut namesakes = HashMap::<Address, usize>::new();
        namesakes.extend(self.widgets.iter().map(|widget| (widget.address.clone(), 1)));
        let mut readings = Vec::new();
        for (ix, node) in self.nodes.iter().enumerate() {
            let window = &self.windows[self.window_of(ix)];
            let is_reading = matches!(node.role, Role::Label | Role::ReadOnlyText);
            if is_reading && node.actions.is_empty() && !window.shadowed {
                let name = labels::reading_name(node, &Neighbours::new(&children[&node.parent]));
                let address = Address { path: vec![name], ..Address::of_window(&window.name) };
                let count = *namesakes.entry(address.clone()).and_modify(|n| *n += 1).or_insert(1);
                readings.push((ix, Address { ordinal: Some(count).filter(|&n| n > 1), ..address }));
            }
        }
        readings
    }

    /// The node of the window, widget or label that an expectation is about, and whether it shows.
    /// The item of a closed menu is found too, since a test may well ask if it is enabled.
    pub fn locate(&self, address: &Address) -> Result<(usize, bool), Unavailable> {
        let window = self.find_window(&address.window)?;
        let Some(name) = address.path.last() else { return Ok((self.windows[window].node, true)) };
        let mut readings = self.readings();
        readings.retain(|&(node, _)| self.window_of(node) == window);
        let exact = |own: &Address| {
            (&own.path[0], own.ordinal.unwrap_or(1)) == (name, address.ordinal.unwrap_or(1))
        };
        let shows_it = |node: usize| text::bare(&self.nodes[node].caption) == text::bare(name);
        let node = self.find_widget(window, address).map(|widget| widget.node).or_else(|why| {
            let named = readings.iter().find(|(_, own)| exact(own));
            named.or(readings.iter().find(|&&(node, _)| shows_it(node))).map(|r| r.0).ok_or(why)
        })?;
        Ok((node, self.concealment(node).is_none()))
    }

    /// What a person reads in a node. It needs a snapshot with contents.
    pub fn text_of(&self, node: usize) -> String {
        let own = &self.nodes[node];
        match own.role {
            role if role.is_field() || matches!(role, Role::File | Role::Color) => own.text.clone(),
            role if role.is_window() => {
                self.message(self.window_of(node)).unwrap_or(own.caption.clone())
            }
            _ => own.caption.clone(),
        }
    }
}
