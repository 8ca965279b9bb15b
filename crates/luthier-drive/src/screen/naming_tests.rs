//! The present naming, on layouts that real apps have.

use luthier_model::expectation::Details;
use luthier_model::{Action, Expectation};

use super::tests::node_at;
use super::*;

/// A node of the main window, 100 by 20 pixels. What is no label and no read-only text is a widget.
fn at(role: Role, caption: &str, x: i32, y: i32) -> Node {
    let is_reading = matches!(role, Role::Label | Role::ReadOnlyText);
    Node {
        role,
        caption: caption.into(),
        parent: Some(0),
        bounds: [x, y, 100, 20],
        panels: vec![1],
        actions: if is_reading { Vec::new() } else { vec![Action::Click] },
        ..Node::default()
    }
}

fn label(caption: &str, x: i32, y: i32) -> Node {
    at(Role::Label, caption, x, y)
}

fn field(x: i32, y: i32) -> Node {
    at(Role::Text, "", x, y)
}

/// The window is node 0, and 300 pixels high.
fn screen(contents: Vec<Node>) -> Screen {
    let window = Node { parent: None, bounds: [0, 0, 600, 300], ..at(Role::Frame, "", 0, 0) };
    let identified = |(node, identity)| Node { identity, ..node };
    let nodes = [window].into_iter().chain(contents).zip(1..).map(identified).collect();
    Screen::new(Snapshot { nodes, ..Snapshot::default() }, &mut Memory::new(BTreeMap::new()))
}

/// The address of each widget without its window, each of which must lead back to it.
fn names(screen: &Screen) -> Vec<String> {
    for widget in &screen.widgets {
        for address in widget.former_addresses().into_iter().chain([&widget.address]) {
            assert_eq!(node_at(screen, &address.to_string()), widget.node, "{address}");
        }
    }
    screen.widgets.iter().map(|it| it.address.to_string().replacen("main > ", "", 1)).collect()
}

fn name_of(screen: &Screen, node: usize) -> String {
    let address = screen.address_of(node).unwrap().to_string();
    assert_eq!(node_at(screen, &address), node, "{address}");
    address.replacen("main > ", "", 1)
}

#[test]
fn a_column_of_labels_that_has_drifted_names_its_fields_in_order() {
    let in_panel = |panel, node| Node { panels: vec![panel, 1], ..node };
    let screen = screen(vec![
        in_panel(2, Node { bounds: [0, 0, 60, 16], ..label("Type:", 0, 0) }),
        in_panel(2, Node { bounds: [0, 16, 80, 16], ..label("Driver:", 0, 0) }),
        in_panel(3, Node { bounds: [100, 0, 100, 24], ..at(Role::ComboBox, "", 0, 0) }),
        in_panel(3, field(100, 24)),
    ]);
    assert_eq!(names(&screen), ["Type", "Driver"]);
    assert_eq!(node_at(&screen, "main > Driver #1"), 3);
}

#[test]
fn a_field_is_not_named_after_the_label_of_another() {
    let tied = Node { label: "Size".into(), ..field(0, 0) };
    let screen = screen(vec![tied, label("Size", 100, 0), at(Role::ComboBox, "", 200, 0)]);
    assert_eq!(names(&screen), ["Size", "Size > Combo box"]);
}

#[test]
fn a_field_with_no_label_is_known_by_its_column_its_row_or_its_button() {
    let grid = screen(vec![
        label("From", 100, 0),
        label("To", 200, 0),
        label("Monday", 0, 20),
        field(100, 20),
        field(200, 20),
        label("Tuesday", 0, 40),
        field(100, 40),
        field(200, 40),
    ]);
    assert_eq!(names(&grid), ["Monday", "Monday > To", "Tuesday", "Tuesday > To"]);

    let row = screen(vec![label("Phone:", 0, 0), field(100, 0), field(200, 0)]);
    assert_eq!(names(&row), ["Phone", "Phone > Text"]);

    let button = |caption, y| at(Role::Button, caption, 100, y);
    let chat = screen(vec![field(0, 0), button("Find", 0), field(0, 99), button("Send", 99)]);
    assert_eq!(names(&chat), ["Find > Text", "Find", "Send > Text", "Send"]);
}

