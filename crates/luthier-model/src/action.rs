//! What a person can do with a widget. docs/protocol.md lists the same actions.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

macro_rules! actions {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        /// The `@action` of an address, and what a widget offers.
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
        #[serde(from = "String")]
        pub enum Action {
            $($(#[$doc])* $variant,)*
            /// Any other word. An address with one is well formed, and so blocks on a live GUI.
            Unknown(String),
        }

        impl Action {
            /// All but [`Action::Unknown`].
            pub const KNOWN: &[Self] = &[$(Self::$variant,)*];

            /// Its word in an address and in the agent's protocol.
            pub fn name(&self) -> &str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::Unknown(name) => name,
                }
            }
        }
    };
}

actions! {
    Click "click",
    DoubleClick "double-click",
    RightClick "right-click",
    MiddleClick "middle-click",
    CtrlClick "ctrl-click",
    ShiftClick "shift-click",
    AltClick "alt-click",
    /// Rests the pointer on a widget.
    Hover "hover",
    /// Turns the mouse wheel.
    Wheel "wheel",
    /// Replaces a field's text.
    Type "type",
    /// Presses Enter in a field.
    Enter "enter",
    /// Types at the caret.
    TypeMore "type-more",
    /// Puts a text in at the caret as it is, with no key that an editor could add to.
    Insert "insert",
    /// Places the caret.
    Caret "caret",
    /// Selects a row, or a part of a text.
    Select "select",
    /// Selects some rows and no others.
    SelectSeveral "select-several",
    /// Shows the children of a tree's node.
    Expand "expand",
    Collapse "collapse",
    /// Edits a table's cell or a tree's node.
    Edit "edit",
    /// Clicks the header of a table's column.
    Sort "sort",
    /// Sets a slider, spinner, divider or scroll bar, a column's width, or a text exactly.
    Set "set",
    /// Fills in a file or colour chooser.
    Choose "choose",
    /// Presses a key that the app binds, and that is an event of its own.
    Press "press",
    /// Drags within a widget.
    Drag "drag",
    /// Drags a widget onto another, whose address is the value.
    Drop "drop",
    /// Asks a window to close.
    Close "close",
    /// Presses any key in a window or widget. The key is the value.
    Key "key",
    /// Gives a widget the keyboard focus.
    Focus "focus",
    Move "move",
    Resize "resize",
    Maximize "maximize",
    Minimize "minimize",
    Restore "restore",
}

impl Action {
    /// Whether the mouse can do it at any point of any widget.
    pub fn is_a_gesture(&self) -> bool {
        use Action::*;
        let is_modified = matches!(self, MiddleClick | CtrlClick | ShiftClick | AltClick);
        is_modified
            || matches!(self, Click | DoubleClick | RightClick | Hover | Wheel | Drag | Drop)
    }

    /// Whether it changes a window's place or size.
    pub fn arranges(&self) -> bool {
        use Action::*;
        matches!(self, Move | Resize | Maximize | Minimize | Restore)
    }
}

impl From<&str> for Action {
    fn from(name: &str) -> Self {
        let known = Self::KNOWN.iter().find(|action| action.name() == name);
        known.cloned().unwrap_or_else(|| Self::Unknown(name.to_owned()))
    }
}

impl From<String> for Action {
    fn from(name: String) -> Self {
        name.as_str().into()
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
