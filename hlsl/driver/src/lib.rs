//! The HLSL compiler, from text in memory to a module.

mod cache;
#[doc(hidden)]
pub mod command_line;
#[doc(hidden)]
pub mod editor;
mod flags;
mod host;
mod macros;
mod prefix;
mod warnings;

use std::path::PathBuf;

use bumpalo::Bump;
use varispv_binary::Word;
use varispv_diagnostics::{Diagnostic, Origin, Report, catch_panic, codes};
use varispv_features::{FeatureManager, TargetEnv};
use varispv_hlsl_sema::Language;
use varispv_hlsl_sema::hir::Program;
use varispv_hlsl_syntax::{Interner, PreprocessOptions, Preprocessed, preprocess};
use varispv_variants::Device;

pub use self::cache::Cache;
pub use self::host::{Disposal, Includer};
use self::prefix::{Prefix, Work};

/// A little more than the trees of real shaders take. In one piece, their arena has no gaps for huge pages to clear, and
/// glibc keeps its memory for the next call.
const ARENA_BYTES_PER_TOKEN: usize = 76;
/// Past so many tokens, the arena grows as it is used.
const MOST_FORESEEN_TOKENS: usize = 1 << 18;

/// Compiles HLSL with one set of flags. It reads no file itself, and may be shared between threads.
///
/// A call works on the calling thread, and leaves nothing behind. A bug in the compiler is the error V1210, and no panic.
///
/// ```
/// # mod varispv { pub use varispv_hlsl_driver::*; }
/// let compiler = varispv::Compiler::new(["-T", "cs_6_0", "-D", "SIZE=64"]).unwrap();
/// let include = |_: &std::path::Path| Ok(b"RWStructuredBuffer<uint> squares;".to_vec());
/// let source = r#"
///     #include "buffers.hlsli"
///     [numthreads(SIZE, 1, 1)]
///     void main(uint i : SV_DispatchThreadID) { squares[i] = i * i; }
/// "#;
/// let compilation = compiler.compile("squares.hlsl", source, &include);
/// assert!(compilation.report.diagnostics().is_empty());
/// assert_eq!(compilation.output.unwrap()[0], 0x0723_0203);
/// ```
#[derive(Clone, Debug)]
pub struct Compiler {
    features: FeatureManager,
    device: Option<Device>,
    cache: Option<Cache>,
    /// Whether `-T` was given.
    has_profile: bool,
    language: Language,
    preprocessing: PreprocessOptions,
    lowering: varispv_hlsl_ir::Options,
    emission: varispv_hlsl_emit::Options,
    warnings: warnings::Policy,
    /// `-Zi`, which `-fspv-debug` overrules.
    wants_debug: bool,
}

/// What compiling gave.
#[derive(Debug)]
#[non_exhaustive]
pub struct Compilation<T = Vec<Word>> {
    /// The result, unless the report has errors.
    pub output: Option<T>,
    /// The errors and warnings.
    pub report: Report,
    /// The files that were included, in the order first met.
    pub included: Vec<PathBuf>,
    /// The indexes of the [options](Compiler::add_option) that the source reads, in the order of their first reading.
    #[doc(hidden)]
    pub options_read: Vec<usize>,
    /// What `-print-ir` prints.
    #[doc(hidden)]
    pub ir: String,
}

impl Compiler {
    /// A compiler with DXC's flags, such as `["-T", "ps_6_0", "-E", "main"]`, or a report of each wrong one.
    /// Flags that name input and output files are the command line's alone.
    pub fn new<S: AsRef<str>>(arguments: impl IntoIterator<Item = S>) -> Result<Compiler, Report> {
        let arguments: Vec<String> = arguments.into_iter().map(|each| each.as_ref().to_owned()).collect();
        let mut call = command_line::parse(&arguments, &|_| false);
        // The caller renders the report as it likes.
        call.others.retain(|(flag, _)| *flag != command_line::DIAGNOSTICS_FORMAT);
        for word in call.inputs.iter().map(String::as_str).chain(call.others.iter().map(|(flag, _)| *flag)) {
            call.report.push(Diagnostic::error(
                codes::tool::BAD_CALL,
                Origin::NONE,
                format!("`{word}` has a meaning only on the command line"),
            ));
        }
        if call.report.has_errors() { Err(call.report) } else { Ok(call.compiler) }
    }

    fn with_defaults() -> Compiler {
        Compiler {
            features: FeatureManager::new(TargetEnv::parse("vulkan1.0").expect("the first environment")),
            device: None,
            cache: None,
            has_profile: false,
            language: Language { version: 2021, shader_model: 600, native_16_bit: false, row_major: false },
            preprocessing: PreprocessOptions::default(),
            lowering: varispv_hlsl_ir::Options { entry: "main".to_owned(), ..Default::default() },
            emission: Default::default(),
            warnings: Default::default(),
            wants_debug: false,
        }
    }

    /// The gate.
    pub fn features(&self) -> &FeatureManager {
        &self.features
    }

