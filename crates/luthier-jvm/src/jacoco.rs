//! Merges the data that JaCoCo's agent writes in each launch into one file of the same format.

use std::collections::BTreeMap;

use luthier_drive::CodeCoverage;

const HEADER: u8 = 0x01;
const SESSION: u8 = 0x10;
const CLASS: u8 = 0x11;

const HEADER_BYTES: usize = 4;
const SESSION_TIMES_BYTES: usize = 16;
const CLASS_ID_BYTES: usize = 8;

#[derive(Default)]
pub struct JacocoData {
    /// The magic number and the version, as the agent wrote them.
    header: Vec<u8>,
    /// By each class's id, name and number of probes, as those bytes are stored.
    classes: BTreeMap<Vec<u8>, Probes>,
}

struct Probes {
    count: usize,
    /// A bit for each, which is set if it was hit.
    bits: Vec<u8>,
}

/// Each of these readers takes its bytes off `data`, and gives `None` if they are cut short.
fn skip_text(data: &mut &[u8]) -> Option<()> {
    let length = u16::from_be_bytes(data.split_off(..2)?.try_into().ok()?);
    data.split_off(..usize::from(length)).map(drop)
}

/// Seven bits in each byte, the lowest first. The eighth says that another byte follows.
fn read_number(data: &mut &[u8]) -> Option<usize> {
    let last = data.iter().take(4).position(|byte| byte & 0x80 == 0)?;
    let bytes = data.split_off(..=last)?;
    Some(bytes.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
}

impl JacocoData {
    /// A JVM that was killed as it wrote leaves half a block, which is dropped.
    pub(crate) fn add(&mut self, mut data: &[u8]) {
        while self.add_block(&mut data).is_some() {}
    }

    fn add_block(&mut self, data: &mut &[u8]) -> Option<()> {
        match *data.split_off_first()? {
            HEADER => self.header = data.split_off(..HEADER_BYTES)?.to_vec(),
            SESSION => {
                skip_text(data)?;
                data.split_off(..SESSION_TIMES_BYTES)?;
            }
            CLASS => self.add_class(data)?,
            _ => return None,
        }
        Some(())
    }

    fn add_class(&mut self, data: &mut &[u8]) -> Option<()> {
        let block = *data;
        data.split_off(..CLASS_ID_BYTES)?;
        skip_text(data)?;
        let count = read_number(data)?;
        let key = block[..block.len() - data.len()].to_vec();
        let bits = data.split_off(..count.div_ceil(8))?;
        let merged = self.classes.entry(key).or_insert(Probes { count, bits: bits.to_vec() });
        for (merged, new) in merged.bits.iter_mut().zip(bits) {
            *merged |= new;
        }
        Some(())
    }

    pub fn into_coverage(self) -> CodeCoverage {
        let mut coverage = CodeCoverage { classes: self.classes.len(), ..CodeCoverage::default() };
        if !self.header.is_empty() {
            coverage.data.push(HEADER);
            coverage.data.extend(self.header);
        }
        for (key, Probes { count, bits }) in self.classes {
            coverage.probes += count;
            coverage.hit += bits.iter().map(|byte| byte.count_ones() as usize).sum::<usize>();
            coverage.data.push(CLASS);
            coverage.data.extend(key);
            coverage.data.extend(bits);
        }
        coverage
    }
}
