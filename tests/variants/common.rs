//! What these tests share.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use varispv::{Device, Format, Origin, Property, Report};
use varispv_testkit::{read_words, run, try_run};

/// A scratch folder in which commands run.
pub struct Folder(TempDir);

/// How a run of varispv ended.
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    /// With a copy of the files of `tests/variants/cases/NAME`.
    pub fn case(name: &str) -> Folder {
        let folder = Folder::new();
        for entry in
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/variants/cases").join(name).read_dir().unwrap().flatten()
        {
            std::fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path().join(name), contents).unwrap();
    }

    pub fn words(&self, name: &str) -> Vec<u32> {
        read_words(self.path().join(name))
    }

    /// Runs another program, which must succeed.
    #[track_caller]
    pub fn peer(&self, line: &str) -> String {
        run(self.path(), line)
    }

    pub fn try_peer(&self, line: &str) -> Result<String, String> {
        try_run(self.path(), line)
    }

    /// Runs varispv with space-separated arguments.
    pub fn run(&self, line: &str) -> Run {
        let output = Command::new(env!("CARGO_BIN_EXE_varispv"))
            .args(line.split_whitespace())
            .current_dir(self.path())
            .output()
            .unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Run { status: output.status.code().unwrap(), out, err }
    }

    /// Runs varispv, which must succeed, and gives its standard output.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, 0, "varispv {line}\n{}{}", run.out, run.err);
        run.out
    }

    /// Runs varispv, which must end with `status` and say `text`.
    #[track_caller]
    pub fn fails(&self, line: &str, status: i32, text: &str) {
        let run = self.run(line);
        assert!(run.status == status && run.err.contains(text), "varispv {line}: {}\n{}", run.status, run.err);
    }
}

pub fn rendered(report: &Report) -> String {
    Format::Human.render([report])
}

/// A device with some properties.
pub fn device(properties: &[(Property, &str)]) -> Device {
    let mut device = Device::new();
    properties.iter().for_each(|&(property, text)| device.state(property, text, Origin::NONE).unwrap());
    device
}

/// The plain module for a device, which must have no trace of the extension.
#[track_caller]
pub fn specialized(words: &[u32], device: &Device) -> Vec<u32> {
    let mut report = Report::new();
    let plain = varispv::specialize("multi.spv", words, device, &mut report);
    let plain = plain.unwrap_or_else(|| panic!("{}{}", rendered(&report), varispv_binary::disassemble(words)));
    assert_plain(&plain);
    plain
}

#[track_caller]
pub fn assert_plain(words: &[u32]) {
    let traces = [
        "ConditionalINTEL",
        "OpConditional",
        "SpecConstantTarget",
        "SpecConstantArch",
        "SpecConstantCapa",
        "function_variants",
        "FunctionVariants",
        ".dispatch\"",
        ".interface\"",
    ];
    let text = varispv_binary::disassemble(words);
    assert_eq!(text.lines().find(|line| traces.iter().any(|trace| line.contains(trace))), None);
}

/// `varispv check` must find no error in a module.
#[track_caller]
pub fn assert_checks(words: &[u32]) {
    let report = varispv::Input::new("multi.spv", words).unwrap().check(&Default::default()).report;
    assert!(!report.has_errors(), "{}{}", rendered(&report), varispv_binary::disassemble(words));
}

/// Specializes `multi.spv` into `out.spv`, which must be plain and valid.
#[track_caller]
pub fn specialize(folder: &Folder, flags: &str, env: &str) -> Vec<u32> {
    folder.ok(&format!("specialize multi.spv {flags} -o out.spv"));
    folder.peer(&format!("spirv-val --target-env {env} out.spv"));
    assert_plain(&folder.words("out.spv"));
    folder.words("out.spv")
}

/// A case with one of its files assembled into `multi.spv`.
pub fn assembled(case: &str, file: &str, env: &str) -> Folder {
    let folder = Folder::case(case);
    folder.peer(&format!("spirv-as --target-env {env} {file}.spvasm -o multi.spv"));
    folder
}
