//! Reflection: by itself, against specializing, and against spirv-cross.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use varispv::reflection::{Base, DescriptorType, Reflection, Type};
use varispv::{Device, Input, Report};
use varispv_testkit::{Rng, run, shared};

use crate::support::{Folder, fixtures};
use crate::{VARIANTS, compile};

fn reflect(words: &[u32]) -> Reflection {
    Input::new("m.spv", words).unwrap().reflect()
}

const SHADER: &str = r#"
struct Camera { float4x4 view; row_major float3x4 bones[2]; float3 eye; uint flags; };
struct Light { float3 at; float power; };
struct Pushed { [[vk::offset(16)]] float scale; };
ConstantBuffer<Camera> camera : register(b0);
StructuredBuffer<Light> lights : register(t1);
Texture2D<float4> maps[4] : register(t0, space1);
SamplerState filter : register(s0, space1);
RWBuffer<uint> marks[] : register(u0, space2);
[[vk::push_constant]] Pushed pushed;
[[vk::constant_id(3)]] const int bias = -2;
[[vk::constant_id(5)]] const int quality = 1;

float shade(float2 uv) { return lights[0].power; }
[[fnvar::variant(shade, "option(quality > 1)")]]
float shade_maps(float2 uv) { return maps[1].Sample(filter, uv).x * pushed.scale; }
[[fnvar::variant(shade, "capability(Int64)")]]
float shade_marks(float2 uv) { return marks[camera.flags][0]++; }

float4 main(float4 at : SV_Position, float2 uv : TEXCOORD0) : SV_Target { return shade(uv) + camera.eye.x + at.x + bias; }
"#;

#[test]
fn the_command_shows_each_item_with_its_condition() {
    let folder = Folder::new();
    folder.module("m.spv", &compile(&format!("-T ps_6_0 {VARIANTS}"), SHADER));
    insta::assert_snapshot!(folder.varispv("reflect m.spv").out);
    let found = folder.varispv("reflect m.spv --format json --spec-const quality=2").json();
    let names = Vec::from_iter(found["bindings"].as_array().unwrap().iter().map(|each| &each["name"]));
    assert_eq!(names, ["camera", "maps", "filter"]);
    assert_eq!(found["layout"]["push_constants"], json!({ "stages": 16, "offset": 16, "size": 4 }));
    assert_eq!(found["structs"][0]["members"][1]["matrix_stride"], 16);
    assert_eq!(folder.write("bad.spv", "text").varispv("reflect bad.spv").status, 1);
}

#[test]
fn one_layout_serves_every_variant_and_a_condition_says_who_gets_an_item() {
    let words = compile(&format!("-T ps_6_0 {VARIANTS}"), SHADER);
    let whole = reflect(&words);
    let outcomes = varispv::specialize_all("m.spv", &words, &Device::new(), &mut Report::new()).unwrap();
    let parts = Vec::from_iter(outcomes.into_iter().map(|each| reflect(&each.module.unwrap())));
    assert_eq!(parts.len(), 3);
    for binding in &whole.bindings {
        let having = parts.iter().filter(|part| part.bindings.iter().any(|each| each.name == binding.name)).count();
        assert_eq!(having, if binding.condition.is_some() { 1 } else { 3 }, "{binding:?}");
    }
    for own in parts.iter().flat_map(|part| &part.layout.bindings) {
        assert!(whole.layout.bindings.contains(own), "{own:?}");
    }
}

#[test]
fn a_binding_with_unlike_variables_is_mutable() {
    let source = "[numthreads(1, 1, 1)] void main() {
        RWStructuredBuffer<float> a = ResourceDescriptorHeap[0]; Texture2D<float> b = ResourceDescriptorHeap[1];
        a[0] = b[uint2(0, 0)]; }";
    let [only] = reflect(&compile("-T cs_6_6", source)).layout.bindings[..] else { panic!("one binding") };
    assert_eq!((only.descriptor_type, only.count), (DescriptorType::Mutable, 0));
}

#[test]
fn types_have_the_names_that_dxc_gives() {
    let source = "namespace ns { template<typename T> struct Box { T x; }; } struct S { float x; };
        ConstantBuffer<S> a; TextureBuffer<S> b; [[vk::push_constant]] S c; StructuredBuffer<ns::Box<int> > d;
        RWStructuredBuffer<float4> e; AppendStructuredBuffer<float3x2> f; RWByteAddressBuffer g; cbuffer H { float h; }
        StructuredBuffer<uint64_t> i; float loose; Texture2DArray j; SamplerState k;
        [numthreads(1, 1, 1)] void main() { e[0] = a.x + b.x + c.x + d[0].x + g.Load(0) + h + i[0] + loose;
        f.Append(j.SampleLevel(k, 0, 0).x); }";
    let words = compile("-T cs_6_0", source);
    let found = reflect(&words);
    let names = BTreeSet::from_iter(found.structs.iter().map(|each| each.name.trim_start_matches("type.")));
    let expected = "ConstantBuffer.S TextureBuffer.S PushConstant.S StructuredBuffer.Box Box RWStructuredBuffer.v4float \
        AppendStructuredBuffer.mat3v2float ACSBuffer.counter RWByteAddressBuffer H StructuredBuffer.uint64 $Globals";
    assert_eq!(names, expected.split(' ').collect());
    let listing = varispv_testkit::disassemble(&words);
    for name in ["type.2d.image.array", "type.sampler", "type.sampled.image", "counter", "counter.var.f"] {
        assert!(listing.contains(&format!("\"{name}\"")), "{name}");
    }
}

