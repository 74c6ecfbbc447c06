//! The Khronos validation layer objects to a pipeline on lavapipe exactly where the gate objects to its module.

use ash::vk::DescriptorType as Kind;
use serde_json::Value;
use varispv_testkit::vulkan::{Layout, ShaderStageFlags as Stage, objections};

use crate::common::Folder;

const CASES: &str = include_str!("layer.txt");

const STAGES: [(&str, Stage); 8] = [
    ("comp", Stage::COMPUTE),
    ("vert", Stage::VERTEX),
    ("tesc", Stage::TESSELLATION_CONTROL),
    ("tese", Stage::TESSELLATION_EVALUATION),
    ("geom", Stage::GEOMETRY),
    ("frag", Stage::FRAGMENT),
    ("mesh", Stage::MESH_EXT),
    ("task", Stage::TASK_EXT),
];

/// The limits that the layer does not hold a pipeline to: it is silent at twice the limit too.
const UNCHECKED_BY_THE_LAYER: [&str; 9] = [
    "maxFragmentCombinedOutputResources",
    "maxClipDistances",
    "maxCullDistances",
    "maxCombinedClipAndCullDistances",
    "maxGeometryTotalOutputComponents",
    "maxTessellationPatchSize",
    "maxTessellationControlPerVertexOutputComponents",
    "maxMeshOutputComponents",
    "maxMeshOutputMemorySize",
];

/// The layout that an application would make for a case.
fn layout(name: &str, n: u32) -> Layout {
    let one_set = |bindings: &[(Kind, u32)]| Layout { sets: 1, bindings: bindings.to_vec(), ..Layout::default() };
    match name {
        "push" => Layout { push_bytes: 4 * n, ..Layout::default() },
        "attributes" => Layout { attributes: n, ..Layout::default() },
        "sets" => Layout { sets: n as usize, ..one_set(&[(Kind::STORAGE_BUFFER, 1)]) },
        "storage_buffers" => one_set(&[(Kind::STORAGE_BUFFER, n)]),
        "uniform_buffers" => one_set(&[(Kind::UNIFORM_BUFFER, n)]),
        "sampled_images" => one_set(&[(Kind::SAMPLED_IMAGE, n)]),
        "storage_images" => one_set(&[(Kind::STORAGE_IMAGE, n)]),
        "combined" => one_set(&[(Kind::COMBINED_IMAGE_SAMPLER, n)]),
        "resources" => one_set(&[(Kind::STORAGE_BUFFER, n), (Kind::UNIFORM_BUFFER, 1)]),
        "texture" => one_set(&[(Kind::COMBINED_IMAGE_SAMPLER, 1)]),
        _ => Layout::default(),
    }
}

fn limit_of(device: &Value, name: &str) -> i64 {
    let properties = &device["capabilities"]["device"]["properties"];
    let pointer = format!("/{}", name.replace('[', "/").replace(']', ""));
    let structures =
        [&properties["VkPhysicalDeviceProperties"]["limits"], &properties["VkPhysicalDeviceMeshShaderPropertiesEXT"]];
    structures.iter().find_map(|each| each.pointer(&pointer)?.as_i64()).expect(name)
}

/// Compiles a case's shaders with glslang. The last stays in `out.spv`.
fn compile(folder: &Folder, shaders: &[&str], n: i64) -> Vec<(Stage, Vec<u32>)> {
    let one = |line: &&str| {
        let (stage, code) = line.split_once(": ").unwrap();
        let mesh = if ["mesh", "task"].contains(&stage) { "#extension GL_EXT_mesh_shader : require" } else { "" };
        let code = code.replace("$POSITION", "out gl_PerVertex { vec4 gl_Position; };");
        let code = code.replace("$MESH", "layout(triangles, max_vertices = 3, max_primitives = 1) out;");
        let head = "#version 460\n#extension GL_EXT_samplerless_texture_functions : require";
        folder.write(&format!("in.{stage}"), format!("{head}\n{mesh}\n#define N ({n})\n{code}\n"));
        folder.peer(&format!("glslang -V --target-env vulkan1.2 wide.conf in.{stage} -o out.spv"));
        (STAGES.iter().find(|row| row.0 == stage).unwrap().1, folder.words("out.spv"))
    };
    shaders.iter().map(one).collect()
}

#[test]
#[ignore = "needs lavapipe, the validation layer and glslang"]
fn the_validation_layer_objects_where_the_gate_does() {
    let folder = Folder::new();
    folder.peer("vulkaninfo --json -o lavapipe.json");
    let device: Value = serde_json::from_slice(&std::fs::read(folder.path().join("lavapipe.json")).unwrap()).unwrap();
    // glslang has limits of its own.
    let widen = |line: &str| match line.split_once(' ') {
        Some((name, _)) if name.starts_with("Min") => format!("{name} -4096\n"),
        Some((name, _)) if name.starts_with("Max") => format!("{name} 4096\n"),
        _ => format!("{line}\n"),
    };
    folder.write("wide.conf", String::from_iter(folder.peer("glslang -c").lines().map(widen)));

    let lines = Vec::from_iter(CASES.lines().filter(|line| !line.is_empty() && !line.starts_with('#')));
    let mut faults = Vec::new();
    for case in lines.chunk_by(|_, next| next.contains(": ")) {
        let head = Vec::from_iter(case[0].split(' '));
        let after = |sign| Some(head[head.iter().position(|word| *word == sign)? + 1].parse::<i64>().unwrap());
        let at = (limit_of(&device, head[0]) + after("+").unwrap_or(0)) / after("/").unwrap_or(1);
        let is_checked = !UNCHECKED_BY_THE_LAYER.contains(&head[0]);
        for n in [at, at + at.signum(), 2 * at].into_iter().take(if is_checked { 2 } else { 3 }) {
            let is_past = n != at;
            let shaders = compile(&folder, &case[1..], n);
            let gate = folder.run("check out.spv --profile lavapipe.json");
            let layer = objections(&shaders, &layout(head[head.len() - 1], n.unsigned_abs() as u32));
            let names_it = !is_past || gate.err.contains(head[0]);
            if (gate.status == 1) != is_past || !names_it || layer.is_empty() == (is_past && is_checked) {
                faults.push(format!("{} with N = {n}\nthe gate: {}the layer: {layer:#?}", case[0], gate.err));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
