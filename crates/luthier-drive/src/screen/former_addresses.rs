//! Keeps alive the addresses that earlier releases gave, since stored suites, models and baselines
//! hold them.

use std::collections::HashSet;

use luthier_model::Address;

use super::{Screen, Segment, Widget, addresses, numbered_labels, text};
use crate::{Node, Role};

/// The rules by which widgets are named, oldest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Naming {
    /// It took no label with a digit for a name, and cut too much off tooltips.
    First,
    /// It gave a field whichever label was nearest, and had no name for a status bar.
    Second,
    Present,
}

impl Naming {
    pub const FORMER: [Self; 2] = [Self::First, Self::Second];

    /// This one and those before it.
    pub fn and_earlier(self) -> impl Iterator<Item = Self> {
        [Self::First, Self::Second, Self::Present].into_iter().filter(move |&it| it <= self)
    }

    pub fn tooltip(self, tooltip: &str) -> String {
        match self {
            Self::First => text::former_tooltip(tooltip),
            Self::Second | Self::Present => text::tooltip(tooltip),
        }
    }
}

#[derive(Clone)]
pub struct FormerNames {
    address: Address,
    containers: Vec<Segment>,
    label: String,
}

/// What one naming calls a widget.
pub struct Names<'a> {
    pub address: &'a Address,
    pub(super) containers: &'a [Segment],
    pub label: &'a str,
}

impl Widget {
    pub(super) fn names_by(&self, naming: Naming) -> Names<'_> {
        match self.former[naming as usize..].iter().flatten().next() {
            Some(FormerNames { address, containers, label }) => {
                Names { address, containers, label }
            }
            None => {
                Names { address: &self.address, containers: &self.containers, label: &self.label }
            }
        }
    }

    /// The other addresses that earlier releases gave it, oldest first.
    pub fn former_addresses(&self) -> Vec<&Address> {
        let mut all: Vec<&Address> = self.former.iter().flatten().map(|it| &it.address).collect();
        all.retain(|&address| *address != self.address);
        all.dedup();
        all
    }

    /// Whether the present naming has changed its address.
    pub(super) fn is_renamed(&self) -> bool {
        *self.names_by(Naming::Second).address != self.address
    }

    /// Takes the names of `successor`, and keeps its own as those of `naming`.
    pub(super) fn rename(&mut self, naming: Naming, successor: Widget) {
        self.former[naming as usize] = Some(FormerNames {
            address: std::mem::replace(&mut self.address, successor.address),
            containers: std::mem::replace(&mut self.containers, successor.containers),
            label: std::mem::replace(&mut self.label, successor.label),
        });
    }
}

/// The widgets as the second naming has them, each with its names in the first.
pub fn assign(screen: &Screen) -> Vec<Widget> {
    let second = addresses::assign_by(Naming::Second, screen);
    if !may_differ(&screen.nodes) {
        return second;
    }
    let mut widgets = addresses::assign_by(Naming::First, screen);
    let is_outer = |widget: &Widget| !screen.nodes[widget.node].inner;
    let of_outer = |all: &[Widget]| -> Vec<Address> {
        all.iter().filter(|it| is_outer(it)).map(|it| it.address.clone()).collect()
    };
    let mut chosen = reconcile(of_outer(&second), &of_outer(&widgets), []).into_iter();
    for (widget, mut successor) in widgets.iter_mut().zip(second) {
        if is_outer(widget) {
            successor.address = chosen.next().unwrap_or(successor.address);
        }
        widget.rename(Naming::First, successor);
    }
    widgets
}

/// Whether the first two namings may differ on a screen. On most they cannot, and one pass is enough.
pub fn may_differ(nodes: &[Node]) -> bool {
    nodes.iter().any(|node| {
        let can_label =
            matches!(node.role, Role::Label | Role::Link | Role::CheckBox | Role::RadioButton);
        (can_label && numbered_labels::may_be_a_name(&node.caption))
            || text::ends_in_a_false_hint(&node.tooltip)
            || text::ends_in_a_false_hint(&node.first_caption)
    })
}

/// The address to use for each widget, given its `present` and its `former` one. Those `in_use`
/// are not to be had.
///
/// No widget gets an address that was another's, or a stored test would act on the wrong one. So a
/// widget that has gained no name keeps its number, even if its namesakes now have names.
pub fn reconcile(
    present: Vec<Address>,
    former: &[Address],
    in_use: impl IntoIterator<Item = Address>,
) -> Vec<Address> {
    let in_use: HashSet<Address> = in_use.into_iter().collect();
    let mut taken: HashSet<Address> = former.iter().chain(&in_use).cloned().collect();
    let choose = |(mut address, former): (Address, &Address)| {
        let has_gained_a_name = address.path.iter().any(|name| !former.path.contains(name));
        if !has_gained_a_name && !in_use.contains(former) {
            return former.clone();
        }
        while !taken.insert(address.clone()) {
            address.ordinal = Some(address.ordinal.unwrap_or(1) + 1);
        }
        address
    };
    present.into_iter().zip(former).map(choose).collect()
}

#[cfg(test)]
mod tests {
    use crate::screen::tests::{form, node_at};

    #[test]
    fn numbered_labels_name_their_fields_and_the_former_addresses_still_mean_the_same() {
        let screen = form(&["Address 1", "Address 2", "3 items", "Town"]);
        let addresses: Vec<String> = screen.widgets.iter().map(|w| w.address.to_string()).collect();
        let expected = ["main > Address 1", "main > Address 2", "main > Text #3", "main > Town"];
        assert_eq!(addresses, expected);
        let formers =
            screen.widgets.iter().flat_map(|w| w.former_addresses()).map(|a| a.to_string());
        assert_eq!(formers.collect::<Vec<_>>(), ["main > Text #1", "main > Text #2"]);
        assert_eq!(node_at(&screen, "main > Text #2"), node_at(&screen, "main > Address 2"));
    }

    #[test]
    fn a_new_name_never_takes_the_address_of_another_widget() {
        let screen = form(&["Line 2", "Line 2:"]);
        assert_eq!(node_at(&screen, "main > Line 2"), screen.widgets[1].node);
        assert_eq!(node_at(&screen, "main > Text"), screen.widgets[0].node);
        assert_ne!(screen.widgets[0].address, screen.widgets[1].address);
    }

    #[test]
    fn a_label_keeps_its_whole_name_and_answers_to_the_former_one() {
        let screen = form(&["3 peaks (altitude)"]);
        assert_eq!(screen.readings()[0].address.to_string(), "main > # peaks (altitude)");
        assert_eq!(node_at(&screen, "main > # peaks"), 1);
    }
}