#[test]
fn a_damaged_module_is_refused_or_reflected() {
    let (words, mut rng, mut read) = (compile(&format!("-T ps_6_0 {VARIANTS}"), SHADER), Rng::new(14), 0);
    for _ in 0..3000 {
        let mut damaged = words.clone();
        for _ in 0..3 {
            let at = 5 + rng.below(words.len() - 5);
            damaged[at] = [rng.word() % words[3], u32::MAX, 0][rng.below(3)];
        }
        read += Input::new("m.spv", &damaged).map_or(0, |input| usize::from(input.reflect().to_json().is_object()));
    }
    assert!(read > 100, "{read}");
}

/// What both tools say of a module, one fact a line.
type Facts = BTreeSet<String>;

/// A number's type as spirv-cross spells it.
fn glsl_name(ty: &Type) -> String {
    let (scalar, prefix) = match (ty.base, ty.bits) {
        (Base::Bool, _) => ("bool".to_owned(), "b".to_owned()),
        (Base::Float, 32) => ("float".to_owned(), String::new()),
        (Base::Float, 64) => ("double".to_owned(), "d".to_owned()),
        (base, bits) => {
            let word = format!("{base:?}").to_lowercase();
            let width = if bits == 32 { String::new() } else { bits.to_string() };
            (format!("{word}{width}{}", if bits == 32 { "" } else { "_t" }), format!("{}{width}", &word[..1]))
        }
    };
    match (ty.columns, ty.components) {
        (1, 1) => scalar,
        (1, count) => format!("{prefix}vec{count}"),
        (columns, rows) if columns == rows => format!("{prefix}mat{rows}"),
        (columns, rows) => format!("{prefix}mat{columns}x{rows}"),
    }
}

fn our_members(found: &Reflection, ty: &Type, path: &str, facts: &mut Facts) {
    for (index, it) in ty.structure.iter().flat_map(|&at| &found.structs[at].members).enumerate() {
        let name = if it.name.is_empty() { format!("_m{index}") } else { it.name.clone() };
        let (path, numbers) = (format!("{path}.{name}"), json!([it.offset, it.array_stride, it.matrix_stride]));
        let of = match it.ty.base {
            Base::Struct | Base::Address => format!("{:?}", it.ty.base),
            _ => glsl_name(&it.ty),
        };
        facts.insert(format!("{path} {of} {:?} {numbers} {}", it.ty.array, it.is_row_major));
        our_members(found, &it.ty, &path, facts);
    }
}

