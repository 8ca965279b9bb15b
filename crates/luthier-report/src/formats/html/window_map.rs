//! Lays out which window opens which, from left to right.

use std::collections::VecDeque;

use rust_sugiyama::configure::Config;
use serde::Serialize;

const COLUMN: f64 = 290.0;
const ROW: f64 = 34.0;

/// Beyond this many windows the layout takes too long, and the list below it serves better.
const MOST_WINDOWS: usize = 400;

#[derive(Default, Serialize)]
pub struct Map {
    /// The left and top of each window's box.
    pub boxes: Vec<[f64; 2]>,
    /// Each window after the one that is nearest to the start among those that open it.
    pub links: Vec<(u32, u32)>,
    pub size: [f64; 2],
}

impl Map {
    /// `opens` has, for each window, those that it opens.
    pub fn new(opens: &[Vec<usize>]) -> Self {
        let mut map = Self::default();
        if !(2..=MOST_WINDOWS).contains(&opens.len()) {
            return map;
        }
        let mut columns = vec![None; opens.len()];
        for root in 0..opens.len() {
            let mut queue = VecDeque::from_iter(columns[root].is_none().then_some((root, 0)));
            columns[root].get_or_insert(0);
            while let Some((from, column)) = queue.pop_front() {
                for &to in &opens[from] {
                    if columns[to].is_none() {
                        columns[to] = Some(column + 1);
                        map.links.push((from as u32, to as u32));
                        queue.push_back((to, column + 1));
                    }
                }
            }
        }
        let vertices: Vec<_> = (0..opens.len() as u32).map(|window| (window, (ROW, 1.0))).collect();
        let config = Config { vertex_spacing: 0.0, ..Config::default() };
        map.boxes = vec![[0.0; 2]; opens.len()];
        for (part, ..) in rust_sugiyama::from_vertices_and_edges(&vertices, &map.links, &config) {
            let top =
                map.size[1] - part.iter().map(|(_, (across, _))| *across).fold(f64::MAX, f64::min);
            for (window, (across, _)) in part {
                let [x, y] = [f64::from(columns[window].unwrap_or(0)) * COLUMN, top + across];
                map.boxes[window] = [x, y];
                map.size = [map.size[0].max(x + COLUMN), map.size[1].max(y + ROW)];
            }
        }
        map
    }
}
