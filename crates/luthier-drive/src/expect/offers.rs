//! All that can be expected of a widget as it is now, for the person who records a test.

use luthier_model::expectation::{Details, Icon, Order, Subject, Texts, bound, validate};
use luthier_model::{Expectation, Scalar};

use super::collections::check_order;
use super::numbers::number_in;
use super::pictures::Shot;
use super::probe::Probe;
use super::properties::{MESSAGE_TYPES, font_of};
use super::widget::{all_texts, is_a_gauge, own_text};
use super::{Aspect, Portion, outside, texts};
use crate::session::Session;
use crate::{App, Image, Role};

/// Nobody would want more in a test's file.
const MOST_CELLS: usize = 200;
const LONGEST_TEXT: usize = 2000;

/// The name of a picture until the recording is saved.
const UNNAMED_PICTURE: &str = "picture.png";

/// An expectation that holds now.
pub struct Offer {
    pub expectation: Expectation,
    pub picture: Option<Image>,
}

/// What has happened in the recording so far.
#[derive(Default)]
pub(super) struct Past {
    /// What steps chose or typed, the latest last.
    pub values: Vec<String>,
    /// What labels showed, the latest last.
    pub captions: Vec<String>,
    /// The files that the app wrote, the latest last.
    pub files: Vec<String>,
}

impl Past {
    pub fn note_files(&mut self, written: Vec<String>) {
        self.files.retain(|earlier| !written.contains(earlier));
        self.files.extend(written);
    }
}

/// The expectations about one subject, or one portion of it.
struct Offers {
    plain: Expectation,
    details: Details,
    all: Vec<Expectation>,
}

impl Offers {
    fn about(target: &str) -> Self {
        let plain = Expectation { target: target.to_owned(), ..Expectation::default() };
        Self { plain, details: Details::default(), all: Vec::new() }
    }

    fn add(&mut self, set: impl FnOnce(&mut Details)) {
        let mut details = self.details.clone();
        set(&mut details);
        // What could not be read has set nothing.
        if details != self.details {
            self.all.push(self.plain.clone().with(details));
        }
    }

    fn add_plain(&mut self, set: impl FnOnce(&mut Expectation)) {
        let mut plain = self.plain.clone();
        set(&mut plain);
        if plain != self.plain {
            self.all.push(plain.with(self.details.clone()));
        }
    }

    /// A long text is expected by its first line.
    fn add_text(&mut self, text: &str) {
        match text.lines().find(|line| !line.trim().is_empty()) {
            Some(line) if text.len() > LONGEST_TEXT => self.add_part(line),
            _ => self.add_plain(|plain| plain.text = Some(text.trim().to_owned())),
        }
    }

    fn add_part(&mut self, line: &str) {
        let start: String = line.trim().chars().take(LONGEST_TEXT).collect();
        self.add(|details| details.contains = Some(Texts::One(start.into())));
    }
}

fn scalars(texts: Vec<String>) -> Option<Vec<Scalar>> {
    (texts.len() <= MOST_CELLS).then(|| texts.into_iter().map(Scalar::from).collect())
}

impl<A: App> Session<A> {
    /// `part` is the cell, row or column under the pointer. What cannot be read is not offered.
    pub(super) async fn offers(
        &mut self,
        target: &str,
        part: Option<&str>,
        past: &Past,
    ) -> Vec<Offer> {
        let mut all = Vec::new();
        let mut picture = None;
        if let Ok((node, _)) = self.screen.locate_expected(&Offers::about(target).plain) {
            for mut offers in portions(target, self.screen.nodes[node].role, part) {
                let (plain, details) = (offers.plain.clone(), offers.details.clone());
                let probe = &mut Probe::new(self, node, &plain, &details);
                add_contents(probe, &mut offers, past).await;
                add_collections(probe, &mut offers).await;
                add_properties(probe, &mut offers).await;
                if probe.portion == Portion::Whole {
                    picture = Shot::take(probe).await.ok().map(|shot| shot.image);
                    let name = picture.is_some().then(|| UNNAMED_PICTURE.to_owned());
                    offers.add(|details| details.picture = name);
                }
                all.append(&mut offers.all);
            }
        }
        all.extend(self.offers_outside(past).await);
        all.retain(|expectation| validate(expectation).is_ok());
        let offer = |expectation: Expectation| {
            let picture = expectation.details().picture.and_then(|_| picture.clone());
            Offer { expectation, picture }
        };
        all.into_iter().map(offer).collect()
    }

