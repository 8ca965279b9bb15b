//! Chooses the best one-to-one pairing, and says how clearly each pair beats its rivals.

use std::collections::{BTreeMap, HashMap};

use indexmap::IndexSet;
use luthier_model::EventIx;
use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;
use petgraph::unionfind::UnionFind;

/// The algorithm takes whole numbers, so points are counted in thousandths.
const SCALE: f64 = 1000.0;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub old: EventIx,
    pub new: EventIx,
    pub points: f64,
}

pub(super) struct Chosen {
    pub candidate: Candidate,
    /// The points that the best exchange of partners with another pair would lose.
    pub margin: f64,
}

pub(super) fn assign(candidates: &[Candidate]) -> Vec<Chosen> {
    // The algorithm is cubic, so it runs on each cluster of rivals by itself.
    let olds = candidates.iter().map(|candidate| candidate.old + 1).max().unwrap_or(0);
    let news = candidates.iter().map(|candidate| candidate.new + 1).max().unwrap_or(0);
    let mut rivals = UnionFind::new(olds + news);
    for candidate in candidates {
        rivals.union(candidate.old, olds + candidate.new);
    }
    let mut clusters = BTreeMap::<usize, Vec<Candidate>>::new();
    for &candidate in candidates {
        clusters.entry(rivals.find_mut(candidate.old)).or_default().push(candidate);
    }
    clusters.values().flat_map(|cluster| assign_cluster(cluster)).collect()
}

fn assign_cluster(candidates: &[Candidate]) -> Vec<Chosen> {
    // A square table, with a row for each old event and a column for each new one.
    let (mut rows, mut columns, mut cells) = (IndexSet::new(), IndexSet::new(), HashMap::new());
    for &candidate in candidates {
        let (row, _) = rows.insert_full(candidate.old);
        let (column, _) = columns.insert_full(candidate.new);
        cells.insert((row, column), candidate);
    }
    let size = rows.len().max(columns.len());
    let weights = Matrix::from_fn(size, size, |cell| {
        cells.get(&cell).map_or(0, |candidate| (candidate.points * SCALE) as i64)
    });
    let (_, column_of) = kuhn_munkres(&weights);

    let mut chosen = Vec::new();
    for (row, &column) in column_of.iter().enumerate() {
        let Some(&candidate) = cells.get(&(row, column)) else { continue };
        let loss_by_exchange = |other: usize| {
            let as_chosen = weights[(row, column)] + weights[(other, column_of[other])];
            let exchanged = weights[(row, column_of[other])] + weights[(other, column)];
            as_chosen - exchanged
        };
        let least_loss = (0..size).filter(|&other| other != row).map(loss_by_exchange).min();
        let margin = least_loss.map_or(f64::INFINITY, |loss| loss as f64 / SCALE);
        chosen.push(Chosen { candidate, margin });
    }
    chosen
}
