//! The OpenCL jobs in `../variants/cases`, most of which spirv-link, llvm-spirv or spirv-val get wrong. The expected values are
//! model-labelled. They have a program of their own, since PoCL and lavapipe crash each other in one process.

#[path = "../variants/common.rs"]
#[expect(dead_code, reason = "the other program uses the rest")]
mod common;

use varispv_testkit::opencl::run_one;

use crate::common::{Folder, assembled, specialize};

const TARGETS: &str = "--fnvar-targets=targets.csv";

fn compile_kernels(folder: &Folder, names: &str, flags: &str) {
    for name in names.split(' ') {
        folder.peer(&format!(
            "clang-19 -c -target spir64 -cl-std=CL2.0 -O1 -fno-inline {flags} -emit-llvm {name}.cl -o {name}.bc"
        ));
        folder.peer(&format!("llvm-spirv-19 {name}.bc -o {name}.spv"));
    }
}

/// Links kernels as spirv-link's users do.
#[track_caller]
fn link(folder: &Folder, names: &str, table: &str) {
    compile_kernels(folder, names, "");
    folder.ok(&format!("link --use-highest-version {table} {}.spv -o multi.spv", names.replace(' ', ".spv ")));
    folder.peer("spirv-val multi.spv");
    folder.ok("check multi.spv");
}

#[track_caller]
fn linked(case: &str, names: &str, table: &str) -> Folder {
    let folder = Folder::case(case);
    link(&folder, names, table);
    folder
}

/// What the kernel makes of 3, specialized by us.
#[track_caller]
fn ours(folder: &Folder, flags: &str) -> i32 {
    run_one(&specialize(folder, flags, "spv1.4"), "k", 3)
}

/// What the kernel makes of 3, specialized by us and by llvm-spirv alike.
#[track_caller]
fn both(folder: &Folder, flags: &str) -> i32 {
    folder.peer(&format!(
        "llvm-spirv-19 -r --spirv-ext=+all --fnvar-spec-enable {flags} --fnvar-spv-out=peer.spv multi.spv -o peer.bc"
    ));
    let value = ours(folder, flags);
    assert_eq!(run_one(&folder.words("peer.spv"), "k", 3), value, "llvm-spirv {flags}");
    value
}

#[track_caller]
fn on_targets_4_and_5(folder: &Folder) -> [i32; 2] {
    [both(folder, "--fnvar-target=4"), both(folder, "--fnvar-target=5")]
}

#[test]
#[ignore = "needs peers and PoCL"]
fn accepted_shape() {
    let folder = assembled("accepted-shape", "multi", "spv1.2");
    assert_eq!(on_targets_4_and_5(&folder), [200, 100]);

    // The same with OpDeviceRegistryVersion before the types.
    let mut words = folder.words("multi.spv");
    let types = words.iter().position(|&word| word == 2 << 16 | u32::from(varispv_binary::op::TypeBool)).unwrap();
    words.splice(types..types, [2 << 16 | 6260, 0]);
    varispv_testkit::write_words(folder.path().join("multi.spv"), &words);
    assert_eq!([ours(&folder, "--fnvar-target=4"), ours(&folder, "")], [200, 100]);
}

#[test]
#[ignore = "needs peers and PoCL"]
fn architecture_ignores_family() {
    let folder = linked("architecture-ignores-family", "base fast", "--fnvar-architectures=arch.csv");
    assert_eq!(ours(&folder, "--fnvar-category=2 --fnvar-family=9 --fnvar-arch=5"), 103);
    assert_eq!(both(&folder, "--fnvar-category=1 --fnvar-family=7 --fnvar-arch=5"), 203);
    assert_eq!(both(&folder, "--fnvar-category=1 --fnvar-family=7 --fnvar-arch=2"), 103);
}

#[test]
#[ignore = "needs peers and PoCL"]
fn call_result_in_later_block() {
    assert_eq!(on_targets_4_and_5(&linked("call-result-in-later-block", "base fast", TARGETS)), [9, 6]);
}