    async fn offers_outside(&mut self, past: &Past) -> Vec<Expectation> {
        let mut clipboard = Offers::about(Subject::CLIPBOARD);
        if let Ok(Ok(text)) = self.app.clipboard().await
            && !text.trim().is_empty()
        {
            clipboard.add_text(&text);
        }
        let mut output = Offers::about(Subject::OUTPUT);
        let written = self.app.whole_output().text;
        // What the JVM says of itself would not hold on another machine.
        let is_the_apps = |line: &&str| !line.trim().is_empty() && !line.contains(" VM warning: ");
        if let Some(line) = written.lines().rfind(is_the_apps) {
            output.add_part(line);
        }
        let mut files = Offers::about(Subject::FILE);
        for path in past.files.iter().rev().filter_map(|path| path.strip_prefix("~/")) {
            let Ok(Some(bytes)) = self.app.file(path) else { continue };
            files.details.path = Some(path.to_owned());
            if let Ok(text) = outside::decode(&bytes, None) {
                files.add_text(&texts::with_plain_breaks(&self.app.without_secrets(&text)));
            }
            files.add(|details| details.exists = Some(true));
        }
        [clipboard.all, output.all, files.all].concat()
    }
}

/// From what is under the pointer to the whole widget.
fn portions(target: &str, role: Role, part: Option<&str>) -> Vec<Offers> {
    let with = |set: &dyn Fn(&mut Offers)| {
        let mut offers = Offers::about(target);
        set(&mut offers);
        offers
    };
    let row = |name: &str| with(&|own| own.details.row = Some(name.to_owned().into()));
    let column = |name: &str| with(&|own| own.details.column = Some(name.to_owned().into()));
    let mut all = match (role, part) {
        (Role::Table, Some(cell)) => {
            let mut all = vec![with(&|own| own.plain.cell = Some(cell.to_owned()))];
            // A bar in a name has a backslash before it, and so no space.
            if let Some((of_row, of_column)) = cell.split_once(" | ") {
                let unescaped = of_column.replace(r"\|", "|").replace(r"\\", r"\");
                all.extend([row(of_row), column(&unescaped)]);
            }
            all
        }
        (Role::Header, Some(name)) => vec![column(name)],
        (Role::List | Role::Tree, Some(name)) => vec![row(name)],
        _ => Vec::new(),
    };
    all.push(Offers::about(target));
    all
}

async fn add_contents(probe: &mut Probe<'_, impl App>, offers: &mut Offers, past: &Past) {
    let node = probe.described().clone();
    let is_a_line = node.role == Role::Table && probe.portion != Portion::Cell;
    let text = own_text(probe).await.ok().filter(|_| !is_a_line && !node.role.is_window());
    if let Some(text) = text.as_ref().filter(|text| node.role.is_field() || !text.is_empty()) {
        offers.add_text(text);
    }
    let number = match is_a_gauge(node.role) {
        true => probe.text(Aspect::Value).await.ok(),
        false => text,
    };
    if let (Some(text), Ok(decimal)) = (number, probe.decimal(&Details::default()).await)
        && let Ok(number) = number_in(&text, decimal)
    {
        let bound = Some(bound(number));
        offers.add(|details| (details.min, details.max) = (bound.clone(), bound));
    }
    if probe.portion == Portion::Row {
        let selected = probe.text(Aspect::Selected).await.ok().and_then(|text| text.parse().ok());
        offers.add_plain(|plain| plain.selected = selected);
    }
    if probe.portion != Portion::Whole {
        return;
    }
    offers.add_plain(|plain| plain.rows = node.rows);
    offers.add_plain(|plain| plain.enabled = Some(!node.disabled && !node.covered));
    offers.add(|details| details.modal = (node.role == Role::Dialog).then_some(node.modal));
    let earlier = match node.role {
        role if role.is_window() => &past.captions[..],
        role if role.is_field() => &past.values[..],
        _ => &[],
    };
    let Ok(all) = all_texts(probe).await else { return };
    let lacking = |text: &String| Details {
        lacks: Some(Texts::One(text.clone().into())),
        ..Details::default()
    };
    let is_gone = |details: &Details| texts::check_parts(&probe.session.app, details, &all).is_ok();
    let gone = earlier.iter().rev().map(lacking).find(is_gone);
    offers.add(|details| details.lacks = gone.and_then(|gone| gone.lacks));
}

async fn add_collections(probe: &mut Probe<'_, impl App>, offers: &mut Offers) {
    if probe.portion == Portion::Cell {
        return;
    }
    if let Some(items) = probe.texts(Aspect::Items).await.ok().filter(|items| !items.is_empty()) {
        let has_an_order = items.len() > 1 && probe.portion != Portion::Row;
        let decimal = probe.decimal(&Details::default()).await.ok().filter(|_| has_an_order);
        let holds = |&order: &Order| decimal.is_some_and(|d| check_order(&items, order, d).is_ok());
        let order = [Order::Ascending, Order::Descending].into_iter().find(holds);
        offers.add(|details| details.items = scalars(items));
        offers.add(|details| details.sorted = order);
    }
    if probe.portion != Portion::Whole {
        return;
    }
    let table = probe.entries(Aspect::Table).await.ok();
    let table = table.filter(|rows| rows.iter().map(Vec::len).sum::<usize>() <= MOST_CELLS);
    offers.add(|details| details.table = table.and_then(|t| t.into_iter().map(scalars).collect()));
    let mut list = async |aspect| probe.texts(aspect).await.ok().and_then(scalars);
    let (headers, selection) = (list(Aspect::Headers).await, list(Aspect::Selection).await);
    let buttons = list(Aspect::Buttons).await;
    offers.add(|details| details.headers = headers);
    offers.add(|details| details.selection = selection.map(Texts::Many));
    offers.add(|details| details.buttons = buttons);
}

async fn add_properties(probe: &mut Probe<'_, impl App>, offers: &mut Offers) {
    let (is_whole, is_a_table) =
        (probe.portion == Portion::Whole, probe.described().role == Role::Table);
    // The looks of a table are offered for its cell, and its column has the header's tooltip.
    let has_only_a_tooltip = is_a_table && matches!(probe.portion, Portion::Row | Portion::Column);
    let font = probe.entries(Aspect::Font).await.ok().filter(|_| !has_only_a_tooltip);
    let mut read = async |aspect: Aspect| {
        let is_wanted = !has_only_a_tooltip || aspect == Aspect::Tooltip;
        let mut values = if is_wanted { probe.texts(aspect).await.ok()? } else { return None };
        values.dedup();
        values.pop().filter(|value| values.is_empty() && !value.is_empty())
    };
    type Set = fn(&mut Details, String);
    let of_any: [(Aspect, Set); 6] = [
        (Aspect::Tooltip, |details, text| details.tooltip = Some(text.into())),
        (Aspect::Checked, |details, text| details.checked = text.parse().ok()),
        (Aspect::Editable, |details, text| details.editable = text.parse().ok()),
        (Aspect::Icon, |details, text| details.icon = Some(Icon::Named(text))),
        (Aspect::Foreground, |details, text| details.foreground = Some(text)),
        (Aspect::Background, |details, text| details.background = Some(text)),
    ];
    let of_the_whole: [(Aspect, Set); 6] = [
        (Aspect::Message, |details, text| details.message = Some(text.into())),
        (Aspect::MessageType, |details, text| {
            let found = MESSAGE_TYPES.iter().find(|(_, word)| *word == text);
            details.message_type = found.map(|&(kind, _)| kind);
        }),
        (Aspect::Title, |details, text| details.title = Some(text.into())),
        (Aspect::SelectedText, |details, text| details.selected_text = Some(text.into())),
        (Aspect::Indeterminate, |details, text| details.indeterminate = text.parse().ok()),
        (Aspect::Focused, |details, text| details.focused = text.parse().ok()),
    ];
    for (aspect, set) in of_the_whole.into_iter().filter(|_| is_whole).chain(of_any) {
        if let Some(text) = read(aspect).await {
            offers.add(|details| set(details, text));
        }
    }
    if let Some([only]) = font.as_deref() {
        offers.add(|details| details.font = Some(font_of(only)));
    }
}
