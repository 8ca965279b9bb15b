//! Class-data archives, which a JVM maps instead of loading its classes.
//!
//! One holds the JDK's Swing classes and serves every app. Another adds the agent and what one app
//! was seen to load. Each is made in the background, once a run is long enough to repay it.

mod app_archive;
mod dump;
mod waiting;

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use tokio::task::JoinSet;

use crate::Settings;
use crate::protocol::Hello;
use app_archive::AppArchive;

/// Making the JDK's archive costs about as much as this many launches.
const LAUNCHES_BEFORE_JDK_ARCHIVE: usize = 6;

/// The launches whose classes go into the app's archive, which is made after them.
const LISTING_LAUNCHES: Range<usize> = 10..16;

/// What one launch is to do about archives.
#[derive(Clone, Debug, Default)]
pub struct Sharing {
    pub archive: Option<PathBuf>,
    /// The copy of the agent that the app's own archive was made from.
    pub agent: Option<PathBuf>,
    pub lists_classes: bool,
}

#[derive(Default)]
pub struct Archives {
    /// Where the archive for the app's JDK is, or would be.
    of_jdk: Option<PathBuf>,
    of_app: Option<AppArchive>,
    latest_jvm: Option<Hello>,
    /// The app's JVM has options, such as another collector, under which it can use no archive of ours.
    are_useless: bool,
    launches: usize,
    classes: IndexSet<String>,
    lists_added: usize,
    making: JoinSet<()>,
}

fn cache_path(stamp: impl Hash) -> Option<PathBuf> {
    let name = BuildHasherDefault::<DefaultHasher>::default().hash_one(stamp);
    Some(dirs::cache_dir()?.join(format!("luthier/{name:016x}")))
}

/// The name changes when the JDK is updated in place. Java 8 has no modules, and gets no archive.
fn jdk_archive_path(java_home: &Path) -> Option<PathBuf> {
    let modules = fs::metadata(java_home.join("lib/modules")).ok()?;
    Some(cache_path((java_home, modules.len(), modules.modified().ok()?))?.with_extension("jsa"))
}

/// Gives the archives that are being made some time, at the end of a run.
pub async fn finish(making: &mut JoinSet<()>) {
    if let Some(note) = cache_path("an archive was cut short") {
        waiting::await_archives(making, &note, waiting::SHORT_WAIT).await;
    }
}

impl Archives {
    pub fn new(settings: &Settings) -> Self {
        // JaCoCo rewrites each class as it loads.
        let of_app = AppArchive::new(settings).filter(|_| settings.jacoco.is_none());
        Self { of_app, ..Self::default() }
    }

    pub fn for_next_launch(&mut self) -> Sharing {
        if self.are_useless {
            return Sharing::default();
        }
        if let Some(sharing) = self.of_app.as_ref().and_then(AppArchive::if_current) {
            return sharing;
        }
        self.launches += 1;
        let may_have_one = self.of_app.is_some() && self.of_jdk.is_some();
        Sharing {
            archive: self.of_jdk.clone().filter(|path| path.exists()),
            agent: None,
            lists_classes: may_have_one && LISTING_LAUNCHES.contains(&self.launches),
        }
    }

    /// Takes note of the first JVM of a launch that showed a window.
    pub fn note_jvm(&mut self, jvm: Hello, given: &Sharing) {
        self.of_jdk = jdk_archive_path(&jvm.java_home);
        tracing::debug!(has_own_archive = given.agent.is_some() && jvm.shares_classes);
        if given.agent.is_some() && !jvm.shares_classes {
            self.of_app.iter().for_each(AppArchive::discard);
        }
        if given.agent.is_none() && given.archive.is_some() && !jvm.shares_classes {
            (self.are_useless, self.of_app) = (true, None);
        }
        let missing = self.of_jdk.clone().filter(|path| !path.exists());
        if let Some(path) = missing.filter(|_| self.launches >= LAUNCHES_BEFORE_JDK_ARCHIVE)
            && self.making.is_empty()
        {
            self.make(dump::make_jdk_archive(jvm.java_home.clone(), path));
        }
        self.latest_jvm = Some(jvm);
    }

    /// The JVM crashed, for which the app's archive may be to blame.
    pub fn note_crash(&mut self) {
        if let Some(archive) = self.of_app.take() {
            archive.give_up();
        }
    }

    /// Takes the list of a launch that has ended.
    pub fn add_class_list(&mut self, list: &str) {
        self.classes.extend(dump::entries(list));
        self.lists_added += 1;
        if let Some((app, jvm)) = self.of_app.clone().zip(self.latest_jvm.clone())
            && self.lists_added == LISTING_LAUNCHES.len()
        {
            let classes = std::mem::take(&mut self.classes).into_iter().collect();
            self.make(app.make(jvm, classes));
        }
    }

    fn make(&mut self, work: impl Future<Output = io::Result<()>> + Send + 'static) {
        self.making.spawn(async {
            if let Err(error) = work.await {
                tracing::debug!("no class-data archive: {error}");
            }
        });
    }

    pub fn take_unfinished(&mut self) -> JoinSet<()> {
        std::mem::take(&mut self.making)
    }
}
