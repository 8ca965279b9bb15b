//! Lets the person who records a test go through the expectations that a widget offers.

use luthier_model::Expectation;
use luthier_model::expectation::Details;
use luthier_model::text::printable;

use super::offers::{Offer, Past};
use crate::screen::Screen;
use crate::session::Session;
use crate::{App, Contents, Image, Role};

#[derive(Default)]
pub(crate) struct Chooser {
    /// Only the expectation that was added last can be replaced, and only until the next step.
    choice: Option<Choice>,
    past: Past,
    pictures: Vec<Image>,
}

struct Choice {
    /// The cell, row or column under the pointer.
    part: Option<String>,
    /// At first only the most useful one, as most people want no other.
    offers: Vec<Offer>,
    position: usize,
}

impl Chooser {
    pub fn has_a_choice(&self) -> bool {
        self.choice.is_some()
    }

    /// Adds what is most worth expecting of a node, and says what that is.
    pub fn add(
        &mut self,
        all: &mut Vec<Expectation>,
        screen: &Screen,
        node: usize,
        part: Option<String>,
    ) -> Option<String> {
        self.settle();
        let expectation = most_useful(screen, node, part.clone())?;
        all.push(expectation.clone());
        let line = printable(&expectation.to_string());
        let offers = vec![Offer { expectation, picture: None }];
        self.choice = Some(Choice { part, offers, position: 0 });
        Some(line)
    }

    /// Puts the next offer in the place of the last expectation.
    pub async fn replace_last(
        &mut self,
        all: &mut [Expectation],
        session: &mut Session<impl App>,
    ) -> Option<String> {
        let Choice { part, offers, position } = self.choice.as_mut()?;
        if let [first] = &offers[..] {
            let first = first.expectation.clone();
            session.contents = Contents::FirstRows;
            session.look().await.ok()?;
            self.past.note_files(session.app.take_written_files());
            let further = session.offers(&first.target, part.as_deref(), &self.past).await;
            offers.extend(further.into_iter().filter(|offer| offer.expectation != first));
        }
        *position = (*position + 1) % offers.len();
        let expectation = &offers[*position].expectation;
        all.last_mut()?.clone_from(expectation);
        let line = printable(&expectation.to_string());
        Some(format!("instead ({} of {}): {line}", *position + 1, offers.len()))
    }

    /// All that a node offers, for someone who sees the whole list. It needs a look with contents.
    pub async fn all_offers(
        &mut self,
        session: &mut Session<impl App>,
        node: usize,
        part: Option<String>,
    ) -> Vec<Offer> {
        let Some(first) = most_useful(&session.screen, node, None) else { return Vec::new() };
        self.past.note_files(session.app.take_written_files());
        let mut offers = session.offers(&first.target, part.as_deref(), &self.past).await;
        if part.is_none() {
            offers.retain(|offer| offer.expectation != first);
            offers.insert(0, Offer { expectation: first, picture: None });
        }
        offers
    }

    /// The screen is as it was before the step, whose texts may be gone after it.
    pub fn note_step(&mut self, screen: &Screen, node: usize, value: Option<&str>) {
        self.settle();
        for caption in screen.texts(screen.window_of(node), &[Role::Label]) {
            note(&mut self.past.captions, caption);
        }
        let chosen = value.filter(|v| screen.nodes[node].role.is_field() && !v.starts_with('#'));
        // Of a cell, its row is what may go.
        if let Some(row) = chosen.and_then(|value| value.split(" | ").next()) {
            note(&mut self.past.values, row);
        }
    }

    fn settle(&mut self) {
        if let Some(Choice { mut offers, position, .. }) = self.choice.take() {
            self.pictures.extend(offers.swap_remove(position).picture);
        }
    }

    /// The pictures that were chosen, in their order.
    pub fn take_pictures(&mut self) -> Vec<Image> {
        self.settle();
        std::mem::take(&mut self.pictures)
    }
}

/// Each key of a word comes as a step at first, so a text replaces its own beginnings.
fn note(texts: &mut Vec<String>, text: &str) {
    if !text.trim().is_empty() {
        texts.retain(|earlier| !text.starts_with(earlier.as_str()));
        texts.push(text.to_owned());
    }
}

/// It needs nothing but the snapshot, and so is right even if the app has moved on.
fn most_useful(screen: &Screen, ix: usize, part: Option<String>) -> Option<Expectation> {
    let node = &screen.nodes[ix];
    let target = screen.expected_address_of(ix)?.to_string();
    let base = Expectation { target, ..Expectation::default() };
    Some(match node.role {
        Role::Header if part.is_some() => {
            base.with(Details { column: part.map(Into::into), ..Details::default() })
        }
        role if role.is_window() || role == Role::Display => base,
        role if role.is_switch() || role == Role::Tab => {
            Expectation { selected: Some(node.selected), ..base }
        }
        Role::Table if part.is_some() => {
            Expectation { cell: part, text: Some(node.text.clone()), ..base }
        }
        Role::Table | Role::List | Role::Tree => Expectation { rows: node.rows, ..base },
        role if role.is_field() || matches!(role, Role::Label | Role::Link | Role::TrayIcon) => {
            Expectation { text: Some(screen.text_of(ix)), ..base }
        }
        _ => Expectation { enabled: Some(!node.disabled), ..base },
    })
}
