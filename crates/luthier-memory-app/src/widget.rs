//! The windows and widgets that a test declares.

use std::rc::Rc;

use luthier_drive::{Node, Role};
use luthier_model::{Action, Traits};

use crate::Gui;

pub(crate) type Handler = Rc<dyn Fn(&mut Gui)>;

/// A window or a widget, with all that it holds. Handlers refer to it by the caption or label that
/// it was declared with, whatever it shows later.
#[derive(Clone, Default)]
pub struct Widget {
    pub(crate) name: String,
    /// What a snapshot says of it, but for its place in the tree and its contents.
    pub(crate) node: Node,
    pub(crate) children: Vec<Widget>,
    pub(crate) handler: Option<Handler>,
    pub(crate) traits: Traits,
    pub(crate) is_hidden: bool,
    pub(crate) rows: Vec<String>,
    pub(crate) selected_row: Option<usize>,
    pub(crate) accepts: Option<fn(&str) -> bool>,
}

/// A window that ends the app when it is closed.
pub fn frame(title: &str, children: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::new(Role::Frame, title).containing(children).does(|gui| gui.exit(0))
}

/// A modal window.
pub fn dialog(title: &str, children: impl IntoIterator<Item = Widget>) -> Widget {
    let mut dialog = Widget::new(Role::Dialog, title).containing(children).does(Gui::close);
    dialog.node.modal = true;
    dialog
}

/// A message box with an OK button.
pub fn message(title: &str, text: &str) -> Widget {
    let mut message = dialog(title, [label(text), button("OK").does(Gui::close)]);
    message.node.message_box = true;
    message
}

/// A message box with the icon of an error.
pub fn error_message(title: &str, text: &str) -> Widget {
    let mut message = message(title, text);
    message.node.error_box = true;
    message
}

/// A menu, or a submenu if it is inside another.
pub fn menu(caption: &str, items: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::new(Role::Menu, caption).containing(items)
}

/// A tab with its page. Of the tabs in one container, the first is selected.
pub fn tab(title: &str, page: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::new(Role::Tab, title).containing(page)
}

/// A panel with a title.
pub fn group(title: &str, children: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::new(Role::Group, title).containing(children)
}

/// Until it is given another handler, it notes its caption in the journal.
pub fn button(caption: &str) -> Widget {
    Widget::new(Role::Button, caption).notes(caption)
}

/// The same in a menu.
pub fn item(caption: &str) -> Widget {
    Widget::new(Role::MenuItem, caption).notes(caption)
}

/// A button that notes its caption in the journal and closes its window.
pub fn closer(caption: &str) -> Widget {
    let line = caption.to_owned();
    button(caption).does(move |gui| {
        gui.note(&line);
        gui.close();
    })
}

pub fn check_box(caption: &str) -> Widget {
    Widget::new(Role::CheckBox, caption)
}

pub fn label(text: &str) -> Widget {
    Widget::new(Role::Label, text)
}

/// An empty text field.
pub fn field(label: &str) -> Widget {
    Widget::labelled(Role::Text, label)
}

/// A text that can be read and not edited.
pub fn read_only(label: &str, text: &str) -> Widget {
    Widget::labelled(Role::ReadOnlyText, label).holding(text)
}

/// A list in which nothing is selected.
pub fn list(label: &str, rows: &[&str]) -> Widget {
    let rows = rows.iter().map(|&row| row.to_owned()).collect();
    Widget { rows, ..Widget::labelled(Role::List, label) }
}

/// A combo box in which the first row is selected.
pub fn combo_box(label: &str, rows: &[&str]) -> Widget {
    let mut combo_box = Widget { selected_row: Some(0), ..list(label, rows) };
    combo_box.node.role = Role::ComboBox;
    combo_box
}

fn usual_action(role: Role) -> Option<Action> {
    match role {
        Role::Label | Role::ReadOnlyText | Role::Group => None,
        Role::Frame | Role::Dialog => Some(Action::Close),
        Role::Text => Some(Action::Type),
        Role::List | Role::ComboBox => Some(Action::Select),
        _ => Some(Action::Click),
    }
}

impl Widget {
    fn new(role: Role, caption: &str) -> Self {
        let actions = usual_action(role).into_iter().collect();
        let node = Node { role, actions, caption: caption.into(), ..Node::default() };
        Self { name: caption.into(), node, ..Self::default() }
    }

    fn labelled(role: Role, label: &str) -> Self {
        let mut widget = Self { name: label.into(), ..Self::new(role, "") };
        widget.node.label = label.into();
        widget
    }

    fn containing(mut self, children: impl IntoIterator<Item = Widget>) -> Self {
        self.children.extend(children);
        if let Some(first) = self.children.iter_mut().find(|child| child.node.role == Role::Tab) {
            first.node.selected = true;
        }
        self
    }

    /// Sets what happens once the widget has been clicked, typed into or chosen from. A window's
    /// handler runs in place of closing it.
    pub fn does(self, handler: impl Fn(&mut Gui) + 'static) -> Self {
        Self { handler: Some(Rc::new(handler)), ..self }
    }

    /// Its handler opens a new copy of the window.
    pub fn opens(self, window: Widget) -> Self {
        self.does(move |gui| gui.open(window.clone()))
    }

    /// Its handler notes a line in the journal.
    pub fn notes(self, line: &str) -> Self {
        let line = line.to_owned();
        self.does(move |gui| gui.note(&line))
    }

    /// Gives its handler's code a digest, by which it is recognised in another release.
    pub fn with_code(mut self, digest: &str) -> Self {
        self.traits.handlers = vec!["App$$Lambda".into()];
        self.traits.code = vec![digest.into()];
        self
    }

    /// Sets the text of a field.
    pub fn holding(mut self, text: &str) -> Self {
        self.node.value = text.into();
        self
    }

    /// Makes a field keep its text when it is given one that fails the check.
    pub fn accepting(self, check: fn(&str) -> bool) -> Self {
        Self { accepts: Some(check), ..self }
    }

    pub fn disabled(mut self) -> Self {
        self.node.disabled = true;
        self
    }

    pub fn hidden(self) -> Self {
        Self { is_hidden: true, ..self }
    }

    /// Makes a dialog leave the windows behind it usable.
    pub fn modeless(mut self) -> Self {
        self.node.modal = false;
        self
    }

    /// The first widget that fits, of this one and those inside it.
    pub(crate) fn find(&mut self, fits: &impl Fn(&Widget) -> bool) -> Option<&mut Widget> {
        if fits(self) {
            return Some(self);
        }
        self.children.iter_mut().find_map(|child| child.find(fits))
    }

    /// Visits this widget and then all inside it.
    pub(crate) fn for_each(&mut self, visit: &mut impl FnMut(&mut Widget)) {
        visit(self);
        for child in &mut self.children {
            child.for_each(visit);
        }
    }

    pub(crate) fn is_or_holds(&self, identity: u32) -> bool {
        self.node.identity == identity
            || self.children.iter().any(|child| child.is_or_holds(identity))
    }

    pub(crate) fn has_rows(&self) -> bool {
        matches!(self.node.role, Role::List | Role::ComboBox)
    }

    pub(crate) fn is_text_field(&self) -> bool {
        matches!(self.node.role, Role::Text | Role::ReadOnlyText)
    }

    /// What a person reads in it: its selected row, the text of a field, or else its caption.
    pub(crate) fn text(&self) -> &str {
        if self.has_rows() {
            self.selected_row.map_or("", |row| &self.rows[row])
        } else if self.is_text_field() {
            &self.node.value
        } else {
            &self.node.caption
        }
    }
}