#[test]
#[ignore = "needs peers"]
fn consumer_gaps() {
    for file in ["capability-twice", "unused-condition", "ext-inst", "ext-import", "logical-not-equal"] {
        let folder = assembled("consumer-gaps", file, "spv1.2");
        for flags in ["--fnvar-target=4", "--fnvar-target=5"] {
            specialize(&folder, flags, "spv1.2");
        }
    }
}

#[test]
#[ignore = "needs peers and PoCL"]
fn debug_info() {
    let folder = Folder::case("debug-info");
    compile_kernels(&folder, "base fast", "-g");
    folder.ok(&format!("link --use-highest-version {TARGETS} base.spv fast.spv -o multi.spv"));
    folder.ok("check multi.spv");
    for (target, value, has_variant) in [(4, 203, true), (5, 103, false)] {
        folder.ok(&format!("specialize multi.spv --fnvar-target={target} -o out.spv"));
        // spirv-val refuses the inputs already. `check` finds ids that dangle.
        folder.ok("check out.spv");
        let text = folder.peer("spirv-dis out.spv");
        assert_eq!(text.matches("DebugCompilationUnit").count(), 1 + usize::from(has_variant), "{text}");
        assert_eq!(text.matches("DebugFunction ").count(), 2, "{text}");
        assert_eq!(text.contains("fast.cl"), has_variant, "{text}");
        assert_eq!(run_one(&folder.words("out.spv"), "k", 3), value);
    }
}

#[test]
#[ignore = "needs peers and PoCL"]
fn kernel_variant() {
    assert_eq!(on_targets_4_and_5(&linked("kernel-variant", "base fast", TARGETS)), [203, 103]);
}

#[test]
#[ignore = "needs peers and PoCL"]
fn partial_override() {
    let folder = linked("partial-override", "base fast other", TARGETS);
    assert_eq!(on_targets_4_and_5(&folder), [169, 46]);
    assert_eq!(both(&folder, "--fnvar-target=6"), 26);

    // The same in two steps.
    folder.ok("link --use-highest-version --create-library base.spv other.spv --when other.spv=target(5) -o first.spv");
    folder.ok("link --use-highest-version first.spv fast.spv --when fast.spv=target(4) -o multi.spv");
    assert_eq!(on_targets_4_and_5(&folder), [169, 46]);
}

#[test]
#[ignore = "needs peers and PoCL"]
fn shared_function_loses_its_types() {
    assert_eq!(on_targets_4_and_5(&linked("shared-function-loses-its-types", "base fast", TARGETS)), [203, 103]);
}

#[test]
#[ignore = "needs peers and PoCL"]
fn spec_id_condition() {
    let folder = assembled("spec-id-condition", "multi", "spv1.2");
    let values = ["--spec-const=3:i1:0", "--spec-const=3:i1:1"].map(|flags| {
        let value = ours(&folder, flags);
        assert!(!folder.peer("spirv-dis out.spv").contains("SpecId"));
        value
    });
    assert_eq!(values, [100, 200]);
}

#[test]
#[ignore = "needs peers and PoCL"]
fn two_or_no_variants_match() {
    let folder = linked("two-or-no-variants-match", "base fast faster", TARGETS);
    assert_eq!(both(&folder, "--fnvar-target=4 --fnvar-features=1,2"), 203);
    link(&folder, "base fast", "--fnvar-targets=none.csv");
    assert_eq!([ours(&folder, "--fnvar-target=3"), ours(&folder, "--fnvar-target=4")], [103, 203]);
    folder.fails("specialize multi.spv --fnvar-target=9 -o out.spv", 1, "no variant of `f` matches");

    // What spirv-link makes of the same jobs.
    folder.peer(&format!("spirv-link --use-highest-version {TARGETS} base.spv fast.spv faster.spv -o multi.spv"));
    folder.fails(
        "specialize multi.spv --fnvar-target=4 --fnvar-features=1,2 -o out.spv",
        1,
        "more than one variant of `f`",
    );
    assert_eq!([ours(&folder, "--fnvar-target=4 --fnvar-features=1"), ours(&folder, "")], [203, 103]);
    folder.peer("spirv-link --use-highest-version --fnvar-targets=none.csv base.spv fast.spv -o multi.spv");
    folder.fails("specialize multi.spv --fnvar-target=9 -o out.spv", 1, "no variant of `f` matches");
}

