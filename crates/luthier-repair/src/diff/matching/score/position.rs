//! The points for where two events are: their windows, their parents and their neighbours.

use luthier_model::EventIx;

use super::{Score, Scorer};
use crate::diff::matching::containers::is_unpaired;
use crate::diff::matching::points::{
    NEARBY_PARENT, SAME_LAYOUT, SAME_NEIGHBOUR, SAME_PARENT, SAME_WINDOW, UNRELATED_WINDOWS,
};
use crate::diff::outline::{ContainerIx, ContainerKind, Outline};

impl Scorer<'_> {
    /// Whether one parent is, or opens from, the counterpart of the other.
    fn is_nested(&self, x: ContainerIx, y: ContainerIx) -> bool {
        let (old, new) = (self.old.outline, self.new.outline);
        let mut above_new = new.containers[y].openers.iter().map(|&e| new.seats[e].parent);
        let mut above_old = old.containers[x].openers.iter().map(|&e| old.seats[e].parent);
        // A submenu belongs to its menu even if both versions have it. A window does not.
        let may_be_inside = |here: &Outline, container, there| {
            here.kind(container) == ContainerKind::Menu || is_unpaired(here, container, there)
        };
        let moved_down = may_be_inside(new, y, old)
            && above_new.any(|above| self.counterparts.contains(x, above));
        let moved_up = may_be_inside(old, x, new)
            && above_old.any(|above| self.counterparts.contains(above, y));
        moved_down || moved_up
    }

    /// Returns whether the parents are the same or nearby.
    pub(super) fn position(
        &self,
        a: EventIx,
        b: EventIx,
        to_new: &[Option<EventIx>],
        score: &mut Score,
    ) -> bool {
        let (old, new) = (self.old.outline, self.new.outline);
        let (from, to) = (&old.seats[a], &new.seats[b]);
        let is_same_window = self.counterparts.contains(from.window, to.window);
        if is_same_window {
            score.add(SAME_WINDOW, "same window");
        } else if is_unpaired(old, from.window, new) && is_unpaired(new, to.window, old) {
            score.points += UNRELATED_WINDOWS;
        }
        let is_same_parent = self.counterparts.contains(from.parent, to.parent);
        let is_nested = !is_same_parent && is_same_window && self.is_nested(from.parent, to.parent);
        if is_same_parent {
            score.add(SAME_PARENT, "same menu, tab or panel");
        } else if is_nested {
            score.add(NEARBY_PARENT, "moved by one level");
        }

        // Among like components, another record takes the place of one that is gone.
        if self.old.is_one_of_many[a] && self.new.is_one_of_many[b] && !self.is_translation {
            return is_same_parent || is_nested;
        }

        let (before, after) = (&old.containers[from.parent], &new.containers[to.parent]);
        let has_the_same_neighbour = |&offset: &isize| {
            let beside = |members: &[EventIx], rank: usize| {
                rank.checked_add_signed(offset).and_then(|rank| members.get(rank).copied())
            };
            match (beside(&before.members, from.rank), beside(&after.members, to.rank)) {
                (Some(was), Some(is)) => to_new[was] == Some(is),
                // Both are at the same end of their parents.
                (None, None) => is_same_parent,
                _ => false,
            }
        };
        let neighbours = [-1, 1].into_iter().filter(has_the_same_neighbour).count();
        score.add(SAME_NEIGHBOUR * neighbours as f64, "same neighbours");

        let is_mute = self.old.words[a].is_empty() && self.new.words[b].is_empty();
        let is_same_layout = self.old_layouts[from.parent] == self.new_layouts[to.parent];
        let is_same_spot = is_same_parent && is_same_layout && from.rank == to.rank;
        if is_same_spot && (self.is_translation || is_mute) {
            score.add(SAME_LAYOUT, "same place in the same layout");
        }
        is_same_parent || is_nested
    }
}
