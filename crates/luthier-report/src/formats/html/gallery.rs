//! The pictures of a page. Many tests begin alike, so each picture is stored once.

use indexmap::IndexSet;
use luthier_drive::{Outline, Shot};
use luthier_model::{Graph, Picture};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Gallery(IndexSet<Shot>);

impl Gallery {
    /// Returns the position by which the page knows it.
    pub fn add(&mut self, shot: &Shot) -> usize {
        self.0.get_index_of(shot).unwrap_or_else(|| self.0.insert_full(shot.clone()).0)
    }

    /// The same for a window of a model.
    pub fn add_window(&mut self, picture: &Picture, graph: &Graph) -> usize {
        let outline = |(address, &area): (&String, &[i32; 4])| Outline {
            address: address.clone(),
            role: graph
                .find(address)
                .and_then(|it| graph.events()[it].role.clone())
                .unwrap_or_default(),
            area: Some(area),
            ..Outline::default()
        };
        let mut widgets = Vec::from_iter(picture.widgets.iter().map(outline));
        // A small widget lies on a large one.
        widgets.sort_by_key(|it| {
            it.area.map(|[.., width, height]| -i64::from(width) * i64::from(height))
        });
        self.add(&Shot { png: Some(picture.png.clone()), size: picture.size, widgets })
    }
}