    /// The gate, to add a profile or to change what it allows.
    pub fn features_mut(&mut self) -> &mut FeatureManager {
        &mut self.features
    }

    /// Resolves variants for a device at once, so that the output is plain SPIR-V.
    pub fn set_device(&mut self, device: Option<Device>) {
        self.device = device;
    }

    /// Shares the work on headers with all compilations that have this cache.
    pub fn set_cache(&mut self, cache: Option<Cache>) {
        self.cache = cache;
    }

    /// Whether a flag defines a macro.
    #[doc(hidden)]
    pub fn defines(&self, name: &str) -> bool {
        self.preprocessing.defines.iter().any(|(own, body)| own == name && body.is_some())
    }

    /// Defines a macro, or with no body undefines it, and has each compilation tell whether the source reads it.
    #[doc(hidden)]
    pub fn add_option(&mut self, name: &str, body: Option<String>) {
        self.preprocessing.defines.push((name.to_owned(), body));
        self.preprocessing.options.push(name.to_owned());
    }

    /// Hides warnings or makes them errors, as its flags say, in a report that no one compilation gave.
    #[doc(hidden)]
    pub fn apply_warning_flags(&self, report: &mut Report) {
        self.warnings.apply(&[], report);
    }

    /// Compiles `source`, the contents of the file `name`, in UTF-8 or in UTF-16 with a byte order mark.
    pub fn compile(&self, name: &str, source: impl AsRef<[u8]>, includer: &dyn Includer) -> Compilation {
        self.compile_with(name, source.as_ref(), includer, Disposal::Free)
    }

    /// [`Compiler::compile`], for a caller that has its own way with memory.
    #[doc(hidden)]
    pub fn compile_with(&self, name: &str, source: &[u8], includer: &dyn Includer, disposal: Disposal) -> Compilation {
        self.compile_unless(name, source, includer, disposal, nothing_known)
    }

    /// [`Compiler::compile`], unless `known` has the module for the preprocessed source, which it is given as bytes.
    ///
    /// It must have that from a compiler that differs from this one only in its macros, and that had nothing to report.
    #[doc(hidden)]
    pub fn compile_unless_known(
        &self,
        name: &str,
        source: &[u8],
        includer: &dyn Includer,
        known: impl FnOnce(&[u8]) -> Option<Vec<Word>> + Send,
    ) -> Compilation {
        self.compile_unless(name, source, includer, Disposal::Free, |source, names| {
            let debug = &self.emission.debug;
            let places_matter = debug.files || debug.lines || debug.rich.is_some() || !source.suppressions.is_empty();
            if places_matter { None } else { known(&source.spelling(names)) }
        })
    }

    fn compile_unless(
        &self,
        name: &str,
        source: &[u8],
        includer: &dyn Includer,
        disposal: Disposal,
        known: impl FnOnce(&Preprocessed, &Interner) -> Option<Vec<Word>> + Send,
    ) -> Compilation {
        let mut ir = String::new();
        let compilation = self.run(name, source, includer, disposal, known, |prefix, mut work| {
            let report = &mut *work.report;
            if !self.has_profile {
                report.push(
                    Diagnostic::error(codes::tool::BAD_CALL, Origin::NONE, "no profile is given")
                        .help("pass one such as -T ps_6_0"),
                );
            }
            // Names that a missing file or a broken declaration would have given are not worth reporting.
            if report.has_errors() {
                return None;
            }
            let mut program = prefix.finish(self.language, None, &mut work)?;
            let Work { source, report, .. } = work;
            let module =
                if report.has_errors() { None } else { self.generate(&mut program, source, &mut ir, disposal, report) };
            disposal.of(program);
            module
        });
        Compilation { ir, ..compilation }
    }

    /// The source after preprocessing, as `-P` writes it.
    pub fn preprocess(&self, name: &str, source: impl AsRef<[u8]>, includer: &dyn Includer) -> Compilation<String> {
        self.run(name, source.as_ref(), includer, Disposal::Free, nothing_known, |_, work| {
            Some(work.source.print(work.names, &work.report.sources))
        })
    }

