//! An XML file within the limits, told apart by its root element.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use indexmap::IndexMap;
use luthier_model::{FileError, files};
use quick_xml::Reader;
use quick_xml::events::Event;
use roxmltree::{Document, Node, ParsingOptions};

const MOST_BYTES: u64 = 64 << 20;
const MOST_NODES: u32 = 6_000_000;
const DEEPEST: usize = 400;

pub struct Xml {
    pub path: PathBuf,
    text: String,
}

/// Each root element, with what it holds and the option that takes it.
const ROOTS: [(&str, &str); 4] = [
    ("EFG", "an event-flow graph, for --efg"),
    ("GUIStructure", "a GUI structure, for --gui"),
    ("TestCase", "a test, whose folder is for --tests"),
    ("Configuration", "a configuration, for --configuration"),
];

fn declared_encoding(bytes: &[u8]) -> Option<Vec<u8>> {
    let Ok(Event::Decl(declaration)) = Reader::from_reader(bytes.trim_ascii_start()).read_event()
    else {
        return None;
    };
    Some(declaration.encoding()?.ok()?.into_owned())
}

impl Xml {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let bytes = files::read_bytes(path, MOST_BYTES)?;
        let label = declared_encoding(&bytes).unwrap_or(b"UTF-8".to_vec());
        let encoding = Encoding::for_label(&label).ok_or_else(|| {
            let label = String::from_utf8_lossy(&label);
            FileError::new(path, format!("declares the unknown encoding {label}; save it as UTF-8"))
        })?;
        // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
        let (text, used, malformed) =
            if encoding.is_ascii_compatible() { encoding } else { UTF_8 }.decode(&bytes);
        if malformed {
            let line = files::line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
            let message = format!("is not {} text; correct its declared encoding", used.name());
            return Err(FileError::new(path, message).at_line(line));
        }
        // The declaration has been heeded, and blank lines before it would make it an error.
        let text = match text.trim_start().starts_with("<?xml ") {
            true => text.replacen("<?xml ", "<?was ", 1),
            false => text.into_owned(),
        };
        Ok(Self { path: path.to_owned(), text })
    }

    /// The parser calls itself for each level, so the depth is measured first.
    fn check_depth(&self) -> Result<(), FileError> {
        let (mut reader, mut depth) = (Reader::from_str(&self.text), 0usize);
        while depth <= DEEPEST {
            match reader.read_event() {
                Ok(Event::Start(_)) => depth += 1,
                Ok(Event::End(_)) => depth = depth.saturating_sub(1),
                Ok(Event::Eof) | Err(_) => return Ok(()),
                Ok(_) => {}
            }
        }
        let line = files::line_at(&self.text, reader.buffer_position() as usize);
        Err(FileError::new(&self.path, format!("is nested deeper than the limit of {DEEPEST}"))
            .at_line(line))
    }

    pub fn parse(&self) -> Result<Document<'_>, FileError> {
        self.check_depth()?;
        let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
        Document::parse_with_options(&self.text, options).map_err(|error| {
            let whole = |message: String| FileError::new(&self.path, message);
            match error {
                _ if self.text.trim().is_empty() => whole("is empty; expected GUITAR's XML".into()),
                roxmltree::Error::DtdDetected => {
                    whole("has a DOCTYPE, which GUITAR never writes; remove it".into())
                }
                roxmltree::Error::NodesLimitReached => {
                    whole(format!("has more than the limit of {MOST_NODES} nodes"))
                }
                roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                    whole("is cut short; copy or write it again".into())
                        .at_line(self.text.lines().count())
                }
                _ => whole(format!("is not well-formed XML: {error}"))
                    .at_line(error.pos().row as usize),
            }
        })
    }

    /// Parses a file that must have this root element.
    pub fn parse_as(&self, root: &str) -> Result<Document<'_>, FileError> {
        let document = self.parse()?;
        let found = document.root_element();
        let name = found.tag_name().name();
        let message = match ROOTS.iter().find(|(known, _)| *known == name) {
            _ if matches!(name, "EFG" | "GUIStructure") && found.descendants().filter(Node::is_element).count() <= 3 => {
                "is empty, as GUITAR leaves it when a rip fails; rip the app with `luthier rip` instead".to_owned()
            }
            _ if name == root => return Ok(document),
            Some((_, what)) => format!("has the root element <{name}> and not <{root}>: it is {what}"),
            None => format!("has the root element <{name}>; expected GUITAR's <{root}>"),
        };
        Err(self.error(found, message))
    }

    pub fn error(&self, node: Node, message: impl Display) -> FileError {
        FileError::new(&self.path, message).at_line(files::line_at(&self.text, node.range().start))
    }
}

pub fn children<'a, 'x>(
    node: Node<'a, 'x>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

pub fn child<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> Option<Node<'a, 'x>> {
    children(node, name).next()
}

/// An element's text, even if a comment lies in it.
pub fn text(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|part| part.text()).collect()
}

/// The text of a child, with its spaces made single. Empty if there is no such child.
pub fn word(node: Node, name: &'static str) -> String {
    child(node, name).map_or(String::new(), |child| tidy(&text(child)))
}

pub fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The values of an element's `Attributes`, by their names.
#[derive(Default)]
pub struct Properties(IndexMap<String, Vec<String>>);

impl Properties {
    pub fn of(owner: Node) -> Self {
        let all = children(owner, "Attributes").flat_map(|bag| children(bag, "Property"));
        Self(
            all.map(|one| (word(one, "Name"), children(one, "Value").map(text).collect()))
                .collect(),
        )
    }

    pub fn all(&self, name: &str) -> &[String] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn get(&self, name: &str) -> String {
        self.all(name).first().map_or(String::new(), |value| tidy(value))
    }

    /// Files from 2010 keep a window's title as its `ID`.
    pub fn title(&self) -> String {
        self.get(if self.0.contains_key("Title") { "Title" } else { "ID" })
    }
}
