//! A manifest that has been read, and the compilations that it asks for.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use varispv_hlsl_driver::Compiler;
use varispv_project::{Manifest, Shader};

use crate::places;
use crate::unit::{self, Listing, Unit};

/// What the author has picked for a file to be judged by. Each is a name in the manifest.
#[derive(Clone, Default)]
pub struct Pick {
    /// For a shader that no manifest builds, its path.
    pub shader: Option<String>,
    pub permutation: Option<String>,
    /// One of the samples of the shader's options.
    pub options: Option<String>,
    pub device: Option<String>,
}

#[derive(Clone)]
pub struct Project {
    pub manifest: Arc<Manifest>,
    /// When its file was written; none if it has to be read again.
    pub modified: Option<SystemTime>,
}

impl Project {
    /// The positions of the shaders whose source is a file.
    pub fn shaders_of(&self, file: &Path) -> Vec<usize> {
        let is_it = |shader: &Shader| {
            Path::new(&shader.source).file_name() == file.file_name()
                && places::resolve(&self.manifest.folder.0, &shader.source) == file
        };
        (0..self.manifest.shaders.len()).filter(|at| is_it(&self.manifest.shaders[*at])).collect()
    }

    /// A shader's compilations: the picked permutation, or the one that the picked device gets, or else all; each with some
    /// combinations of its options.
    pub fn units(&self, position: usize, pick: &Pick) -> Vec<Unit> {
        let (manifest, shader) = (&self.manifest, &self.manifest.shaders[position]);
        let device = manifest.devices.iter().position(|device| pick.device.as_ref() == Some(&device.name));
        let permutations = device.and_then(|at| shader.own_permutations.get(&at)).unwrap_or(&shader.permutations);
        let device = device.map(|at| &manifest.devices[at].device);
        let named = permutations.iter().position(|each| pick.permutation.as_ref() == Some(&each.name));
        let fitting = device.map(|device| {
            // The base comes first, and has no condition.
            let holds = |at: &usize| permutations[*at].when.as_ref().is_some_and(|(_, when)| when.holds(device));
            (1..permutations.len()).find(holds).unwrap_or(0)
        });
        let chosen = named.or(fitting).map_or(0..permutations.len(), |only| only..only + 1);
        let mut samples = shader.options.as_ref().map_or_else(Vec::new, |options| options.matrix.samples());
        if samples.iter().any(|(name, _)| pick.options.as_ref() == Some(name)) {
            samples.retain(|(name, _)| pick.options.as_ref() == Some(name));
        } else if samples.is_empty() {
            samples.push(Default::default());
        }
        let unit = |permutation: usize, defines: &[String]| {
            let mut compiler = permutations[permutation].compiler.clone();
            let flags = [&permutations[permutation].flags[..], defines].concat();
            if !defines.is_empty() {
                let gate = compiler.features().clone();
                compiler = Compiler::new(&flags).expect("a manifest's flags, with macros of its options");
                *compiler.features_mut() = gate;
            }
            compiler.set_device(device.cloned());
            Unit {
                folder: manifest.folder.0.clone(),
                source: shader.source.clone(),
                flags,
                compiler: unit::with_cache(compiler),
                listing: Some(Listing { manifest: manifest.clone(), shader: position, permutation }),
            }
        };
        samples.iter().flat_map(|(_, defines)| chosen.clone().map(|permutation| unit(permutation, defines))).collect()
    }

    /// Every compilation of every shader.
    pub fn all_units(&self) -> Vec<Unit> {
        (0..self.manifest.shaders.len()).flat_map(|shader| self.units(shader, &Pick::default())).collect()
    }
}
