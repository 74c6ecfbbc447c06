//! A cache changes no result: not the module, the diagnostics or the list of includes, whatever was edited in between.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use varispv::{Cache, Compilation, Compiler};
use varispv_testkit::Rng;

use crate::rendered;

/// What a header can hold. `@` is a number of its own, `#N` a random digit, and `$` a random header's name.
const PARTS: [&str; 26] = [
    "float f@(float x) { return x * SCALE + #N; }\n#undef LAST\n#define LAST f@",
    "#ifdef FAST\nfloat f@(float x) { return x + #N; }\n#else\nfloat f@(float x) { return x - #N; }\n#endif\n#undef LAST\n#define LAST f@",
    "#if LEVEL > #N\n#undef SCALE\n#define SCALE (LEVEL + #N)\n#endif",
    "#undef SCALE\n#define SCALE #N",
    "#ifndef FAST\n#define FAST\n#endif",
    "#undef FAST",
    "#include \"$\"",
    "#include \"$\"",
    "#if __has_include(\"$\")\n#undef SCALE\n#define SCALE __LINE__\n#endif",
    "#pragma pack_matrix(row_major)",
    "#pragma pack_matrix(column_major)",
    "cbuffer c@ { float3x2 m@; };\nfloat f@(float x) { return m@[1].x; }\n#undef LAST\n#define LAST f@",
    "float loose@;",
    "static const int counted@ = __COUNTER__;\n#undef SCALE\n#define SCALE counted@",
    "float2 narrowed@(float3 x) { return TWICE(x); }",
    "#pragma dxc diagnostic ignored \"-Wconversion\"",
    "template<typename T> T g@(T x) { float2 y = float3(x, x, x); return y.x * #N; }\nfloat f@(float x) { return g@(x); }\n#undef LAST\n#define LAST f@",
    "namespace n@ {\n#include \"$\"\n}",
    "static const float table@[] = { #N,\n#include \"numbers.h\"\n};\n#undef SCALE\n#define SCALE table@[1]",
    "static const float sum@ = #N +\n#include \"numbers.h\"\n;",
    "#line 7#N \"elsewhere.h\"",
    "#pragma push_macro(\"SCALE\")\n#undef SCALE\n#define SCALE 9#N\nfloat f@(float x) { return SCALE; }\n#pragma pop_macro(\"SCALE\")",
    "#if LEVEL == 3\nfloat never_called@() { return undeclared; }\n#endif",
    "#if LEVEL == 2\n#warning level two\n#endif",
    "float f@(float x) { return TWICE\n#pragma nothing\n(x); }",
    "struct s@ { int a : 3; float b() { return a * SCALE; } };",
];

const HEADERS: [&str; 4] = ["a.h", "b.h", "c.h", "d.h"];

const FLAGS: [&str; 7] = [
    "",
    "-DFAST",
    "-DLEVEL=2",
    "-DLEVEL=3",
    "-DLEVEL=7 -Zi",
    "-Zpr -enable-16bit-types",
    "-fspv-debug=vulkan-with-source -O0",
];

struct Project {
    files: BTreeMap<String, String>,
    names: usize,
}

impl Project {
    fn parts(&mut self, rng: &mut Rng, most: usize) -> String {
        let part = |_| {
            self.names += 1;
            let part = rng.pick(&PARTS).replace('@', &self.names.to_string());
            part.replace("#N", &rng.below(10).to_string()).replace('$', HEADERS[rng.below(4)]) + "\n"
        };
        (0..most).map(part).collect()
    }

    fn write_header(&mut self, rng: &mut Rng, name: &str) {
        // Enough tokens that a prefix is worth keeping.
        let filler =
            String::from_iter((0..25).map(|n| format!("float {}{n}(float x) {{ return TWICE(x); }}\n", &name[..1])));
        let body = self.parts(rng, 2) + &filler + &self.parts(rng, 2);
        let guard = format!("GUARD_{}", &name[..1]);
        let text = match rng.one_in(2) {
            true => format!("#pragma once\n{body}"),
            false => format!("#ifndef {guard}\n#define {guard}\n{body}#endif\n"),
        };
        self.files.insert(name.to_owned(), text);
    }

