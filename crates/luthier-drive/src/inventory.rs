//! The launch that comes before any footprint, and shows what the release is like.

use std::rc::Rc;

use luthier_model::footprint::{Inventory, Untraced};

use crate::session::Session;
use crate::{App, Launcher, Options, Stop, Tracing};

/// If it succeeds, the launcher's apps keep footprints from now on. An app that does not start
/// here may still do so without tracing, so that is left for the job's own launches to find out.
pub async fn take_inventory<L: Launcher>(
    launcher: &L,
    options: &Options,
    state: &str,
    stop: &Stop,
) -> Result<Rc<dyn Inventory>, Untraced> {
    launcher.set_tracing(Tracing::Footprints);
    let inventory = start_and_close(launcher, options, state, stop).await;
    if inventory.is_err() {
        launcher.set_tracing(Tracing::Off);
    }
    inventory
}

async fn start_and_close<L: Launcher>(
    launcher: &L,
    options: &Options,
    state: &str,
    stop: &Stop,
) -> Result<Rc<dyn Inventory>, Untraced> {
    let did_not_start = || Untraced("the app did not start while it was traced".into());
    let app = stop.unless_requested(launcher.launch(state)).await.and_then(Result::ok);
    let mut session = Session::new(app.ok_or_else(did_not_start)?, options);
    if let Some(Ok(())) = stop.unless_requested(session.start(state, options)).await {
        return session.app.close_with_inventory(options).await;
    }
    session.app.close().await;
    Err(did_not_start())
}
