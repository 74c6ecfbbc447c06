//! Random programs of namespaces, overloads and templates, in the common subset of HLSL and C++.
//!
//! Each declaration has a number of its own, and each probe is a function whose result tells which were chosen. The C++
//! compiler is the judge: we must refuse the programs that it refuses, and give its results for the rest.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Write;
use std::process::Command;

use varispv::Compiler;
use varispv_testkit::Rng;

use crate::{listing, rendered};

/// How many programs go into one run of the C++ compiler.
const BATCH: u64 = 300;

const NAMESPACES: [&[&str]; 5] = [&[], &["a"], &["b"], &["a", "c"], &["a", "b"]];

/// What every program starts with, so that most look-ups find something.
const PRELUDE: &str = "static const int k = 1; typedef int v;
template <typename T> int f(T) { return 2; } template <typename T, typename U> int g(T, U) { return 3; }
template <bool B> struct If {}; template <> struct If<true> { typedef void type; };
template <typename A, typename B = int, typename = void> struct Pick { static const int id = 4; };
namespace a { namespace c {} template <typename T> struct Box { T item; }; } namespace b {}
template <typename T, int N> struct Row { T items[N]; }; template <typename T> using Two = Row<T, 2>;
";

struct Generator {
    rng: Rng,
    /// The namespace that holds the whole program.
    root: String,
    text: String,
    /// The structs so far by their full names, and whether each has a base.
    structs: Vec<(String, bool)>,
    /// What has been declared where, so that nothing is defined twice.
    declared: HashSet<String>,
    /// Templates to use at the end, when all is declared; `@` stands for a type.
    uses: Vec<String>,
    probes: Vec<String>,
    number: usize,
}

impl Generator {
    fn next_number(&mut self) -> usize {
        self.number += 1;
        self.number
    }

    /// A type of at most this depth, which may name these parameters.
    fn ty(&mut self, depth: usize, parameters: &[&str], may_derive: bool) -> String {
        let root = self.root.clone();
        match self.rng.below(if depth == 0 { 5 } else { 9 }) {
            0..4 if !parameters.is_empty() => self.rng.pick(parameters).to_string(),
            4 | 5 if depth > 0 => format!("{root}::a::Box<{} >", self.ty(depth - 1, parameters, true)),
            6 | 7 => format!("{root}::Row<{}, {}>", self.ty(depth - 1, parameters, true), 2 + self.rng.below(2)),
            8 if !parameters.is_empty() => format!("{root}::Row<{}, N>", self.ty(depth - 1, parameters, true)),
            _ => match self.structs.get(self.rng.below(self.structs.len() + 1)) {
                Some((name, is_derived)) if may_derive || !is_derived => name.clone(),
                _ => "int".to_owned(),
            },
        }
    }

    /// Types to declare something for, and the head of the template that they need. Equal patterns get equal texts.
    fn patterns(&mut self, count: usize, is_template: bool) -> (String, String) {
        let parameters: &[&str] = if is_template { &["T_", "U_"] } else { &[] };
        let mut text = Vec::from_iter((0..count).map(|_| self.ty(2, parameters, true))).join(", ");
        if text.find("U_").is_some_and(|second| text.find("T_").is_none_or(|first| second < first)) {
            text = text.replace("T_", "?").replace("U_", "T_").replace('?', "U_");
        }
        let used = [("T_", "typename T_"), ("U_", "typename U_"), (", N>", "int N")].into_iter();
        let head = Vec::from_iter(used.filter(|(mark, _)| text.contains(mark)).map(|(_, parameter)| parameter));
        (head.join(", "), text)
    }

    /// The same types, perhaps written through an alias.
    fn respelled(&mut self, types: &str) -> String {
        let plain = format!("{}::Row<T_, 2>", self.root);
        if self.rng.one_in(2) { types.replace(&plain, &format!("{}::Two<T_>", self.root)) } else { types.to_owned() }
    }

    /// An expression that looks something up. The variables of [`body`](Self::body) are in scope.
    fn expression(&mut self) -> String {
        match self.rng.below(12) {
            0..4 => "f(x)".to_owned(),
            4..7 => "g(y, z)".to_owned(),
            7 => "f(w)".to_owned(),
            8 => format!("{}::f(x)", self.root),
            9 => "((v) - 1)".to_owned(),
            _ => "k".to_owned(),
        }
    }

    /// The statements of a function. `x` has the type `first`; nothing else depends on it.
    fn body(&mut self, first: &str) -> String {
        let opening = match self.rng.below(12) {
            0 => format!("using namespace {}::{}; ", self.root, self.rng.pick(&["a", "b", "a::c"])),
            1 => format!("using {}::{}; ", self.root, self.rng.pick(&["f", "k", "v"])),
            _ => String::new(),
        };
        // HLSL adds up the costs of the arguments where C++ compares each, so only one is ever converted.
        let (y, z, w) = (self.ty(2, &[], false), self.ty(1, &[], false), self.ty(1, &[], true));
        let (high, low) = (self.expression(), self.expression());
        format!("{opening}{first} x; {y} y; {z} z; {w} w; return {high} * 100 + {low};")
    }

