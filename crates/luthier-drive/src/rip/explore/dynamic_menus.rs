//! Menus that an app rebuilds as they open. Their items are right only after they have been opened.

use super::visit::{Notes, Visit, VisitError};
use crate::screen::Screen;
use crate::{App, Halt};

impl<A: App> Visit<A> {
    /// Opens and closes each such menu of a menu bar, unless that does something else as well.
    pub(super) async fn refresh_menus(
        &mut self,
        notes: &mut Notes<'_, '_>,
    ) -> Result<(), VisitError> {
        self.vet_menus(notes).await?;
        let mut menus = dynamic_menus(&self.session.screen);
        menus.retain(|(id, _)| notes.report.harmless.get(id) == Some(&true));
        let nodes: Vec<usize> = menus.into_iter().map(|(_, node)| node).collect();
        Ok(self.open_and_dismiss(&nodes).await?)
    }

    async fn open_and_dismiss(&mut self, menus: &[usize]) -> Result<(), Halt> {
        if !menus.is_empty() {
            self.session.app.flick_through(menus).await?;
            self.session.settle().await?;
            self.session.app.take_faults();
        }
        Ok(())
    }

    /// Opens each menu once by itself, to learn whether that is harmless. Some apps use a menu as a
    /// button.
    async fn vet_menus(&mut self, notes: &mut Notes<'_, '_>) -> Result<(), VisitError> {
        let harmless = &mut notes.report.harmless;
        loop {
            let mut menus = dynamic_menus(&self.session.screen).into_iter();
            let Some((id, node)) = menus.find(|(id, _)| !harmless.contains_key(id)) else {
                return Ok(());
            };
            let windows = self.session.screen.windows.len();
            let survived = self.open_and_dismiss(&[node]).await.is_ok();
            let is_harmless = survived && self.session.screen.windows.len() == windows;
            harmless.insert(id, is_harmless);
            if !is_harmless {
                return Err(VisitError::Spoilt);
            }
        }
    }
}

/// The id and node of each menu in a usable menu bar that the app may rebuild as it opens.
fn dynamic_menus(screen: &Screen) -> Vec<(String, usize)> {
    let menus = screen.widgets.iter().filter(|widget| {
        let node = &screen.nodes[widget.node];
        node.dynamic && widget.menu.is_none() && screen.resolve(&widget.address).is_ok()
    });
    menus.map(|widget| (widget.address.to_string(), widget.node)).collect()
}