#[test]
fn a_menu_takes_no_number_for_a_button_of_its_name() {
    let screen = screen(vec![at(Role::Menu, "Run", 0, 0), at(Role::Button, "Run", 0, 50)]);
    assert_eq!(names(&screen), ["Run", "Run #2"]);
    assert_eq!(node_at(&screen, "main > Run #1"), 1);
}

#[test]
fn a_new_name_takes_no_short_address_from_another_widget() {
    let in_group = Node { parent: Some(1), label: "Note:".into(), ..field(0, 0) };
    let far_label = Node { panels: vec![9], ..label("Note:", 0, 100) };
    let group = Node { actions: Vec::new(), ..at(Role::Group, "More", 300, 0) };
    let screen = screen(vec![group, in_group, far_label, field(100, 100)]);
    assert_eq!(names(&screen), ["More > Note", "Text"]);
    assert_eq!(node_at(&screen, "main > Note"), 2);
}

#[test]
fn a_control_inside_a_widget_changes_no_other_name() {
    let inner = |node| Node { inner: true, ..node };
    let far_label = Node { panels: vec![9], ..label("Note:", 0, 0) };
    let screen = screen(vec![
        inner(at(Role::Part, "Note", 300, 0)),
        far_label,
        field(100, 0),
        inner(label("Code:", 0, 100)),
        field(100, 100),
    ]);
    let addresses = screen.widgets.iter().map(|widget| widget.address.to_string());
    assert_eq!(Vec::from_iter(addresses), ["main > Note #2", "main > Note", "main > Text #2"]);
    assert_eq!(node_at(&screen, "main > Note"), 3);
}

#[test]
fn the_labels_of_a_status_bar_are_named_for_that() {
    let screen = screen(vec![field(0, 0), label("Ready", 0, 280), label("12:30", 100, 280)]);
    assert_eq!([name_of(&screen, 2), name_of(&screen, 3)], ["Status", "Status #2"]);
    assert_eq!(node_at(&screen, "main > Ready"), 2);
}

#[test]
fn a_group_in_an_address_chooses_among_values_of_one_name() {
    let group = |name| Node { actions: Vec::new(), ..at(Role::Group, name, 0, 0) };
    let line = |parent| {
        [label("Total", 0, 0), at(Role::ReadOnlyText, "", 100, 0)]
            .map(|node| Node { parent: Some(parent), ..node })
    };
    let nodes = [group("Net")].into_iter().chain(line(1)).chain([group("Gross")]).chain(line(4));
    let screen = screen(nodes.collect());
    assert_eq!(node_at(&screen, "main > Net > Total"), 3);
    assert_eq!(node_at(&screen, "main > Gross > Total"), 6);
    assert_eq!([3, 6].map(|node| name_of(&screen, node)), ["Total", "Total #4"]);
}

#[test]
fn only_an_expectation_that_spells_out_a_label_gets_it_in_place_of_its_field() {
    let screen = screen(vec![label("Total", 0, 0), at(Role::ReadOnlyText, "", 100, 0)]);
    let address = "main > Total".parse().unwrap();
    let is_of_the_label = |it: &Expectation| screen.locate_for(&address, it).unwrap().0 == 1;
    let text = |text: &str| Expectation { text: Some(text.into()), ..Expectation::default() };
    let pattern = |text: &str| Expectation { matches: Some(text.into()), ..Expectation::default() };
    assert!([text("Total"), pattern("^Total$")].iter().all(is_of_the_label));
    let of_the_field = [
        text("42"),
        pattern(r"\w+"),
        Expectation { capture: Some("total".into()), ..Expectation::default() },
        Expectation { enabled: Some(true), ..Expectation::default() },
        text("Total").with(Details { editable: Some(false), ..Details::default() }),
    ];
    for expectation in of_the_field {
        assert!(!is_of_the_label(&expectation), "{expectation}");
    }
}

#[test]
fn a_button_that_shows_a_date_keeps_its_address_on_another_day() {
    for date in ["December 31, 2026", "Fri, 1 Jan 2027", "May 2027", "31.12.2026", "1/2/27"] {
        let screen = screen(vec![at(Role::Button, date, 0, 0), at(Role::Button, "1.2.3", 0, 40)]);
        assert_eq!(names(&screen), ["Date", "1.2.3"], "{date}");
        assert_eq!(node_at(&screen, &format!("main > {date}")), 1);
    }
}
