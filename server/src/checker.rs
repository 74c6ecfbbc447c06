//! The thread that compiles open files for their diagnostics, and drops that work when it goes stale.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use crate::diagnostics::{self, Findings};
use crate::unit::{Documents, Unit};
use crate::{Event, guarded};

/// A file with several compilations is checked once typing has paused for this long.
const PAUSE: Duration = Duration::from_millis(200);

/// Set when a job's result is no longer wanted.
type Staleness = Arc<AtomicBool>;

struct Job {
    path: PathBuf,
    units: Vec<Unit>,
    documents: Documents,
    start: Instant,
    is_stale: Staleness,
}

/// What a job found.
pub struct Verdict {
    pub path: PathBuf,
    pub findings: Findings,
    is_stale: Staleness,
}

pub struct Checker {
    jobs: Sender<Job>,
    /// For each file, that of its latest job.
    latest: HashMap<PathBuf, Staleness>,
}

impl Checker {
    pub fn start(events: Sender<Event>) -> Checker {
        let (jobs, waiting) = mpsc::channel::<Job>();
        std::thread::spawn(move || {
            for Job { path, units, documents, start, is_stale } in waiting {
                let is_wanted = || !is_stale.load(Ordering::Relaxed);
                if is_wanted() {
                    std::thread::sleep(start.saturating_duration_since(Instant::now()));
                }
                if let Some(Some(findings)) = guarded(|| diagnostics::of_file(&path, &units, &documents, &is_wanted)) {
                    _ = events.send(Event::Checked(Verdict { path, findings, is_stale }));
                }
            }
        });
        Checker { jobs, latest: HashMap::new() }
    }

    pub fn check(&mut self, path: PathBuf, units: Vec<Unit>, documents: Documents) {
        let is_stale = Staleness::default();
        if let Some(earlier) = self.latest.insert(path.clone(), is_stale.clone()) {
            earlier.store(true, Ordering::Relaxed);
        }
        let start = Instant::now() + if units.len() > 1 { PAUSE } else { Duration::ZERO };
        _ = self.jobs.send(Job { path, units, documents, start, is_stale });
    }

    pub fn drop_work_on(&mut self, paths: &BTreeSet<PathBuf>) {
        for is_stale in paths.iter().filter_map(|path| self.latest.get(path)) {
            is_stale.store(true, Ordering::Relaxed);
        }
    }

    pub fn is_current(&self, verdict: &Verdict) -> bool {
        !verdict.is_stale.load(Ordering::Relaxed)
    }
}