fn our_facts(found: &Reflection) -> Facts {
    let mut facts = Facts::new();
    for entry in &found.entry_points {
        facts.insert(format!("entry {}", entry.name));
        if let (Some(size), "GLCompute") = (entry.workgroup_size, entry.stage.as_str()) {
            // Once a side has a SpecId, spirv-cross gives the ids in place of all three.
            let sides = if entry.workgroup_spec_ids == [None; 3] {
                size
            } else {
                entry.workgroup_spec_ids.map(|id| id.unwrap_or(0))
            };
            facts.insert(format!(
                "workgroup {} {}",
                json!(sides),
                json!(entry.workgroup_spec_ids.map(|id| id.is_some()))
            ));
        }
        for (list, all) in [("inputs", &entry.inputs), ("outputs", &entry.outputs)] {
            let located = all.iter().filter(|it| it.built_in.is_none());
            facts.extend(located.map(|it| format!("{list} {} {} {}", it.name, json!(it.location), glsl_name(&it.ty))));
        }
    }
    for it in &found.bindings {
        let is_buffer = it.ty.structure.is_some();
        let place = format!("{}.{}", it.set, it.binding);
        // Of a buffer's two names, spirv-cross gives the block's.
        let name = if is_buffer { &it.ty.name } else { &it.name };
        let kind = it.descriptor_type.name();
        let size = it.ty.structure.and_then(|at| found.structs[at].size).map(|_| !it.is_writable);
        facts.insert(format!("{place} {kind} {name} {:?} {}", it.ty.array, json!(size)));
        our_members(found, &it.ty, &place, &mut facts);
    }
    found.push_constants.iter().for_each(|it| our_members(found, &it.ty, "pushed", &mut facts));
    let constants = found.to_json()["spec_constants"].clone();
    facts.extend(items(&constants).map(|it| format!("constant {} {} {}", it["id"], it["name"], it["default"])));
    facts
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn word(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// An item's lengths, outermost first.
fn lengths(it: &Value) -> Vec<u64> {
    it["array"].as_array().into_iter().flatten().rev().filter_map(Value::as_u64).collect()
}

fn their_members(all: &Value, ty: &Value, path: &str, facts: &mut Facts) {
    for it in items(&all["types"][word(ty)]["members"]) {
        let path = format!("{path}.{}", word(&it["name"]));
        let of = match word(&it["type"]) {
            _ if it["physical_pointer"] == true => "Address",
            id if id.starts_with('_') => "Struct",
            name => name,
        };
        let numbers = json!([it["offset"], it["array_stride"], it["matrix_stride"]]);
        facts.insert(format!("{path} {of} {:?} {numbers} {}", lengths(it), it["row_major"] == true));
        if of == "Struct" {
            their_members(all, &it["type"], &path, facts);
        }
    }
}

fn their_facts(all: &Value) -> Facts {
    let mut facts = Facts::new();
    for entry in items(&all["entryPoints"]) {
        facts.insert(format!("entry {}", word(&entry["name"])));
        if entry["mode"] == "comp" {
            facts.insert(format!(
                "workgroup {} {}",
                entry["workgroup_size"], entry["workgroup_size_is_spec_constant_id"]
            ));
        }
    }
    for list in ["inputs", "outputs"] {
        let fact = |it: &Value| format!("{list} {} {} {}", word(&it["name"]), it["location"], word(&it["type"]));
        facts.extend(items(&all[list]).map(fact));
    }
    let lists = [
        ("ubos", "uniform_buffer", ""),
        ("ssbos", "storage_buffer", ""),
        ("textures", "combined_image_sampler", "uniform_texel_buffer"),
        ("separate_images", "sampled_image", "uniform_texel_buffer"),
        ("images", "storage_image", "storage_texel_buffer"),
        ("separate_samplers", "sampler", ""),
        ("subpass_inputs", "input_attachment", ""),
        ("acceleration_structures", "acceleration_structure", ""),
    ];
    for (list, usual, of_texels) in lists {
        for it in items(&all[list]) {
            let place = format!("{}.{}", it["set"], it["binding"]);
            let kind = if word(&it["type"]).ends_with("Buffer") { of_texels } else { usual };
            let is_read_only = it.get("block_size").map(|_| list == "ubos" || it["readonly"] == true);
            let name = all["types"][word(&it["type"])].get("name").unwrap_or(&it["name"]);
            facts.insert(format!("{place} {kind} {} {:?} {}", word(name), lengths(it), json!(is_read_only)));
            their_members(all, &it["type"], &place, &mut facts);
        }
    }
    items(&all["push_constants"]).for_each(|it| their_members(all, &it["type"], "pushed", &mut facts));
    let constants = items(&all["specialization_constants"]);
    facts.extend(constants.map(|it| format!("constant {} {} {}", it["id"], it["name"], it["default_value"])));
    facts
}

/// Compares the two tools on `out.spv`, and gives the number of facts.
#[track_caller]
fn agree(folder: &Folder, case: &str) -> usize {
    let theirs = their_facts(&serde_json::from_str(&run(folder.path(), "spirv-cross out.spv --reflect")).unwrap());
    let ours = our_facts(&reflect(&folder.read("out.spv")));
    assert!(ours == theirs, "{case}\nonly ours: {:#?}\nonly theirs: {:#?}", &ours - &theirs, &theirs - &ours);
    ours.len()
}

#[test]
#[ignore = "needs glslang and spirv-cross"]
fn it_agrees_with_spirv_cross_on_another_compilers_modules() {
    // spirv-cross lists a block of inputs or outputs as one item, and cannot read the newest extensions.
    let is_comparable = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_str().unwrap();
        [".comp", ".frag", ".vert", ".hlsl"].iter().any(|end| name.ends_with(end))
            && !["matrices.comp", "encodings.comp"].contains(&name)
    };
    let folder = Folder::new();
    for path in fixtures("tests/gate/shaders").into_iter().filter(is_comparable) {
        let name = path.file_name().unwrap().to_str().unwrap();
        folder.glslang(name, "");
        agree(&folder, name);
    }
    agree(
        folder.module("out.spv", &compile("-T ps_6_0 -fspv-preserve-bindings", &SHADER.replace("[[fnvar", "//"))),
        "our own",
    );
}

#[test]
#[ignore = "needs spirv-cross and the engines"]
fn it_agrees_with_spirv_cross_on_the_shared_engines() {
    let folder = Folder::new();
    for (variable, cases) in [("MINIENGINE", "miniengine.jsonl"), ("WICKED", "wicked.jsonl")] {
        let sources = PathBuf::from(std::env::var_os(variable).expect(variable));
        let cases = std::fs::read_to_string(shared().join("conformance/engines").join(cases)).unwrap();
        let facts = cases.lines().map(|line| {
            let case: Value = serde_json::from_str(line).unwrap();
            let mut command = Command::new(Path::new(env!("CARGO_BIN_EXE_varispv")));
            command.args(items(&case["args"]).map(word)).args(["-w", word(&case["file"]), "-Fo"]);
            assert!(command.arg(folder.path().join("out.spv")).current_dir(&sources).status().unwrap().success());
            agree(&folder, word(&case["file"]))
        });
        println!("{variable}: {} facts of {} shaders agree", facts.sum::<usize>(), cases.lines().count());
    }
}
