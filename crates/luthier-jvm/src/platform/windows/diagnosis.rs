//! What `luthier doctor` reports.

use std::path::Path;

use super::UNSUPPORTED;
use crate::platform::Diagnosis;

pub async fn diagnose(_java: &Path) -> Vec<Diagnosis> {
    vec![Diagnosis { name: "system", verdict: Err(UNSUPPORTED.to_owned()) }]
}
