//! The events and windows seen so far, each as it first appeared.

use std::collections::HashMap;

use indexmap::IndexMap;
use luthier_model::{Action, Address, Event, Traits, Window};

use super::screen_view::{Id, OpenWindow, Shown, View};
use crate::screen::{Screen, Widget, text};
use crate::{Node, Role};

const MOST_TEXTS: usize = 12;

/// What is known of an event without performing it.
#[derive(Clone, Debug)]
pub struct Facts {
    /// With nothing yet about its behaviour.
    pub event: Event,
    pub role: Role,
    pub action: Action,
    /// The innermost menu around it whose items are known only while it is open.
    pub scope: Option<String>,
    /// A name that it shares with the tabs or radio buttons that it replaces.
    pub set: Option<String>,
}

impl Facts {
    pub fn window(&self) -> &str {
        self.event.window.as_deref().unwrap_or_default()
    }

    /// Whether it puts text into a field.
    pub fn fills(&self) -> bool {
        matches!((self.role, &self.action), (Role::Text, Action::Type) | (Role::File, _))
    }

    pub fn takes_value(&self) -> bool {
        matches!(
            self.action,
            Action::Type
                | Action::Choose
                | Action::Select
                | Action::Set
                | Action::Edit
                | Action::Drag
        )
    }
}

#[derive(Debug, Default)]
pub struct Catalog {
    pub events: IndexMap<Id, Facts>,
    pub windows: IndexMap<String, Window>,
}

impl Catalog {
    /// Copies what is new in `view` from the catalog of the batch that saw it.
    pub fn adopt(&mut self, view: &View, source: &Self) {
        for id in view.events.keys().chain(&view.dormant) {
            if !self.events.contains_key(id) {
                self.events.insert(id.clone(), source.events[id].clone());
            }
        }
        for name in view.names() {
            self.windows.entry(name.to_owned()).or_insert_with(|| source.windows[name].clone());
        }
    }

    /// Reads a screen. Also gives each event that is new to this catalog, with its node.
    pub fn read(&mut self, screen: &Screen) -> (View, Vec<(Id, usize)>) {
        let mut reader = Reader::new(self, screen);
        for (position, window) in screen.windows.iter().enumerate() {
            reader.read_window(position);
            if !window.shadowed {
                screen.widgets.iter().filter(|w| w.window == position).for_each(|w| reader.read(w));
            }
        }
        let open = (0..screen.nodes.len()).filter(|&node| screen.nodes[node].open);
        reader.view.menus = open.map(|node| menu_name(screen, node)).collect();
        (reader.view, reader.news)
    }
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
        command: Some(node.command.clone()).filter(|own| *own != node.caption).unwrap_or_default(),
        ..Traits::default()
    }
}

struct Reader<'a> {
    catalog: &'a mut Catalog,
    screen: &'a Screen,
    view: View,
    news: Vec<(Id, usize)>,
    /// The name of each set of tabs or radio buttons, by its identity.
    sets: HashMap<u32, String>,
}

impl<'a> Reader<'a> {
    fn new(catalog: &'a mut Catalog, screen: &'a Screen) -> Self {
        let mut sets = HashMap::new();
        let members = screen.widgets.iter().filter_map(|w| Some((screen.nodes[w.node].set?, w)));
        let members: Vec<_> = members.map(|(set, w)| (set, w.address.to_string())).collect();
        // A set keeps its name when its first member goes.
        let known = members
            .iter()
            .filter_map(|(set, id)| Some((*set, catalog.events.get(id.as_str())?.set.clone()?)));
        for (set, name) in known.chain(members.iter().cloned()) {
            sets.entry(set).or_insert(name);
        }
        Self { catalog, screen, view: View::default(), news: Vec::new(), sets }
    }

    fn read_window(&mut self, position: usize) {
        let screen = self.screen;
        let (window, name) = (&screen.windows[position], &screen.windows[position].name);
        let node = &screen.nodes[window.node];
        self.view.windows.push(OpenWindow {
            name: name.clone(),
            identity: node.identity,
            modal: node.modal,
            usable: window.blocker.is_none() && !window.shadowed,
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
            let (path, action_name) = (Vec::new(), Some(action.clone()));
            let address =
                Address { window: name.clone(), path, ordinal: None, action: action_name };
            let id = self.enter(&address, window.node, action, None);
            self.show(id, window.node, action);
        }
    }

    fn read(&mut self, widget: &Widget) {
        let node = &self.screen.nodes[widget.node];
        // Whether it shows is up to the app's threads, so no two rips would agree on its cause.
        if is_a_passing_count(node) {
            return;
        }
        let dormant = self.scope(widget).is_some_and(|menu| !self.screen.nodes[menu].open);
        let mut address = widget.address.clone();
        for (rank, action) in node.actions.iter().enumerate() {
            address.action = (rank > 0).then(|| action.clone());
            let id = self.enter(&address, widget.node, action, Some(widget));
            if node.role == Role::Tab && node.selected {
                self.view.selected.insert(id.clone());
            }
            let invisible = node.invisible_items.iter().filter(|caption| !caption.is_empty());
            self.view.invisible.extend(invisible.map(|caption| (id.clone(), caption.clone())));
            if dormant { self.view.dormant.push(id) } else { self.show(id, widget.node, action) }
        }
    }

    fn show(&mut self, id: Id, node: usize, action: &Action) {
        let enabled = self.screen.is_enabled(node, action);
        self.view.events.insert(id, Shown { enabled, identity: self.screen.nodes[node].identity });
        if let Some(window) = self.view.windows.last_mut() {
            window.size += 1;
        }
    }

    /// The menus of a menu bar are never a scope: the ripper opens those before it looks.
    fn scope(&self, widget: &Widget) -> Option<usize> {
        let screen = self.screen;
        let around = |&menu: &usize| screen.widget_at(menu)?.menu;
        std::iter::successors(widget.menu, around).find(|&menu| {
            screen.nodes[menu].dynamic && screen.widget_at(menu).is_none_or(|w| w.menu.is_some())
        })
    }

    fn enter(
        &mut self,
        address: &Address,
        node: usize,
        action: &Action,
        widget: Option<&Widget>,
    ) -> Id {
        let id = address.to_string();
        if let Some((known, _)) = self.catalog.events.get_key_value(id.as_str()) {
            return known.clone();
        }
        let (screen, role) = (self.screen, self.screen.nodes[node].role);
        let set = screen.nodes[node].set.and_then(|set| self.sets.get(&set)).cloned();
        let former = widget.and_then(|widget| widget.former.clone());
        let event = Event {
            id: id.clone(),
            former: former
                .map(|former| Address { action: address.action.clone(), ..former }.to_string()),
            label: Some(widget.map_or("Close window", |w| &w.label).to_owned()),
            window: Some(address.window.clone()),
            role: Some(role.name().to_owned()),
            disabled: !screen.is_enabled(node, action),
            menu: widget.and_then(|w| Some(menu_name(screen, w.menu?))),
            tab: widget.and_then(|w| Some(screen.widget_at(w.tab?)?.address.to_string())),
            tab_set: set.clone().filter(|_| role == Role::Tab),
            traits: widget.map(|_| traits(&screen.nodes[node])).unwrap_or_default(),
            ..Event::default()
        };
        let scope = widget.and_then(|w| self.scope(w)).map(|menu| menu_name(screen, menu));
        let id = Id::from(id);
        let facts = Facts { event, role, action: action.clone(), scope, set };
        self.catalog.events.insert(id.clone(), facts);
        self.news.extend(widget.map(|_| (id.clone(), node)));
        id
    }
}
