//! Screens for the tests of this module, and the tests of looking addresses up.

use luthier_model::Action;

use super::*;

/// A main window with a text field beside each of the labels.
pub fn form(labels: &[&str]) -> Screen {
    form_with(labels, &mut Memory::new(BTreeMap::new()))
}

fn form_with(labels: &[&str], memory: &mut Memory) -> Screen {
    let window = Node { role: Role::Frame, actions: vec![Action::Close], ..Node::default() };
    let mut nodes = vec![window];
    for (row, caption) in (0..).zip(labels) {
        let in_row = |role, x| Node {
            role,
            parent: Some(0),
            bounds: [x, row * 50, 100, 20],
            panels: vec![1],
            ..Node::default()
        };
        let identity = 10 + row.unsigned_abs();
        nodes.push(Node { caption: (*caption).into(), identity, ..in_row(Role::Label, 0) });
        nodes.push(Node { actions: vec![Action::Type], ..in_row(Role::Text, 100) });
    }
    Screen::new(Snapshot { nodes, ..Snapshot::default() }, memory)
}

pub fn node_at(screen: &Screen, address: &str) -> usize {
    screen.locate(&address.parse().unwrap()).unwrap().0
}

#[test]
fn an_address_may_have_either_kind_of_dots_and_of_spaces() {
    let screen = form(&["Find…", "Go\u{a0}to", "Open...", "Open…"]);
    assert_eq!(node_at(&screen, "main > Find..."), screen.widgets[0].node);
    assert_eq!(node_at(&screen, "main > Go to"), screen.widgets[1].node);
    assert_eq!(node_at(&screen, "main > Open…"), screen.widgets[3].node);
}

#[test]
fn a_near_miss_is_told_from_what_is_absent_or_was_really_shown() {
    let mut memory = Memory::new(BTreeMap::new());
    form_with(&["Street", "Forms"], &mut memory);
    let screen = form_with(&["Level 1", "Form"], &mut memory);
    let meant = |written| screen.near_miss(&Address::of_widget_or_window(written).unwrap());
    assert_eq!(meant("mian").as_deref(), Some("main"));
    assert_eq!(meant("main > level 1").as_deref(), Some("main > Level 1"));
    assert_eq!(meant("main > Stret").as_deref(), Some("main > Street"));
    for absent in ["Find", "main > Level 2", "main > Forms", "main > Street", "main > Form #2"] {
        assert_eq!(meant(absent), None, "{absent}");
    }
}
