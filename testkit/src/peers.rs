//! Other programs, and the files that they exchange with us.

use std::path::{Path, PathBuf};
use std::process::Command;

/// Runs a command line of space-separated words in a folder. Gives its standard output, or all that it said.
#[track_caller]
pub fn try_run(folder: &Path, line: &str) -> Result<String, String> {
    let mut words = line.split_whitespace();
    let program = words.next().expect("a program");
    let output = match Command::new(program).args(words).current_dir(folder).output() {
        Ok(output) => output,
        Err(error) => panic!("cannot start {program} ({error}); `cargo xtask test` sets up the tools"),
    };
    let said = String::from_utf8_lossy(&output.stdout).into_owned();
    match output.status.success() {
        true => Ok(said),
        false => Err(format!("{line}: {}\n{said}{}", output.status, String::from_utf8_lossy(&output.stderr))),
    }
}

/// [`try_run`], for a command that must succeed.
#[track_caller]
pub fn run(folder: &Path, line: &str) -> String {
    match try_run(folder, line) {
        Ok(said) => said,
        Err(said) => panic!("{said}"),
    }
}

/// The user and system seconds of some shell commands and all that they start. They must succeed.
#[track_caller]
pub fn cpu_seconds(folder: &Path, commands: &str) -> f64 {
    let script = format!("set -e; TIMEFORMAT='%3U %3S'; time {{ {commands}; }} >/dev/null 2>&1");
    std::fs::write(folder.join("timed.sh"), script).expect("a place");
    let output = Command::new("bash").arg("timed.sh").env("LC_ALL", "C").current_dir(folder).output().expect("bash");
    assert!(output.status.success(), "{commands:.300}");
    String::from_utf8_lossy(&output.stderr).split_whitespace().map(|part| part.parse::<f64>().expect("seconds")).sum()
}

/// The folder of other projects' suites and profiles.
pub fn shared() -> PathBuf {
    std::env::var_os("VARISPV_SHARED").expect("VARISPV_SHARED, which `cargo xtask test` sets").into()
}

/// A little-endian `.spv` file.
#[track_caller]
pub fn read_words(path: impl AsRef<Path>) -> Vec<u32> {
    let bytes = std::fs::read(path).expect("a module");
    bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).collect()
}

/// Writes a little-endian `.spv` file.
#[track_caller]
pub fn write_words(path: impl AsRef<Path>, words: &[u32]) {
    std::fs::write(path, words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>()).expect("a place");
}
