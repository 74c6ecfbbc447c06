//! Every row of the intrinsic and method tables, compiled; and their reference, written from what that gave.

use std::collections::BTreeSet;
use std::fmt::Write;

use varispv::{Format, Input};
use varispv_hlsl_sema::Stages;
use varispv_hlsl_sema::intrinsics::{FUNCTIONS, Intrinsic, Lowering, METHODS, Receiver};
use varispv_hlsl_sema::objects::CLASSES;

use crate::common::{try_compile, valid_module};
use varispv_hlsl_sema::intrinsics::example::Call;

const INTRODUCTION: &str = "# Intrinsics and methods

<!-- Written by `VARISPV_UPDATE=1 cargo test --test driver intrinsics`. Do not edit. -->

Each row is compiled and passes spirv-val. **Needs** is what `varispv requires` finds in a module with the plainest call
(32 bits, no optional arguments, a 2D texture), beyond what its stage needs: Vulkan's extensions, features and
properties. **Other forms** is what other types, optional arguments and objects may add, beyond `shaderFloat16`,
`shaderFloat64`, `shaderInt16` and `shaderInt64` for those types themselves. Calls are in a pixel shader where they can
be; in a compute, mesh or amplification shader, a derivative also needs `VK_KHR_compute_shader_derivatives`.

A type in a signature is a component and then a shape. A parameter with `?` may be left out, with all after it.

| Component | Meaning | Shape | Meaning |
|---|---|---|---|
| `T` | one type, of the kind in the row | `N` | any shape, the same throughout |
| `R` | the object's element type | `V` | a scalar or vector, the same throughout |
| `E` | the explicit template argument | `C` | an image's coordinates, with the layer |
| `any` | the argument's own type | `D` | the same without the layer |
| | | `L` | the same with the layer and the mip level |

A cube takes no offsets, and a `vk::SampledTexture` no sampler.
";
const HEADER: &str = "| Declaration | Limits | Needs | Other forms |\n|---|---|---|---|\n";

type Needs = BTreeSet<String>;

/// A call on each class that has the row, with a 2D texture first.
fn calls(row: &'static Intrinsic) -> Vec<Call> {
    let classes = CLASSES.iter().filter(|class| row.receiver.takes(class)).map(Some);
    let classes = classes.chain((row.receiver == Receiver::None).then_some(None));
    let mut calls = Vec::from_iter(classes.map(|class| Call { row, class }).filter(|call| !call.is_absent()));
    calls.sort_by_key(|call| !call.class.is_some_and(|class| class.name.ends_with("Texture2D")));
    assert!(!calls.is_empty(), "no class has {}", row.name);
    calls
}

/// What a shader with `count` forms of a call needs. A shader that fails is added to `failures`.
fn needs(call: Call, count: usize, level: &str, failures: &mut String) -> Needs {
    let (flags, source) = call.shader(count, None);
    let module = match valid_module(&source, &format!("{flags} {level}")) {
        Ok(module) => module,
        Err(error) => {
            let line = error
                .split(':')
                .nth(1)
                .and_then(|line| source.lines().nth(line.parse::<usize>().ok()?.checked_sub(1)?));
            let class = call.class.map_or("", |class| class.name);
            let error = Vec::from_iter(error.lines().take(2)).join(" ");
            writeln!(failures, "{class} {}: {error} {}", call.row.name, line.unwrap_or_default()).unwrap();
            return Needs::new();
        }
    };
    let requirements = Input::new("test.spv", &module).unwrap().requires(None).requirements;
    let ways = requirements.into_iter().filter_map(|each| each.enabling);
    let names = ways.flat_map(|way| {
        [
            way.extension,
            way.member.map(|member| member.value.filter(|value| *value != "VK_TRUE").unwrap_or(member.name)),
        ]
    });
    names.flatten().map(|name| format!("`{name}`")).collect()
}

fn table_row(row: &'static Intrinsic, failures: &mut String) -> String {
    let calls = calls(row);
    let (stage, plain) = (
        needs(Call { class: calls[0].class.filter(|class| class.name.ends_with("Stream")), row }, 0, "", failures),
        needs(calls[0], 1, "", failures),
    );
    let mut others = needs(calls[0], usize::MAX, "-O0", failures);
    calls.iter().for_each(|call| others.extend(needs(*call, usize::MAX, "", failures)));
    let is_type = |name: &str| ["`shaderFloat16`", "`shaderFloat64`", "`shaderInt16`", "`shaderInt64`"].contains(&name);
    others.retain(|name| !plain.contains(name) && !is_type(name));
    let [plain, others] = [plain, others].map(|all| Vec::from_iter(&all - &stage).join(", "));
    let limits = [
        row.signature
            .split(['(', ' '])
            .any(|word| word.starts_with('T'))
            .then(|| format!("`T`: {:?}", row.components).to_lowercase().replace("`t`", "`T`")),
        (row.stages != Stages::ALL).then(|| row.stages.names()),
        (row.shader_model > 600).then(|| format!("model {}.{}", row.shader_model / 100, row.shader_model % 100)),
    ];
    let limits = Vec::from_iter(limits.into_iter().flatten()).join("; ");
    format!("| `{}` | {limits} | {plain} | {others} |\n", row.declaration())
}

fn assert_refused(row: &'static Intrinsic, reason: &str) {
    for call in calls(row) {
        let (flags, source) = call.shader(1, None);
        let compilation = try_compile(&source, &flags);
        let said = compilation.report.render(Format::Short);
        assert!(
            compilation.output.is_none() && said.contains(row.name) && said.contains(reason),
            "{}: {said}",
            row.name
        );
    }
}

#[test]
fn every_row_compiles_and_is_in_the_reference() {
    let (mut text, mut failures) = (INTRODUCTION.to_owned(), String::new());
    let mut sections: Vec<(Receiver, String)> = Vec::new();
    let mut refused: Vec<(&str, Vec<String>)> = Vec::new();
    for row in FUNCTIONS.iter().chain(METHODS) {
        if let Lowering::Refused(reason) = row.lowering {
            assert_refused(row, reason);
            group(&mut refused, reason).push(format!("`{}`", row.name));
        } else {
            *group(&mut sections, row.receiver) += &table_row(row, &mut failures);
        }
    }
    assert!(failures.is_empty(), "{failures}");
    for (receiver, rows) in sections {
        let classes = CLASSES.iter().filter(|class| receiver.takes(class)).map(|class| format!("`{}`", class.name));
        match receiver {
            Receiver::None => write!(text, "\n## Functions\n\n{HEADER}{rows}\n## Methods\n"),
            _ => write!(text, "\nOf {}:\n\n{HEADER}{rows}", Vec::from_iter(classes).join(", ")),
        }
        .unwrap();
    }
    text += "\n## Refused\n\n| Names | Reason |\n|---|---|\n";
    for (reason, names) in refused {
        writeln!(text, "| {} | {} |", names.join(", "), reason.replace('<', "\\<")).unwrap();
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/intrinsics.md");
    if std::env::var_os("VARISPV_UPDATE").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "{path} is outdated; run this test with VARISPV_UPDATE=1");
}

/// The value under a key, in a list that keeps the order of first use.
fn group<K: PartialEq, V: Default>(groups: &mut Vec<(K, V)>, key: K) -> &mut V {
    let at = groups.iter().position(|(other, _)| *other == key).unwrap_or(groups.len());
    if at == groups.len() {
        groups.push((key, V::default()));
    }
    &mut groups[at].1
}
