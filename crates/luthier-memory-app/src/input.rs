//! What an action does to a widget before its handler runs. This is Swing's part in a real app.

use luthier_drive::Role;

use crate::{Gui, Widget};

/// What is typed for a step that gives no text.
const SAMPLE_TEXT: &str = "1";

/// How a widget took an action.
pub(crate) enum Reaction {
    Taken,
    /// It was in that state already, so nothing was clicked.
    NothingToDo,
    /// It refused the value, and holds this.
    Kept(String),
}

impl Gui {
    /// Performs a widget's usual action, or says why that cannot be done.
    pub(crate) fn operate(
        &mut self,
        identity: u32,
        value: Option<&str>,
    ) -> Result<Reaction, String> {
        let widget = self.find(|widget| widget.node.identity == identity);
        let widget = widget.ok_or("its window has just been closed")?;
        let reaction = match widget.node.role {
            Role::Text => widget.type_text(value.unwrap_or(SAMPLE_TEXT)),
            Role::CheckBox => widget.switch(value),
            Role::List | Role::ComboBox => widget.select_row(value)?,
            _ => Reaction::Taken,
        };
        let (role, handler) = (widget.node.role, widget.handler.clone());
        match role {
            Role::Menu => self.open_menu(identity),
            _ => self.close_menus(),
        }
        if role == Role::Tab {
            self.select_tab(identity);
        }
        self.source = identity;
        if let (Reaction::Taken, Some(handler)) = (&reaction, handler) {
            handler(self);
        }
        Ok(reaction)
    }

    pub(crate) fn close_menus(&mut self) {
        for window in &mut self.windows {
            window.for_each(&mut |widget| widget.node.open = false);
        }
    }

    /// Opens a menu and those around it, and closes all others.
    fn open_menu(&mut self, identity: u32) {
        for window in &mut self.windows {
            window.for_each(&mut |widget| {
                widget.node.open = widget.node.role == Role::Menu && widget.is_or_holds(identity);
            });
        }
    }

    fn select_tab(&mut self, identity: u32) {
        let is_the_tab = |widget: &Widget| widget.node.identity == identity;
        let pane = self.find(|widget| widget.children.iter().any(is_the_tab));
        let pane = pane.expect("a tab is in a container");
        for tab in pane.children.iter_mut().filter(|child| child.node.role == Role::Tab) {
            tab.node.selected = is_the_tab(tab);
        }
    }
}

impl Widget {
    fn type_text(&mut self, text: &str) -> Reaction {
        if self.accepts.is_some_and(|accepts| !accepts(text)) {
            return Reaction::Kept(self.node.value.clone());
        }
        self.node.value = text.into();
        Reaction::Taken
    }

    /// The value is `true` or `false`. Without one, the state is reversed.
    fn switch(&mut self, value: Option<&str>) -> Reaction {
        if value.and_then(|value| value.parse().ok()) == Some(self.node.selected) {
            return Reaction::NothingToDo;
        }
        self.node.selected = !self.node.selected;
        Reaction::Taken
    }

    /// The value is the text of a row. Without one, the first row that is not selected is meant.
    fn select_row(&mut self, value: Option<&str>) -> Result<Reaction, String> {
        let row = match value {
            Some(text) => self.rows.iter().position(|row| row == text).ok_or_else(|| {
                format!("it has no \"{text}\", only \"{}\"", self.rows.join("\", \""))
            })?,
            None if self.selected_row == Some(0) && self.rows.len() > 1 => 1,
            None => 0,
        };
        self.selected_row = Some(row);
        Ok(Reaction::Taken)
    }
}
