//! An engine's shaders as a project.

use std::fs;
use std::path::Path;

use serde_json::Value;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).expect("a writable folder");
    for entry in fs::read_dir(from).expect("the engine's sources").flatten() {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::write(to.join(entry.file_name()), fs::read(entry.path()).expect("a readable file")).expect("a copy");
        }
    }
}

/// Where the shaders are in Wicked Engine's checkout.
pub const WICKED_SHADERS: &str = "WickedEngine/shaders";

/// An engine of the shared suites.
pub struct Engine {
    /// The environment variable that names its checkout.
    pub variable: &'static str,
    /// Its file among the suites.
    pub cases: &'static str,
    shaders: &'static str,
}

/// Small shaders.
pub const MINIENGINE: Engine = Engine { variable: "MINIENGINE", cases: "miniengine.jsonl", shaders: "MiniEngine" };
/// Large headers.
pub const WICKED: Engine = Engine { variable: "WICKED", cases: "wicked.jsonl", shaders: WICKED_SHADERS };

/// One compilation of an engine.
pub struct Shader {
    /// What the manifest calls it.
    pub name: String,
    /// Its source, from the checkout.
    pub file: String,
    /// DXC's flags.
    pub flags: Vec<String>,
}

impl Engine {
    /// Copies its shaders into a folder, with a manifest of the suite's compilations, and gives those.
    pub fn lay_out(&self, folder: &Path) -> Vec<Shader> {
        let checkout = std::env::var_os(self.variable).expect(self.variable);
        copy(&Path::new(&checkout).join(self.shaders), &folder.join(self.shaders));
        let cases =
            fs::read_to_string(crate::shared().join("conformance/engines").join(self.cases)).expect("the suite");
        let shader = |(number, line): (usize, &str)| {
            let case: Value = serde_json::from_str(line).expect("JSON");
            let file = case["file"].as_str().expect("a file").to_owned();
            let name = format!("{}_{number}", Path::new(&file).file_stem().expect("a name").display());
            Shader { name, file, flags: serde_json::from_value(case["args"].clone()).expect("flags") }
        };
        let shaders = Vec::from_iter(cases.lines().enumerate().map(shader));
        let tables = String::from_iter(shaders.iter().map(Shader::table));
        fs::write(folder.join("varispv.toml"), format!("version = 1\n{tables}")).expect("a manifest");
        shaders
    }
}

impl Shader {
    /// Its table in a manifest.
    pub fn table(&self) -> String {
        format!("[[shaders]]\nfiles = {:?}\nname = {:?}\nflags = {:?}\n", self.file, self.name, self.flags)
    }

    /// The arguments that compile it alone, to `alone.spv`.
    pub fn arguments(&self) -> String {
        format!("{} {} -Fo alone.spv", self.file, self.flags.join(" "))
    }
}

/// Copies the shaders of the checkout that `WICKED` names into a folder, with a manifest.
pub fn lay_out_wicked(folder: &Path) {
    WICKED.lay_out(folder);
}
