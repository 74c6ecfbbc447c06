//! The cases in `cases/`. In a file, `//// title: flags` starts a case, and comments say what must hold:
//!
//! - `//~ V1104` after code: a diagnostic with this code points at the line. No others may be reported.
//! - `//+ text` and `//- text`: the disassembly has the text, or lacks it.
//! - `HOLDS(test)`: the compiler finds that the test holds. If it does not, a store is left in the module.

use crate::{compile, listing, rendered};

pub const PRELUDE: &str = "#define HOLDS(...) if (!(__VA_ARGS__)) fails_at[__LINE__] = 0\n\
    #define MAIN [numthreads(1, 1, 1)] void main(uint id : SV_GroupIndex)\n";

fn fault(header: &str, body: &str) -> Option<String> {
    let flags = header.split_once(": ").map_or("", |(_, flags)| flags);
    let buffer = if body.contains("HOLDS") { "[[vk::binding(9, 9)]] RWStructuredBuffer<uint> fails_at;" } else { "" };
    let compilation = compile(&format!("-T cs_6_6 {flags}"), &format!("{PRELUDE}{buffer}\n#line 1\n{body}"));
    let (report, text) = (&compilation.report, listing(&compilation));
    let marked = |mark| {
        body.lines()
            .zip(1..)
            .filter_map(move |(line, number): (&str, u32)| Some((number, line.split_once(mark)?.1.trim())))
    };
    let line = |origin| report.sources.locate(origin).map_or(0, |location| location.line);
    let mut found: Vec<_> =
        report.diagnostics().iter().map(|each| (line(each.primary.origin), each.code.to_string())).collect();
    found.sort();
    found.dedup();
    let holds = found.iter().map(|(line, code)| (*line, code.as_str())).eq(marked("//~"))
        && marked("//+").all(|(_, wanted)| text.contains(wanted))
        && !marked("//-").any(|(_, unwanted)| text.contains(unwanted))
        && !text.contains("%fails_at");
    (!holds).then(|| format!("======== {header}\n{found:?}\n{}{text}", rendered(&compilation)))
}

fn run(file: &str) {
    let cases = file.split("//// ").skip(1).map(|case| case.split_once('\n').unwrap());
    assert!(cases.clone().count() > 0);
    let faults: String = cases.filter_map(|(header, body)| fault(header.trim(), body)).collect();
    assert!(faults.is_empty(), "{faults}");
}

macro_rules! files {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            run(include_str!(concat!("cases/", stringify!($name), ".hlsl")));
        }
    )*};
}

files!(preprocessor values declarations names numbers templates resources stages mistakes standalone validity like_dxc silent size);
