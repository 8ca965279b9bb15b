//! The kinds of input that a JVM has, and their names in a footprint.

use std::fmt;

use super::places::{Anchor, Place};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dependency {
    /// By the name under which the user sets it.
    Setting(String),
    /// Which variables the environment has.
    NamesOfVariables,
    Variable(String),
    /// That no program of this name is installed.
    NoProgram(String),
    On(Place, Aspect),
    /// The entries with this key in all files of texts, or that there is none.
    Text(String),
}

/// What of a file counts.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Aspect {
    /// Whether it is there, and is a folder.
    Presence,
    Size,
    Content,
    /// The names in a folder or an archive.
    Listing,
    /// All of a file of texts but its entries.
    Frame,
    /// A class's hierarchy, its fields, and which methods it offers.
    Shape,
    PrivateMethods,
    /// By its name and descriptor.
    Method(String),
}

impl Aspect {
    const PLAIN: [(&str, Self); 7] = [
        ("size", Self::Size),
        ("presence", Self::Presence),
        ("content", Self::Content),
        ("listing", Self::Listing),
        ("frame", Self::Frame),
        ("shape", Self::Shape),
        ("private methods", Self::PrivateMethods),
    ];

    fn word(&self) -> &str {
        match self {
            Self::Method(method) => method,
            _ => Self::PLAIN.iter().find(|(_, own)| own == self).map_or("", |(word, _)| word),
        }
    }

    /// A method's word has a parenthesis, and so is none of the others.
    fn of_word(word: &str) -> Self {
        let plain = Self::PLAIN.into_iter().find(|(own, _)| *own == word);
        plain.map_or_else(|| Self::Method(word.to_owned()), |(_, aspect)| aspect)
    }
}

impl Dependency {
    pub fn name(&self) -> Vec<String> {
        let words: Vec<&str> = match self {
            Self::Setting(name) => vec!["setting", name],
            Self::Variable(name) => vec!["variable", name],
            Self::NamesOfVariables => vec!["names of variables"],
            Self::NoProgram(name) => vec!["no program", name],
            Self::Text(key) => vec!["text", key],
            Self::On(Place { anchor, path, entry }, aspect) => {
                [anchor.word(), path, aspect.word()].into_iter().chain(entry.as_deref()).collect()
            }
        };
        words.into_iter().map(str::to_owned).collect()
    }

    pub fn of_name(name: &[String]) -> Option<Self> {
        match name {
            [kind, name] if kind == "setting" => Some(Self::Setting(name.clone())),
            [kind, name] if kind == "variable" => Some(Self::Variable(name.clone())),
            [kind] if kind == "names of variables" => Some(Self::NamesOfVariables),
            [kind, name] if kind == "no program" => Some(Self::NoProgram(name.clone())),
            [kind, key] if kind == "text" => Some(Self::Text(key.clone())),
            [anchor, path, aspect, entry @ ..] => {
                let (anchor, entry) = (Anchor::of_word(anchor)?, entry.first().cloned());
                Some(Self::On(Place { anchor, path: path.clone(), entry }, Aspect::of_word(aspect)))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Dependency {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (place, aspect) = match self {
            Self::Setting(name) => return write!(f, "the setting \"{name}\""),
            Self::Variable(name) => return write!(f, "the environment variable {name}"),
            Self::NamesOfVariables => return write!(f, "the list of the environment's variables"),
            Self::NoProgram(name) => return write!(f, "whether {name} is installed"),
            Self::Text(key) => return write!(f, "the text \"{key}\""),
            Self::On(place, aspect) => (place, aspect),
        };
        let class = place.name().trim_end_matches(".class").replace('/', ".");
        match aspect {
            Aspect::Presence => write!(f, "whether there is {place}"),
            Aspect::Size => write!(f, "the size of {place}"),
            Aspect::Content | Aspect::Frame => write!(f, "{place}"),
            Aspect::Listing => write!(f, "the list of the files in {place}"),
            Aspect::Shape => write!(f, "the hierarchy or a member of the class {class}"),
            Aspect::PrivateMethods => write!(f, "the list of the methods of {class}"),
            Aspect::Method(method) => {
                write!(f, "the method {class}.{}", method.split('(').next().unwrap_or(method))
            }
        }
    }
}
