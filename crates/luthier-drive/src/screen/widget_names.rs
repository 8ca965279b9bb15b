//! Chooses a widget's name: what a person sees first, then what a programmer set, then its kind.

use super::former_addresses::Naming;
use super::{numbered_labels, text};
use crate::{Node, Role};

/// The largest gap, in pixels, between a field and a label above it.
pub const ABOVE_GAP: i32 = 16;

/// The labels and widgets that share a container with a widget.
pub struct Neighbours<'a> {
    pub nodes: &'a [&'a Node],
    pub naming: Naming,
}

pub fn is_words(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

fn is_plain(caption: &str) -> bool {
    caption.ends_with(':') || !text::has_digit(caption)
}

/// A label in a far-off panel belongs to something else, wherever the layout has put it.
pub fn are_related(a: &Node, b: &Node) -> bool {
    // The distance is the way up from both to the innermost panel that they share.
    let distance = a.panels.iter().enumerate().find_map(|(up_from_a, panel)| {
        let up_from_b = b.panels.iter().position(|theirs| theirs == panel)?;
        Some(up_from_a + up_from_b)
    });
    distance.is_some_and(|distance| distance <= 2)
}

impl<'a> Neighbours<'a> {
    /// Beyond this many, comparing each pair would cost more than the names are worth.
    const MOST: usize = 1_000;

    pub fn new(nodes: &'a [&'a Node], naming: Naming) -> Self {
        Self { nodes: if nodes.len() > Self::MOST { &[] } else { nodes }, naming }
    }

    /// Text with a number in it may be a status or a count, unless it ends in a colon.
    pub fn names_a_field(&self, label: &Node) -> bool {
        let can_label =
            matches!(label.role, Role::Label | Role::Link | Role::CheckBox | Role::RadioButton);
        let is_steady = || {
            is_plain(&label.caption)
                || (self.naming != Naming::First && numbered_labels::is_a_name(label, self.nodes))
        };
        can_label && is_words(&label.caption) && is_steady()
    }

    /// What stands to the left of `node` on its first line, nearest first.
    pub fn leftwards(&self, node: &Node) -> Vec<&'a Node> {
        let [x, y, _, height] = node.bounds;
        let mut row: Vec<&Node> = (self.nodes.iter().copied())
            .filter(|other| {
                let [ox, oy, width, other_height] = other.bounds;
                let middle = oy + other_height / 2;
                width > 0 && ox + width <= x + 2 && (y..=y + height).contains(&middle)
            })
            .filter(|other| are_related(node, other))
            .collect();
        row.sort_by_key(|other| (-(other.bounds[0] + other.bounds[2]), other.bounds[1]));
        row
    }

    /// The label right beside a field.
    fn beside(&self, node: &Node) -> Option<&'a str> {
        let nearest = *self.leftwards(node).first()?;
        // Beside a tall list stands a whole column of unrelated things.
        let tall = node.bounds[3] > 3 * nearest.bounds[3];
        let fits = self.names_a_field(nearest) && (!tall || nearest.caption.ends_with(':'));
        fits.then(|| text::bare(&nearest.caption))
    }

    /// The label at the start of a widget's row, even with a field in between.
    pub fn of_row(&self, node: &Node) -> Option<&'a str> {
        let mut row = self.leftwards(node).into_iter().take(3);
        let label = row.find(|n| n.role == Role::Label && self.names_a_field(n))?;
        Some(text::bare(&label.caption))
    }

    pub fn above(&self, node: &Node) -> Option<&'a Node> {
        let [x, y, ..] = node.bounds;
        self.nodes.iter().copied().filter(|n| n.role == Role::Label).find(|n| {
            let gap = y - (n.bounds[1] + n.bounds[3]);
            (-2..=ABOVE_GAP).contains(&gap)
                && (n.bounds[0] - x).abs() <= ABOVE_GAP
                && are_related(node, n)
                && self.names_a_field(n)
        })
    }
}

fn first_of<'a>(candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    candidates.into_iter().find(|name| !name.is_empty()).map(str::to_owned)
}

