//! Screens for the tests of this module, and the tests of looking addresses up.

use super::*;

/// A main window with a text field beside each of the labels.
pub fn form(labels: &[&str]) -> Screen {
    let window = Node { role: Role::Frame, actions: vec!["close".into()], ..Node::default() };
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
        nodes.push(Node { actions: vec!["type".into()], ..in_row(Role::Text, 100) });
    }
    Screen::new(Snapshot { nodes, ..Snapshot::default() }, &mut Memory::new(BTreeMap::new()))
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
