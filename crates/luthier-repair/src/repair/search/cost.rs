//! What each change to a test costs. The repair is the legal sequence that costs least.

use luthier_model::Kind;

pub(super) type Cost = u64;

/// Losing an event that acts, closes or exits outweighs any number of other changes.
const LOSE: Cost = 1 << 32;
/// Dropping a window or menu that the test opened for its own sake.
pub(super) const DROP_AIM: Cost = 2000;
/// An inserted step that the rip inferred but never saw in that order.
pub(super) const UNOBSERVED: Cost = 40;

/// `is_aim` says that the step does not merely lead to the next one.
pub(super) fn of_dropping(kind: Kind, is_aim: bool) -> Cost {
    match kind {
        // Of two repairs that lose equally many events, the one that keeps the action wins.
        Kind::Acts => LOSE + 2 * DROP_AIM,
        Kind::Closes | Kind::Exits => LOSE,
        _ if is_aim => DROP_AIM,
        Kind::Opens => 15,
        Kind::Reveals => 5,
    }
}

/// `None` if such an event is never inserted.
pub(super) fn of_inserting(kind: Kind) -> Option<Cost> {
    match kind {
        Kind::Reveals => Some(10),
        Kind::Opens => Some(20),
        Kind::Closes => Some(30),
        Kind::Acts => Some(100),
        Kind::Exits => None,
    }
}

/// Added for a window's close box or an unusual gesture, so that a button of equal effect wins.
pub(super) const GESTURE: Cost = 1;
