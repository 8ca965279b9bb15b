//! Stores many long lists that share most of their items. Each item is written once, in a
//! [`Table`], and a list is some runs of that table's [`Rows`].

use std::fmt;
use std::hash::Hash;
use std::ops::Range;
use std::str::FromStr;

use fixedbitset::FixedBitSet;
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Positions in a table. A file has them as text, such as `0-41 44 50-52`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Rows(Vec<Range<usize>>);

impl Rows {
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().cloned().flatten()
    }

    /// The first of them that is marked. They must be rows of the table that `marked` is about.
    pub fn first_among(&self, marked: &FixedBitSet) -> Option<usize> {
        let mut run = self.0.iter().find(|&run| marked.contains_any_in_range(run.clone()))?.clone();
        run.find(|&row| marked[row])
    }
}

impl FromIterator<usize> for Rows {
    fn from_iter<I: IntoIterator<Item = usize>>(rows: I) -> Self {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for row in rows {
            match runs.last_mut() {
                Some(run) if run.end == row => run.end += 1,
                _ => runs.push(row..row + 1),
            }
        }
        Self(runs)
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |run: &Range<usize>| match run.len() {
            1 => run.start.to_string(),
            _ => format!("{}-{}", run.start, run.end - 1),
        };
        f.write_str(&Vec::from_iter(self.0.iter().map(word)).join(" "))
    }
}

impl FromStr for Rows {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let run = |word: &str| {
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            let (first, last): (usize, usize) = (first.parse().ok()?, last.parse().ok()?);
            Some(first..last.checked_add(1)?).filter(|run| !run.is_empty())
        };
        let runs = text.split_whitespace().map(|word| run(word).ok_or(word));
        runs.collect::<Result<_, _>>().map(Self).map_err(|word| format!("\"{word}\" is no rows"))
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct Table<T: Hash + Eq>(IndexSet<T>);

impl<T: Hash + Eq> Default for Table<T> {
    fn default() -> Self {
        Self(IndexSet::new())
    }
}

impl<T: Hash + Eq> TryFrom<Vec<T>> for Table<T> {
    type Error = &'static str;

    /// Dropping a repeated item would move all the rows after it.
    fn try_from(items: Vec<T>) -> Result<Self, Self::Error> {
        let count = items.len();
        let table = Self(IndexSet::from_iter(items));
        if table.0.len() == count { Ok(table) } else { Err("a list has the same item twice") }
    }
}

impl<T: Hash + Eq> Table<T> {
    pub fn add(&mut self, item: T) -> usize {
        self.0.insert_full(item).0
    }

    /// The rows keep the order of the items.
    pub fn add_list(&mut self, items: impl IntoIterator<Item = T>) -> Rows {
        items.into_iter().map(|item| self.add(item)).collect()
    }

    /// The rows are sorted, which makes their runs as long as they can be.
    pub fn add_set(&mut self, items: impl IntoIterator<Item = T>) -> Rows {
        let mut rows = Vec::from_iter(items.into_iter().map(|item| self.add(item)));
        rows.sort_unstable();
        rows.dedup();
        Rows::from_iter(rows)
    }

    pub fn get(&self, row: usize) -> Option<&T> {
        self.0.get_index(row)
    }

    pub fn has(&self, rows: &Rows) -> bool {
        rows.0.iter().all(|run| run.end <= self.0.len())
    }

    /// `None` if it lacks one of the rows.
    pub fn list(&self, rows: &Rows) -> Option<impl Iterator<Item = &T>> {
        self.has(rows).then(|| rows.iter().map(|row| &self.0[row]))
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    /// Marks the rows of the items that fit.
    pub fn rows_where(&self, mut fits: impl FnMut(&T) -> bool) -> FixedBitSet {
        let mut marked = FixedBitSet::with_capacity(self.0.len());
        marked.extend((0..self.0.len()).filter(|&row| fits(&self.0[row])));
        marked
    }

    /// Drops the items that none of the lists has, and gives those their new rows.
    pub fn keep_only(&mut self, mut lists: Vec<&mut Rows>) {
        let mut used = FixedBitSet::with_capacity(self.0.len());
        lists.iter().flat_map(|rows| &rows.0).for_each(|run| used.insert_range(run.clone()));
        let mut new_rows = vec![0; self.0.len()];
        for (new, old) in used.ones().enumerate() {
            new_rows[old] = new;
        }
        for run in lists.iter_mut().flat_map(|rows| &mut rows.0) {
            *run = new_rows[run.start]..new_rows[run.start] + run.len();
        }
        let mut rows = 0..;
        self.0.retain(|_| rows.next().is_some_and(|row| used[row]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text_of(table: &Table<char>, rows: &Rows) -> String {
        table.list(rows).unwrap().collect()
    }

    #[test]
    fn lists_share_their_items_and_outlast_the_dropping_of_others() {
        let mut table = Table::default();
        table.add_list("abcdef".chars());
        let (mut list, mut set) = (table.add_list("efbx".chars()), table.add_set("xfe".chars()));
        assert_eq!([list.to_string(), set.to_string()], ["4-5 1 6", "4-6"]);
        assert_eq!(list.to_string().parse(), Ok(list.clone()));

        table.keep_only(vec![&mut list, &mut set]);
        assert_eq!(String::from_iter(table.iter()), "befx");
        assert_eq!([text_of(&table, &list), text_of(&table, &set)], ["efbx", "efx"]);
    }

    #[test]
    fn what_would_name_other_rows_is_refused() {
        for text in ["3-1", "1-", "x", "18446744073709551615"] {
            assert!(text.parse::<Rows>().is_err(), "{text}");
        }
        assert!(serde_json::from_str::<Table<char>>(r#"["a", "a"]"#).is_err());
        assert!(Table::<char>::default().list(&"0".parse().unwrap()).is_none());
    }
}
