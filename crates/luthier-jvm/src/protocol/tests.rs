//! Holds the host to docs/protocol.md: nothing on that page is missing here, and nothing is extra.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use luthier_drive::{Aspect, Contents, Fault, Input, InputKind, Node, Portion, Query, Role};
use luthier_model::Action;
use serde::de::{self, DeserializeOwned, Visitor};
use serde_json::Value;

use super::request::{self, Request};
use super::{Hello, Message};

const PAGE: &str = include_str!("../../../../docs/protocol.md");

/// The rows of the table under a heading: the other cells of each, by its first.
fn table(heading: &str) -> BTreeMap<&'static str, Vec<&'static str>> {
    let (_, rest) = PAGE.split_once(&format!("\n## {heading}\n")).expect(heading);
    let section = rest.split("\n## ").next().unwrap();
    let mut rows = BTreeMap::new();
    for line in section.lines().filter(|line| line.starts_with("| `")) {
        let mut cells = line.split('|').skip(1).map(|cell| cell.trim().trim_matches('`'));
        let name = cells.next().unwrap();
        assert!(rows.insert(name, cells.collect()).is_none(), "{name} is listed twice");
    }
    rows
}

fn documented(heading: &str) -> BTreeSet<&'static str> {
    table(heading).into_keys().collect()
}

/// The names of the fields or variants that serde reads for a type.
fn names_in<T: DeserializeOwned>() -> BTreeSet<&'static str> {
    let mut names = BTreeSet::new();
    let _ = T::deserialize(NameCollector(&mut names));
    names
}

struct NameCollector<'a>(&'a mut BTreeSet<&'static str>);

impl<'de> de::Deserializer<'de> for NameCollector<'_> {
    type Error = de::value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(de::Error::custom("there is nothing to read"))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        self.0.extend(fields);
        self.deserialize_any(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        self.deserialize_struct(name, variants, visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

fn read<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).unwrap_or_else(|why| panic!("{json}: {why}"))
}

/// Checks a request against the example in its row, and returns its name.
fn check<R: Request>(request: R) -> &'static str {
    let row = &table("Requests")[R::NAME];
    let (line, reply) = (row[0], row[1]);
    assert_eq!(request.line(), line);
    if std::any::type_name::<R::Reply>() == std::any::type_name::<request::NoReply>() {
        assert_eq!(reply, "", "{line}");
    } else {
        read::<R::Reply>(reply);
    }
    R::NAME
}

#[test]
fn each_request_is_written_and_its_reply_read_as_the_page_shows() {
    use request::*;
    let which = Some("Milk | Price".into());
    let query = Query { aspect: Aspect::Text, portion: Portion::Cell, which };
    let checked = BTreeSet::from([
        check(Settle { endless_work: vec!["app.Clock/1000/repeats".into()] }),
        check(Hurry {}),
        check(PassingControls {}),
        check(AwaitControl { names: vec!["Cancel".into()] }),
        check(MarkTasks {}),
        check(AwaitTasks {}),
        check(Snapshot { contents: Contents::Whole }),
        check(Perform { node: 7, action: Action::Type, value: Some("two words".into()) }),
        check(ReadBack {}),
        check(DismissMenus {}),
        check(FlickThrough { menus: vec![2, 9] }),
        check(Choices { node: 7 }),
        check(Areas {}),
        check(Point { node: 7, pixel: vec![120, 80] }),
        check(Traits { node: 7 }),
        check(Constants { node: 7 }),
        check(Enabling { node: 7 }),
        check(Reached {}),
        check(Read { node: 7, query }),
        check(ReadClipboard {}),
        check(Call { code: "rO0AB".into(), class_path: "/app/tests".into() }),
        check(AddDriver { class: "KeypadDriver".into(), class_path: "/app/drivers".into() }),
        check(Record {}),
        check(WriteCoverage {}),
        check(DescribeStartup {}),
        check(StopApp { remains: luthier_drive::Remains::Refused }),
        check(StartApp {}),
        check(DumpThreads {}),
        check(Paint { area: vec![10, 20, 300, 200] }),
        check(WriteFootprint { extent: FootprintExtent::WithAnInventory }),
        check(PointerPlaced {}),
    ]);
    assert_eq!(checked, documented("Requests"));
    assert_eq!(checked, NAMES.iter().copied().collect());
}

#[test]
fn an_empty_value_is_a_word_and_no_value_is_none() {
    let typing = |value| request::Perform { node: 7, action: Action::Type, value }.line();
    assert_eq!(typing(Some(String::new())), "perform 7 type ");
    assert_eq!(typing(None), "perform 7 type");
}

#[test]
fn the_messages_are_those_of_the_page_and_each_example_is_read() {
    assert_eq!(names_in::<Message>(), documented("Messages"));
    for (name, row) in table("Messages") {
        assert!(read::<Value>(row[0]).get(name).is_some(), "{name} has another's example");
        read::<Message>(row[0]);
    }
}

#[test]
fn the_examples_of_hello_and_fault_show_every_field() {
    for (name, fields) in [("hello", names_in::<Hello>()), ("fault", names_in::<Fault>())] {
        let example: Value = read(table("Messages")[name][0]);
        let shown = example[name].as_object().unwrap().keys().map(String::as_str);
        assert_eq!(BTreeSet::from_iter(shown), fields);
    }
}

#[test]
fn the_actions_are_those_of_the_page() {
    assert_eq!(BTreeSet::from_iter(Action::KNOWN.iter().map(Action::name)), documented("Actions"));
}

#[test]
fn the_aspects_are_those_of_the_page() {
    assert_eq!(BTreeSet::from_iter(Aspect::ALL.iter().map(|a| a.name())), documented("Aspects"));
}

#[test]
fn the_roles_are_those_of_the_page() {
    assert_eq!(names_in::<Role>(), documented("Roles"));
}

fn check_fields<T: DeserializeOwned + Debug + Default>(heading: &str) {
    assert_eq!(names_in::<T>(), documented(heading));
    for (name, row) in table(heading) {
        let with_field: T = read(&format!(r#"{{"{name}":{}}}"#, row[0]));
        assert_ne!(format!("{with_field:?}"), format!("{:?}", T::default()), "{name} is dropped");
    }
}

#[test]
fn the_fields_of_a_node_are_those_of_the_page() {
    check_fields::<Node>("Node fields");
}

#[test]
fn the_fields_of_an_input_are_those_of_the_page() {
    check_fields::<Input>("Input fields");
    assert_eq!(read::<InputKind>(r#""expect""#), InputKind::Expect);
    assert_eq!(read::<InputKind>(r#""sort""#), InputKind::Perform(Action::Sort));
}
