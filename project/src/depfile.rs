//! The depfile of a whole build.

use std::collections::BTreeSet;
use std::path::Path;

use varispv_diagnostics::Diagnostic;
use varispv_files::depfile::{self, Reader, Rule};

use crate::{Built, Manifest};

/// A rule for each shader that was built, or one rule for `target`. Paths start where `path`, the manifest's, does.
pub fn dependencies(
    manifest: &Manifest,
    path: &Path,
    built: &[Built],
    target: Option<&str>,
    reader: Reader,
) -> Result<String, Diagnostic> {
    let shown = |path: &Path| path.display().to_string();
    let (mut rules, mut all) = (Vec::new(), BTreeSet::new());
    for (shader, built) in manifest.shaders.iter().zip(built) {
        let profiles = manifest.profiles.iter().chain(shader.devices.iter().flat_map(|&at| &manifest.devices[at].file));
        let read = profiles.flat_map(|each| &each.files).chain([&shader.source]).map(Path::new);
        let read =
            read.chain(built.included.iter().map(AsRef::as_ref)).map(|each| shown(&manifest.folder.0.join(each)));
        let read = BTreeSet::from_iter(read);
        let targets =
            Vec::from_iter(built.fits.iter().flat_map(|fit| &fit.file).chain(&built.file).map(|it| shown(it)));
        if !targets.is_empty() {
            rules.push(Rule { targets, prerequisites: [shown(path)].into_iter().chain(read.clone()).collect() });
        }
        all.extend(read);
    }
    let all = Vec::from_iter(all);
    if let Some(target) = target {
        rules = vec![Rule { targets: vec![target.to_owned()], prerequisites: [&[shown(path)], &all[..]].concat() }];
    }
    depfile::text(&rules, &all, reader)
}
