//! Takes one picture of each window, for the reports.

use luthier_model::Picture;

use super::visit::{Notes, Visit};
use crate::session::Session;
use crate::{App, Halt};

impl<A: App> Visit<A> {
    /// Takes a picture of the front window, if it is new and nothing covers it.
    pub(super) async fn photograph(&mut self, notes: &mut Notes<'_, '_>) -> Result<(), Halt> {
        let Session { app, screen, .. } = &mut self.session;
        let Some(front) = screen.windows.len().checked_sub(1) else { return Ok(()) };
        let (name, pictures) = (&screen.windows[front].name, &mut notes.report.screens.0);
        let is_new = !pictures.contains_key(name) && !notes.screens.borrow().0.contains_key(name);
        if !is_new
            || screen.is_the_tray(front)
            || screen.open_menu().is_some()
            || screen.has_a_secret
        {
            return Ok(());
        }
        // A settled window may be yet to paint itself.
        app.settle().await?;
        let area = screen.area(front);
        let Some(image) = app.picture(area).await else { return Ok(()) };
        let Some(png) = image.png() else { return Ok(()) };
        // The picture lacks what lies beyond the screen's left or top edge.
        let [left, top, ..] = area;
        let outlines = screen.outlines(&app.areas().await?, [left.max(0), top.max(0)]);
        let own = outlines.into_iter().filter(|&(node, _)| {
            screen.window_of(node) == front && screen.widget_at(node).is_some()
        });
        let widgets = own.filter_map(|(_, it)| Some((it.address, it.area?))).collect();
        let size = [image.width as i32, image.height as i32];
        pictures.insert(name.clone(), Picture { png, size, widgets });
        Ok(())
    }
}