    fn probe(&mut self, scope: &str, body: &str) -> String {
        let name = format!("probe{}", self.probes.len());
        self.probes.push(format!("{scope}::{name}()"));
        format!("int {name}() {{ {body} }}")
    }

    /// A declaration in the namespace `scope`, unless it would repeat one.
    fn declaration(&mut self, scope: &str) -> Option<String> {
        let (number, root) = (self.next_number(), self.root.clone());
        let (key, text) = match self.rng.below(20) {
            0..3 => {
                let base = Some(self.ty(1, &[], true)).filter(|base| base != "int" && self.rng.one_in(2));
                self.structs.push((format!("{scope}::S{number}"), base.is_some()));
                let base = base.map_or(String::new(), |base| format!(" : {base}"));
                let member = self.rng.pick(&["", "static const int k = @;", "static int f(int) { return @; }"]);
                return Some(format!(
                    "struct S{number}{base} {{ int m; {} }};",
                    member.replace('@', &number.to_string())
                ));
            }
            3 if scope != root => ("k".to_owned(), format!("static const int k = {number};")),
            4 if scope != root && self.rng.one_in(2) => ("v".to_owned(), format!("static const int v = {number};")),
            4 => return Some(format!("using namespace {root}::{};", self.rng.pick(&["a", "b", "a::c"]))),
            5..12 => {
                let ((name, count), is_template) = (*self.rng.pick(&[("f", 1), ("g", 2)]), !self.rng.one_in(3));
                let (head, types) = self.patterns(count, is_template);
                let head = if head.is_empty() { head } else { format!("template <{head}> ") };
                let text = format!("{head}int {name}({}) {{ return {number}; }}", self.respelled(&types));
                if scope != root && self.declared.insert(format!("{scope} has {name}")) {
                    // A function hides the outer ones, so without one for any argument most calls would find none.
                    let general =
                        if count == 1 { "typename T> int f(T)" } else { "typename T, typename U> int g(T, U)" };
                    match self.rng.below(10) {
                        0 => return Some(format!("template <{general} {{ return {number}; }}")),
                        1 => {}
                        _ => return Some(format!("using {root}::{name};")),
                    }
                }
                return self.declared.insert(format!("{name} {types}")).then_some(text);
            }
            12..15 => {
                let (head, types) = self.patterns(2, true);
                let has_condition = head.contains("T_") && self.rng.one_in(4);
                let condition = if has_condition { ", typename If<sizeof(T_) == 4>::type" } else { "" };
                let is_new = self.declared.insert(format!("Pick {types}{condition}"));
                let types = self.respelled(&types);
                let text = format!(
                    "template <{head}> struct Pick<{types}{condition} > {{ static const int id = {number}; }};\n"
                );
                if is_new {
                    self.text += &text;
                }
                return None;
            }
            15 | 16 => {
                self.uses.push(format!("{scope}::h{number}<@ >()"));
                return Some(format!("template <typename T> int h{number}() {{ {} }}", self.body("T")));
            }
            17 => {
                let base = if self.rng.one_in(2) { "T".to_owned() } else { self.structs.last()?.0.clone() };
                self.uses.push(format!("{scope}::D{number}<$ >::get()"));
                let unused = "struct Unused { typename T::absent m; }; static int unused(int n = T::absent) { return T::absent; }";
                let body = self.body("T");
                return Some(format!(
                    "template <typename T> struct D{number} : {base} {{ {unused} static int get() {{ {body} }} }};"
                ));
            }
            _ => {
                let first = self.ty(2, &[], true);
                let body = self.body(&first);
                return Some(self.probe(scope, &body));
            }
        };
        self.declared.insert(format!("{scope} {key}")).then_some(text)
    }
}

struct Program {
    seed: u64,
    text: String,
    probes: Vec<String>,
}

fn generate(seed: u64) -> Program {
    let root = format!("p{seed}");
    let mut this = Generator {
        rng: Rng::new(seed),
        text: format!("namespace {root} {{\n{PRELUDE}"),
        structs: Vec::new(),
        declared: ["f T_", "g T_, U_", "Pick T_, U_"].map(str::to_owned).into(),
        uses: Vec::new(),
        probes: Vec::new(),
        number: 4,
        root: root.clone(),
    };
    for _ in 0..10 + this.rng.below(15) {
        let path = *this.rng.pick(&NAMESPACES);
        if let Some(declaration) = this.declaration(&[&[root.as_str()], path].concat().join("::")) {
            let opening = String::from_iter(path.iter().map(|name| format!("namespace {name} {{ ")));
            writeln!(this.text, "{opening}{declaration}{}", " }".repeat(path.len())).unwrap();
        }
    }
    let pick = format!("Pick<{}, @ >::id", this.ty(2, &[], true));
    for used in std::mem::take(&mut this.uses).into_iter().chain([pick, "Pick<@, @ >::id".to_owned()]) {
        let ty = this.ty(2, &[], true);
        let structure = if ty == "int" { "a::Box<int>" } else { &ty };
        let probe = this.probe(&root, &format!("return {};", used.replace('@', &ty).replace('$', structure)));
        writeln!(this.text, "{probe}").unwrap();
    }
    Program { seed, text: this.text + "}\n", probes: this.probes }
}

