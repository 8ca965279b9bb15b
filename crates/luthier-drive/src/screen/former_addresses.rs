//! Keeps alive the addresses that earlier releases gave, since stored suites, models and baselines
//! hold them. Those releases took no label with a digit for a name, and cut too much off tooltips.

use std::collections::HashSet;

use luthier_model::Address;

use super::{numbered_labels, text};
use crate::{Node, Role};

/// The rules by which widgets are named.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Present,
    Former,
}

impl Naming {
    pub fn tooltip(self, tooltip: &str) -> String {
        match self {
            Self::Present => text::tooltip(tooltip),
            Self::Former => text::former_tooltip(tooltip),
        }
    }
}

/// Whether the two namings may differ on a screen. On most they cannot, and one pass is enough.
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
        let formers = screen.widgets.iter().filter_map(|w| Some(w.former.as_ref()?.to_string()));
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
