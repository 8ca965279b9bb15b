//! A note editor in three releases, like the one in `testapps/notes`.

use luthier_memory_app::{
    Gui, MemoryApp, Widget, closer, dialog, error_message, field, frame, item, menu, message,
};

pub fn first() -> MemoryApp {
    first_with(save)
}

/// The first, but Save shows an error, which a repair could click away.
pub fn with_a_broken_save() -> MemoryApp {
    first_with(|gui| gui.open(error_message("Error", "The note could not be written.")))
}

/// "Find..." is renamed, two items move into a submenu, "Send by fax" is removed, and the
/// unrelated "Word count" is added in its place.
pub fn second() -> MemoryApp {
    let count = item("Word count").with_code("count").opens(message("Word count", "Words: 0"));
    editor([
        menu("File", [save_item(save), count]),
        menu("Edit", [find("Find text...")]),
        menu("Tools", [menu("Change case", [upper_case(), lower_case()]), preferences()]),
    ])
}

fn first_with(on_save: fn(&mut Gui)) -> MemoryApp {
    editor([
        menu("File", [save_item(on_save), item("Send by fax").with_code("fax")]),
        menu("Edit", [find("Find...")]),
        menu("Tools", [upper_case(), lower_case(), preferences()]),
    ])
}

fn editor(menus: [Widget; 3]) -> MemoryApp {
    let fields = [field("Heading"), field("Text").does(|gui| gui.enable("Save"))];
    MemoryApp::new(frame("Notes", menus.into_iter().chain(fields)))
}

fn save(gui: &mut Gui) {
    let text = gui.text("Text");
    gui.note(&format!("saved {text}"));
    gui.disable("Save");
}

fn save_item(handler: fn(&mut Gui)) -> Widget {
    item("Save").disabled().with_code("save").does(handler)
}

fn find(caption: &str) -> Widget {
    let window = dialog("Find", [field("Find what"), closer("Close")]).modeless();
    item(caption).with_code("find").opens(window)
}

fn changes_the_text(caption: &str, how: fn(&str) -> String) -> Widget {
    item(caption).with_code(caption).does(move |gui| {
        let changed = how(&gui.text("Text"));
        gui.set_text("Text", &changed);
    })
}

fn upper_case() -> Widget {
    changes_the_text("Upper case", str::to_uppercase)
}

fn lower_case() -> Widget {
    changes_the_text("Lower case", str::to_lowercase)
}

fn preferences() -> Widget {
    let window = dialog("Preferences", [field("Author"), closer("OK")]);
    item("Preferences...").with_code("preferences").opens(window)
}