/// The results of each program's probes, or nothing if the C++ compiler refuses it.
fn judge(programs: &[Program]) -> Vec<Option<Vec<i32>>> {
    let folder = tempfile::tempdir().unwrap();
    let compile = |source: String, flags: &[&str]| {
        std::fs::write(folder.path().join("all.cpp"), source).unwrap();
        let mut command = Command::new("c++");
        command.args(["-std=c++17", "-w", "all.cpp"]).args(flags).current_dir(folder.path()).env("LC_ALL", "C");
        command.output().expect("this test needs the C++ compiler `c++`")
    };
    let named = |program: &Program| format!("#line 1 \"seed{}\"\n{}", program.seed, program.text);
    let version = String::from_utf8(compile(String::new(), &["--version"]).stdout).unwrap();
    let no_limit = if version.contains("clang") { "-ferror-limit=0" } else { "-fno-diagnostics-show-caret" };
    let errors = compile(programs.iter().map(named).collect(), &["-fsyntax-only", no_limit]).stderr;
    let errors = String::from_utf8_lossy(&errors);
    let places = errors.lines().filter(|line| line.contains(" error: "));
    let refused: BTreeSet<u64> =
        places.map(|line| line["seed".len()..line.find(':').unwrap()].parse().unwrap()).collect();

    let taken = || programs.iter().filter(|program| !refused.contains(&program.seed));
    let probes =
        String::from_iter(taken().flat_map(|program| &program.probes).map(|probe| format!("show({probe});\n")));
    let show = "extern \"C\" int printf(const char *, ...); void show(int n) { printf(\"%d\\n\", n); }";
    let built =
        compile(format!("{}{show} int main() {{\n{probes}}}", String::from_iter(taken().map(named))), &["-o", "all"]);
    assert!(built.status.success(), "{:.2000}", String::from_utf8_lossy(&built.stderr));
    let printed = String::from_utf8(Command::new(folder.path().join("all")).output().unwrap().stdout).unwrap();
    let mut results = printed.lines().map(|line| line.parse().unwrap());
    let mut results_of = |program: &Program| Vec::from_iter(program.probes.iter().map(|_| results.next().unwrap()));
    programs.iter().map(|program| (!refused.contains(&program.seed)).then(|| results_of(program))).collect()
}

/// How we differ from the C++ compiler on a program. A probe with another result leaves a store in the module.
fn difference(compiler: &Compiler, program: &Program, results: Option<&[i32]>) -> Option<String> {
    let checks = program.probes.iter().enumerate().map(|(index, probe)| {
        format!("if ({probe} != {}) differs[{index}] = {probe};\n", results.map_or(0, |all| all[index]))
    });
    let main = format!("RWBuffer<int> differs; [numthreads(1, 1, 1)] void main() {{\n{}}}", String::from_iter(checks));
    let source = program.text.clone() + &main;
    let compilation = compiler.compile("random.hlsl", &source, &|_: &std::path::Path| Ok(Vec::new()));
    let fault = match (results, &compilation.output) {
        (None, None) => return None,
        (None, Some(_)) => "C++ refuses it".to_owned(),
        (Some(_), None) => rendered(&compilation),
        (Some(_), Some(_)) => Some(listing(&compilation)).filter(|text| text.contains("%differs"))?,
    };
    Some(format!("{source}\n{fault}"))
}

/// Compares programs until C++ has taken `wanted` of them.
fn compare(wanted: usize) {
    let compiler = Compiler::new(["-Tcs_6_0"]).unwrap();
    let (mut seeds, mut taken, mut differences) = (0, 0, Vec::new());
    while taken < wanted && differences.is_empty() {
        let programs = Vec::from_iter((seeds..seeds + BATCH).map(generate));
        for (program, results) in programs.iter().zip(judge(&programs)) {
            taken += usize::from(results.is_some());
            differences.extend(difference(&compiler, program, results.as_deref()));
        }
        seeds += BATCH;
        assert!(taken as u64 * 3 > seeds, "C++ takes only {taken} of {seeds} programs");
    }
    differences.sort_by_key(String::len);
    assert!(differences.is_empty(), "{} programs differ. The shortest:\n{}", differences.len(), differences[0]);
    println!("C++ takes {taken} of {seeds} programs");
}

#[test]
fn names_mean_what_they_mean_in_cpp() {
    compare(200);
}

#[test]
#[ignore = "takes half a minute; `cargo xtask test` runs it"]
fn names_mean_what_they_mean_in_2000_cpp_programs() {
    compare(2000);
}
