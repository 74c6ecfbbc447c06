//! Comparing modules that differ only in their ids, their names and the order of their declarations.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use spirv_tools::assembler::{self, Assembler, DisassembleOptions};

/// A module's interface and code as lines. Each global is named by a hash of its definition and its decorations, and each
/// other id by the order of its first use. Names and sources are left out.
pub fn canonical(words: &[u32]) -> Vec<String> {
    let options = DisassembleOptions {
        indent: false,
        no_header: true,
        comment: false,
        use_friendly_names: false,
        ..Default::default()
    };
    let text = assembler::create(None).disassemble(words, options).expect("a readable module").unwrap_or_default();
    let is_debug =
        |line: &&str| ["OpName", "OpMemberName", "OpSource", "OpModuleProcessed"].iter().any(|it| line.starts_with(it));
    let lines = Vec::from_iter(text.lines().filter(|line| !is_debug(line)).map(|line| Vec::from_iter(line.split(' '))));
    let (globals, code) =
        lines.split_at(lines.iter().position(|line| line.contains(&"OpFunction")).unwrap_or(lines.len()));

    let mut decorations = HashMap::<&str, Vec<String>>::new();
    for line in
        globals.iter().filter(|line| line[0].starts_with("OpDecorate") || line[0].starts_with("OpMemberDecorate"))
    {
        decorations.entry(line[1]).or_default().push(line[2..].join(" "));
    }
    decorations.values_mut().for_each(|all| all.sort());
    let mut names = HashMap::<&str, String>::new();
    for line in globals.iter().filter(|line| line[0].starts_with('%')) {
        let mut hasher = DefaultHasher::new();
        let named = |word: &&str| names.get(word).cloned().unwrap_or_else(|| (*word).to_owned());
        (Vec::from_iter(line[2..].iter().map(named)), decorations.get(line[0])).hash(&mut hasher);
        names.insert(line[0], format!("%{}.{:x}", line[2], hasher.finish()));
    }
    let first_local = names.len();
    for word in code.iter().flatten().filter(|word| word.starts_with('%')) {
        let number = names.len() - first_local;
        names.entry(word).or_insert_with(|| format!("%{number}"));
    }
    let spelled = |line: &Vec<&str>| {
        let mut words = Vec::from_iter(line.iter().map(|word| names.get(word).map_or(*word, String::as_str)));
        if words[0] == "OpEntryPoint" {
            words[4..].sort_unstable();
        }
        words.join(" ")
    };
    // Types and constants count where they are used.
    let is_declaration = |line: &&Vec<&str>| !line[0].starts_with('%') || line[2] == "OpVariable";
    let mut all = Vec::from_iter(globals.iter().filter(is_declaration).map(spelled));
    all.sort();
    all.dedup();
    all.extend(code.iter().map(spelled));
    all
}
