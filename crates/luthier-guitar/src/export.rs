//! Writes a model and its tests in GUITAR's formats.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use luthier_model::{
    DEFAULT_STATE, Event, EventIx, FileError, Graph, Guitar, Kind, MAIN_WINDOW, Suite, files,
};
use quick_xml::events::{BytesDecl, BytesText, Event as XmlEvent};

use crate::gui::{OWN_ID, OWN_KIND};

type Writer<'a> = quick_xml::Writer<&'a mut dyn Write>;

const HANDLERS: &str = "edu.umd.cs.guitar.event.";

struct Export<'g> {
    graph: &'g Graph,
    names: Vec<Guitar>,
    /// The events of each window, menu and tab.
    windows: IndexMap<&'g str, Vec<EventIx>>,
    inside: IndexMap<EventIx, Vec<EventIx>>,
}

/// Writes `model.GUI`, `model.EFG` and a file in `tests/` for each test, and returns the first two.
pub fn export(
    graph: &Graph,
    suite: Option<&Suite>,
    folder: &Path,
) -> Result<[PathBuf; 2], FileError> {
    let export = Export::new(graph);
    let mut tests = Vec::new();
    for (suite, (position, test)) in
        suite.into_iter().flat_map(|s| s.tests.iter().enumerate().map(move |t| (s, t)))
    {
        let lacks = |id: &str| {
            suite.error(position, format!("the model has no \"{id}\"; repair the suite first"))
        };
        let steps = test
            .steps
            .iter()
            .map(|s| Ok((graph.resolve(&s.event).ok_or_else(|| lacks(&s.event))?, s.value())));
        tests.push(steps.collect::<Result<Vec<_>, FileError>>()?);
    }
    let [gui, efg] = ["model.GUI", "model.EFG"].map(|name| folder.join(name));
    save(&gui, "GUIStructure", |out| {
        export.windows.iter().try_for_each(|(name, own)| export.window(out, name, own))
    })?;
    save(&efg, "EFG", |out| export.efg(out))?;
    let width = tests.len().to_string().len();
    for (number, steps) in (1..).zip(&tests) {
        save(&folder.join(format!("tests/t_{number:0width$}.tst")), "TestCase", |out| {
            export.test(out, steps)
        })?;
    }
    Ok([gui, efg])
}

fn save(
    path: &Path,
    root: &str,
    content: impl FnOnce(&mut Writer) -> io::Result<()>,
) -> Result<(), FileError> {
    files::write_atomically(path, |file| {
        let mut out = Writer::new_with_indent(file, b' ', 4);
        out.write_event(XmlEvent::Decl(BytesDecl::new("1.0", Some("UTF-8"), Some("yes"))))?;
        element(&mut out, root, content)?;
        writeln!(out.into_inner())
    })
}

fn element<'a>(
    out: &mut Writer<'a>,
    name: &str,
    content: impl FnOnce(&mut Writer<'a>) -> io::Result<()>,
) -> io::Result<()> {
    out.create_element(name).write_inner_content(content).map(drop)
}

