//! A shop whose screens lie behind a login that no rip can guess, and the ways a release changes it.

use luthier_memory_app::{
    Gui, MemoryApp, Widget, button, closer, combo_box, dialog, error_message, field, frame, item,
    menu, message, read_only, tab,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// "New order..." becomes "Create order...".
    ItemRenamed,
    /// It moves into a submenu of another menu.
    ItemMoved,
    /// The order's dialog gets another title.
    WindowRetitled,
    /// Its note goes onto a tab.
    FieldOnATab,
    /// Its note goes into a dialog of its own.
    FieldInADialog,
    /// The colour "Grey" is spelt "Gray".
    RowRespelled,
    /// Another colour stands where "Grey" was.
    RowReplaced,
    FaxRemoved,
    /// "Place later", whose code is unknown, stands where "Place" was.
    ButtonReplaced,
    /// Typing the note disables these widgets.
    NoteDisables(&'static [&'static str]),
    /// Placing an order shows an error.
    OrderFails,
    /// The fax item stays, and does nothing.
    FaxIsDead,
}

pub const TESTS: &str = r#"# Written by hand.
[sequences.login]
steps = [
  "main > Log in...",
  { event = "Login > Password", value = "sesame" },
  "Login > OK",
]

[[tests]]
name = "order"
steps = [
  { use = "login" },
  "main > Orders",
  "main > Orders > New order...", # the usual way
  { event = "Order > Colour", value = "Grey" },
  { event = "Order > Note", value = "urgent" },
  "Order > Place",
  { expect = "main > Status", matches = "^placed Gr.y urgent$" },
]

[[tests]]
name = "plain order"
steps = [
  { use = "login" },
  "main > Orders",
  "main > Orders > New order...",
  "Order > Place",
]

[[tests]]
name = "fax"
steps = [{ use = "login" }, "main > Orders", "main > Orders > Send by fax"]
"#;

pub fn with(changes: &[Change]) -> MemoryApp {
    let has = |change| changes.contains(&change);
    let caption = if has(Change::ItemRenamed) { "Create order..." } else { "New order..." };
    let new_order = item(caption).with_code("order").opens(order(changes));
    let fax = item("Send by fax").with_code("fax").does({
        let is_dead = has(Change::FaxIsDead);
        move |gui| {
            if !is_dead {
                gui.open(message("Fax", "Sent."));
            }
        }
    });
    let mut orders = vec![item("Purge").with_code("purge")];
    let mut tools = vec![item("Back up").with_code("backup")];
    match has(Change::ItemMoved) {
        true => tools.push(menu("Sales", [new_order])),
        false => orders.push(new_order),
    }
    orders.extend((!has(Change::FaxRemoved)).then_some(fax));
    let menus = [menu("Orders", orders).hidden(), menu("Tools", tools).hidden()];
    let rest = [button("Log in...").opens(login()), read_only("Status", "idle")];
    MemoryApp::new(frame("Shop", menus.into_iter().chain(rest)))
}

fn login() -> Widget {
    let ok = button("OK").does(|gui| {
        if gui.text("Password") == "sesame" {
            gui.set_visible("Orders", true);
            gui.set_visible("Tools", true);
        }
        gui.close();
    });
    dialog("Login", [field("Password"), ok])
}

fn order(changes: &[Change]) -> Widget {
    let has = |change| changes.contains(&change);
    let grey = match () {
        () if has(Change::RowRespelled) => "Gray",
        () if has(Change::RowReplaced) => "Purple",
        () => "Grey",
    };
    let colour = combo_box("Colour", &["Red", grey, "Blue"]);
    let disabled = changes.iter().find_map(|change| match change {
        Change::NoteDisables(names) => Some(*names),
        _ => None,
    });
    let note = field("Note").with_code("note").does(move |gui| {
        gui.set_flag("noted");
        disabled.unwrap_or_default().iter().for_each(|name| gui.disable(name));
    });
    let mut widgets = match () {
        () if has(Change::FieldOnATab) => vec![tab("Goods", [colour]), tab("Extras", [note])],
        () if has(Change::FieldInADialog) => {
            vec![colour, button("More...").opens(dialog("More", [note, closer("Done")]))]
        }
        () => vec![colour, note],
    };
    let handler = if has(Change::OrderFails) { fail } else { place };
    widgets.push(match has(Change::ButtonReplaced) {
        true => button("Place later"),
        false => button("Place").with_code("place").does(handler),
    });
    widgets.push(closer("Cancel"));
    dialog(if has(Change::WindowRetitled) { "Order entry" } else { "Order" }, widgets)
}

fn place(gui: &mut Gui) {
    let note = if gui.has_flag("noted") { " urgent" } else { "" };
    let status = format!("placed {}{note}", gui.text("Colour"));
    gui.set_text("Status", &status);
    gui.close();
}

fn fail(gui: &mut Gui) {
    gui.close();
    gui.open(error_message("Error", "The order could not be stored."));
}
