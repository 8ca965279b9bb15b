//! A long value is stored as its first lines, and a digest for each block of the others.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::cover::Cover;
use super::{Mask, Properties};

/// So many bytes of a value are stored as they are.
const KEPT: usize = 20_000;
const MOST_BLOCKS: usize = 256;

/// Ends the name of the property that has the digests of another.
pub const DIGESTS: &str = " digests";

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Digests {
    /// How many lines the value itself still has.
    pub kept: usize,
    lines: usize,
    lines_per_block: usize,
    /// Those that were applied first. A mask that is added later cannot reach into a digest.
    masks: Vec<Mask>,
    blocks: Vec<String>,
}

/// A block of lines that is not as it was.
pub struct ChangedBlock {
    /// Counted from 1.
    pub rows: RangeInclusive<usize>,
    pub expected: String,
    pub actual: String,
}

pub fn digest(lines: &[Cow<str>]) -> String {
    let sum = Sha256::digest(lines.join("\n"));
    sum[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Digests {
    /// Those of a property, if it was abridged.
    pub fn stored(properties: &Properties, name: &str) -> Option<Self> {
        serde_json::from_str(properties.get(&format!("{name}{DIGESTS}"))?).ok()
    }

    /// `None` if the value is short enough to be stored whole.
    pub fn of(value: &str, cover: &Cover) -> Option<Self> {
        let lines = cover.lines(value);
        let mut length = 0;
        let kept = lines.iter().position(|line| {
            length += line.len() + 1;
            length > KEPT
        })?;
        let lines_per_block = (lines.len() - kept).div_ceil(MOST_BLOCKS);
        let blocks = lines[kept..].chunks(lines_per_block).map(digest).collect();
        let masks = cover.masks().cloned().collect();
        Some(Self { kept, lines: lines.len(), lines_per_block, masks, blocks })
    }

    pub fn store(&self, properties: &mut Properties, name: &str) {
        let json = serde_json::to_string(self).expect("it has only texts and numbers");
        properties.insert(format!("{name}{DIGESTS}"), json);
    }

    /// From the first to the last block in which a whole value differs.
    pub fn changed_in(&self, property: &str, actual: &str) -> Option<ChangedBlock> {
        let lines = Cover::new(property, &self.masks).lines(actual);
        let size = self.lines_per_block.max(1);
        let rest = lines.get(self.kept..).unwrap_or_default();
        let blocks: Vec<String> = rest.chunks(size).map(digest).collect();
        self.changed_to(&blocks, lines.len())
    }

    /// The same for a value that is abridged too.
    pub fn changed_from(&self, other: &Self) -> Option<ChangedBlock> {
        self.changed_to(&other.blocks, other.lines)
    }

    fn changed_to(&self, blocks: &[String], lines: usize) -> Option<ChangedBlock> {
        let all = 0..self.blocks.len().max(blocks.len());
        let mut changed = all.filter(|&block| self.blocks.get(block) != blocks.get(block));
        let first = changed.next()?;
        let last = changed.next_back().unwrap_or(first);
        let end_of =
            |blocks: usize| self.kept.saturating_add(blocks.saturating_mul(self.lines_per_block));
        let describe = |blocks: &[String], lines: usize| {
            let changed = blocks.iter().take(last + 1).skip(first);
            let changed: Vec<Cow<str>> = changed.map(Cow::from).collect();
            format!("digest {}, of {lines} in all", digest(&changed))
        };
        Some(ChangedBlock {
            rows: end_of(first).saturating_add(1)..=end_of(last + 1).min(self.lines.max(lines)),
            expected: describe(&self.blocks, self.lines),
            actual: describe(blocks, lines),
        })
    }
}
