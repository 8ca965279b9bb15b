//! Reads a screen as a view, and enters the events and windows that are new into a catalog.

use std::collections::HashMap;

use luthier_model::{Action, Address, Event, Traits, Unoperated, Window};

use super::data_widgets::DataWidgets;
use crate::rip::catalog::{Catalog, Facts};
use crate::rip::screen_view::{Id, OpenWindow, Shown, View};
use crate::screen::{Screen, Target, Widget, text};
use crate::{Node, Role};

const MOST_TEXTS: usize = 12;

pub struct Reading {
    pub view: View,
    /// Each event of a widget that was new to the catalog, with its node.
    pub new_events: Vec<(Id, usize)>,
}

pub fn read(screen: &Screen, catalog: &mut Catalog) -> Reading {
    let mut reader = Reader::new(catalog, screen);
    for (position, window) in screen.windows.iter().enumerate() {
        reader.read_window(position);
        if !window.shadowed {
            for widget in screen.widgets.iter().filter(|widget| widget.window == position) {
                reader.read_widget(widget);
            }
        }
    }
    let open = (0..screen.nodes.len()).filter(|&node| screen.nodes[node].open);
    reader.view.menus = open.map(|node| menu_name(screen, node)).collect();
    reader.view.unoperated = reader.unoperated();
    Reading { view: reader.view, new_events: reader.new_events }
}

/// Gives the id of an event that a test is about to perform, and its node if it is new. A test may
/// do more than a view lists, such as press any key.
pub fn enter(screen: &Screen, target: &Target, catalog: &mut Catalog) -> (Id, Vec<(Id, usize)>) {
    let Target { node, action } = target;
    let widget = screen.widget_at(*node);
    let window = || Address::of_window(&screen.windows[screen.window_of(*node)].name);
    let mut address = screen.address_of(*node).unwrap_or_else(window);
    let is_usual = widget.is_some() && screen.nodes[*node].actions.first() == Some(action);
    address.action = (!is_usual).then(|| action.clone());
    let mut reader = Reader::new(catalog, screen);
    (reader.enter(&address, *node, action, widget), reader.new_events)
}

/// A menu goes by its id, and a popup by what it pops up on.
fn menu_name(screen: &Screen, menu: usize) -> String {
    if let Some(widget) = screen.widget_at(menu) {
        return widget.address.to_string();
    }
    let owner = screen.ancestors(menu).next().and_then(|node| screen.widget_at(node));
    let window = || screen.windows[screen.window_of(menu)].name.clone();
    format!("popup of {}", owner.map_or_else(window, |widget| widget.address.to_string()))
}

/// For an event of a window itself, or of a label.
fn label_without_a_widget(address: &Address, action: &Action) -> String {
    let verb = action.name();
    match address.path.last() {
        Some(name) => name.clone(),
        None if *action == Action::Key => "Press a key".to_owned(),
        None => format!("{}{} window", verb[..1].to_uppercase(), &verb[1..]),
    }
}

/// Whether it is a count that comes and goes, as of the tasks at work in the background.
fn is_a_passing_count(node: &Node) -> bool {
    node.was_hidden && text::has_digit(&node.caption)
}

/// Those that a snapshot has. The others are asked for once for each event.
fn traits(node: &Node) -> Traits {
    let tooltip = if node.is_control() { text::tooltip(&node.tooltip) } else { String::new() };
    Traits {
        class: node.class.clone(),
        name: text::purposeful(&node.name).to_owned(),
        tooltip: text::without_numbers(&tooltip),
        icon: node.icon.clone(),
        command: if node.command == node.caption { String::new() } else { node.command.clone() },
        ..Traits::default()
    }
}

struct Reader<'a> {
    catalog: &'a mut Catalog,
    screen: &'a Screen,
    data: DataWidgets,
    view: View,
    new_events: Vec<(Id, usize)>,
    /// The name of each set of tabs or radio buttons, by its identity.
    sets: HashMap<u32, String>,
}

impl<'a> Reader<'a> {
    fn new(catalog: &'a mut Catalog, screen: &'a Screen) -> Self {
        let mut members = Vec::new();
        for widget in &screen.widgets {
            if let Some(set) = screen.nodes[widget.node].set {
                members.push((set, widget.address.to_string()));
            }
        }
        // A set is named after its first member, and keeps that name when the member goes.
        let mut sets = HashMap::new();
        for (set, id) in &members {
            if let Some(name) = catalog.events.get(id.as_str()).and_then(|facts| facts.set.clone())
            {
                sets.entry(*set).or_insert(name);
            }
        }
        for (set, id) in members {
            sets.entry(set).or_insert(id);
        }
        let data = DataWidgets::of(screen);
        Self { catalog, screen, data, view: View::default(), new_events: Vec::new(), sets }
    }

    fn read_window(&mut self, position: usize) {
        let screen = self.screen;
        let (window, name) = (&screen.windows[position], &screen.windows[position].name);
        let node = &screen.nodes[window.node];
        // The tray works behind a modal dialog too, but a rip would only pile up dialogs with it.
        let waits = screen.is_the_tray(position) && screen.nodes.iter().any(|node| node.modal);
        self.view.windows.push(OpenWindow {
            name: name.clone(),
            identity: node.identity,
            modal: node.modal,
            usable: window.blocker.is_none() && !window.shadowed && !waits,
            title: text::without_numbers(&node.caption),
            message: screen.message(position).map(|message| text::without_numbers(&message)),
            size: 0,
        });
        self.catalog.windows.entry(name.clone()).or_insert_with(|| {
            let texts = screen.texts(position, &[Role::Label]).take(MOST_TEXTS);
            let class =
                if node.content_class.is_empty() { &node.class } else { &node.content_class };
            Window {
                title: text::without_clock(&node.caption),
                class: class.clone(),
                texts: texts.map(|label| text::without_numbers(&text::tooltip(label))).collect(),
            }
        });
        for action in node.actions.iter().filter(|_| !window.shadowed) {
            let address = Address { action: Some(action.clone()), ..Address::of_window(name) };
            let id = self.enter(&address, window.node, action, None);
            self.show(id, window.node, action);
        }
    }