    fn edit(&mut self, rng: &mut Rng) {
        let name = *rng.pick(&HEADERS);
        match rng.below(3) {
            0 => self.write_header(rng, name),
            // The same length, so that only the text tells.
            1 => _ = self.files.insert("numbers.h".to_owned(), rng.below(10).to_string()),
            _ => _ = self.files.entry(name.to_owned()).and_modify(|text| *text = text.replacen("x * ", "x + ", 1)),
        }
    }

    fn shader(&mut self, rng: &mut Rng) -> String {
        let start = ["", "#define FAST\n", "// A comment.\n", "#undef LEVEL\n#define LEVEL 5\n"][rng.below(4)];
        let (second, own) = (rng.pick(&HEADERS), self.parts(rng, 1));
        format!(
            "{start}#include \"first.h\"\n#include \"a.h\"\n#include \"{second}\"\n{own}
            [numthreads(1, 1, 1)] void main() {{ data[0] = LAST(data[1]) + SCALE + a3(data[2]); }}"
        )
    }

    fn compile(&self, compiler: &Compiler, source: &str) -> Compilation {
        let include = |path: &Path| {
            self.files
                .get(path.to_str().unwrap())
                .map(|text| text.clone().into_bytes())
                .ok_or(ErrorKind::NotFound.into())
        };
        compiler.compile("shader.hlsl", source, &include)
    }
}

#[test]
fn a_header_that_is_edited_between_calls_never_gives_a_stale_result() {
    const FIRST: &str =
        "#define TWICE(x) ((x) + (x))\n#define SCALE 2\n#define LAST abs\nRWStructuredBuffer<float> data;\n";
    let (mut modules, mut refusals) = (0, 0);
    for seed in 0..40 {
        let (mut rng, cache) = (Rng::new(seed), Cache::new());
        let files = [("first.h", FIRST), ("numbers.h", "1")].map(|(name, text)| (name.to_owned(), text.to_owned()));
        let mut project = Project { files: files.into(), names: 100 };
        HEADERS.iter().for_each(|name| project.write_header(&mut rng, name));
        let shaders = [(); 3].map(|()| project.shader(&mut rng));
        let flags = [(); 3].map(|()| *rng.pick(&FLAGS));
        for step in 0..24 {
            if rng.one_in(5) {
                project.edit(&mut rng);
            }
            let (source, flags) = (rng.pick(&shaders), rng.pick(&flags));
            let mut compiler = Compiler::new(flags.split_whitespace().chain(["-Tcs_6_2"])).unwrap();
            let alone = project.compile(&compiler, source);
            compiler.set_cache(Some(cache.clone()));
            let shared = project.compile(&compiler, source);
            let context = format!("seed {seed}, step {step}, {flags}\n{source}\n{:#?}", project.files);
            assert_eq!(rendered(&shared), rendered(&alone), "{context}");
            assert!(shared.output == alone.output && shared.included == alone.included, "{context}");
            *if alone.output.is_some() { &mut modules } else { &mut refusals } += 1;
        }
    }
    assert!(modules > 400 && refusals > 40, "{modules} modules and {refusals} refusals");
}

#[test]
fn threads_share_one_cache() {
    let header = String::from_iter((0..200).map(|n| format!("float f{n}(float x) {{ return x * {n}; }}\n")));
    let include = |_: &Path| Ok(header.clone().into_bytes());
    let source = |n| format!("#include \"h\"\nfloat main(float x : X) : SV_Target {{ return f{n}(x); }}");
    let alone = Compiler::new(["-Tps_6_0"]).unwrap();
    let mut sharing = alone.clone();
    sharing.set_cache(Some(Cache::new()));
    let compare = || {
        for source in (0..10).map(source) {
            assert_eq!(
                sharing.compile("s", &source, &include).output.unwrap(),
                alone.compile("s", &source, &include).output.unwrap()
            );
        }
    };
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(compare)));
}