#[test]
#[ignore = "needs peers and PoCL"]
fn variant_calls_base_function() {
    assert_eq!(on_targets_4_and_5(&linked("variant-calls-base-function", "base fast", TARGETS)), [12, 4]);
}

#[test]
#[ignore = "needs peers"]
fn says_what_is_wrong_with_what_spirv_link_breaks() {
    for case in ["shared-function-loses-its-types", "call-result-in-later-block"] {
        let folder = Folder::case(case);
        compile_kernels(&folder, "base fast", "");
        folder.peer(&format!("spirv-link --use-highest-version {TARGETS} base.spv fast.spv -o multi.spv"));
        folder.fails("specialize multi.spv --fnvar-target=4 -o out.spv", 1, "which is removed for this device");
    }
}

#[test]
#[ignore = "needs peers and PoCL"]
fn private_helpers_and_variables_belong_to_their_module() {
    let folder = Folder::new();
    let helpers = |step| {
        format!("static global int count = {step}; static int helper(int x) {{ count += 1; return x + count; }}\n")
    };
    folder.write(
        "base.cl",
        helpers(10)
            + "int f(int x) { return helper(x); } kernel void k(global int *p) { *p = helper(f(p[get_local_id(0)])); }",
    );
    folder.write("fast.cl", helpers(10) + "int f(int x) { return 2 * helper(x + get_global_id(0)); }");
    link(&folder, "base fast", "--when fast.spv=target(4)");
    assert_eq!(on_targets_4_and_5(&folder), [2 * 14 + 11, 14 + 12]);
}

#[test]
#[ignore = "needs peers and PoCL"]
fn structs_by_value_and_lists_cross_modules() {
    let folder = Folder::new();
    let types = "struct node { struct node *next; int v; }; struct big { int a[9]; };\n";
    let kernel = "kernel void k(global int *p) { struct node b = {0, *p}, a = {&b, 1}; struct big s = {{5}}; *p = f(&a, s).a[0] + s.a[0]; }";
    folder.write(
        "base.cl",
        format!("{types} struct big f(struct node *n, struct big s) {{ s.a[0] += n->v; return s; }} {kernel}"),
    );
    folder.write(
        "fast.cl",
        format!("{types} struct big f(struct node *n, struct big s) {{ s.a[0] += n->next->v; return s; }}"),
    );
    link(&folder, "base fast", "--allow-pointer-mismatch --when fast.spv=target(4)");
    assert_eq!(on_targets_4_and_5(&folder), [13, 11]);
}

#[test]
#[ignore = "needs peers and PoCL"]
fn each_input_keeps_its_own_constant_table() {
    let folder = Folder::new();
    let kernel = "kernel void k(global int *p) { *p = f(*p) + table[*p]; }";
    folder.write(
        "base.cl",
        format!("constant int table[] = {{1, 2, 3, 4}}; int f(int x) {{ return table[x - 1]; }} {kernel}"),
    );
    for table in ["10, 20, 30, 40", "10, 20, 30, 40, 50"] {
        folder.write("fast.cl", format!("constant int table[] = {{{table}}}; int f(int x) {{ return table[x]; }}"));
        link(&folder, "base fast", "--when fast.spv=target(4)");
        assert_eq!(on_targets_4_and_5(&folder), [44, 7]);
        let library = "link --use-highest-version --create-library base.spv fast.spv --when fast.spv=target(4)";
        folder.fails(library, 1, "`table`");
    }
}
