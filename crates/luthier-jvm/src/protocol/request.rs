//! The host's requests. Each is a type that knows its words and the type of its reply.

use std::path::PathBuf;

use luthier_drive::{Contents, Entries, Query, Remains};
use luthier_model::Action;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::Startup;

pub trait Request {
    /// The first word of its line.
    const NAME: &str;
    type Reply: DeserializeOwned;

    fn arguments(&self) -> Vec<String>;

    /// Without the line break.
    fn line(&self) -> String {
        let mut line = Self::NAME.to_owned();
        for word in self.arguments() {
            line.push(' ');
            line.extend(form_urlencoded::byte_serialize(word.as_bytes()));
        }
        line
    }
}

/// A reply that says only that the request was carried out.
pub type Acknowledged = IgnoredAny;

/// For a request that the agent takes at once, and does not reply to.
#[derive(Deserialize)]
pub enum NoReply {}

#[derive(Clone, Copy)]
pub enum FootprintExtent {
    Alone,
    WithAnInventory,
}

/// Each entry is a name, a type whose fields are the arguments in their order, and a reply.
macro_rules! requests {
    ($($(#[$doc:meta])* $name:literal $request:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*) => {
        $(
            $(#[$doc])*
            pub struct $request {
                $(pub $field: $type,)*
            }

            impl Request for $request {
                const NAME: &str = $name;
                type Reply = $reply;

                fn arguments(&self) -> Vec<String> {
                    let fields: &[Vec<String>] = &[$(self.$field.words()),*];
                    fields.concat()
                }
            }
        )*

        #[cfg(test)]
        pub(super) const NAMES: &[&str] = &[$($name),*];
    };
}

requests! {
    /// The reply is the further work that turned out to be endless.
    "settle" Settle { endless_work: Vec<String> } -> Vec<String>;
    "hurry" Hurry {} -> Acknowledged;
    /// The reply has the names of the buttons that came and went during the last settling.
    "passing-controls" PassingControls {} -> Vec<String>;
    "await-control" AwaitControl { names: Vec<String> } -> Acknowledged;
    "mark-tasks" MarkTasks {} -> Acknowledged;
    /// The reply says whether there were any.
    "await-tasks" AwaitTasks {} -> bool;
    "snapshot" Snapshot { contents: Contents } -> luthier_drive::Snapshot;
    "perform" Perform { node: usize, action: Action, value: Option<String> } -> Acknowledged;
    /// The reply is what the last widget holds, if that is not the value that it was given.
    "read-back" ReadBack {} -> Option<String>;
    "dismiss" DismissMenus {} -> Acknowledged;
    "flick" FlickThrough { menus: Vec<usize> } -> Acknowledged;
    "choices" Choices { node: usize } -> Vec<String>;
    /// Each entry of the reply has five numbers, or none.
    "areas" Areas {} -> Vec<Vec<i32>>;
    "point" Point { node: usize, pixel: Vec<usize> } -> luthier_drive::Hit;
    "traits" Traits { node: usize } -> luthier_model::Traits;
    "constants" Constants { node: usize } -> luthier_drive::Constants;
    "enabling" Enabling { node: usize } -> luthier_drive::Enabling;
    /// Each entry of the reply is a class, and the numbers of its blocks.
    "reached" Reached {} -> Vec<String>;
    /// There is no reply if the JVM ends first.
    "read" Read { node: usize, query: Query } -> Option<Entries>;
    "clipboard" ReadClipboard {} -> Option<Entries>;
    "call" Call { code: String, class_path: String } -> Option<String>;
    "driver" AddDriver { class: String, class_path: PathBuf } -> Acknowledged;
    "record" Record {} -> Acknowledged;
    "coverage" WriteCoverage {} -> Acknowledged;
    "recipe" DescribeStartup {} -> Startup;
    "stop" StopApp { remains: Remains } -> Acknowledged;
    "start" StartApp {} -> Acknowledged;
    /// The answer is a [`super::Message::Threads`].
    "threads" DumpThreads {} -> NoReply;
    /// The area is its left, top, width and height. The answer is a [`super::Message::Picture`].
    "picture" Paint { area: Vec<usize> } -> NoReply;
    /// The answer is a [`super::Message::Written`].
    "footprint" WriteFootprint { extent: FootprintExtent } -> NoReply;
    /// Follows a [`super::Message::Pointer`].
    "done" PointerPlaced {} -> NoReply;
}

/// A field of a request, as the words that it adds to the line.
trait Argument {
    fn words(&self) -> Vec<String>;
}

impl Argument for usize {
    fn words(&self) -> Vec<String> {
        vec![self.to_string()]
    }
}

impl Argument for String {
    fn words(&self) -> Vec<String> {
        vec![self.clone()]
    }
}

impl Argument for PathBuf {
    fn words(&self) -> Vec<String> {
        vec![self.to_string_lossy().into_owned()]
    }
}

impl Argument for Action {
    fn words(&self) -> Vec<String> {
        vec![self.name().to_owned()]
    }
}

impl Argument for Query {
    fn words(&self) -> Vec<String> {
        let names = [self.aspect.name(), self.portion.name()].map(str::to_owned);
        names.into_iter().chain(self.which.clone()).collect()
    }
}

impl Argument for FootprintExtent {
    fn words(&self) -> Vec<String> {
        match self {
            Self::Alone => vec![],
            Self::WithAnInventory => vec!["inventory".into()],
        }
    }
}

impl Argument for Remains {
    fn words(&self) -> Vec<String> {
        match self {
            Self::Tolerated => vec![],
            Self::Refused => vec!["wholly".into()],
        }
    }
}

impl Argument for Contents {
    fn words(&self) -> Vec<String> {
        match self {
            Contents::None => vec![],
            Contents::FirstRows => vec!["contents".into()],
            Contents::Whole => vec!["contents".into(), "all-rows".into()],
        }
    }
}

impl<T: Argument> Argument for Option<T> {
    fn words(&self) -> Vec<String> {
        self.iter().flat_map(T::words).collect()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn words(&self) -> Vec<String> {
        self.iter().flat_map(T::words).collect()
    }
}
