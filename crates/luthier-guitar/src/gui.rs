//! A `GUIStructure`: gives each widget the address that a rip would most likely give it.

use std::collections::HashMap;
use std::path::Path;

use luthier_model::{Address, Event, FileError, MAIN_WINDOW, Traits};
use roxmltree::Node;

use crate::xml::{Properties, Xml, child, children};

/// What an export adds to a widget, so that an import gives the same event back.
pub const OWN_ID: &str = "LuthierId";
pub const OWN_KIND: &str = "LuthierKind";

/// The end of a class's name, and the role that goes with it.
const ROLES: [(&str, &str); 19] = [
    ("CheckBoxMenuItem", "check menu item"),
    ("RadioButtonMenuItem", "radio menu item"),
    ("MenuItem", "menu item"),
    ("MenuBar", "menu bar"),
    ("Menu", "menu"),
    ("RadioButton", "radio button"),
    ("ToggleButton", "toggle button"),
    ("Button", "button"),
    ("CheckBox", "check box"),
    ("ComboBox", "combo box"),
    ("Field", "text"),
    ("TextArea", "text"),
    ("TextPane", "text"),
    ("EditorPane", "text"),
    ("List", "list"),
    ("Table", "table"),
    ("Tree", "tree"),
    ("Slider", "slider"),
    ("Spinner", "spinner"),
];

/// What the structure says of one widget's events.
#[derive(Clone)]
pub struct Widget {
    /// Its id has no number yet, and its `menu` and `tab` are empty.
    pub event: Event,
    pub address: Option<Address>,
    /// The id of the menu or tab that holds it, and whether that is a tab.
    pub holder: Option<(String, bool)>,
    pub own_kind: String,
    pub in_a_root: bool,
}

/// By their ids, which can collide.
#[derive(Default)]
pub struct Widgets(pub HashMap<String, Vec<Widget>>);

struct Place {
    address: Address,
    holder: Option<(String, bool)>,
    in_a_root: bool,
}

impl Widgets {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let xml = Xml::read(path)?;
        let document = xml.parse_as("GUIStructure")?;
        let properties = |gui: Node| child(gui, "Window").map(Properties::of).unwrap_or_default();
        let is_root = |gui: &Node| properties(*gui).get("Rootwindow").eq_ignore_ascii_case("true");
        let all = || children(document.root_element(), "GUI");
        let main = all().filter(is_root).max_by_key(|gui| gui.range().len());
        let mut widgets = Self::default();
        for gui in all() {
            let name = if Some(gui) == main {
                MAIN_WINDOW.to_owned()
            } else {
                window_name(&properties(gui).title())
            };
            widgets.visit(
                gui,
                &Place {
                    address: Address::of_window(&name),
                    holder: None,
                    in_a_root: is_root(&gui),
                },
            );
        }
        Ok(widgets)
    }

    fn visit(&mut self, node: Node, place: &Place) {
        let is_part = |part: &Node| {
            ["Container", "Contents", "Widget"].iter().any(|&tag| part.has_tag_name(tag))
        };
        for part in node.children().filter(is_part) {
            let properties = Properties::of(part);
            let (id, widget) = (properties.get("ID"), describe(&properties, place));
            let is_tab = widget.event.role.as_deref() == Some("tab");
            let has_items = child(part, "Contents")
                .is_some_and(|contents| contents.first_element_child().is_some());
            let holds = is_tab || (has_items && widget.event.role.as_deref() == Some("menu"));
            let address = widget.address.clone().filter(|_| holds);
            self.0.entry(id.clone()).or_default().push(widget);
            match address {
                Some(address) => {
                    self.visit(part, &Place { address, holder: Some((id, is_tab)), ..*place })
                }
                None => self.visit(part, place),
            }
        }
    }
}

pub fn window_name(title: &str) -> String {
    match title {
        "" => "Untitled",
        MAIN_WINDOW => "main window",
        title => title,
    }
    .to_owned()
}

fn role(properties: &Properties) -> Option<&'static str> {
    let performs =
        |handler: &str| properties.all("ReplayableAction").iter().any(|a| a.ends_with(handler));
    let class = properties.get("Class");
    let by_class = ROLES.iter().find(|(end, _)| class.ends_with(end)).map(|&(_, role)| role);
    match by_class {
        _ if performs("SelectFromParent") => Some("tab"),
        None if performs("EditableTextHandler") => Some("text"),
        role => role,
    }
}

/// GUITAR makes up a title from a position, a file or a class where a widget has none.
fn is_made_up(title: &str) -> bool {
    let is_path = title.contains('/')
        && title.contains('.')
        && !title.contains(' ')
        && !title.ends_with("...");
    is_path || title.starts_with("Pos(") || title.starts_with("OptionPane.")
}

fn describe(properties: &Properties, place: &Place) -> Widget {
    let (role, icon) = (role(properties), properties.get("Icon"));
    let is_field = role.is_some_and(|role| ROLES[9..].iter().any(|&(_, field)| field == role));
    let title = properties.get("Title");
    let title = if is_field { title.trim_end_matches([':', ' ']) } else { &title };
    let kind = role.unwrap_or("area");
    let names = [
        if is_field || role == Some("tab") { String::new() } else { properties.get("text") },
        if is_made_up(title) || title == icon { String::new() } else { title.to_owned() },
        icon.rsplit_once('.').map_or(&*icon, |(stem, _)| stem).to_owned(),
    ];
    let label = names.into_iter().find(|name| !name.is_empty() && !name.starts_with("<html>"));
    let label = label.unwrap_or(kind[..1].to_uppercase() + &kind[1..]);
    let mut address = place.address.clone();
    address.path.push(label.clone());
    let own_id = properties.all(OWN_ID).first().cloned();
    let traits = Traits {
        class: properties.get("Class"),
        icon,
        handlers: properties.all("ActionListeners").to_vec(),
        ..Traits::default()
    };
    Widget {
        event: Event {
            id: own_id.clone().unwrap_or(address.to_string()),
            label: Some(label),
            window: Some(address.window.clone()),
            role: role.map(str::to_owned),
            traits,
            ..Event::default()
        },
        address: own_id.is_none().then_some(address),
        holder: place.holder.clone(),
        own_kind: properties.get(OWN_KIND),
        in_a_root: place.in_a_root,
    }
}
