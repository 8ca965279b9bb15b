//! Where on the screen the windows and widgets are.

use super::Screen;
use crate::Area;

/// A menu may hang out of its window by about this many pixels.
const OVERHANG: i32 = 400;

impl Screen {
    /// A window's left, top, width and height.
    pub fn area(&self, window: usize) -> [i32; 4] {
        let node = &self.nodes[self.windows[window].node];
        [node.origin[0], node.origin[1], node.bounds[2], node.bounds[3]]
    }

    /// The area that holds all windows.
    pub fn extent(&self) -> Option<[i32; 4]> {
        let windows = (0..self.windows.len()).filter(|&window| !self.is_the_tray(window));
        let [x, y, width, height] = enclosing(windows.map(|window| self.area(window)))?;
        let least = self.open_menu().map_or(0, |_| OVERHANG);
        Some([x, y, width.max(least), height.max(least)])
    }

    /// The same with the open menus as they really are, if the app has said where its nodes show.
    pub fn extent_of(&self, areas: &[Option<Area>]) -> Option<[i32; 4]> {
        let is_wanted = |node: usize| !self.is_the_tray(self.window_of(node));
        let shown = (0..self.nodes.len()).zip(areas).filter(|&(node, _)| is_wanted(node));
        enclosing(shown.filter_map(|(_, area)| Some(area.as_ref()?.bounds)))
            .or_else(|| self.extent())
    }

    /// For an app that cannot be asked. It lacks menus and parts, and what scrolls is not cut off.
    pub(super) fn area_by_its_bounds(&self, node: usize) -> Option<Area> {
        let [window_left, window_top, ..] = self.area(self.window_of(node));
        let [left, top, width, height] = self.nodes[node].bounds;
        let bounds = [window_left + left, window_top + top, width, height];
        (width > 0 && self.concealment(node).is_none()).then_some(Area { bounds, layer: 0 })
    }
}

fn enclosing(areas: impl Iterator<Item = [i32; 4]>) -> Option<[i32; 4]> {
    areas.reduce(|[x, y, width, height], [other_x, other_y, other_width, other_height]| {
        let (left, top) = (x.min(other_x), y.min(other_y));
        let right = (x + width).max(other_x + other_width);
        let bottom = (y + height).max(other_y + other_height);
        [left, top, right - left, bottom - top]
    })
}
