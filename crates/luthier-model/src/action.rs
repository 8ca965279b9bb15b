//! What a person can do with a widget. docs/protocol.md lists the same actions.

use std::fmt;

use serde::Deserialize;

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
    /// Replaces a field's text.
    Type "type",
    /// Presses Enter in a field.
    Enter "enter",
    /// Selects a row.
    Select "select",
    /// Edits a table's cell.
    Edit "edit",
    /// Clicks the header of a table's column.
    Sort "sort",
    /// Sets a slider or a spinner.
    Set "set",
    /// Fills in a file or colour chooser.
    Choose "choose",
    /// Presses a key that the app binds, and that is an event of its own.
    Press "press",
    /// Drags within a custom component.
    Drag "drag",
    /// Drags a widget onto another, whose address is the value.
    Drop "drop",
    /// Asks a window to close.
    Close "close",
    /// Presses any key in a window. The key is the value.
    Key "key",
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
