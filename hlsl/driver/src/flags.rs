//! The table of DXC's flags.

use varispv_diagnostics::{Diagnostic, Origin, codes};
use varispv_hlsl_emit::{Binding, Layout, RichDebugInfo};
use varispv_hlsl_sema::Stage;

use super::Compiler;

type Outcome = Result<(), Diagnostic>;

pub(super) enum Action {
    /// Turns something on.
    Set(fn(&mut Compiler)),
    /// Takes values.
    Apply(fn(&mut Compiler, &[&str]) -> Outcome),
    /// Concerns files or the terminal, so it is left to the caller.
    Caller,
    /// Cannot change the SPIR-V.
    Harmless,
    /// An error, with its reason.
    Refused(&'static str),
}

pub(super) struct Flag {
    /// Its spellings, without the dash.
    pub names: &'static [&'static str],
    /// The names of its values, with spaces between. One value may be joined to the flag, with or without `=`.
    pub values: &'static str,
    pub help: &'static str,
    pub action: Action,
}

pub(super) fn wrong(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(codes::tool::BAD_CALL, Origin::NONE, message)
}

fn number(text: &str) -> Result<u32, Diagnostic> {
    text.parse().map_err(|_| wrong(format!("`{text}` is not a number from 0 to 4294967295")))
}

fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, Diagnostic> {
    let names = || choices.iter().map(|choice| choice.0).collect::<Vec<_>>().join(", ");
    choices
        .iter()
        .find(|choice| choice.0 == text)
        .map(|choice| choice.1)
        .ok_or_else(|| wrong(format!("`{text}` is not one of {}", names())))
}

fn binding(values: &[&str]) -> Result<Option<Binding>, Diagnostic> {
    Ok(Some(Binding { number: number(values[0])?, set: number(values[1])? }))
}

fn profile(compiler: &mut Compiler, values: &[&str]) -> Outcome {
    let text = values[0].to_ascii_lowercase();
    let unknown = || {
        wrong(format!("unknown profile `{}`", values[0]))
            .help("a profile is vs, hs, ds, gs, ps, cs, ms, as or lib, then a shader model, as in ps_6_0")
    };
    let [kind, major, minor, ..] = text.split('_').collect::<Vec<_>>()[..] else { return Err(unknown()) };
    let stage = Stage::all().find(|stage| stage.prefix() == kind && !kind.is_empty());
    // As in DXC, an older model means 6.0.
    let model = match (major, if minor == "x" && kind == "lib" { Ok(10) } else { minor.parse::<u16>() }) {
        ("4" | "5", Ok(0 | 1)) => 600,
        ("6", Ok(minor @ 0..=10)) => 600 + minor,
        _ => return Err(unknown()),
    };
    if (stage.is_none() && kind != "lib") || (matches!(stage, Some(Stage::Mesh | Stage::Amplification)) && model < 605)
    {
        return Err(unknown());
    }
    (compiler.has_profile, compiler.lowering.stage, compiler.language.shader_model) = (true, stage, model);
    Ok(())
}

fn define(compiler: &mut Compiler, values: &[&str]) -> Outcome {
    let (name, body) = values[0].split_once('=').unwrap_or((values[0], "1"));
    compiler.preprocessing.defines.push((name.to_owned(), Some(body.to_owned())));
    Ok(())
}

fn shift<const LETTER: char>(compiler: &mut Compiler, values: &[&str]) -> Outcome {
    let space = if values[1].eq_ignore_ascii_case("all") { None } else { Some(number(values[1])?) };
    compiler.emission.bindings.shifts.push((LETTER, space, number(values[0])?));
    Ok(())
}

fn bind_register(compiler: &mut Compiler, values: &[&str]) -> Outcome {
    let letter =
        values[0].chars().next().map(|letter| letter.to_ascii_lowercase()).filter(|letter| "bstu".contains(*letter));
    let letter = letter.ok_or_else(|| wrong(format!("`{}` is not a register such as t0", values[0])))?;
    let register = (letter, number(&values[0][1..])?, number(values[1])?);
    compiler.emission.bindings.registers.extend(binding(&values[2..])?.map(|binding| (register, binding)));
    Ok(())
}

fn heap<const WHICH: usize>(compiler: &mut Compiler, values: &[&str]) -> Outcome {
    binding(values).map(|binding| compiler.emission.bindings.heaps[WHICH] = binding)
}

fn layout(compiler: &mut Compiler, layout: Layout) -> Outcome {
    let old = std::mem::replace(&mut compiler.emission.layout, layout);
    if old == Layout::Relaxed || old == layout { Ok(()) } else { Err(wrong("only one layout can be chosen")) }
}

