//! Outputs that cannot be written.

use std::process::{Command, Stdio};

use crate::support::Folder;
use crate::{PROGRAM, project};

/// Commands that write to standard output.
const PRINTING: [&str; 13] = [
    "shaders/clear.hlsl -T cs_6_0",
    "shaders/clear.hlsl -P",
    "compile -help",
    "build",
    "check build",
    "check build --format sarif",
    "requires build/count.spv",
    "inspect build/count.spv",
    "specialize build/count.spv -o -",
    "link build/clear.spv -o -",
    "list codes",
    "explain V0102",
    "completions bash",
];

fn built() -> Folder {
    let folder = project("");
    assert_eq!(folder.varispv("build").status, 0);
    folder
}

fn run(folder: &Folder, line: &str, out: impl Into<Stdio>) -> (Option<i32>, String) {
    let run = Command::new(PROGRAM).args(line.split(' ')).current_dir(folder.path()).stdout(out).output().unwrap();
    (run.status.code(), String::from_utf8_lossy(&run.stderr).into_owned())
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = built();
    for line in PRINTING.into_iter().chain(["--help"]) {
        let (_, closed) = std::io::pipe().unwrap();
        assert_eq!(run(&folder, line, closed), (Some(0), String::new()), "{line}");
    }
    let (_, closed) = std::io::pipe().unwrap();
    assert_eq!(
        Command::new(PROGRAM).args(["check", "none.spv"]).stderr(closed).output().unwrap().status.code(),
        Some(1)
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_device_is_an_error() {
    let folder = built();
    for line in PRINTING {
        let (status, said) = run(&folder, line, std::fs::File::options().write(true).open("/dev/full").unwrap());
        assert!(
            status == Some(1) && said.starts_with("error[V0002]: cannot write to standard output"),
            "{line}: {said}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_old_files_and_no_others() {
    let folder = built();
    folder.write("shaders/values.hlsli", "RWStructuredBuffer<uint> values : register(u7);");
    let old = crate::tree(folder.path(), "");
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" build";
    let run = Command::new("sh").args(["-c", script, PROGRAM]).current_dir(folder.path()).output().unwrap();
    assert!(run.status.code() == Some(1) && run.stderr.starts_with(b"error[V0002]: cannot write"), "{run:?}");
    assert!(old == crate::tree(folder.path(), ""));
}

#[test]
fn a_read_only_file_is_an_error_and_stays() {
    let folder = built();
    let path = folder.write("build/clear.spv", "old").path().join("build/clear.spv");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    for line in [
        "build",
        "shaders/clear.hlsl -T cs_6_0 -Fo build/clear.spv",
        "link build/count.spv -o build/clear.spv",
        "specialize build/count.spv -o build/clear.spv",
        "check build/phone/count.spv --trim -o build/clear.spv",
    ] {
        let run = folder.varispv(line);
        assert!(run.status == 1 && run.err.contains("clear.spv: the file is read-only"), "{line}: {}", run.err);
    }
    assert_eq!(std::fs::read(path).unwrap(), b"old");
}