    fn read_widget(&mut self, widget: &Widget) {
        let node = &self.screen.nodes[widget.node];
        // Whether it shows is up to the app's threads, so no two rips would agree on its cause.
        if is_a_passing_count(node) {
            return;
        }
        if node.only_for_tests || self.data.leaves_out(widget.node) {
            return;
        }
        let dormant = self.scope(widget).is_some_and(|menu| !self.screen.nodes[menu].open);
        let mut address = widget.address.clone();
        for (rank, action) in node.actions.iter().enumerate() {
            // The first action is the usual one, which an address leaves out.
            address.action = (rank > 0).then(|| action.clone());
            let id = self.enter(&address, widget.node, action, Some(widget));
            if node.role == Role::Tab && node.selected {
                self.view.selected.insert(id.clone());
            }
            let invisible = node.invisible_items.iter().filter(|caption| !caption.is_empty());
            self.view.invisible.extend(invisible.map(|caption| (id.clone(), caption.clone())));
            if dormant {
                self.view.dormant.push(id);
            } else {
                self.show(id, widget.node, action);
            }
        }
    }

    fn unoperated(&self) -> Vec<Unoperated> {
        let nodes = self.screen.nodes.iter().enumerate();
        let entry = |(ix, node): (usize, &Node)| {
            let widget = self.screen.address_of(ix)?.to_string();
            Some(Unoperated { widget, class: node.class.clone(), reason: node.unoperated.clone() })
        };
        let listed =
            nodes.filter(|&(ix, node)| !node.unoperated.is_empty() && !self.data.leaves_out(ix));
        listed.filter_map(entry).collect()
    }

    fn show(&mut self, id: Id, node: usize, action: &Action) {
        let enabled = self.screen.is_enabled(node, action);
        let Node { role, set, selected, identity, .. } = &self.screen.nodes[node];
        let is_a_box = *role == Role::CheckBox && *action == Action::Click && set.is_none();
        let ticked = is_a_box.then_some(*selected);
        self.view.events.insert(id, Shown { enabled, ticked, identity: *identity });
        if let Some(window) = self.view.windows.last_mut() {
            window.size += 1;
        }
    }

    /// See [`Facts::scope`]. A menu of a menu bar is none: the ripper opens it before it looks.
    fn scope(&self, widget: &Widget) -> Option<usize> {
        let screen = self.screen;
        let around = |&menu: &usize| screen.widget_at(menu)?.menu;
        std::iter::successors(widget.menu, around).find(|&menu| {
            screen.nodes[menu].dynamic && screen.widget_at(menu).is_none_or(|w| w.menu.is_some())
        })
    }

    /// Adds an event to the catalog, unless it is there. A window's own events have no `widget`.
    fn enter(
        &mut self,
        address: &Address,
        node: usize,
        action: &Action,
        widget: Option<&Widget>,
    ) -> Id {
        let id = address.to_string();
        let with_the_action = |former: &Address| {
            Address { action: address.action.clone(), ..former.clone() }.to_string()
        };
        let former_ids = widget.into_iter().flat_map(Widget::former_addresses).map(with_the_action);
        if let Some((_, known, facts)) = self.catalog.events.get_full_mut(id.as_str()) {
            // An earlier naming may have called it something else in each state.
            facts.event.add_former_ids(former_ids);
            return known.clone();
        }
        let (screen, role) = (self.screen, self.screen.nodes[node].role);
        let set = screen.nodes[node].set.and_then(|set| self.sets.get(&set)).cloned();
        let mut event = Event {
            id: id.clone(),
            label: Some(match widget {
                Some(widget) => widget.label.clone(),
                None => label_without_a_widget(address, action),
            }),
            window: Some(address.window.clone()),
            role: Some(role.name().to_owned()),
            data: self.data.includes(node),
            disabled: !screen.is_enabled(node, action),
            menu: widget.and_then(|w| Some(menu_name(screen, w.menu?))),
            tab: widget.and_then(|w| Some(screen.widget_at(w.tab?)?.address.to_string())),
            tab_set: set.clone().filter(|_| role == Role::Tab),
            traits: widget.map(|_| traits(&screen.nodes[node])).unwrap_or_default(),
            ..Event::default()
        };
        event.add_former_ids(former_ids);
        let scope = widget.and_then(|w| self.scope(w)).map(|menu| menu_name(screen, menu));
        let id = Id::from(id);
        let holder = screen.ancestors(node).next().map(|holder| screen.nodes[holder].role);
        let is_a_link =
            role == Role::Part && matches!(holder, Some(Role::Text | Role::ReadOnlyText));
        let facts = Facts {
            event,
            role,
            action: action.clone(),
            scope,
            set,
            is_a_link,
            is_inherited: false,
        };
        self.catalog.events.insert(id.clone(), facts);
        if widget.is_some() {
            self.new_events.push((id.clone(), node));
        }
        id
    }
}
