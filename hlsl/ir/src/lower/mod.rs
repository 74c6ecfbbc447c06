//! The partial evaluator.
//!
//! It starts with hopeful guesses: that a variable can live in SSA values and that no loop changes it, unless the
//! [`forecast`] says otherwise. A loop that proves a guess wrong is lowered again; any other wrong guess is noted in
//! [`Lessons`], and the shader is lowered again.

mod buffer;
mod call;
mod convert;
mod counters;
mod entry;
mod expr;
mod flow;
mod forecast;
mod globals;
mod image;
mod inline_spirv;
mod intrinsic;
mod join;
mod loops;
mod math;
mod memory;
mod modes;
mod outline;
mod ports;
mod rays;
mod reach;
mod reference;
mod resources;
mod semantics;
mod signature;
mod stages;
mod state;
mod stmt;
mod wave;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use varispv_diagnostics::{Code, Diagnostic, Origin, Report, codes};
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::hir::{FunctionId, GlobalId, LocalId, Program};
use varispv_hlsl_sema::types::{Ty, Types};

use crate::build::Writer;
use crate::code::{Flags, Op, Value, canonical};
use crate::module::{Module, Variable};
use crate::{Options, limits};

/// A variable of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Declaration {
    Local(FunctionId, LocalId),
    Static(GlobalId),
}

/// Something that a pass learns too late.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Lesson {
    /// It is indexed by a run-time value, or its address is taken.
    InMemory(Declaration),
    /// A function that is not inlined uses this static.
    Shared(GlobalId),
    /// An atomic operation is applied to this parameter.
    ByReference(Declaration),
    /// An entry point, or any, uses `GetAttributeAtVertex`, so each `nointerpolation` input has a value for each vertex.
    PerVertex(Option<FunctionId>),
    /// An entry point, or any, uses a rasterizer-ordered view.
    Interlock(Option<FunctionId>),
}

#[derive(Default)]
struct Lessons {
    all: FxHashSet<Lesson>,
    /// What the pass in hand has added; it takes effect in the next.
    new: Vec<Lesson>,
    forecast: forecast::Forecast,
}

impl Lessons {
    fn has(&self, lesson: Lesson) -> bool {
        self.all.contains(&lesson)
    }

    /// Notes a lesson, and says whether it is news, so that this pass will be thrown away.
    fn learn(&mut self, lesson: Lesson) -> bool {
        self.new.extend((!self.has(lesson)).then_some(lesson));
        !self.has(lesson)
    }
}

/// The function being written.
#[derive(Default)]
struct Body<'a> {
    env: state::Env,
    slots: Vec<state::Slot>,
    frames: Vec<call::Frame>,
    targets: Vec<flow::Target>,
    locals: Vec<Variable<'a>>,
    statics: FxHashMap<GlobalId, reference::Ref>,
    /// Whether control can reach the block being written.
    is_alive: bool,
    /// The variables of an amplification shader's payload, where each member is one.
    task_outputs: Vec<crate::module::VariableId>,
    /// The variable that `DispatchMesh` or `ReportHit` sends; a shader has only one.
    payload: Option<state::Place>,
    stage: Option<Stage>,
    carried: loops::Hints,
    tables: FxHashMap<Value, crate::module::VariableId>,
}

struct Lowerer<'p, 'a> {
    program: &'p mut Program<'a>,
    options: &'p Options,
    report: &'p mut Report,
    lessons: &'p mut Lessons,
    module: Module<'a>,
    globals: globals::Globals,
    ports: Vec<ports::Port>,
    instances: IndexSet<outline::Instance, FxBuildHasher>,
    /// The first call of each instance.
    first_calls: Vec<varispv_diagnostics::Context>,
    /// The instructions that inlining each function has cost so far.
    inlined: FxHashMap<FunctionId, usize>,
    errors: Vec<Diagnostic>,
    /// The errors that count only if their instructions turn out to be needed.
    faults: Vec<Diagnostic>,
    steps: usize,
    step_limit: usize,
    nesting: usize,
    out: Writer,
    body: Body<'a>,
}

