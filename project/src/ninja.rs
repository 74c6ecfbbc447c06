//! A manifest as a Ninja file, whose commands give the bytes that `build` gives.

use std::path::Path;

use varispv_diagnostics::Diagnostic;
use varispv_files::{self as files, bad_call, response};

use crate::manifest::{Manifest, NamedFile, Permutation, Shader, link_gate};

const HEADING: &str = "# Written by `varispv build --emit-ninja`.";

/// The most bytes of arguments that go on a command line. Windows takes 32,767 characters.
const MAX_ARGUMENT_BYTES: usize = 30_000;

/// Paths are among the arguments, since Ninja's own quoting of `$in` differs between its versions.
const RULES: &str = "
rule compile
  command = $varispv compile $arguments
  deps = gcc
  restat = 1
  description = compile $out

rule link
  command = $varispv link $arguments
  restat = 1
  description = link $out

rule link_many
  command = $varispv link $arguments
  rspfile = $response
  rspfile_content = $words
  restat = 1
  description = link $out

rule specialize
  command = $varispv specialize $arguments
  restat = 1
  description = specialize $out

rule regenerate
  command = $varispv build $arguments
  generator = 1
  restat = 1
  description = regenerate $out
";

/// A word as this system's commands take it, in a Ninja variable.
fn quoted(word: &str) -> String {
    let quoted = if !word.is_empty() && word.chars().all(|each| each.is_alphanumeric() || "_-+=./:,".contains(each)) {
        word.to_owned()
    } else if cfg!(windows) {
        response::quoted(word)
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    };
    quoted.replace('$', "$$")
}

fn escaped(path: &str) -> String {
    path.replace('$', "$$").replace(' ', "$ ").replace(':', "$:")
}

/// One build statement.
struct Step {
    rule: &'static str,
    output: String,
    inputs: Vec<String>,
    arguments: Vec<String>,
}

impl Step {
    /// A step whose command starts with its inputs, and names its output with a flag.
    fn new(rule: &'static str, inputs: Vec<String>, flag: &str, output: &str) -> Step {
        let arguments = [inputs.clone(), vec![flag.to_owned(), output.to_owned()]].concat();
        Step { rule, output: output.to_owned(), inputs, arguments }
    }

    /// Adds flags that name profiles.
    fn reads<'a>(&mut self, flag: &str, files: impl IntoIterator<Item = &'a NamedFile>) {
        for each in files {
            self.arguments.push(format!("{flag}={}", each.argument));
            self.inputs.extend(each.files.iter().cloned());
        }
    }

    fn depfile(&self) -> String {
        format!("{}.d", self.output)
    }

    fn text(&self) -> Result<String, Diagnostic> {
        let mut paths = self.inputs.iter().chain([&self.output]).filter(|path| path.contains('|'));
        if let Some(word) = paths.next().or(self.arguments.iter().find(|word| word.contains(['\n', '\r']))) {
            return Err(bad_call(format!("a Ninja file has no way to say `{word}`")));
        }
        let inputs = Vec::from_iter(self.inputs.iter().map(|path| escaped(path))).join(" ");
        let (mut rule, mut more) = (self.rule, String::new());
        let mut arguments = Vec::from_iter(self.arguments.iter().map(|word| quoted(word))).join(" ");
        if rule == "compile" {
            more = format!("  depfile = {}\n", escaped(&self.depfile()));
        } else if rule == "link" && arguments.len() > MAX_ARGUMENT_BYTES {
            let (file, words) =
                (format!("{}.rsp", self.output), self.arguments.iter().map(|word| response::quoted(word)));
            more = format!(
                "  response = {}\n  words = {}\n",
                escaped(&file),
                Vec::from_iter(words).join(" ").replace('$', "$$")
            );
            (rule, arguments) = ("link_many", quoted(&format!("@{file}")));
        }
        Ok(format!("\nbuild {}: {rule} {inputs}\n  arguments = {arguments}\n{more}", escaped(&self.output)))
    }
}

