//! The screen as someone sees it who points at a picture of it, or looks for an address.

use std::cmp::Reverse;
use std::collections::HashMap;

use luthier_model::{Action, Address, Line};

use super::Screen;
use crate::{Area, Outline, Role};

const MOST_NEAREST: usize = 5;

impl Screen {
    /// Each node that has an address, with that.
    fn addressed(&self) -> impl Iterator<Item = (usize, Address)> {
        let readings: HashMap<usize, &Address> =
            self.readings().iter().map(|reading| (reading.node, &reading.address)).collect();
        (0..self.nodes.len()).filter_map(move |node| {
            let role = self.nodes[node].role;
            let address = match self.widget_at(node) {
                _ if self.windows[self.window_of(node)].shadowed => None,
                Some(widget) if !role.is_window() => Some(widget.address.clone()),
                _ if role.is_window() || role == Role::Display => self.expected_address_of(node),
                _ => readings.get(&node).map(|&address| address.clone()),
            };
            Some((node, address?))
        })
    }

    /// From back to front, each after its node. `origin` is the picture's corner on the screen.
    pub fn outlines(&self, areas: &[Option<Area>], origin: [i32; 2]) -> Vec<(usize, Outline)> {
        let area_of = |node: usize| match areas.is_empty() {
            true => self.area_by_its_bounds(node),
            false => areas.get(node).copied().flatten(),
        };
        // These have no address, but they cover what does.
        let covers = (0..self.nodes.len())
            .filter(|&node| matches!(self.nodes[node].role, Role::InternalFrame | Role::Popup))
            .filter(|&node| self.widget_at(node).is_none() && area_of(node).is_some())
            .map(|node| (node, Address::of_window(&self.windows[self.window_of(node)].name)));
        let mut all: Vec<(usize, Address)> = covers.chain(self.addressed()).collect();
        all.sort_by_cached_key(|&(node, _)| {
            let Area { bounds: [.., width, height], layer } = area_of(node)?;
            let size = i64::from(width) * i64::from(height);
            Some((self.window_of(node), layer, Reverse(size), node))
        });
        let outline = |(ix, address): (usize, Address)| {
            let node = &self.nodes[ix];
            let within = |Area { bounds: [left, top, width, height], .. }| {
                [left - origin[0], top - origin[1], width, height]
            };
            let outline = Outline {
                address: address.to_string(),
                role: node.role.name().to_owned(),
                area: area_of(ix).map(within),
                actions: node.actions.iter().map(Action::to_string).collect(),
                disabled: node.disabled || node.covered,
                secret: node.secret,
            };
            (ix, outline)
        };
        all.into_iter().map(outline).collect()
    }

    /// If a line's address names nothing, those that are most like it. What shows counts for more.
    pub fn addresses_like(&self, written: &str, line: Line) -> Vec<String> {
        let Ok(wanted) = Address::of_widget_or_window(written) else { return Vec::new() };
        if self.locate(&wanted).is_ok() {
            return Vec::new();
        }
        let name =
            |address: &Address| address.path.last().unwrap_or(&address.window).to_lowercase();
        let (wanted_name, wanted_whole) = (name(&wanted), wanted.to_string().to_lowercase());
        let score = |(node, address): (usize, Address)| {
            let whole = address.to_string();
            let of_the_name = strsim::sorensen_dice(&wanted_name, &name(&address));
            let of_the_whole = strsim::sorensen_dice(&wanted_whole, &whole.to_lowercase());
            let for_showing = if self.concealment(node).is_none() { 0.2 } else { 0.0 };
            (of_the_name + of_the_whole + for_showing, whole)
        };
        let is_of_its_kind = |(node, address): &(usize, Address)| {
            let only_shows = self.nodes[*node].actions.is_empty() && wanted.action.is_none();
            address.path.is_empty() == wanted.path.is_empty()
                && !(only_shows && matches!(line, Line::Step(_)))
        };
        let mut scored = Vec::from_iter(self.addressed().filter(is_of_its_kind).map(score));
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().take(MOST_NEAREST).map(|(_, address)| address).collect()
    }
}
