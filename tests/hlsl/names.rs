//! What the front end leaves for people and editors: the way back from an error, and the index.

use varispv::{Compiler, Format};
use varispv_hlsl_driver::editor::{Analysis, Bodies};
use varispv_hlsl_syntax::index::{DeclarationKind, Index};

use crate::compile;

#[test]
fn an_error_in_a_template_leads_back_to_the_call() {
    let source = "template <typename T> struct Box {
        int get() { return T::absent; }
    };
    template <typename T> int open(Box<T> box) { return box.get(); }
    static Box<int> box;
    static const int size = sizeof(open(box));
    [numthreads(1, 1, 1)] void main() {
        open(box);
    }";
    let report = compile("-T cs_6_0", source).report;
    let [error] = report.diagnostics() else { panic!("{}", Format::Human.render([&report])) };
    let places = [&error.primary].into_iter().chain(&error.related);
    assert_eq!(Vec::from_iter(places.map(|place| report.sources.locate(place.origin).unwrap().line)), [2, 4, 8]);
}

#[test]
fn a_condition_without_quotes_is_offered_with_them() {
    for condition in ["arch(gpu.nvidia)", "subgroup_size(>= 64) && !option(1)"] {
        let source = format!("void f() {{}}\n[[fnvar::variant(f, {condition})]] void g() {{}}");
        let report = compile("-T lib_6_3", &source).report;
        let [error] = report.diagnostics() else { panic!("{}", Format::Human.render([&report])) };
        assert_eq!(report.sources.snippet(error.primary.origin), condition);
        assert_eq!(error.replacement, Some(format!("\"{condition}\"")));
    }
}

/// It has syntax errors, a template without an instance, and a function that never ends.
const EDITED: &str = "namespace lib { struct Light { float power; float get() { return power; } }; }
float pick(float x) { return x; }
float pick(int x) { return 0; }
template <typename T> T unused(T input) { T kept = input; return kept; }
void main() {
    lib::Light light = ;
    { int inner; }
    ) skipped ( ;
    float sum = light.power + pick(1);
    light.;
    /*here*/ int later;
";

/// Gives `check` the index, and the position of any text in the source.
fn with_index(check: impl FnOnce(&Index, &dyn Fn(&str) -> u32) + Send) {
    let (compiler, no_files) = (Compiler::new(["-Tcs_6_0"]).unwrap(), |_: &std::path::Path| Ok(Vec::new()));
    let analysis = compiler.analyze("edited.hlsl", EDITED.as_bytes(), &no_files, Bodies::All, |analysis| {
        let sources = &analysis.report.sources;
        let start = sources.origin(sources.files().next().unwrap(), 0..0).start;
        check(&analysis.index, &|text| start + EDITED.find(text).unwrap() as u32);
        Some(())
    });
    assert_eq!(analysis.report.error_count(), 4, "{}", Format::Short.render([&analysis.report]));
    assert!(analysis.output.is_some());
}

#[test]
fn the_index_leads_from_uses_to_declarations() {
    with_index(|index, at| {
        let uses = [
            ("lib::", "lib {", DeclarationKind::Namespace),
            ("Light light", "Light {", DeclarationKind::Struct),
            ("light.power", "light =", DeclarationKind::Variable),
            ("power +", "power;", DeclarationKind::Variable),
            ("power; } }", "power;", DeclarationKind::Variable),
            ("pick(1)", "pick(int", DeclarationKind::Function),
            ("input;", "input)", DeclarationKind::Parameter),
            ("T kept", "T>", DeclarationKind::TypeParameter),
            ("light.;", "light =", DeclarationKind::Variable),
        ];
        for (used, declared, kind) in uses {
            let id = index.declaration_at(at(used)).unwrap_or_else(|| panic!("nothing is at `{used}`"));
            assert_eq!(
                (index.declaration(id).origin.start, index.declaration(id).kind),
                (at(declared), kind),
                "{used}"
            );
            assert!(index.uses_of(id).any(|origin| origin.start == at(used)));
        }
    });
}

#[test]
fn the_index_knows_what_is_in_scope() {
    with_index(|index, at| {
        let names = |text| Vec::from_iter(index.visible_at(at(text)).into_iter().map(|id| index.declaration(id).name));
        assert_eq!(names("/*here*/"), ["light", "sum", "lib", "pick", "pick", "unused", "main"]);
        assert_eq!(names("return power")[..3], ["power", "get", "Light"]);
        assert_eq!(names("return kept")[..3], ["kept", "input", "T"]);
    });
}

#[test]
fn bodies_can_be_left_out_of_the_index() {
    let (compiler, no_files) = (Compiler::new(["-Tlib_6_3"]).unwrap(), |_: &std::path::Path| Ok(Vec::new()));
    let source = "int f() { int a = 1; return a; } int g() { int b = 2; return b; }";
    let names = |bodies| {
        let list =
            |analysis: &mut Analysis| Some(String::from_iter(analysis.index.declarations().map(|(_, each)| each.name)));
        let analysis = compiler.analyze("a.hlsl", source.as_bytes(), &no_files, bodies, list);
        assert!(analysis.report.diagnostics().is_empty());
        analysis.output.unwrap()
    };
    let in_g = |_: &varispv::Sources| source.find("return b").unwrap() as u32;
    assert_eq!([Bodies::All, Bodies::None, Bodies::Around(&in_g)].map(names), ["fagb", "fg", "fgb"]);
}

#[test]
fn one_header_in_two_namespaces_gives_two_templates() {
    let source = "namespace A {\n#include \"box.h\"\n}\nnamespace B {\n#include \"box.h\"\n}
        using namespace A; using namespace B;
        static Box<int> box;";
    let header = [("box.h", "template <typename T> struct Box { T value; };")];
    let said = Format::Short.render([&crate::compile_with("-T lib_6_3", source, &header).report]);
    assert!(said.contains("`Box` is ambiguous"), "{said}");
}