fn debug(compiler: &mut Compiler, values: &[&str]) -> Outcome {
    use RichDebugInfo::*;
    // Whether the files, their text, the lines and the tool are told, and any richer information.
    let choices = [
        ("file", ([true, false, false, false], None)),
        ("source", ([true, true, false, false], None)),
        ("line", ([true, true, true, false], None)),
        ("tool", ([false, false, false, true], None)),
        ("vulkan", ([true, false, true, false], Some(Vulkan))),
        ("vulkan-with-source", ([true, true, true, false], Some(Vulkan))),
        ("rich", ([true, false, true, false], Some(OpenCl))),
        ("rich-with-source", ([true, true, true, false], Some(OpenCl))),
    ];
    let ((wanted, rich), debug) = (one_of(values[0], &choices)?, &mut compiler.emission.debug);
    [&mut debug.files, &mut debug.source, &mut debug.lines, &mut debug.tool]
        .into_iter()
        .zip(wanted)
        .for_each(|(own, wanted)| *own |= wanted);
    debug.rich = rich.or(debug.rich);
    Ok(())
}

const fn flag(names: &'static [&'static str], values: &'static str, help: &'static str, action: Action) -> Flag {
    Flag { names, values, help, action }
}

const DXIL: &str = "it is for DXIL alone";

use Action::*;