/// The steps that compile a shader's permutations and link them into `module`.
fn module_steps(
    shader: &Shader,
    permutations: &[Permutation],
    profiles: &[NamedFile],
    parts: &str,
    module: &str,
) -> Vec<Step> {
    let (mut steps, is_linked) = (Vec::new(), permutations.len() > 1);
    for each in permutations {
        let part = format!("{parts}/{}.spv/{}", shader.name, each.name);
        let mut step = Step::new("compile", vec![shader.source.clone()], "-Fo", if is_linked { &part } else { module });
        step.arguments.extend(["-MF".to_owned(), step.depfile(), "--depfile-reader=ninja".to_owned()]);
        step.arguments.extend(each.flags.iter().chain(shader.options.iter().flat_map(|it| &it.flags)).cloned());
        step.reads("--profile", profiles.iter().filter(|_| each.when.is_none()));
        steps.push(step);
    }
    if is_linked {
        let mut step = Step::new("link", steps.iter().map(|step| step.output.clone()).collect(), "-o", module);
        for each in permutations {
            step.arguments.push(format!("--name={}", each.name));
            step.arguments.extend(each.when.as_ref().map(|(when, _)| format!("--when={}={when}", each.name)));
        }
        step.arguments.push(environment(permutations));
        step.reads("--profile", profiles);
        steps.push(step);
    }
    steps
}

fn environment(permutations: &[Permutation]) -> String {
    format!("-fspv-target-env={}", link_gate(permutations).target_env())
}

fn steps(manifest: &Manifest, shader: &Shader) -> Vec<Step> {
    let (shared, parts) = (manifest.module_path(shader, None), manifest.output_path(".permutations"));
    let mut steps = module_steps(shader, &shader.permutations, &manifest.profiles, &parts, &shared);
    for (at, device) in shader.devices.iter().map(|&at| (at, &manifest.devices[at])).filter(|each| each.1.wants_modules)
    {
        let (mut module, mut permutations) = (shared.clone(), &shader.permutations);
        if let Some(own) = shader.own_permutations.get(&at) {
            let folder = manifest.output_path(&format!(".devices/{}", device.name));
            (module, permutations) = (format!("{folder}/{}.spv", shader.name), own);
            steps.extend(module_steps(shader, own, &[], &format!("{folder}/.permutations"), &module));
        }
        let mut step = Step::new("specialize", vec![module], "-o", &manifest.module_path(shader, Some(device)));
        step.arguments.extend([environment(permutations)].into_iter().chain(device.flags.clone()));
        if device.keeps_options {
            step.arguments.push("--keep-options".to_owned());
        }
        step.reads("--device", &device.file);
        step.reads("--profile", &manifest.profiles);
        steps.push(step);
    }
    steps
}

/// This program as it was called, unless that was by a path, which may not hold in another folder.
fn program() -> String {
    let called = std::env::args_os().next().map(std::path::PathBuf::from).filter(|path| path.components().count() == 1);
    called.or_else(|| std::env::current_exe().ok()).map_or("varispv".to_owned(), |path| path.display().to_string())
}

/// Writes the file `name` beside the manifest at `path`. `has_output` says that the output folder came from a flag.
pub fn write(manifest: &Manifest, path: &Path, name: &str, has_output: bool) -> Result<(), Diagnostic> {
    let target = manifest.folder.0.join(name);
    if Path::new(name).file_name().is_none_or(|file| file != name) {
        return Err(bad_call("--emit-ninja takes a file's name, since the file lies in the manifest's folder"));
    }
    if target.exists() && !files::read_text(&target)?.starts_with(HEADING) {
        let error = bad_call(format!("{} exists, and varispv did not write it", target.display()));
        return Err(error.help("choose another name with --emit-ninja=NAME"));
    }
    let own_name = format!("./{}", path.file_name().unwrap_or_default().display());
    let mut arguments = vec![own_name.clone(), format!("--emit-ninja={name}")];
    if has_output {
        arguments.push(format!("--output={}", manifest.output));
    }
    let regenerate = Step { rule: "regenerate", output: name.to_owned(), inputs: vec![own_name], arguments };
    let all = [regenerate].into_iter().chain(manifest.shaders.iter().flat_map(|shader| steps(manifest, shader)));
    let statements: String = all.map(|step| step.text()).collect::<Result<_, _>>()?;
    let (program, folder) = (quoted(&program()), escaped(&manifest.output));
    files::write(
        &target,
        format!("{HEADING}\nvarispv = {program}\nbuilddir = {folder}\n{RULES}{statements}").as_bytes(),
    )
}