/// XML has no way to write most control characters.
fn leaf(out: &mut Writer, name: &str, text: &str) -> io::Result<()> {
    let is_forbidden = |c: char| {
        (c < ' ' && !matches!(c, '\t' | '\n' | '\r')) || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    let text = text.replace(is_forbidden, "\u{fffd}");
    out.create_element(name).write_text_content(BytesText::new(&text)).map(drop)
}

/// Properties with no value are left out.
fn attributes(out: &mut Writer, properties: &[(&str, Vec<&str>)]) -> io::Result<()> {
    let mut given =
        properties.iter().filter(|(_, values)| values.iter().any(|value| !value.is_empty()));
    element(out, "Attributes", |out| {
        given.try_for_each(|(name, values)| {
            element(out, "Property", |out| {
                leaf(out, "Name", name)?;
                values.iter().try_for_each(|value| leaf(out, "Value", value))
            })
        })
    })
}

impl<'g> Export<'g> {
    fn new(graph: &'g Graph) -> Self {
        let events = graph.events();
        // What an import kept is used again, unless some of it is missing or collides.
        let mut ids = HashSet::new();
        let mut is_new = |id: &'g String| !id.is_empty() && ids.insert(id);
        let are_kept = events
            .iter()
            .all(|e| e.guitar.as_ref().is_some_and(|g| is_new(&g.event) && is_new(&g.widget)));
        let name = |(number, event): (usize, &Event)| {
            let handler = match event.role.as_deref() {
                Some("text" | "file") => "JFCEditableTextHandler",
                Some("tab") => "JFCSelectFromParent",
                Some("list" | "table" | "tree") => "JFCSelectionHandler",
                _ => "JFCActionHandler",
            };
            let action =
                event.guitar.as_ref().map_or(format!("{HANDLERS}{handler}"), |g| g.action.clone());
            let own = Guitar { event: format!("e{number}"), widget: format!("w{number}"), action };
            event.guitar.clone().filter(|_| are_kept).unwrap_or(own)
        };
        let (mut windows, mut inside) =
            (IndexMap::<_, Vec<_>>::new(), IndexMap::<_, Vec<_>>::new());
        let mut depths = vec![0; events.len()];
        for (ix, event) in events.iter().enumerate() {
            let holder = event.menu.as_ref().or(event.tab.as_ref()).and_then(|id| graph.find(id));
            match holder.filter(|&holder| holder < ix && depths[holder] < 64) {
                Some(holder) => {
                    depths[ix] = depths[holder] + 1;
                    inside.entry(holder).or_default().push(ix);
                }
                None => windows
                    .entry(event.window.as_deref().unwrap_or(MAIN_WINDOW))
                    .or_default()
                    .push(ix),
            }
        }
        Self { graph, names: (1..).zip(events).map(name).collect(), windows, inside }
    }

    fn title(&self, window: &'g str) -> &'g str {
        let known = self.graph.model().windows.get(window).map(|window| window.title.as_str());
        known.filter(|title| !title.is_empty()).unwrap_or(window)
    }

    fn window(&self, out: &mut Writer, name: &'g str, events: &[EventIx]) -> io::Result<()> {
        let model = self.graph.model();
        let mut opened = model.events.iter().flat_map(|event| &event.effect.opens);
        let modal = opened.any(|opened| opened.window == name && opened.modal).to_string();
        let mut at_start = model.launches.values().flat_map(|launch| &launch.opens);
        let root =
            (name == MAIN_WINDOW || at_start.any(|opened| opened.window == name)).to_string();
        let properties = [
            ("Title", vec![self.title(name)]),
            ("Modal", vec![&modal]),
            ("Rootwindow", vec![&root]),
        ];
        element(out, "GUI", |out| {
            element(out, "Window", |out| attributes(out, &properties))?;
            element(out, "Container", |out| {
                element(out, "Contents", |out| {
                    element(out, "Container", |out| {
                        attributes(out, &properties[..1])?;
                        self.contents(out, events)
                    })
                })
            })
        })
    }

    fn contents(&self, out: &mut Writer, events: &[EventIx]) -> io::Result<()> {
        element(out, "Contents", |out| events.iter().try_for_each(|&event| self.widget(out, event)))
    }

    fn widget(&self, out: &mut Writer, ix: EventIx) -> io::Result<()> {
        let (event, names) = (&self.graph.events()[ix], &self.names[ix]);
        let kind = format!("{:?}", event.kind);
        let is_terminal = matches!(event.kind, Kind::Closes | Kind::Exits);
        let properties = [
            ("ID", vec![&*names.widget]),
            ("Class", vec![&event.traits.class]),
            ("Type", vec![if is_terminal { "TERMINAL" } else { "SYSTEM INTERACTION" }]),
            ("ReplayableAction", vec![&names.action]),
            ("Title", vec![event.label.as_ref().unwrap_or(&event.id)]),
            ("Icon", vec![&event.traits.icon]),
            ("ActionListeners", event.traits.handlers.iter().map(String::as_str).collect()),
            (
                "Invokelist",
                event.effect.opens.iter().map(|opened| self.title(&opened.window)).collect(),
            ),
            (OWN_ID, vec![&event.id]),
            (OWN_KIND, vec![&kind]),
        ];
        let inside = self.inside.get(&ix);
        element(out, if inside.is_some() { "Container" } else { "Widget" }, |out| {
            attributes(out, &properties)?;
            inside.map_or(Ok(()), |events| self.contents(out, events))
        })
    }

    fn efg(&self, out: &mut Writer) -> io::Result<()> {
        let events = self.graph.events();
        let is_initial =
            |ix: EventIx| self.graph.starts(DEFAULT_STATE).is_some_and(|starts| starts[ix]);
        element(out, "Events", |out| {
            events.iter().zip(&self.names).enumerate().try_for_each(|(ix, (event, names))| {
                // GUITAR itself spells these without the T.
                let kind = match event.kind {
                    Kind::Reveals => "EXPAND",
                    Kind::Closes | Kind::Exits => "TERMINAL",
                    Kind::Opens if event.effect.opens.iter().any(|opened| opened.modal) => {
                        "RESTRICED FOCUS"
                    }
                    Kind::Opens => "UNRESTRICED FOCUS",
                    Kind::Acts => "SYSTEM INTERACTION",
                };
                let initial = is_initial(ix).to_string();
                let parts = [
                    ("EventId", &*names.event),
                    ("WidgetId", &names.widget),
                    ("Type", kind),
                    ("Initial", &initial),
                    ("Action", &names.action),
                ];
                element(out, "Event", |out| {
                    parts.iter().try_for_each(|(name, text)| leaf(out, name, text))
                })
            })
        })?;
        // GUITAR builds its ways from the 2s alone, so each event gets one on a shortest way to it.
        let mut reached_by = IndexMap::<EventIx, Option<EventIx>>::new();
        reached_by.extend((0..events.len()).filter(|&ix| is_initial(ix)).map(|ix| (ix, None)));
        for position in 0.. {
            let Some((&from, _)) = reached_by.get_index(position) else { break };
            for to in self.graph.follows(from).ones() {
                reached_by.entry(to).or_insert(Some(from));
            }
        }
        let cell = |from: EventIx, to: EventIx| match self.graph.follows(from)[to] {
            true if reached_by.get(&to) == Some(&Some(from)) => "2",
            true => "1",
            false => "0",
        };
        let row = |out: &mut Writer, from| {
            (0..events.len()).try_for_each(|to| leaf(out, "E", cell(from, to)))
        };
        element(out, "EventGraph", |out| {
            (0..events.len()).try_for_each(|from| element(out, "Row", |out| row(out, from)))
        })
    }

    fn test(&self, out: &mut Writer, steps: &[(EventIx, Option<&str>)]) -> io::Result<()> {
        steps.iter().enumerate().try_for_each(|(position, &(event, value))| {
            let reaches =
                position + 1 < steps.len() && !self.graph.events()[event].kind.interacts();
            element(out, "Step", |out| {
                leaf(out, "EventId", &self.names[event].event)?;
                leaf(out, "ReachingStep", &reaches.to_string())?;
                value.map_or(Ok(()), |value| leaf(out, "Parameter", value))
            })
        })
    }
}
