//! Before repairs are verified, follows the tests of which the new model knows too little.

use std::time::Duration;

use luthier_drive::{Launcher, Part, RipOptions};
use luthier_model::Test;
use luthier_repair::Method;

use crate::regress::following;
use crate::versions::Versions;
use crate::{Bench, Failure};

/// Adds what it sees to the new model, and leaves that model's file as it is.
pub(super) async fn follow_unknown_tests<L: Launcher>(
    bench: &mut Bench<L>,
    versions: &mut Versions,
    tests: &[Test],
) -> Result<(), Failure> {
    let Versions { old, new, decisions, method } = versions;
    // A search opens dialogs that no test opens, which is more than a server's real data allows.
    let may_search = *method == Method::Faithful && !bench.profile.reaches_real_data;
    if !may_search || !old.is_ripped() || !new.is_ripped() {
        return Ok(());
    }
    let mut options = following(old, decisions, tests, new.model().incomplete);
    options.follow.retain(|test| !new.trail(test).is_some_and(|trail| trail.is_of(test)));
    if options.follow.is_empty() {
        return Ok(());
    }
    let (merge, budget) = (Some((new.clone(), Part::Tests)), Some(Duration::ZERO));
    if let Some(ripped) = bench.rip(RipOptions { merge, budget, ..options }).await? {
        *new = ripped.graph;
    }
    Ok(())
}
