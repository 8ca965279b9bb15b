//! Finds the texts on a screen that read like errors.

use std::collections::HashSet;

use luthier_model::wording::reads_like_an_error;

use crate::screen::{Screen, text};
use crate::{Node, Role};

/// A window with no more widgets than this is a message, whatever its class.
const SMALL_WINDOW: usize = 8;
const LONGEST_ERROR: usize = 300;

fn quote(error: &str) -> String {
    text::without_numbers(error.trim()).chars().take(LONGEST_ERROR).collect()
}

pub fn errors_of(node: &Node) -> Vec<String> {
    let said = match node.role {
        Role::Label | Role::Link if node.caption.ends_with(':') => "",
        Role::Label | Role::Link | Role::Frame | Role::Dialog => &node.caption,
        // A log may well be left editable. One line that can be edited is a value.
        Role::Text if node.ending.contains('\n') => &node.ending,
        Role::ReadOnlyText | Role::List | Role::Table => &node.ending,
        _ => "",
    };
    errors_in(said)
}

pub fn errors_in(text: &str) -> Vec<String> {
    text.lines().filter(|line| reads_like_an_error(line)).map(quote).collect()
}

/// The errors that new message windows show. `known` has the identities of the earlier windows.
pub fn errors_in_new_windows(screen: &Screen, known: &HashSet<u32>) -> Vec<String> {
    let mut errors = Vec::new();
    for (position, window) in screen.windows.iter().enumerate() {
        let node = &screen.nodes[window.node];
        let widgets = screen.widgets.iter().filter(|widget| widget.window == position);
        let roles = widgets.map(|widget| screen.nodes[widget.node].role);
        let controls: Vec<Role> = roles.filter(|&role| role != Role::Shortcut).collect();
        let is_a_form = controls.len() > SMALL_WINDOW || has_an_empty_field(screen, position);
        if known.contains(&node.identity) || (is_a_form && !node.message_box) {
            continue;
        }
        let texts = screen.texts(position, &[Role::Label, Role::ReadOnlyText]);
        let said = texts.collect::<Vec<_>>().join(" ");
        if node.error_box || reads_like_an_error(&said) {
            errors.push(quote(if said.is_empty() { &node.caption } else { &said }));
        } else if reads_like_an_error(&node.caption) {
            errors.push(quote(&format!("{}: {said}", node.caption)));
        }
    }
    errors
}

/// An empty field asks for a value. The labels around it are no message.
fn has_an_empty_field(screen: &Screen, window: usize) -> bool {
    screen.widgets.iter().filter(|widget| widget.window == window).any(|widget| {
        let node = &screen.nodes[widget.node];
        node.role == Role::Text && node.value.is_empty()
    })
}

/// The errors that an app shows as it has started.
pub fn errors_at_start(screen: &Screen) -> Vec<String> {
    let labels = screen.nodes.iter().filter(|node| node.role == Role::Label);
    let mut all: Vec<String> = labels.flat_map(errors_of).collect();
    // A lone window is the app itself, and no message.
    if screen.windows.len() > 1 {
        all.extend(errors_in_new_windows(screen, &HashSet::new()));
    }
    all
}
