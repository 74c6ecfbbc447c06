//! `varispv explain`.

use serde_json::json;
use varispv::Code;

use super::console::{Console, Status, bad_call};

/// The manual's pages, each headed `## CODE`. Tests run their examples.
const PAGES: [&str; 4] = [
    include_str!("../../docs/codes/tool.md"),
    include_str!("../../docs/codes/gate.md"),
    include_str!("../../docs/codes/variants.md"),
    include_str!("../../docs/codes/hlsl.md"),
];

/// The arguments of `explain`.
#[derive(Debug, clap::Args)]
pub struct Explain {
    /// A diagnostic's code, such as V0102
    code: String,
    #[command(flatten)]
    console: Console,
}

fn page(code: Code) -> Option<&'static str> {
    let name = code.to_string();
    PAGES.iter().flat_map(|file| file.split("\n## ")).find_map(|page| page.strip_prefix(&name)).map(str::trim)
}

impl Explain {
    pub fn run(&self) -> Status {
        let Some((code, page)) = Code::parse(&self.code).and_then(|code| Some((code, page(code)?))) else {
            let error = bad_call(format!("there is no code `{}`", self.code));
            return self.console.fail(error.help("`varispv list codes` shows them all"));
        };
        // A checkout may have given the pages other line ends.
        let (title, page) = (code.title(), page.replace('\r', ""));
        let data = json!({ "code": code.to_string(), "title": title, "page": page });
        self.console.answer([], &format!("{code}: {title}\n\n{page}\n"), data)
    }
}
