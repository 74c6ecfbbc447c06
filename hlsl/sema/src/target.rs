//! The language version, shader model and stages.

/// The flags that change what source text means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    /// `-HV`, with 202x as 2029.
    pub version: u16,
    /// The shader model as major * 100 + minor: 6.2 is 602.
    pub shader_model: u16,
    /// `-enable-16bit-types`.
    pub native_16_bit: bool,
    /// `-Zpr`.
    pub row_major: bool,
}

/// A shader stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Stage {
    Vertex, Hull, Domain, Geometry, Pixel, Compute, Mesh, Amplification,
    RayGeneration, Intersection, AnyHit, ClosestHit, Miss, Callable,
}

/// Each stage with its name in `[shader("...")]` and its prefix in a profile.
const STAGES: [(Stage, &str, &str); 14] = [
    (Stage::Vertex, "vertex", "vs"),
    (Stage::Hull, "hull", "hs"),
    (Stage::Domain, "domain", "ds"),
    (Stage::Geometry, "geometry", "gs"),
    (Stage::Pixel, "pixel", "ps"),
    (Stage::Compute, "compute", "cs"),
    (Stage::Mesh, "mesh", "ms"),
    (Stage::Amplification, "amplification", "as"),
    (Stage::RayGeneration, "raygeneration", ""),
    (Stage::Intersection, "intersection", ""),
    (Stage::AnyHit, "anyhit", ""),
    (Stage::ClosestHit, "closesthit", ""),
    (Stage::Miss, "miss", ""),
    (Stage::Callable, "callable", ""),
];

impl Stage {
    /// Every stage.
    pub fn all() -> impl Iterator<Item = Stage> {
        STAGES.iter().map(|row| row.0)
    }

    /// Its name in `[shader("...")]`.
    pub fn name(self) -> &'static str {
        STAGES[self as usize].1
    }

    /// As "a pixel shader".
    pub fn a_shader(self) -> String {
        format!("{} {} shader", if self.name().starts_with(['a', 'i']) { "an" } else { "a" }, self.name())
    }

    /// What its profiles start with, as `ps`; empty for a stage that only a library has.
    pub fn prefix(self) -> &'static str {
        STAGES[self as usize].2
    }
}

/// A set of stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stages(u16);

impl Stages {
    /// Every stage.
    pub const ALL: Stages = Stages(u16::MAX);

    /// The set of these stages.
    pub const fn of(stages: &[Stage]) -> Stages {
        match stages {
            [] => Stages(0),
            [first, rest @ ..] => Stages(1 << *first as u16 | Stages::of(rest).0),
        }
    }

    /// Whether the set has a stage.
    pub fn has(self, stage: Stage) -> bool {
        self.0 >> stage as u16 & 1 == 1
    }

    /// The stages' names, with commas.
    pub fn names(self) -> String {
        Stage::all().filter(|&stage| self.has(stage)).map(Stage::name).collect::<Vec<_>>().join(", ")
    }
}
