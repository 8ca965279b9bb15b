//! Merges the data that JaCoCo's agent writes in each launch into one file of the same format.

use std::collections::BTreeMap;
use std::io::{self, Write};

const HEADER: u8 = 0x01;
const SESSION: u8 = 0x10;
const CLASS: u8 = 0x11;

#[derive(Default)]
pub struct CodeCoverage {
    /// The magic number and the version, as the agent wrote them.
    header: Vec<u8>,
    /// By each class's id, name and number of probes as they are stored: that number, and the bits.
    classes: BTreeMap<Vec<u8>, (usize, Vec<u8>)>,
}

impl CodeCoverage {
    /// A JVM that was killed as it wrote leaves half a block, which is dropped.
    pub(crate) fn add(&mut self, mut data: &[u8]) {
        while self.add_block(&mut data).is_some() {}
    }

    fn add_block(&mut self, data: &mut &[u8]) -> Option<()> {
        let skip_text = |data: &mut &[u8]| {
            let length = u16::from_be_bytes(data.split_off(..2)?.try_into().ok()?);
            data.split_off(..usize::from(length)).map(drop)
        };
        match *data.split_off_first()? {
            HEADER => self.header = data.split_off(..4)?.to_vec(),
            SESSION => skip_text(data).and_then(|()| data.split_off(..16)).map(drop)?,
            CLASS => {
                let whole = *data;
                data.split_off(..8).and_then(|_| skip_text(data))?;
                let digits =
                    data.split_off(..=data.iter().take(4).position(|byte| byte & 0x80 == 0)?)?;
                let probes =
                    digits.iter().rev().fold(0, |n, byte| n << 7 | usize::from(byte & 0x7f));
                let key = whole[..whole.len() - data.len()].to_vec();
                let bits = data.split_off(..probes.div_ceil(8))?;
                let (_, known) = self.classes.entry(key).or_insert((probes, bits.to_vec()));
                known.iter_mut().zip(bits).for_each(|(known, new)| *known |= new);
            }
            _ => return None,
        }
        Some(())
    }

    /// The probes that were hit, all probes, and the classes, of those classes that ran at all.
    pub fn totals(&self) -> [usize; 3] {
        let hit =
            self.classes.values().flat_map(|(_, bits)| bits).map(|byte| byte.count_ones() as usize);
        [hit.sum(), self.classes.values().map(|(probes, _)| probes).sum(), self.classes.len()]
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.header.is_empty() {
            out.write_all(&[&[HEADER], &self.header[..]].concat())?;
        }
        self.classes
            .iter()
            .try_for_each(|(key, (_, bits))| out.write_all(&[&[CLASS], &key[..], bits].concat()))
    }
}