#[rustfmt::skip]
pub(super) static FLAGS: &[Flag] = &[
    flag(&["T"], "PROFILE", "The stage and shader model, such as `ps_6_0` or `lib_6_3`", Apply(profile)),
    flag(&["E"], "NAME", "The entry point; `main` by default", Apply(|it, values| { it.lowering.entry = values[0].to_owned(); Ok(()) })),
    flag(&["D"], "NAME[=VALUE]", "Defines a macro", Apply(define)),
    flag(&["U"], "NAME", "Undefines a macro", Apply(|it, values| { it.preprocessing.defines.push((values[0].to_owned(), None)); Ok(()) })),
    flag(&["I"], "FOLDER", "Adds a folder to search for includes", Apply(|it, values| { it.preprocessing.include_folders.push(values[0].into()); Ok(()) })),
    flag(&["HV"], "VERSION", "The language: 2016, 2017, 2018, 2021 (the default) or 202x", Apply(|it, values| one_of(values[0], &[("2016", 2016), ("2017", 2017), ("2018", 2018), ("2021", 2021), ("202x", 2029)]).map(|version| it.language.version = version))),
    flag(&["enable-16bit-types", "no-min-precision"], "", "Makes `half` and the `min16` types 16 bits wide", Set(|it| it.language.native_16_bit = true)),
    flag(&["Zpr"], "", "Stores matrices by rows", Set(|it| it.language.row_major = true)),
    flag(&["Zpc"], "", "Stores matrices by columns, the default", Set(|it| it.language.row_major = false)),
    flag(&["flegacy-macro-expansion"], "", "Expands the operands of `##` first, as FXC does", Set(|it| it.preprocessing.legacy_pasting = true)),
    flag(&["O0", "Od", "fcgl"], "", "Leaves short branches as branches; calls are still inlined, constants folded and dead code removed", Set(|it| it.lowering.keep_branches = true)),
    flag(&["O1", "O2", "O3", "O"], "", "Turns short branches into selections, the default", Set(|it| it.lowering.keep_branches = false)),
    flag(&["Gfp"], "", "Prefers branches, as `-O0` does", Set(|it| it.lowering.keep_branches = true)),
    flag(&["Gis"], "", "Makes all arithmetic `precise`, and keeps signed zeros, infinities and NaNs", Set(|it| (it.lowering.strict_math, it.emission.strict_math) = (true, true))),
    flag(&["ffinite-math-only", "ffast-math", "fno-honor-nans"], "", "Lets `min` and `max` assume that there are no NaNs", Set(|it| it.lowering.finite_math = true)),
    flag(&["fno-finite-math-only", "fhonor-nans"], "", "Undoes `-ffinite-math-only`", Set(|it| it.lowering.finite_math = false)),
    flag(&["denorm"], "MODE", "What becomes of 32-bit denormals: `any`, `preserve` or `ftz`", Apply(|it, values| one_of(values[0], &[("any", None), ("preserve", Some(true)), ("ftz", Some(false))]).map(|mode| it.emission.keep_denormals = mode))),
    flag(&["WX", "Werror"], "", "Makes warnings errors", Set(|it| it.warnings.is_strict = true)),
    flag(&["no-warnings", "w"], "", "Shows no warnings", Set(|it| it.warnings.is_silent = true)),
    flag(&["W"], "SWITCH", "`-Wno-GROUP`, `-Werror=GROUP` and their opposites; a code is a group too", Apply(|it, values| { it.warnings.switches.push(values[0].to_owned()); Ok(()) })),
    flag(&["all-warnings"], "", "The same as `-Wall`", Set(|it| it.warnings.switches.push("all".to_owned()))),
    flag(&["ferror-limit"], "COUNT", "Shows only the first errors; 0 for all", Apply(|it, values| number(values[0]).map(|count| it.warnings.error_limit = count))),
    flag(&["ignore-line-directives"], "", "Reports the files' own names and lines, whatever `#line` says", Set(|it| it.preprocessing.ignores_line_directives = true)),
    flag(&["Zi"], "", "Embeds the files, their text, each instruction's line and the arguments", Set(|it| it.wants_debug = true)),
    flag(&["fspv-debug"], "KIND", "Embeds `file`, `source`, `line` or `tool`; or, for source stepping, `vulkan` or `rich`, each also `-with-source`", Apply(debug)),
    flag(&["print-ir", "fspv-print-all", "print-before-all", "print-after-all"], "", "Prints the intermediate form on standard error, as it is lowered and after each pass", Set(|it| it.lowering.print_ir = true)),
    flag(&["fspv-target-env"], "ENV", "The target environment; `vulkan1.0` by default", Apply(|it, values| varispv_features::TargetEnv::parse(values[0]).map(|env| it.features.set_target_env(env)))),
    flag(&["fspv-extension"], "NAME", "Allows only the extensions so named", Apply(|it, values| it.features.allow_extension(values[0]))),
    flag(&["fspv-capability"], "NAME", "Allows only the capabilities so named", Apply(|it, values| it.features.allow_capability(values[0]))),
    flag(&["fspv-entrypoint-name"], "NAME", "The entry point's name in the module", Apply(|it, values| { it.emission.entry_name = Some(values[0].to_owned()); Ok(()) })),
    flag(&["fspv-reflect"], "", "Adds semantics, resource types and counters as decorations", Set(|it| it.emission.reflect = true)),
    flag(&["fspv-preserve-bindings"], "", "Keeps unused resources", Set(|it| it.emission.preserve_bindings = true)),
    flag(&["fspv-preserve-interface"], "", "Keeps unused inputs", Set(|it| it.emission.preserve_interface = true)),
    flag(&["fspv-flatten-resource-arrays"], "", "Gives each element of an array of resources its own binding", Set(|it| it.lowering.flatten_arrays = true)),
    flag(&["fspv-use-legacy-buffer-matrix-order"], "", "Stores matrices in byte-address buffers by rows", Set(|it| it.lowering.legacy_matrix_order = true)),
    flag(&["fspv-use-unknown-image-format"], "", "Infers no format from an image's element type", Set(|it| it.emission.unknown_image_format = true)),
    flag(&["fspv-use-vulkan-memory-model"], "", "Uses the Vulkan memory model", Set(|it| it.lowering.vulkan_memory_model = true)),
    flag(&["fspv-enable-maximal-reconvergence"], "", "Asks for maximal reconvergence", Set(|it| it.emission.maximal_reconvergence = true)),
    flag(&["fvk-use-gl-layout"], "", "Lays buffers out by strict std140 and std430", Apply(|it, _| layout(it, Layout::OpenGl))),
    flag(&["fvk-use-dx-layout"], "", "Lays buffers out as Direct3D does", Apply(|it, _| layout(it, Layout::DirectX))),
    flag(&["fvk-use-scalar-layout"], "", "Lays buffers out by the scalar rules", Apply(|it, _| layout(it, Layout::Scalar))),
    flag(&["fvk-invert-y"], "", "Negates the `y` of SV_Position as it is written", Set(|it| it.lowering.invert_y = true)),
    flag(&["fvk-use-dx-position-w"], "", "Inverts the `w` of SV_Position as a pixel shader reads it", Set(|it| it.lowering.dx_position_w = true)),
    flag(&["fvk-support-nonzero-base-instance"], "", "Counts SV_InstanceID from the draw's first instance", Set(|it| it.lowering.subtract_base_instance = true)),
    flag(&["fvk-support-nonzero-base-vertex"], "", "Counts SV_VertexID from the draw's first vertex", Set(|it| it.lowering.subtract_base_vertex = true)),
    flag(&["fvk-stage-io-order"], "ORDER", "Assigns locations in `decl` or `alpha` order", Apply(|it, values| one_of(values[0], &[("decl", false), ("alpha", true)]).map(|is| it.emission.alphabetical_locations = is))),
    flag(&["pack-optimized", "pack_optimized"], "", "Lets inputs and outputs share locations", Set(|it| it.emission.pack_locations = true)),
    flag(&["fvk-b-shift"], "SHIFT SPACE", "Shifts the bindings of `b` registers in a space, or in `all`", Apply(shift::<'b'>)),
    flag(&["fvk-t-shift"], "SHIFT SPACE", "The same for `t` registers", Apply(shift::<'t'>)),
    flag(&["fvk-s-shift"], "SHIFT SPACE", "The same for `s` registers", Apply(shift::<'s'>)),
    flag(&["fvk-u-shift"], "SHIFT SPACE", "The same for `u` registers", Apply(shift::<'u'>)),
    flag(&["fvk-auto-shift-bindings"], "", "Shifts resources without a register too", Set(|it| it.emission.bindings.shift_implicit = true)),
    flag(&["fvk-bind-register", "vkbr"], "REGISTER SPACE BINDING SET", "Binds a register", Apply(bind_register)),
    flag(&["fvk-bind-globals"], "BINDING SET", "Binds the block of loose uniform variables", Apply(|it, values| binding(values).map(|binding| it.emission.bindings.globals = binding))),
    flag(&["fvk-bind-resource-heap"], "BINDING SET", "Binds `ResourceDescriptorHeap`", Apply(heap::<0>)),
    flag(&["fvk-bind-sampler-heap"], "BINDING SET", "Binds `SamplerDescriptorHeap`", Apply(heap::<1>)),
    flag(&["fvk-bind-counter-heap"], "BINDING SET", "Binds the counters of the heap's buffers", Apply(heap::<2>)),
    flag(&["auto-binding-space"], "SET", "The set of resources that name none", Apply(|it, values| number(values[0]).map(|set| it.emission.bindings.default_set = set))),
    flag(&["Fo"], "FILE", "Writes the module", Caller),
    flag(&["Fc"], "FILE", "Writes its disassembly, which goes to standard output if no output is named", Caller),
    flag(&["Fh"], "FILE", "Writes it as a C header", Caller),
    flag(&["Vn"], "NAME", "The header's variable; `g_` and the entry point by default", Caller),
    flag(&["Fe"], "FILE", "Writes the errors and warnings to a file too", Caller),
    flag(&["P"], "", "Only preprocesses, to the `-Fi` file, a name right after it, or standard output", Caller),
    flag(&["Fi"], "FILE", "The file for `-P`", Caller),
    flag(&["M"], "", "Prints the files that the source depends on, and compiles nothing", Caller),
    flag(&["MD"], "", "Writes them to a depfile as it compiles", Caller),
    flag(&["MF"], "FILE", "The depfile; by default the name of the `-Fo`, `-Fh` or `-Fc` file with `.d`", Caller),
    flag(&["MP"], "", "Gives each dependency an empty rule, so that Make goes on when one is removed", Caller),
    flag(&["depfile-reader"], "PROGRAM", "`make` or `ninja`, for paths that the two read differently", Caller),
    flag(&["MT"], "NAME", "The depfile's target; the output by default", Caller),
    flag(&["H", "Vi"], "", "Lists the included files on standard error", Caller),
    flag(&["format"], "FORMAT", "Writes diagnostics as `human`, `short`, `msvc`, `json` or `sarif`", Caller),
    flag(&["option"], "NAME=VALUE,...", "Compiles with each value of a macro, into one module with that option", Caller),
    flag(&["skip"], "CONDITION", "Leaves these combinations of options out", Caller),
    flag(&["profile"], "FILE[:NAME]", "A Vulkan profile that every device is known to meet", Caller),
    flag(&["device"], "FILE[:NAME]", "Resolves variants for this device; the flags below add to it", Caller),
    flag(&["fnvar-target"], "NAME", "As in `specialize`", Caller),
    flag(&["fnvar-features"], "NAMES", "As in `specialize`", Caller),
    flag(&["fnvar-category"], "NAME", "As in `specialize`", Caller),
    flag(&["fnvar-family"], "NAME", "As in `specialize`", Caller),
    flag(&["fnvar-arch"], "NAME", "As in `specialize`", Caller),
    flag(&["fnvar-capabilities"], "NAMES", "As in `specialize`", Caller),
    flag(&["spec-const"], "VALUES", "As in `specialize`", Caller),
    flag(&["subgroup-size"], "LANES", "As in `specialize`", Caller),
    flag(&["fspv-keep-wave-size"], "", "Makes an entry point with `WaveSize` conditional even without variants, so that `specialize` holds it to the device", Set(|it| it.emission.keeps_wave_size = true)),
    flag(&["fspv-keep-constant"], "NAME", "Keeps an unused specialization constant, for a condition of `link` to name", Apply(|it, values| { it.emission.kept_constants.push(values[0].to_owned()); Ok(()) })),
    flag(&["help", "?", "h", "help-hidden"], "", "Lists these flags", Caller),
    flag(&["version"], "", "Prints the version", Caller),
    flag(&[
        "spirv", "nologo", "Vd", "Ges", "Gfa", "Cc", "Ni", "No", "Lx", "Zss", "Zsb", "Qembed_debug", "Qstrip_debug", "Qstrip_priv",
        "Qstrip_reflect", "Qstrip_rootsignature", "Qsource_in_debug_module", "all-resources-bound", "all_resources_bound",
        "res-may-alias", "res_may_alias", "pack-prefix-stable", "pack_prefix_stable", "disable-payload-qualifiers",
        "enable-payload-qualifiers", "enable-lifetime-markers", "disable-lifetime-markers", "fspv-reduce-load-size",
        "fspv-fix-func-call-arguments", "fspv-use-emulated-heap", "flegacy-resource-reservation", "fdiagnostics-show-option",
        "fno-diagnostics-show-option", "fdisable-loc-tracking", "fnew-inlining-behavior", "ftime-report", "no-legacy-cbuf-layout",
        "not_use_legacy_cbuf_load", "Qkeep_reflect_in_dxil", "Gpp", "Op", "fhonor-infinities", "fno-honor-infinities", "ftime-trace",
        "Qunused-arguments", "Qstrip_reflect_from_dxil", "Qpdb_in_private", "fdiagnostics-color", "verbose", "disable-exception-handling",
        "preserve-intermediate-values", "ignore-opt-semdefs", "force-zero-store-lifetimes", "fvk-allow-rwstructuredbuffer-arrays",
        "funsafe-math-optimizations", "fno-unsafe-math-optimizations", "fassociative-math", "fno-associative-math", "fno-reciprocal-math",
        "fsigned-zeros", "skip-serialization",
    ], "", "Accepted, since they cannot change what the module does", Harmless),
    flag(&[
        "validator-version", "rootsig-define", "force-rootsig-ver", "force_rootsig_ver", "encoding", "fspv-max-id", "memdep-block-scan-limit", "opt-disable", "opt-enable", "select-validator",
        "fdiagnostics-color", "fdiagnostics-show-category", "ftime-trace", "ftime-trace-granularity", "fconstexpr-depth", "fconstexpr-steps",
        "fconstexpr-backtrace-limit", "flimited-precision", "ignore-semdef", "override-semdef",
    ], "VALUE", "Accepted likewise", Harmless),
    flag(&["fdiagnostics-format"], "STYLE", "`msvc` is `--format msvc`; `clang` is the default", Caller),
    flag(&["opt-select"], "NAME VALUE", "Accepted likewise", Harmless),
    flag(&["Zs", "export-shaders-only"], "", "Accepted, since they change only DXIL", Harmless),
    flag(&["exports", "default-linkage", "precise-output", "binding-table-define", "import-binding-table"], "VALUE", "Accepted likewise", Harmless),
    flag(&["Fd", "Fre", "Frs", "Fsh", "setrootsignature", "verifyrootsignature", "setprivate", "getprivate"], "VALUE", "", Refused(DXIL)),
    flag(&["dumpbin", "link", "recompile", "extractrootsignature", "metal", "Odump"], "", "", Refused(DXIL)),
    flag(&["ast-dump", "ast-dump-implicit", "verify"], "", "", Refused("it is for testing DXC itself")),
    flag(&["verify", "external", "external-fn"], "VALUE", "", Refused("it is for testing DXC itself")),
    flag(&["print-before", "print-after"], "PASS", "", Refused("the passes are not DXC's; pass -print-ir")),
    flag(&[
        "unchanged", "skip-fn-body", "skip-static", "global-extern-by-default", "keep-user-macro", "extract-entry-uniforms",
        "remove-unused-globals", "remove-unused-functions", "line-directive", "decl-global-cb",
    ], "", "", Refused("it is for DXC's rewriter, dxr")),
    flag(&["Gec"], "", "", Refused("FXC's older rules are not implemented")),
    flag(&["Oconfig"], "PASSES", "", Refused("run spirv-opt on the output instead")),
    flag(&["fspv-use-descriptor-heap"], "", "", Refused("SPV_EXT_descriptor_heap is not implemented")),
];
