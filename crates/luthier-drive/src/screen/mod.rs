//! A snapshot with an address for each widget. The ripper lists these addresses and the replayer
//! looks them up, so an id means the same to both, with no model in between.

mod addresses;
mod baseline_state;
mod floating;
mod form_layout;
mod former_addresses;
mod former_values;
mod geometry;
mod labelled_fields;
#[cfg(test)]
mod naming_tests;
mod near_misses;
mod numbered_labels;
mod outlines;
mod reading_addresses;
mod readings;
mod renaming;
mod resolve;
mod sight;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod tree;
mod widget_names;
mod window_names;

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use luthier_model::Address;

use crate::{Node, Role, Snapshot};
use former_addresses::FormerNames;
use near_misses::Seen;
use reading_addresses::Reading;
pub use resolve::{Target, Unavailable};
pub use sight::{Extent, Sight, Sighting};
use window_names::{WindowContents, WindowNames};

/// What one look at the screen remembers for the next.
pub struct Memory {
    names: WindowNames,
    homes: floating::Homes,
    /// For each label, by its identity.
    first_captions: HashMap<u32, String>,
    seen: Rc<RefCell<Seen>>,
}

impl Memory {
    /// With the user's names for windows, by the name or title that they would have.
    pub fn new(window_names: BTreeMap<String, String>) -> Self {
        let (names, homes) = (WindowNames::new(window_names), floating::Homes::default());
        Self { names, homes, first_captions: HashMap::new(), seen: Rc::default() }
    }
}

#[derive(Clone)]
pub struct Window {
    pub node: usize,
    pub name: String,
    /// A newer window has the same name, and takes all its addresses.
    pub shadowed: bool,
    /// The position in [`Screen::windows`] of the modal dialog in front of it.
    pub blocker: Option<usize>,
}

/// A container's name in an address.
#[derive(Clone)]
struct Segment {
    name: String,
    /// A person may leave out tabs and groups, but not menus.
    is_menu: bool,
}

#[derive(Clone)]
pub struct Widget {
    pub node: usize,
    /// Its position in [`Screen::windows`].
    pub window: usize,
    /// With no action.
    pub address: Address,
    /// The text that a person knows it by.
    pub label: String,
    /// The node of the menu or popup that holds it.
    pub menu: Option<usize>,
    /// The node of the tab whose page holds it.
    pub tab: Option<usize>,
    /// Its containers, outermost first, and last what tells it from a namesake.
    containers: Vec<Segment>,
    /// What the first naming and the second called it, where that may have been something else.
    /// Those addresses still resolve, and are no other widget's.
    former: [Option<FormerNames>; 2],
}

#[derive(Clone, Default)]
pub struct Screen {
    pub nodes: Vec<Node>,
    /// From back to front.
    pub windows: Vec<Window>,
    pub widgets: Vec<Widget>,
    pub has_a_secret: bool,
    /// For each node, the position of its window.
    window_of: Vec<usize>,
    /// For each node that is a widget, its position in `widgets`.
    widget_of: Vec<Option<usize>>,
    /// Found when they are first asked for.
    readings: OnceCell<Vec<Reading>>,
    /// What this and the earlier looks at one launch have shown.
    seen: Rc<RefCell<Seen>>,
}

impl Screen {
    pub fn new(snapshot: Snapshot, memory: &mut Memory) -> Self {
        let Snapshot { mut nodes, has_a_secret } = snapshot;
        memory.homes.dock(&mut nodes);
        for label in nodes.iter_mut().filter(|node| node.role == Role::Label) {
            let first = memory.first_captions.entry(label.identity);
            label.first_caption.clone_from(first.or_insert_with(|| label.caption.clone()));
        }
        let mut contents: Vec<WindowContents> = Vec::new();
        let (mut roots, mut window_of) = (Vec::new(), Vec::<usize>::with_capacity(nodes.len()));
        for (ix, node) in nodes.iter().enumerate() {
            match node.parent.and_then(|parent| window_of.get(parent).copied()) {
                Some(window) => {
                    contents[window].nodes.extend(Some(node).filter(|node| !node.inner));
                    window_of.push(window);
                }
                None => {
                    window_of.push(contents.len());
                    contents.push(WindowContents { window: node, nodes: Vec::new() });
                    roots.push(ix);
                }
            }
        }
        let names = memory.names.name(&contents);
        let windows = (roots.iter().enumerate())
            .map(|(position, &node)| Window {
                node,
                name: names[position].clone(),
                shadowed: names[position + 1..].contains(&names[position]),
                blocker: nodes[node]
                    .blocker
                    .and_then(|id| roots.iter().position(|&root| nodes[root].identity == id)),
            })
            .collect();
        let mut screen = Self { nodes, windows, window_of, has_a_secret, ..Self::default() };
        screen.widgets = former_addresses::assign(&screen);
        screen.widget_of = vec![None; screen.nodes.len()];
        for (position, widget) in screen.widgets.iter().enumerate() {
            screen.widget_of[widget.node] = Some(position);
        }
        renaming::apply(&mut screen);
        memory.seen.borrow_mut().add(&screen);
        screen.seen = Rc::clone(&memory.seen);
        screen
    }

    pub fn widget_at(&self, node: usize) -> Option<&Widget> {
        self.widget_of[node].map(|position| &self.widgets[position])
    }

    /// The widgets that are no controls inside others.
    fn outer_widgets(&self) -> impl Iterator<Item = &Widget> {
        self.widgets.iter().filter(|widget| !self.nodes[widget.node].inner)
    }

    /// The position in `windows` of the window that holds `node`.
    pub fn window_of(&self, node: usize) -> usize {
        self.window_of[node]
    }

    /// The nodes around `node`, innermost first.
    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        let parent = |&ix: &usize| self.nodes[ix].parent.filter(|&parent| parent < ix);
        std::iter::successors(parent(&node), parent)
    }

    pub fn is_the_tray(&self, window: usize) -> bool {
        self.nodes[self.windows[window].node].role == Role::Tray
    }

    /// Whether a node is a window that counts as a part of another.
    fn is_floating(&self, node: usize) -> bool {
        self.nodes[node].role.is_window() && self.nodes[node].parent.is_some()
    }

    /// The node of the innermost open menu or popup.
    pub fn open_menu(&self) -> Option<usize> {
        self.nodes.iter().rposition(|node| node.open)
    }

    /// The texts of a window's nodes of the given roles.
    pub fn texts(&self, window: usize, roles: &[Role]) -> impl Iterator<Item = &str> {
        let nodes = self.nodes.iter().zip(&self.window_of);
        nodes
            .filter(move |&(node, &own)| own == window && roles.contains(&node.role) && !node.inner)
            .map(|(node, _)| if node.caption.is_empty() { &*node.value } else { &*node.caption })
            .filter(|text| !text.is_empty())
    }

    /// What a window says, if it is a message box.
    pub fn message(&self, window: usize) -> Option<String> {
        self.nodes[self.windows[window].node].message_box.then(|| {
            let lines = self.texts(window, &[Role::Label, Role::ReadOnlyText]);
            lines.collect::<Vec<_>>().join(" ").chars().take(300).collect()
        })
    }
}
