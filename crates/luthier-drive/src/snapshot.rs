//! What an app shows, as its agent describes it. [`crate::screen`] gives the widgets addresses.

use luthier_model::Action;
use serde::{Deserialize, Serialize};

/// How much of the widgets' contents a snapshot has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contents {
    #[default]
    None,
    /// Each whole text, the number of rows, and the first 30 of them.
    FirstRows,
    /// Every row too, which takes as long as rendering them.
    Whole,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    /// Each after its parent. Windows have none, and come in their stacking order.
    pub nodes: Vec<Node>,
    /// A secret was taken out of its texts, and so shows on the screen.
    #[serde(skip)]
    pub has_a_secret: bool,
}

impl Snapshot {
    /// Every text that comes from the app.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.nodes.iter_mut().flat_map(|n| {
            [
                &mut n.caption,
                &mut n.tooltip,
                &mut n.label,
                &mut n.name,
                &mut n.accessible_name,
                &mut n.action_name,
                &mut n.command,
                &mut n.value,
                &mut n.ending,
                &mut n.flashes,
                &mut n.text,
                &mut n.cells,
            ]
            .into_iter()
            .chain(&mut n.invisible_items)
            .chain(&mut n.sizeless)
        })
    }
}

macro_rules! roles {
    ($($variant:ident $name:literal,)*) => {
        /// What kind of thing a node is.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Role {
            #[default]
            $(#[serde(rename = $name)] $variant,)*
        }

        impl Role {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

roles! {
    Label "label",
    Display "display",
    Frame "frame",
    Dialog "dialog",
    Window "window",
    Group "group",
    Toolbar "toolbar",
    InternalFrame "internal frame",
    Popup "popup",
    Menu "menu",
    MenuItem "menu item",
    CheckMenuItem "check menu item",
    RadioMenuItem "radio menu item",
    Button "button",
    ToggleButton "toggle button",
    CheckBox "check box",
    RadioButton "radio button",
    Tab "tab",
    Text "text",
    ReadOnlyText "read-only text",
    ComboBox "combo box",
    List "list",
    Table "table",
    Tree "tree",
    Slider "slider",
    Spinner "spinner",
    File "file",
    Color "color",
    Shortcut "shortcut",
    Link "link",
    Custom "custom",
    Part "part",
    RowControl "row control",
    Header "header",
    Divider "divider",
    ScrollBar "scroll bar",
    TitleBar "title bar",
    Tray "tray",
    TrayIcon "tray icon",
}

impl Role {
    pub(crate) fn is_window(self) -> bool {
        matches!(self, Role::Frame | Role::Dialog | Role::Window | Role::Tray)
    }

    /// Whether it has no caption of its own and is known by the label beside it.
    pub(crate) fn is_field(self) -> bool {
        use Role::*;
        matches!(self, Text | ReadOnlyText | ComboBox | List | Table | Tree | Slider | Spinner)
    }

    /// Whether a click turns it on or off.
    pub(crate) fn is_switch(self) -> bool {
        use Role::*;
        matches!(self, CheckMenuItem | RadioMenuItem | ToggleButton | CheckBox | RadioButton)
    }
}

impl Node {
    /// Whether its tooltip names it. That of a field, a canvas or a gauge often tells its value.
    pub(crate) fn is_control(&self) -> bool {
        const LARGEST_ICON: i32 = 48;
        match self.role {
            Role::Custom => self.bounds[2].max(self.bounds[3]) <= LARGEST_ICON,
            role => !role.is_field() && !matches!(role, Role::Link | Role::TrayIcon),
        }
    }
}

/// A window, group, label or widget. Empty texts and `false` mean that it has no such property.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Node {
    pub role: Role,
    pub parent: Option<usize>,
    /// Stays with a component from one snapshot to the next.
    pub identity: u32,
    /// What can be done with it, its usual action first.
    pub actions: Vec<Action>,
    /// Its own text, or its title.
    pub caption: String,
    /// The text of the label that the programmer tied to it.
    pub label: String,
    pub tooltip: String,
    pub name: String,
    pub accessible_name: String,
    pub action_name: String,
    pub command: String,
    pub icon: String,
    pub class: String,
    /// The app's own class of a window's content or of a custom component.
    pub content_class: String,
    /// Left, top, width and height in its window.
    pub bounds: [i32; 4],
    /// The identities of its nearest containers, innermost first.
    pub panels: Vec<u32>,
    /// What a field holds, in the form that its usual action takes.
    pub value: String,
    /// Changes when what shows of its text or rows does.
    pub fingerprint: Option<i32>,
    /// The last lines of its text, or the texts of its first and last row.
    pub ending: String,
    /// What a label said for a moment since the last action, a line for each text.
    pub flashes: String,
    /// With contents: the whole text of a field or label, or the selected row.
    pub text: String,
    /// With contents: the number of its rows.
    pub rows: Option<usize>,
    /// With contents: a line for each row, with ` | ` between the cells. Past two million
    /// characters, this and `text` end in a line with a digest of the rest.
    pub cells: String,
    /// For a label, the caption with which it was first seen.
    #[serde(skip)]
    pub first_caption: String,
    /// For a window, its left and top on the screen.
    pub origin: [i32; 2],
    pub disabled: bool,
    /// Under a glass pane that swallows the mouse.
    pub covered: bool,
    /// For a link, that it was out of sight earlier in this launch.
    pub was_hidden: bool,
    /// It is a control inside a widget, or in one. It has no part in the name of any other node.
    pub inner: bool,
    /// It is on a tab itself, and so shows whether or not that is selected.
    pub on_tab: bool,
    /// The app does not listen to it, so a rip leaves it out.
    pub only_for_tests: bool,
    /// Why a rip cannot give it all the input that it takes.
    pub unoperated: String,
    /// It has no rows.
    pub empty: bool,
    /// It is a password field.
    pub secret: bool,
    pub selected: bool,
    /// The identity of its tabbed pane or button group.
    pub set: Option<u32>,
    /// For a menu or popup, that its items show.
    pub open: bool,
    /// For a menu, that the app may change its items as it opens.
    pub dynamic: bool,
    /// For a menu, the captions of the items that it holds and does not show.
    pub invisible_items: Vec<String>,
    /// The names of the widgets in it that have no size, and so no node.
    pub sizeless: Vec<String>,
    pub modal: bool,
    /// For a window, the identity of the modal dialog in front of it.
    pub blocker: Option<u32>,
    pub message_box: bool,
    /// For a message box, that it has the icon of an error.
    pub error_box: bool,
}
