//! Finds the event for an address that leaves out tabs or groups, as a replay would.

use std::collections::HashMap;

use crate::separators::id_with_slashes;
use crate::text::plain_name;
use crate::{Action, Address, Event, EventIx};

fn plain_id(id: &str) -> String {
    plain_name(&id_with_slashes(id))
}

/// A widget's window, name and action.
type Key = (String, String, Option<Action>);

fn bare(name: &str) -> String {
    plain_name(name.trim_end_matches([':', '：', ' ']))
}

fn key(address: &Address) -> Option<Key> {
    Some((plain_name(&address.window), bare(address.path.last()?), address.action.clone()))
}

#[derive(Clone, Debug)]
struct Entry {
    event: EventIx,
    /// The names before the widget's own, each with whether it is a menu, which must be given.
    containers: Vec<(String, bool)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Shorthand {
    entries: HashMap<Key, Vec<Entry>>,
    /// The same with each event under its former ids, if it has any.
    former_entries: HashMap<Key, Vec<Entry>>,
    /// Each event by its id, with one kind of dots and of spaces.
    by_plain_id: HashMap<String, EventIx>,
}

impl Shorthand {
    pub fn new(events: &[Event]) -> Self {
        let by_id: HashMap<&str, &Event> = events.iter().map(|e| (e.id.as_str(), e)).collect();
        let add = |entries: &mut HashMap<Key, Vec<Entry>>, ix: EventIx, id: &str| {
            let event = &events[ix];
            let Ok(mut address) = id.parse::<Address>() else { return };
            let Some(key) = key(&address) else { return };
            address.path.pop();
            let around = |menu: &&String| by_id.get(menu.as_str())?.menu.as_ref();
            let menus = std::iter::successors(event.menu.as_ref(), around).take(address.path.len());
            let outside = address.path.len() - menus.count();
            let containers =
                (0..).zip(address.path).map(|(n, name)| (name, n >= outside)).collect();
            let namesakes = entries.entry(key).or_default();
            if namesakes.last().is_none_or(|last| last.event != ix) {
                namesakes.push(Entry { event: ix, containers });
            }
        };
        let (mut entries, mut former_entries) = (HashMap::new(), HashMap::new());
        for (ix, event) in events.iter().enumerate() {
            add(&mut entries, ix, &event.id);
            add(&mut former_entries, ix, event.former.as_ref().unwrap_or(&event.id));
            event.also_former.iter().for_each(|id| add(&mut former_entries, ix, id));
        }
        let by_plain_id = events.iter().enumerate().map(|(ix, e)| (plain_id(&e.id), ix)).collect();
        Self { entries, former_entries, by_plain_id }
    }

    /// The event whose id this is, but for its kind of dots, spaces or separators.
    pub fn respelled(&self, id: &str) -> Option<EventIx> {
        self.by_plain_id.get(&plain_id(id)).copied()
    }

    /// What a short address meant in a stored suite, it still means.
    pub fn find(&self, address: &Address) -> Option<EventIx> {
        Self::find_in(&self.former_entries, address)
            .or_else(|| Self::find_in(&self.entries, address))
    }

    fn find_in(entries: &HashMap<Key, Vec<Entry>>, address: &Address) -> Option<EventIx> {
        let fits = |entry: &&Entry| {
            let mut given = address.path[..address.path.len() - 1].iter().peekable();
            let has_menus = entry.containers.iter().all(|(own, is_menu)| {
                given.next_if(|name| bare(name) == bare(own)).is_some() || !is_menu
            });
            has_menus && given.peek().is_none()
        };
        let fitting: Vec<&Entry> = entries.get(&key(address)?)?.iter().filter(fits).collect();
        match (&fitting[..], address.ordinal) {
            ([only], None) => Some(only.event),
            ([_, _, ..], Some(n)) => fitting.get(n - 1).map(|entry| entry.event),
            _ => None,
        }
    }
}
