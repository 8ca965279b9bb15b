//! The rows and columns that a step's value could name in its widget.

use luthier_model::Step;

use super::follower::Follower;
use crate::{App, Contents, Halt, Launcher, Role};

impl<L: Launcher> Follower<'_, '_, L> {
    /// The first rows. A rip tries a table's by their numbers, but a test names them by their texts.
    pub(super) async fn rows(&mut self, step: &Step) -> Result<Vec<String>, Halt> {
        if self.table(step).is_some() && self.visit.session.contents == Contents::None {
            self.visit.session.contents = Contents::FirstRows;
            self.visit.session.look().await?;
        }
        let Some(table) = self.table(step) else { return self.visit.choices(step).await };
        let lines = self.visit.session.screen.nodes[table].cells.lines();
        Ok(lines.filter_map(|line| line.split(" | ").next()).map(str::to_owned).collect())
    }

    pub(super) async fn columns(&mut self, step: &Step) -> Result<Vec<String>, Halt> {
        match self.table(step) {
            Some(table) => Ok(self.visit.session.app.traits(table).await?.columns),
            None => Ok(Vec::new()),
        }
    }

    fn table(&self, step: &Step) -> Option<usize> {
        let nodes = &self.visit.session.screen.nodes;
        self.visit.node(step).filter(|&node| nodes[node].role == Role::Table)
    }
}
