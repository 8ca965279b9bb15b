//! Menu items that the app made and never showed, such as those of a feature that is switched off.
//! No test can use them, but a release that drops one has changed.

use std::collections::HashSet;

use indexmap::IndexSet;
use luthier_model::{Address, Event, Kind, Model};

use crate::Role;
use crate::rip::screen_view::View;

pub fn add(model: &mut Model, views: &[&View]) {
    let items: IndexSet<_> = views.iter().flat_map(|view| &view.invisible).collect();
    if items.is_empty() {
        return;
    }
    let unnumbered = |id: &str| Some(Address { ordinal: None, ..id.parse().ok()? });
    let mut taken: HashSet<Address> =
        model.events.iter().filter_map(|event| unnumbered(&event.id)).collect();
    for (menu, caption) in items {
        let Some(mut address) = unnumbered(menu) else { continue };
        address.path.push(caption.clone());
        if taken.insert(address.clone()) {
            model.events.push(Event {
                id: address.to_string(),
                kind: Kind::Acts,
                label: Some(caption.clone()),
                window: Some(address.window),
                role: Some(Role::MenuItem.name().to_owned()),
                menu: Some(menu.to_string()),
                hidden: true,
                invisible: true,
                ..Event::default()
            });
        }
    }
}
