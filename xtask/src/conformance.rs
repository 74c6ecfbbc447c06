//! Runs the conformance suites and holds their results against the pass lists in `tests/conformance`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::tools::Tools;
use crate::{Result, cargo, root, shared};

#[derive(clap::Args)]
pub struct Options {
    /// The suites to run, as in tests/conformance (default: all but the engines)
    suites: Vec<String>,
    /// Rewrite the pass lists with what passes
    #[arg(long)]
    bless: bool,
    /// The program to judge, instead of a build with the `quick` profile
    #[arg(long)]
    compiler: Option<PathBuf>,
    /// The engine's checkout, for its suite
    #[arg(long)]
    sources: Option<PathBuf>,
}

type Cases = BTreeSet<String>;

/// How a suite is run. Paths are in the shared folder of suites.
#[derive(Clone, Copy)]
enum Kind {
    /// `execute.py`.
    Execute,
    /// A script, on a folder of HLSL files that state their own expectations, with flags for the compiler.
    Folder { script: &'static str, cases: &'static str, flags: &'static str },
    /// `compile.py`, on the folder with the suite's name.
    Compile,
    /// `compile.py`, on an engine's checkout.
    Engine,
}

const SUITES: &[(&str, Kind)] = &[
    ("features", Kind::Folder { script: "features.py", cases: "features", flags: "" }),
    ("limits", Kind::Folder { script: "features.py", cases: "limits", flags: "" }),
    ("choice", Kind::Folder { script: "choice.py", cases: "choice", flags: "" }),
    ("faults", Kind::Folder { script: "features.py", cases: "faults", flags: "" }),
    ("values", Kind::Folder { script: "values.py", cases: "values", flags: "" }),
    ("values-O0", Kind::Folder { script: "values.py", cases: "values", flags: " -O0" }),
    ("execute", Kind::Execute),
    ("compile", Kind::Compile),
    ("language", Kind::Compile),
    ("miniengine", Kind::Engine),
    ("wicked", Kind::Engine),
    ("nabla", Kind::Engine),
    ("nabla-examples", Kind::Engine),
];

/// The cases of a JSON Lines file, named as `compile.py` names them.
fn compile_cases(file: &Path) -> Result<Cases> {
    let mut cases = Cases::new();
    for line in fs::read_to_string(file)?.lines() {
        let case: serde_json::Value = serde_json::from_str(line)?;
        let arguments = Vec::from_iter(case["args"].as_array().into_iter().flatten().filter_map(|each| each.as_str()));
        cases.insert(format!("{} [{}]", case["file"].as_str().unwrap_or_default(), arguments.join(" ")));
    }
    Ok(cases)
}

/// Runs a suite. Gives the cases that pass, and its report.
fn passing(suite: &str, folder: &Path, compiler: &Path, options: &Options) -> Result<(Cases, String)> {
    let kind = SUITES.iter().find(|row| row.0 == suite).ok_or(format!("there is no suite `{suite}`"))?.1;
    let flags = if let Kind::Folder { flags, .. } = kind { flags } else { "" };
    // All scripts but one split this as a shell would.
    let is_plain_path = matches!(kind, Kind::Folder { script: "choice.py", .. });
    let compiler =
        if is_plain_path { compiler.display().to_string() } else { format!("'{}'{flags}", compiler.display()) };
    let script = |name: &str, arguments: &[&Path]| -> Result<String> {
        let mut command = Command::new("python3");
        command.arg("-B").arg(folder.join(name)).arg("--compiler").arg(&compiler).args(arguments);
        let output = command.envs(Tools::set_up()?.environment()?).stderr(Stdio::inherit()).output()?;
        let report = String::from_utf8_lossy(&output.stdout).into_owned();
        // Passes are inferred from the failures listed, which holds only if the script reached its summary.
        match report.lines().any(|line| line.contains(" passed, ") && line.ends_with(" failed")) {
            true => Ok(report),
            false => Err(format!("{name} did not finish:\n{report}").into()),
        }
    };
    let compile = |cases: &Path, sources: &Path| -> Result<(Cases, String)> {
        let report = script("compile.py", &["--cases".as_ref(), cases, "--sources".as_ref(), sources])?;
        Ok((&compile_cases(cases)? - &report.lines().map(str::to_owned).collect(), report))
    };
    match kind {
        Kind::Execute => {
            let report = script("execute.py", &["--verbose".as_ref()])?;
            Ok((report.lines().filter_map(|line| line.strip_prefix("ok   ")).map(str::to_owned).collect(), report))
        }
        Kind::Folder { script: name, cases, .. } => {
            let cases = folder.join(cases);
            let report = script(name, &["--cases".as_ref(), &cases])?;
            let files = fs::read_dir(cases)?.flatten().map(|file| file.file_name().display().to_string());
            let failed = |name: &str| report.lines().any(|line| line.starts_with(&format!("{name}:")));
            Ok((files.filter(|name| name.ends_with(".hlsl") && !failed(name)).collect(), report))
        }
        Kind::Compile => compile(&folder.join(suite).join("cases.jsonl"), &folder.join(suite)),
        Kind::Engine => {
            let sources = options.sources.as_ref().ok_or("an engine's suite needs --sources")?;
            compile(&folder.join(format!("engines/{suite}.jsonl")), sources)
        }
    }
}

pub fn run(options: &Options) -> Result {
    let folder = shared().ok_or("there is no shared folder; set VARISPV_SHARED")?.join("conformance");
    let compiler = match &options.compiler {
        Some(compiler) => compiler.canonicalize()?,
        None => {
            crate::run(cargo().args(["build", "--profile", "quick", "--bin", "varispv"]))?;
            crate::target_folder().join("quick/varispv")
        }
    };
    let usual = SUITES.iter().filter(|row| !matches!(row.1, Kind::Engine));
    let usual: Vec<String> = usual.map(|row| row.0.to_owned()).collect();
    let mut lost = 0;
    for suite in if options.suites.is_empty() { &usual[..] } else { &options.suites } {
        let (passes, report) = passing(suite, &folder, &compiler, options)?;
        let list = root().join(format!("tests/conformance/{suite}.txt"));
        if options.bless {
            fs::write(&list, passes.iter().flat_map(|case| [case, "\n"]).collect::<String>())?;
        }
        let text = fs::read_to_string(&list).map_err(|error| format!("{}: {error}", list.display()))?;
        let listed: Cases = text.lines().map(str::to_owned).collect();
        for case in &listed - &passes {
            lost += 1;
            let said = report.lines().skip_while(|line| !line.contains(&case)).take(2);
            println!("{suite}: {case} does not pass\n    {}", said.collect::<Vec<_>>().join("\n    "));
        }
        println!("{suite}: {} pass, of which {} are not on the list", passes.len(), (&passes - &listed).len());
    }
    if lost == 0 { Ok(()) } else { Err(format!("{lost} listed cases do not pass").into()) }
}
