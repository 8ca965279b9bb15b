//! Values as earlier releases stored them in a baseline, so that their baselines still compare.

use crate::{Node, Role};

const ROWS: usize = 30;
const COLUMNS: usize = 16;
const LONGEST_CELL: usize = 400;
const LONGEST_READ: usize = 100_000;

/// Of a longer text, they stored the start and a checksum.
const LONGEST_STORED: usize = 1_000;

/// Java counts a text's length in UTF-16.
fn start(text: &str, most: usize) -> &str {
    let mut length = 0;
    let is_beyond = |c: char| {
        length += c.len_utf16();
        length > most
    };
    text.find(is_beyond).map_or(text, |end| &text[..end])
}

fn shortened(text: &str) -> String {
    let Some((end, _)) = text.char_indices().nth(LONGEST_STORED) else { return text.to_owned() };
    let sum = text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    format!("{}… (checksum {sum:08x})", &text[..end])
}

fn row(node: &Node, line: &str) -> String {
    let cell = |text| start(text, LONGEST_CELL).trim_end();
    match node.role {
        Role::Table => line.split(" | ").take(COLUMNS).map(cell).collect::<Vec<_>>().join(" | "),
        _ => cell(line).to_owned(),
    }
}

pub fn text(node: &Node, text: &str) -> String {
    let is_a_row = node.rows.is_some()
        && (node.role != Role::ComboBox || node.cells.lines().any(|line| line == text));
    if is_a_row { shortened(&row(node, text)) } else { shortened(start(text, LONGEST_READ)) }
}

pub fn cells(node: &Node) -> String {
    let rows = node.cells.split('\n').take(ROWS).map(|line| row(node, line));
    shortened(&rows.collect::<Vec<_>>().join("\n"))
}