    /// Preprocesses, and does `work` unless its result is `known`, on a stack of its own.
    fn run<T: Send>(
        &self,
        name: &str,
        source: &[u8],
        includer: &dyn Includer,
        disposal: Disposal,
        known: impl FnOnce(&Preprocessed, &Interner) -> Option<T> + Send,
        work: impl for<'a> FnOnce(Prefix<'a>, Work<'_, 'a>) -> Option<T> + Send,
    ) -> Compilation<T> {
        let options = PreprocessOptions {
            predefined: macros::predefined(self),
            is_attribute: Some(|name| varispv_hlsl_sema::Attr::named(name).is_some()),
            ..self.preprocessing.clone()
        };
        let run = |includer: &dyn varispv_hlsl_syntax::Includer, report: &mut Report| {
            let text = varispv_hlsl_syntax::decode(source);
            let arena_for =
                |tokens: usize| Bump::with_capacity(tokens.min(MOST_FORESEEN_TOKENS) * ARENA_BYTES_PER_TOKEN);
            let known = |source: &Preprocessed, names: &Interner, report: &Report| {
                if report.has_errors() { None } else { known(source, names) }
            };
            let (output, mut source) = match &self.cache {
                None => {
                    let texts = Bump::new();
                    let mut names = Interner::new(&texts);
                    let mut source = preprocess(name, text, &options, includer, None, &mut names, report);
                    let arena = arena_for(source.token_count());
                    let output = known(&source, &names, report).or_else(|| {
                        work(Prefix::default(), Work { source: &mut source, arena: &arena, names: &mut names, report })
                    });
                    disposal.of(names);
                    disposal.of((texts, arena));
                    (output, source)
                }
                Some(cache) => cache.lend(|shared_arena, shared| {
                    let mut names = Interner::with(std::mem::take(&mut shared.strings), shared_arena);
                    let mut source =
                        preprocess(name, text, &options, includer, Some(&mut shared.memo), &mut names, report);
                    if let Some(output) = known(&source, &names, report) {
                        shared.strings = names.into_strings();
                        return (Some(output), source);
                    }
                    let mut start = Work { source: &mut source, arena: shared_arena, names: &mut names, report };
                    let prefix = shared.prefixes.longest(self.language, &mut start);
                    shared.strings = names.into_strings();
                    // What is this compilation's alone goes into its own arena.
                    let arena = arena_for(source.token_count() - prefix.token_count());
                    let names = &mut Interner::with(shared.strings.clone(), &arena);
                    (work(prefix, Work { source: &mut source, arena: &arena, names, report }), source)
                }),
            };
            let had_errors = report.has_errors();
            self.warnings.apply(&source.suppressions, report);
            let output = output.filter(|_| had_errors || !report.has_errors());
            let found = (output, std::mem::take(&mut source.included), std::mem::take(&mut source.options_read));
            disposal.of(source);
            found
        };
        let mut report = Report::new();
        let outcome = host::on_large_stack(includer, |includer| catch_panic(|| run(includer, &mut report)));
        let outcome = outcome.unwrap_or_else(|error| {
            Err(Diagnostic::error(codes::tool::LIMIT, Origin::NONE, format!("no room for a stack: {error}")))
        });
        let (output, included, options_read) = outcome.map_err(|error| report.push(error)).unwrap_or_default();
        Compilation { output, report, included, options_read, ir: String::new() }
    }

    fn generate(
        &self,
        program: &mut Program,
        source: &Preprocessed,
        ir: &mut String,
        disposal: Disposal,
        report: &mut Report,
    ) -> Option<Vec<Word>> {
        let (features, minor_version) = (&self.features, self.features.target_env().version().numbers().1);
        // A vendor's twin is used if the list holds it without the common one, or if only it fits the version.
        let takes_twin = |twin, common| features.permits_extension(twin) && !features.permits_extension(common);
        let mut lowering = varispv_hlsl_ir::Options {
            minor_version,
            source_bytes: source.source_bytes,
            demote: minor_version >= 6 || features.prefers_extension("SPV_EXT_demote_to_helper_invocation"),
            nv_mesh: takes_twin("SPV_NV_mesh_shader", "SPV_EXT_mesh_shader")
                || (minor_version < 4 && features.permits_extension("SPV_NV_mesh_shader")),
            nv_rays: takes_twin("SPV_NV_ray_tracing", "SPV_KHR_ray_tracing")
                || (minor_version < 4 && features.prefers_extension("SPV_NV_ray_tracing")),
            quad_control: features.prefers_extension("SPV_KHR_quad_control"),
            track_variables: self.emission.debug.rich.is_some(),
            raw_row_major: self.language.row_major || self.lowering.legacy_matrix_order,
            splits_rows: self.emission.pack_locations,
            ..self.lowering.clone()
        };
        let mut module = varispv_hlsl_ir::lower(program, &lowering, report)?;
        // Inline SPIR-V that asks for the Vulkan memory model changes how all shared memory is reached.
        if !lowering.vulkan_memory_model && module.asks_for(varispv_binary::capability::VulkanMemoryModel) {
            lowering.vulkan_memory_model = true;
            module = varispv_hlsl_ir::lower(program, &lowering, report)?;
        }
        *ir = std::mem::take(&mut module.listing);
        let mut emission = varispv_hlsl_emit::Options {
            shader_model: self.language.shader_model,
            native_16_bit: self.language.native_16_bit,
            vulkan_memory_model: lowering.vulkan_memory_model,
            ..self.emission.clone()
        };
        let is_source = |file: &varispv_diagnostics::FileId| {
            *file == source.main || source.included.iter().any(|path| path.to_str() == Some(report.sources.name(*file)))
        };
        emission.debug.sources = report.sources.files().filter(|_| emission.debug.files).filter(is_source).collect();
        let words = varispv_hlsl_emit::emit(program, &module, &emission, features, self.device.as_ref(), report);
        disposal.of(module);
        words
    }
}

/// For a call that has no earlier result to fall back on.
fn nothing_known<T>(_: &Preprocessed, _: &Interner) -> Option<T> {
    None
}
