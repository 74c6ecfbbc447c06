//! Which items the gate would refuse. It is asked, with a small shader that uses each, so no second list of rules exists.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use varispv_diagnostics::{Diagnostic, Severity};
use varispv_features::{FeatureManager, Profile};
use varispv_hlsl_driver::Compiler;
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::intrinsics::example::Call;
use varispv_hlsl_sema::types::Types;

use crate::unit::Unit;

/// The scalars that a device may lack.
const OPTIONAL_SCALARS: [&str; 8] =
    ["double", "float64_t", "int64_t", "uint64_t", "float16_t", "int16_t", "uint16_t", "half"];

/// Something that a shader can use.
pub enum Probe {
    Call(Call),
    Scalar(&'static str),
    Semantic(&'static str),
}

impl Probe {
    pub fn of_type(name: &str) -> Option<Probe> {
        OPTIONAL_SCALARS.into_iter().find(|scalar| name.starts_with(scalar)).map(Probe::Scalar)
    }

    fn name(&self) -> String {
        match self {
            Probe::Call(Call { row, class }) => format!("{}.{}", class.map_or("", |class| class.name), row.name),
            Probe::Scalar(name) | Probe::Semantic(name) => name.to_string(),
        }
    }

    /// The flags of a shader, and its source without and with the thing.
    fn shaders(&self, unit: &Unit) -> Option<(String, [String; 2])> {
        let stage = unit.compiler.stage();
        match self {
            Probe::Call(call) => {
                let [(flags, without), (_, with)] = [0, 1].map(|count| call.shader(count, stage));
                Some((flags, [without, with]))
            }
            Probe::Scalar(name) => {
                let source = |ty| {
                    format!(
                        "RWBuffer<uint> b; [numthreads(1, 1, 1)] void main() {{ b[0] = uint({ty}(b[1]) / {ty}(b[2])); }}"
                    )
                };
                let narrow = if unit.flags.iter().any(|flag| flag.contains("enable-16bit-types")) {
                    "-enable-16bit-types"
                } else {
                    ""
                };
                Some((format!("-T cs_6_8 {narrow}"), ["uint", name].map(source)))
            }
            Probe::Semantic(name) => {
                let stage = stage.filter(|stage| *stage == Stage::Vertex).unwrap_or(Stage::Pixel);
                let rows = varispv_hlsl_ir::system_values().filter(|row| row.name == *name);
                let row = rows.into_iter().find(|row| row.inputs.contains(&stage) || row.outputs.contains(&stage))?;
                let (ty, result) =
                    (Types::default().name(row.ty), if stage == Stage::Vertex { "SV_Position" } else { "SV_Target" });
                let (parameter, body) = match row.inputs.contains(&stage) {
                    true => (format!("{ty} x : {name}"), "return (float)x;".to_owned()),
                    false => (format!("out {ty} x : {name}"), "x = 1; return 0;".to_owned()),
                };
                let source = |parameter: &str, body: &str| format!("float4 main({parameter}) : {result} {{ {body} }}");
                Some((format!("-T {}_6_8", stage.prefix()), [source("", "return 0;"), source(&parameter, &body)]))
            }
        }
    }

    /// The gate's first objection to the thing itself.
    fn refusal(&self, unit: &Unit, gate: &FeatureManager) -> Option<String> {
        let (flags, sources) = self.shaders(unit)?;
        let mut compiler = Compiler::new(flags.split_whitespace()).ok()?;
        *compiler.features_mut() = gate.clone();
        let no_files = |_: &Path| Err(io::Error::from(io::ErrorKind::NotFound));
        let objections = |source: &String| {
            let report = compiler.compile("", source, &no_files).report;
            let is_gate =
                |each: &&Diagnostic| each.severity == Severity::Error && each.code.to_string().starts_with("V01");
            Vec::from_iter(report.diagnostics().iter().filter(is_gate).map(|each| each.message.clone()))
        };
        let with = objections(&sources[1]);
        let without = if with.is_empty() { Vec::new() } else { objections(&sources[0]) };
        with.into_iter().find(|message| !without.contains(message))
    }
}

/// What the gate has said, for the flags and profiles that it was last asked with.
#[derive(Default)]
pub struct Forbidden {
    flags: Vec<String>,
    profiles: Vec<Arc<Profile>>,
    refusals: HashMap<String, Option<String>>,
}

impl Forbidden {
    /// For each item, why a compilation's gate refuses it.
    pub(super) fn refusals(&mut self, unit: &Unit, probes: &[Option<&Probe>]) -> Vec<Option<String>> {
        let gate = unit.compiler.features();
        if self.flags != unit.flags
            || !self.profiles.iter().map(Arc::as_ptr).eq(gate.profiles().iter().map(Arc::as_ptr))
        {
            *self =
                Forbidden { flags: unit.flags.clone(), profiles: gate.profiles().to_vec(), refusals: HashMap::new() };
        }
        let new = Vec::from_iter(probes.iter().flatten().filter(|probe| !self.refusals.contains_key(&probe.name())));
        if !new.is_empty() {
            self.refusals.par_extend(new.into_par_iter().map(|probe| (probe.name(), probe.refusal(unit, gate))));
        }
        probes.iter().map(|probe| self.refusals[&(*probe)?.name()].clone()).collect()
    }
}
