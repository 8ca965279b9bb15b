//! What each piece of evidence for a match is worth. All the weights are here.
//!
//! A match needs [`FLOOR`] points. Position alone stays below that, since a new feature often
//! takes the place of a removed one. Whatever its points, a match is only offered unless
//! [`super::certainty`] allows it.

use super::clues::Family;

/// The least for a match that is applied.
pub const FLOOR: f64 = 4.0;
/// By how much it must beat every other reading.
pub const MARGIN: f64 = 0.7;
/// The least for a match that is offered.
pub const OFFER: f64 = 2.5;

/// The least from traits and windows for a match to be known by more than its caption and position.
pub const KNOWN: f64 = 2.0;
/// Evidence of fewer points is not named to the user.
pub const WORTH_NAMING: f64 = 0.5;

pub struct TraitWeight {
    pub family: Family,
    /// The points in favour if it is equal and rare.
    pub equal: f64,
    /// The points against if it differs.
    pub unequal: f64,
    pub evidence: &'static str,
}

const fn weight(family: Family, equal: f64, unequal: f64, evidence: &'static str) -> TraitWeight {
    TraitWeight { family, equal, unequal, evidence }
}

pub const TRAITS: [TraitWeight; 8] = [
    weight(Family::Name, 3.5, 1.0, "same name in the code"),
    weight(Family::Field, 3.5, 1.0, "held by the same field"),
    weight(Family::Command, 3.5, 1.0, "same action command"),
    weight(Family::Code, 4.0, 1.0, "runs the same code"),
    weight(Family::Key, 3.5, 1.0, "same key in its handler"),
    weight(Family::Handler, 2.0, 0.5, "same class of handler"),
    weight(Family::Icon, 2.0, 0.5, "same icon"),
    weight(Family::Shortcut, 2.0, 0.0, "same shortcut"),
];
/// The most that other code counts against a telling caption in nearly the same place.
pub const REFACTORED: f64 = 1.0;
/// It makes up for the digests that differ.
pub const RELATED_CODE: f64 = 1.25;
pub const SAME_CAPTION: f64 = 4.0;
pub const RESPELLED_CAPTION: f64 = 3.5;
pub const EXTENDED_CAPTION: f64 = 2.0;
/// Added to that when no other caption has one of the shared words.
pub const RARE_WORD: f64 = 0.75;
pub const UNRELATED_CAPTION: f64 = -2.0;
/// As with `Import` and `Export`, or `Delete` and `Delete all`.
pub const CONTRADICTING_CAPTION: f64 = -1.0;
pub const SHOWS_THE_SAME: f64 = 4.0;
pub const SAME_PARENT: f64 = 1.5;
pub const NEARBY_PARENT: f64 = 1.0;
pub const SAME_WINDOW: f64 = 0.5;
/// Everyday captions, such as "Name", turn up in dialogs that have nothing to do with each other.
pub const UNRELATED_WINDOWS: f64 = -1.0;
pub const SAME_NEIGHBOUR: f64 = 0.75;
/// The same place among widgets of the same roles, where captions cannot speak.
pub const SAME_LAYOUT: f64 = 3.0;
pub const OTHER_ROLE: f64 = -1.5;
pub const OTHER_KIND: f64 = -0.5;
