//! Making modules, and running the gate on them.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use varispv::{FeatureManager, Format, Input, Report, TargetEnv};
use varispv_binary::{Entry, Instructions, op};
use varispv_testkit::{assemble, read_words, run, write_words};

pub fn gate(env: &str) -> FeatureManager {
    FeatureManager::new(TargetEnv::parse(env).unwrap())
}

pub fn check(words: &[u32], features: &FeatureManager) -> Report {
    match Input::new("m.spv", words) {
        Ok(input) => input.check(features).report,
        Err(error) => {
            let mut report = Report::new();
            report.push(error);
            report
        }
    }
}

pub fn short(words: &[u32], features: &FeatureManager) -> String {
    check(words, features).render(Format::Short)
}

/// A shader with one entry point. `parts` holds its declarations, annotations, globals and body, split by `|`, with
/// `;` between instructions.
pub fn shader(env: &str, stage: &str, parts: &str) -> Vec<u32> {
    let parts = parts.replace(';', "\n");
    let [declarations, annotations, globals, body] = parts.split('|').collect::<Vec<_>>().try_into().unwrap();
    let (stage, interface) = stage.split_once(' ').unwrap_or((stage, ""));
    let text = format!(
        "OpCapability Shader\n{declarations}\nOpMemoryModel Logical GLSL450
        OpEntryPoint {stage} %main \"main\" {interface}\n{annotations}
        %void = OpTypeVoid\n%fn = OpTypeFunction %void\n%float = OpTypeFloat 32\n%uint = OpTypeInt 32 0
        %u0 = OpConstant %uint 0\n%u1 = OpConstant %uint 1\n%u3 = OpConstant %uint 3\n%f1 = OpConstant %float 1
        {globals}\n%main = OpFunction %void None %fn\n%start = OpLabel\n{body}\nOpReturn\nOpFunctionEnd"
    );
    assemble(&text, env)
}

/// Each module that lacks one of the declarations, with that declaration's text.
pub fn without_each_declaration(words: &[u32]) -> Vec<(String, Vec<u32>)> {
    let declarations = Instructions::new(words, 5).filter(|each| matches!(each.opcode, op::Capability | op::Extension));
    let name = |each: varispv_binary::Instruction<'_>| match each.opcode {
        op::Capability => {
            varispv_binary::OperandKind::Capability.enumerant(each.operand(0)).map_or("?", Entry::name).to_owned()
        }
        _ => each.string(0),
    };
    declarations.map(|each| (name(each), [&words[..each.offset], &words[each.end()..]].concat())).collect()
}

/// A folder to run programs in.
pub struct Folder(TempDir);

/// What a run of varispv gave.
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// The files of a folder of this suite, in order.
pub fn fixtures(folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.sort();
    paths
}

impl Folder {
    pub fn new() -> Self {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
        self
    }

    pub fn module(&self, name: &str, words: &[u32]) -> &Self {
        self.write(name, []);
        write_words(self.path().join(name), words);
        self
    }

    pub fn read(&self, name: &str) -> Vec<u32> {
        read_words(self.path().join(name))
    }

    /// Copies a file in, and gives its name.
    pub fn take(&self, path: &Path) -> String {
        let name = path.file_name().unwrap().to_str().unwrap();
        self.write(name, std::fs::read(path).unwrap());
        name.to_owned()
    }

    pub fn varispv(&self, line: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_varispv"));
        let output = command.args(line.split_whitespace()).current_dir(self.path()).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Outcome { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    /// Compiles one of `tests/gate/shaders` to `out.spv`, and gives the environment that its comment names.
    pub fn glslang(&self, name: &str, flags: &str) -> String {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/gate/shaders").join(name);
        self.take(&path);
        let env = std::fs::read_to_string(path)
            .unwrap()
            .lines()
            .find_map(|line| line.strip_prefix("// "))
            .unwrap()
            .to_owned();
        let language = if name.ends_with(".hlsl") { "-D -e main --auto-map-bindings" } else { "" };
        run(self.path(), &format!("glslang -V --target-env {env} {language} {flags} {name} -o out.spv"));
        env
    }

    /// Compiles one of `tests/gate/kernels` to `out.spv`.
    pub fn clang(&self, name: &str, flags: &str) -> Vec<u32> {
        self.take(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/gate/kernels").join(name));
        let header = if name == "intel.cl" { "-cl-no-stdinc -include opencl-c.h" } else { "" };
        run(
            self.path(),
            &format!("clang-19 -c -emit-llvm -target spir64 -cl-std=CL2.0 -O1 -w {header} {flags} {name} -o out.bc"),
        );
        run(self.path(), "llvm-spirv-19 --spirv-ext=+all out.bc -o out.spv");
        self.read("out.spv")
    }
}
