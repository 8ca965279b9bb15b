//! Tables, trees, lists, internal frames, and widgets that only listen to the mouse.

use crate::support::Project;

#[test]
fn a_row_is_found_by_its_rendered_text_however_the_table_is_sorted_and_filtered() {
    let journal = Project::of("compound.SortedTable").perform(&[
        "main > People = Abel",
        "main > Report",
        "main > People @sort = Region",
        "main > People = #1",
        "main > Report",
        "main > Hide east",
        "main > People = #1",
        "main > Report",
        "main > People @double-click = Bert",
        "Person > OK",
    ]);
    assert_eq!(journal, ["Abel", "Dina", "Cora", "opened Bert", "OK"]);
}

#[test]
fn a_rip_finds_the_dialog_behind_a_rows_double_click() {
    let model = Project::of("compound.SortedTable").rip();
    assert_eq!(model.opened_by("main > People @double-click"), ["Person"]);
}

#[test]
fn each_kind_of_cell_editor_takes_its_value() {
    let journal = Project::of("compound.CellEditors").perform(&[
        "main > Basket @edit = Milk | Note | fresh",
        "main > Basket @edit = Milk | Count | 3",
        "main > Basket @edit = Milk | Size | Large",
        "main > Basket @edit = Milk | Gift",
        "main > Basket @edit = Milk | Action",
        "main > Basket @edit = Tea | Action",
    ]);
    assert_eq!(journal, ["Milk, fresh, 3, Large, true", "Tea, , 1, Small, false"]);
}

#[test]
fn a_tree_path_skips_a_hidden_root_loads_children_and_escapes_the_separator() {
    let steps = ["main > Goods = Fruit > Apple", r"main > Goods = price \> 5"];
    let journal = Project::of("compound.LazyTree").perform(&steps);
    assert_eq!(journal, ["[hidden, Fruit, Apple]", "[hidden, price > 5]"]);
}

#[test]
fn what_is_out_of_view_is_scrolled_to_and_many_rows_are_one_event() {
    let project = Project::of("compound.Scrolling");
    let steps =
        ["main > Rows = Row 9876", "main > Year = Year 150", "main > Last", "main > Report"];
    assert_eq!(project.perform(&steps), ["Row 9876, Year 150, Last"]);
    let model = project.rip();
    let of_list: Vec<&str> = model.ids().into_iter().filter(|id| id.contains("Row")).collect();
    assert_eq!(of_list, ["main > Rows"]);
}

#[test]
fn internal_frames_have_their_own_widgets_and_title_buttons() {
    let journal = Project::of("compound.InternalFrames").perform(&[
        "main > Inbox > Refresh",
        "main > Drafts > Refresh",
        "main > Inbox > Maximize",
        "main > Inbox > Close",
        "main > Drafts > Minimize",
    ]);
    let expected = [
        "Inbox refreshed",
        "Drafts refreshed",
        "Inbox maximum true",
        "Inbox closed true",
        "Drafts icon true",
    ];
    assert_eq!(journal, expected);
}

#[test]
fn a_label_and_a_canvas_get_the_mouse_where_the_step_says() {
    let project = Project::of("compound.MouseOnly");
    assert_eq!(project.rip().opened_by("main > Read more"), ["More"]);
    let journal = project.perform(&[
        "main > Sketch = 90%,50%",
        "main > Sketch @double-click = 10%,50%",
        "main > Sketch @drag = 10%,10% to 90%,90%",
    ]);
    assert_eq!(journal, ["dot right 1", "dot left 1", "dot left 2", "line left to right"]);
}

#[test]
fn a_row_is_dragged_from_one_address_to_another() {
    let steps = ["main > Words = beta", "main > Words @drop = main > Basket", "main > Report"];
    assert_eq!(Project::of("compound.DragBetween").perform(&steps), ["basket beta"]);
}