/// Lowers the entry points and exports of a program that has no errors. A failure has been reported.
pub fn lower<'a>(program: &mut Program<'a>, options: &Options, report: &mut Report) -> Option<Module<'a>> {
    let mut lessons = Lessons::default();
    let bytes: usize = report.sources.files().map(|file| report.sources.text(file).len()).sum();
    let step_limit = limits::STEPS + limits::STEPS_PER_BYTE * bytes;
    loop {
        let mut lowerer = Lowerer {
            program,
            options,
            report,
            lessons: &mut lessons,
            module: Module::default(),
            globals: globals::Globals::default(),
            ports: Vec::new(),
            instances: IndexSet::default(),
            first_calls: Vec::new(),
            inlined: FxHashMap::default(),
            errors: Vec::new(),
            faults: Vec::new(),
            steps: 0,
            step_limit,
            nesting: 0,
            out: Writer::default(),
            body: Body::default(),
        };
        lowerer.declare_resources();
        lowerer.request_roots();
        while lowerer.module.functions.len() < lowerer.instances.len() && !lowerer.is_exhausted() {
            lowerer.lower_instance();
        }
        if lowerer.lessons.new.is_empty() || lowerer.is_exhausted() {
            return lowerer.finish();
        }
        lessons.all.extend(lessons.new.drain(..));
    }
}

impl<'a> Lowerer<'_, 'a> {
    fn finish(mut self) -> Option<Module<'a>> {
        if !self.is_exhausted() {
            self.module.functions.iter_mut().for_each(|function| crate::passes::run(&mut function.code, self.options));
            self.follow_calls();
            self.order_counters();
        }
        for function in self.module.functions.iter().filter(|function| function.is_used) {
            let faults =
                function.code.live().filter_map(|inst| if let Op::Fault(index) = inst.op { Some(index) } else { None });
            self.errors.extend(faults.map(|index| self.faults[index as usize].clone()));
        }
        for error in self.errors {
            let origin = error.primary.origin;
            self.report.push(error.trace(
                &self.report.sources,
                origin,
                self.options.stage.map(|_| &*self.options.entry),
            ));
        }
        (!self.report.has_errors()).then_some(self.module)
    }

    fn types(&self) -> &Types<'a> {
        &self.program.types
    }

    /// The type that values of `ty` have in the IR.
    fn plain(&self, ty: Ty) -> Ty {
        if ty.numeric().is_some() { canonical(ty) } else { canonical(self.types().arithmetic(ty)) }
    }

    fn is_exhausted(&self) -> bool {
        self.steps > self.step_limit
    }

    /// Counts work, and gives up on the shader once there is too much.
    fn spend(&mut self, steps: usize) -> bool {
        if !self.is_exhausted() && self.steps + steps + self.out.code.insts.len() > self.step_limit {
            self.give_up(format!(
                "the shader is too large once it is inlined and unrolled; the limit is {} steps",
                self.step_limit
            ));
        }
        self.steps += steps;
        !self.is_exhausted()
    }

    fn give_up(&mut self, message: String) {
        if !self.is_exhausted() {
            self.errors.clear();
            self.error(codes::tool::LIMIT, message);
        }
        self.steps = self.step_limit + 1;
        self.body.is_alive = false;
    }

    /// An error at the place being lowered, with the calls that lead there.
    fn diagnostic(&mut self, code: Code, message: impl Into<String>) -> Diagnostic {
        let context =
            self.module.scopes.get(self.out.site.scope.0 as usize).map(|scope| scope.context).unwrap_or_default();
        Diagnostic::error(code, self.report.sources.nest(self.out.site.origin, context), message)
    }

    fn error(&mut self, code: Code, message: impl Into<String>) {
        // An unrolled loop meets the same fault again and again.
        if self.errors.len() < 1000 {
            let error = self.diagnostic(code, message);
            self.errors.push(error);
        }
    }

    fn error_at(&mut self, code: Code, origin: Origin, message: impl Into<String>) {
        self.errors.push(Diagnostic::error(code, origin, message));
    }

    /// A value that is an error to use.
    fn fault(&mut self, error: Diagnostic, ty: Ty) -> Value {
        self.faults.push(error);
        self.out.emit(Op::Fault(self.faults.len() as u32 - 1), self.plain(ty), &[], Flags::GUARDED)
    }
}
