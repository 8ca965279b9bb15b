//! Applies to one value the masks that cover parts of it.

use std::borrow::Cow;

use super::parts::Part;
use super::{CELLS, Mask};

pub const BETWEEN_CELLS: &str = " | ";

/// The cells of a row. A line of text is one cell.
pub fn cells_of<'t>(property: &str, line: &'t str) -> Vec<&'t str> {
    if property == CELLS { line.split(BETWEEN_CELLS).collect() } else { vec![line] }
}

/// The masks for parts of one property of one widget.
pub struct Cover<'a> {
    pub property: &'a str,
    parts: Vec<(Part<'a>, &'a Mask)>,
}

impl<'a> Cover<'a> {
    pub fn new(property: &'a str, masks: impl IntoIterator<Item = &'a Mask>) -> Self {
        let with_part = |mask: &'a Mask| Some((Part::parse(mask.part.as_deref())?, mask));
        let mut parts: Vec<_> = masks.into_iter().filter_map(with_part).collect();
        parts.sort();
        Self { property, parts }
    }

    pub fn masks(&self) -> impl Iterator<Item = &'a Mask> {
        self.parts.iter().map(|&(_, mask)| mask)
    }

    /// The lines of a value, with a placeholder for each masked part.
    pub fn lines<'t>(&self, value: &'t str) -> Vec<Cow<'t, str>> {
        let rests = self.parts.iter().filter(|(part, _)| *part == Part::Rest);
        let end = rests.map(|(_, mask)| mask.row.unwrap_or(1)).min().unwrap_or(usize::MAX);
        (1..end).zip(value.split('\n')).map(|(row, line)| self.line(row, line)).collect()
    }

    fn line<'t>(&self, row: usize, line: &'t str) -> Cow<'t, str> {
        let mut line = Cow::Borrowed(line);
        for (part, mask) in &self.parts {
            if *part == Part::Rest || mask.row.is_some_and(|own| own != row) {
                continue;
            }
            line = Cow::Owned(match mask.column {
                None => part.blank(&line).into_owned(),
                Some(masked) => {
                    let cells = (1..).zip(cells_of(self.property, &line));
                    let blank = |(column, cell)| {
                        if column == masked { part.blank(cell) } else { Cow::Borrowed(cell) }
                    };
                    cells.map(blank).collect::<Vec<_>>().join(BETWEEN_CELLS)
                }
            });
        }
        line
    }
}
