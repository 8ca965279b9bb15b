//! Chooses the best one-to-one pairing, and says how clearly each pair beats its rivals.

use std::collections::{BTreeMap, HashMap};

use indexmap::IndexSet;
use luthier_model::EventIx;
use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;
use petgraph::unionfind::UnionFind;

/// An old event, a new event, and their points.
pub(super) type Candidate = (EventIx, EventIx, f64);

/// The chosen candidates, each with the points that the best exchange of partners would lose.
pub(super) fn assign(candidates: &[Candidate]) -> Vec<(Candidate, f64)> {
    // The algorithm is cubic, so it runs on each cluster of rivals by itself.
    let olds = candidates.iter().map(|&(old, ..)| old + 1).max().unwrap_or(0);
    let news = candidates.iter().map(|&(_, new, _)| new + 1).max().unwrap_or(0);
    let mut rivals = UnionFind::new(olds + news);
    for &(old, new, _) in candidates {
        rivals.union(old, olds + new);
    }
    let mut clusters = BTreeMap::<usize, Vec<Candidate>>::new();
    for &candidate in candidates {
        clusters.entry(rivals.find_mut(candidate.0)).or_default().push(candidate);
    }
    clusters.values().flat_map(|cluster| assign_cluster(cluster)).collect()
}

fn assign_cluster(candidates: &[Candidate]) -> Vec<(Candidate, f64)> {
    const SCALE: f64 = 1000.0;
    let rows: IndexSet<EventIx> = candidates.iter().map(|&(old, ..)| old).collect();
    let columns: IndexSet<EventIx> = candidates.iter().map(|&(_, new, _)| new).collect();
    let points: HashMap<_, _> = candidates.iter().map(|&(a, b, points)| ((a, b), points)).collect();
    let size = rows.len().max(columns.len());
    let cell = |row: usize, column: usize| {
        let pair = (*rows.get_index(row)?, *columns.get_index(column)?);
        Some((pair.0, pair.1, *points.get(&pair)?))
    };
    let weights = Matrix::from_fn(size, size, |(row, column)| {
        cell(row, column).map_or(0, |(.., points)| (points * SCALE) as i64)
    });
    let (_, chosen) = kuhn_munkres(&weights);
    let pairs = || chosen.iter().copied().enumerate();
    let judge = |(row, column): (usize, usize)| {
        let losses = pairs().filter(|&(other, _)| other != row).map(|(other, others)| {
            weights[(row, column)] + weights[(other, others)]
                - weights[(row, others)]
                - weights[(other, column)]
        });
        Some((cell(row, column)?, losses.min().map_or(f64::INFINITY, |loss| loss as f64 / SCALE)))
    };
    pairs().filter_map(judge).collect()
}
