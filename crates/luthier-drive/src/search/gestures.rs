//! Random values for the events that are no part of a form: rows, places and numbers.

use fastrand::Rng;
use luthier_model::{Action, Step};

use super::pilot::Pilot;
use crate::rip::Facts;
use crate::values::awkward;
use crate::{App, Role};

/// A smaller component that paints itself is an icon.
const SMALLEST_CANVAS: i32 = 100;
const KEYS: [&str; 8] = ["DELETE", "ESCAPE", "ENTER", "LEFT", "UP", "RIGHT", "DOWN", "SPACE"];

/// Few places, so that a later click often meets what an earlier one has put there.
fn place(random: &mut Rng) -> String {
    let mut percent = || if random.u8(..3) > 0 { 20 * random.u8(1..5) } else { random.u8(1..100) };
    format!("{}%,{}%", percent(), percent())
}

fn stroke(random: &mut Rng) -> String {
    format!("{} to {}", place(random), place(random))
}

impl<A: App> Pilot<'_, '_, A> {
    pub fn is_a_canvas(&self, facts: &Facts) -> bool {
        let size = |node: usize| self.screen().nodes[node].bounds[2..].iter().copied().min();
        facts.role == Role::Custom
            && self.node_of(&facts.event.id).and_then(size) >= Some(SMALLEST_CANVAS)
    }

    /// A few clicks and drags on a canvas, as one draws with a tool. `id` is that of its plain click.
    pub fn drawing(&self, id: &str, random: &mut Rng) -> Vec<Step> {
        let gesture = |_| {
            let (action, value) = match random.u8(..10) {
                0..=3 => (Action::Click, place(random)),
                4..=6 => (Action::Drag, stroke(random)),
                7 | 8 => (Action::DoubleClick, place(random)),
                _ => (Action::Key, KEYS[random.usize(..KEYS.len())].to_owned()),
            };
            let event =
                if action == Action::Click { id.to_owned() } else { format!("{id} @{action}") };
            Step::new(event).with_value(Some(value))
        };
        let mut steps: Vec<Step> = (0..4).map(gesture).collect();
        steps.truncate(random.usize(1..=4));
        steps
    }

    /// With `None`, the widget's driver chooses.
    pub async fn any_value(
        &mut self,
        facts: &Facts,
        is_rough: bool,
        random: &mut Rng,
    ) -> Option<String> {
        use Action::*;
        let id = &facts.event.id;
        if let Some(value) =
            self.rules.value_for(&facts.event).filter(|_| facts.takes_configured_value())
        {
            return Some(value);
        }
        let text = |random: &mut Rng| match is_rough && random.u8(..4) == 0 {
            true => random.choice(awkward()),
            false => random.choice(["12", "2.5", "Alpha", "0"]).map(str::to_owned),
        };
        match (facts.role, &facts.action) {
            (Role::Text, Type) if is_rough && random.u8(..4) == 0 => random.choice(awkward()),
            (Role::Text, Type) => {
                let mut guesses = self.field(id).await?.guesses();
                guesses.truncate(6);
                random.choice(guesses)
            }
            (Role::Custom, Drag) => Some(stroke(random)),
            (Role::Custom, Wheel) => Some(random.i8(-3..4).to_string()),
            (Role::Custom, action) if action.is_a_gesture() => random.bool().then(|| place(random)),
            (Role::Spinner, Set) if random.bool() => text(random),
            (Role::Slider, Set) if random.bool() => Some(random.u8(..100).to_string()),
            (Role::Table, Edit) if random.bool() => {
                let (row, column) = (random.u8(1..3), random.u8(1..5));
                Some(format!("#{row} | #{column} | {}", text(random)?.replace(['|', '\\'], "")))
            }
            (Role::Table | Role::List, SelectSeveral) => random.bool().then(|| "#1; #2".to_owned()),
            (
                Role::ComboBox | Role::List | Role::Table | Role::Tree,
                Select | Click | DoubleClick | RightClick,
            )
            | (Role::RowControl | Role::Header, Click | RightClick) => {
                random.choice(self.choices(id).await)
            }
            _ => None,
        }
    }
}