fn field_name(node: &Node, neighbours: &Neighbours) -> Option<String> {
    if neighbours.naming == Naming::Present {
        let by_place = || first_of([text::bare(&neighbours.label_of(node)?.caption)]);
        return first_of([text::bare(&node.label)]).or_else(by_place);
    }
    let above = neighbours.above(node).map_or("", |label| &label.caption);
    // Over a large area, a label without a colon is as likely a status line.
    let is_heading = above.ends_with(':') || node.bounds[3] < 3 * ABOVE_GAP;
    first_of([text::bare(&node.label)])
        .or_else(|| neighbours.beside(node).map(str::to_owned))
        .or_else(|| first_of([text::bare(above)]).filter(|_| is_heading))
}

fn icon_name(node: &Node) -> &str {
    node.icon.rsplit_once('.').map_or(&node.icon, |(stem, _)| stem)
}

/// What a person reads as the widget's name, if anything.
pub fn visible_name(node: &Node, neighbours: &Neighbours) -> Option<String> {
    let caption = match node.role {
        role if role.is_field() => return field_name(node, neighbours),
        Role::Tab | Role::InternalFrame => text::without_dirty_mark(&node.caption),
        // A label that listens to the mouse is often a gauge in a status bar.
        Role::Link if !neighbours.names_a_field(node) || node.caption.chars().count() < 3 => {
            String::new()
        }
        Role::Button if text::is_memory_use(&node.caption) => String::new(),
        // It opens a calendar, and will show another date tomorrow.
        Role::Button if neighbours.naming == Naming::Present && text::is_a_date(&node.caption) => {
            "Date".to_owned()
        }
        Role::Group => text::bare(&node.caption).to_owned(),
        _ => node.caption.clone(),
    };
    first_of([caption.as_str(), text::bare(&node.label)]).or_else(|| {
        let labelled = matches!(node.role, Role::CheckBox | Role::RadioButton);
        neighbours.beside(node).filter(|_| labelled).map(str::to_owned)
    })
}

/// The name of a label or of text that cannot be edited, whose caption is what a test looks at.
pub fn reading_name(node: &Node, neighbours: &Neighbours) -> String {
    if node.role != Role::Label {
        return visible_name(node, neighbours)
            .unwrap_or_else(|| hidden_name(node, neighbours.naming));
    }
    let heading = neighbours.leftwards(node).first().map_or("", |left| &left.caption);
    let is_its_value = heading.ends_with(':') && !node.caption.ends_with(':');
    first_of([
        text::purposeful(&node.name),
        if is_its_value { text::bare(heading) } else { "" },
        &text::without_numbers(&neighbours.naming.tooltip(&node.first_caption)),
    ])
    .filter(|name| is_words(name))
    .unwrap_or("Label".to_owned())
}

/// The name of a widget that shows none.
pub fn hidden_name(node: &Node, naming: Naming) -> String {
    let tooltip = naming.tooltip(&node.tooltip);
    let steady = |text: &str| !text.contains(|c: char| c.is_ascii_digit() || c == '/');
    let accessible = if node.accessible_name == node.caption { "" } else { &node.accessible_name };
    // A gauge, as with "12 of 64 MB", may be as small as an icon.
    let is_gauge = match node.role {
        Role::Custom => text::count_numbers(&tooltip) > 1,
        role => role == Role::Button && text::is_memory_use(&tooltip),
    };
    let unless_a_reading = |name| if text::is_memory_use(name) { "" } else { name };
    // Of a component that paints itself, the command is the text that it says it has.
    let (own_text, command) = match node.role {
        Role::Custom if naming == Naming::Present && steady(&node.command) => (&*node.command, ""),
        Role::Custom => ("", ""),
        _ => ("", &*node.command),
    };
    first_of([
        if node.is_control() && !is_gauge { &tooltip } else { "" },
        text::bare(accessible),
        unless_a_reading(&node.action_name),
        text::purposeful(&node.name),
        own_text,
        text::simple_class(&node.content_class),
        if steady(&tooltip) { &tooltip } else { "" },
        icon_name(node),
        unless_a_reading(command),
    ])
    .unwrap_or_else(|| kind(node))
}

/// The name of a widget that has no other, such as `Combo box`.
pub fn kind(node: &Node) -> String {
    let kind = if node.role == Role::Custom { "area" } else { node.role.name() };
    kind[..1].to_uppercase() + &kind[1..]
}

/// Whether a caption says nothing without its row, like the `...` beside a file name.
pub fn needs_its_row(node: &Node) -> bool {
    node.role == Role::Button && matches!(node.caption.as_str(), "..." | "…")
}
