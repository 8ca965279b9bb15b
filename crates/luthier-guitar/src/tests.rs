//! A folder of GUITAR's `TestCase` files, as tests of an imported model.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use luthier_model::{Event, FileError, Graph, Knowledge, Names, Step, Test, Walker, files};
use roxmltree::Node;

use crate::xml::{Xml, child, children, text, word};

#[derive(Default)]
pub struct Tests {
    pub tests: Vec<Test>,
    /// The name of each test that is not legal in its own graph, with the reason.
    pub illegal: Vec<(String, String)>,
    /// Recorded states, and files that are no tests.
    pub passed_over: Vec<PathBuf>,
}

impl Tests {
    pub fn load(folder: &Path, graph: &Graph) -> Result<Self, FileError> {
        let mut by_id = HashMap::new();
        for event in graph.events() {
            // Some generators wrote a widget's id in place of its event's.
            for id in event.guitar.iter().flat_map(|names| [&names.event, &names.widget]) {
                by_id.entry(id.as_str()).or_insert(event);
            }
        }
        let (mut all, mut names) = (Self::default(), Names::default());
        for path in files::within(folder)? {
            let must_be_one = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("tst"));
            match steps(&path, must_be_one, &by_id) {
                Ok(Some(steps)) => {
                    let inside =
                        path.strip_prefix(folder).ok().filter(|rest| *rest != Path::new(""));
                    let name = inside
                        .or(path.file_name().map(Path::new))
                        .unwrap_or(&path)
                        .with_extension("");
                    all.add(
                        Test {
                            name: names.claim(&name.to_string_lossy()),
                            steps,
                            ..Test::default()
                        },
                        graph,
                    );
                }
                Err(error) if must_be_one => return Err(error),
                _ => all.passed_over.push(path),
            }
        }
        if all.tests.is_empty() {
            return Err(FileError::new(
                folder,
                "holds no tests; expected XML files with the root element <TestCase>",
            ));
        }
        Ok(all)
    }

    fn add(&mut self, mut test: Test, graph: &Graph) {
        let mut walker = Walker::start(graph, test.state(), Knowledge::Flow);
        let fault = (1..).zip(&test.steps).find_map(|(number, Step { event: id, .. })| {
            let walker = walker.as_mut()?;
            let why = match graph.find(id) {
                None => "is not in the graph",
                Some(event) if walker.check(event).is_ok() => {
                    walker.perform(event, None);
                    return None;
                }
                Some(_) if number == 1 => "is not an initial event",
                Some(_) => "does not follow the step before",
            };
            Some(format!("step {number}, \"{id}\", {why}"))
        });
        if let Some(why) = fault {
            test.tags.push("never-legal".to_owned());
            self.illegal.push((test.name.clone(), why));
        }
        self.tests.push(test);
    }
}

/// `None` for a file of states, which has the same root as a test.
fn steps(
    path: &Path,
    must_be_one: bool,
    by_id: &HashMap<&str, &Event>,
) -> Result<Option<Vec<Step>>, FileError> {
    let xml = Xml::read(path)?;
    let document = xml.parse_as("TestCase")?;
    if !must_be_one && document.descendants().any(|node| node.has_tag_name("GUIStructure")) {
        return Ok(None);
    }
    let step = |node: Node| {
        let id = Some(word(node, "EventId")).filter(|id| !id.is_empty());
        let id = id.ok_or_else(|| xml.error(node, "this <Step> has no <EventId>"))?;
        let event = by_id.get(id.as_str());
        let parameter = child(node, "Parameter").map(text);
        let step = Step::new(event.map_or(&id, |event| &event.id));
        Ok(step.with_value(event.map_or(parameter.clone(), |event| value(event, parameter))))
    };
    children(document.root_element(), "Step").map(step).collect::<Result<_, _>>().map(Some)
}

/// GUITAR chooses a row by its index, and an empty parameter means something only to a text field.
fn value(event: &Event, parameter: Option<String>) -> Option<String> {
    let is_text = event.guitar.as_ref().is_some_and(|names| names.action.contains("Text"));
    let parameter = parameter.filter(|text| is_text || !text.is_empty())?;
    match (event.role.as_deref(), parameter.parse::<u32>()) {
        (Some("combo box" | "list"), Ok(index)) => Some(format!("#{}", u64::from(index) + 1)),
        _ => Some(parameter),
    }
}
