//! The partial evaluator.
//!
//! [`Lowerer`] evaluates statements, expressions and calls over [symbolic values](symbolic). Three parts stand beside
//! it. Each keeps its state to itself, and can roll that back:
//!
//! - [`control`]: branches, loops, jumps and joins
//! - [`interface`]: entry points, and their inputs and outputs
//! - [`intrinsics`]: what the rows of the tables of intrinsics become
//!
//! It assumes the best, and corrects itself by what the code is seen to do. A loop that changes more than was assumed
//! is [rolled back](Checkpoint) and lowered again. Anything else that is found too late is a [`Requirement`], and the
//! whole shader is lowered again.

mod aliasing;
mod budget;
mod call;
mod control;
mod convert;
mod copy;
mod counters;
mod debug;
mod env;
mod errors;
mod expr;
mod flattened;
mod globals;
mod instances;
mod interface;
mod intrinsics;
mod memory;
mod merge;
mod outline;
mod reach;
mod reference;
mod requirements;
mod resources;
mod stmt;
mod symbolic;

pub use interface::{SystemValue, system_values};
use requirements::{CallPath, Declaration, Requirement, Requirements};
use rustc_hash::FxHashMap;
use varispv_diagnostics::{Diagnostic, Report, Severity, Sources};
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::hir::{GlobalId, Program};
use varispv_hlsl_sema::types::{Ty, Types};

use crate::build::{self, Writer};
use crate::code::{Value, canonical};
use crate::module::{Module, Variable, VariableId};
use crate::{Options, internal, passes};

/// The variables of the function being written, and of the calls inlined into it.
#[derive(Default)]
struct Body<'a> {
    stage: Option<Stage>,
    /// The calls and unrolled iterations that lead to the code being lowered.
    path: CallPath,
    frames: Vec<call::Frame>,
    /// The variables that live in SSA values, and their values.
    slots: Vec<env::Slot>,
    env: env::Env,
    /// The variables that live in memory.
    locals: Vec<Variable<'a>>,
    statics: FxHashMap<GlobalId, reference::Ref>,
    /// The arguments of the open calls that will be copied back.
    lent: Vec<aliasing::Loan>,
    /// Set while they are copied back.
    is_copying_back: bool,
    /// The positions of the latest call's arguments that nothing has written.
    unwritten_arguments: Vec<usize>,
    /// The variable that holds each constant array that has a run-time index.
    tables: FxHashMap<Value, VariableId>,
    wholes: debug::Wholes,
}

/// One pass over a shader.
struct Lowerer<'p, 'a> {
    program: &'p mut Program<'a>,
    options: &'p Options,
    requirements: &'p mut Requirements,
    errors: errors::Errors<'p>,
    budget: budget::Budget,
    module: Module<'a>,
    globals: globals::Globals,
    instances: instances::Instances,
    out: Writer,
    body: Body<'a>,
    control: control::State,
    interface: interface::State,
    intrinsics: intrinsics::State,
}

/// The state to go back to if the code written from here on is discarded.
struct Checkpoint {
    env: env::Env,
    slots: usize,
    requirements: usize,
    errors: usize,
    budget: usize,
    instances: instances::Checkpoint,
    out: build::Checkpoint,
    control: control::Checkpoint,
    interface: interface::Checkpoint,
    intrinsics: intrinsics::State,
}

/// A module, which is whole only if none of the diagnostics is an error.
struct Outcome<'a> {
    module: Module<'a>,
    diagnostics: Vec<Diagnostic>,
    /// What would undo a saving of size: a loop left to the driver, or a call that stayed one after too much inlining.
    shortcut: Option<Requirement>,
}

impl Outcome<'_> {
    fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|each| each.severity == Severity::Error)
    }
}

/// Lowers the entry points and exports of a program that has no errors. A failure has been reported.
pub fn lower<'a>(program: &mut Program<'a>, options: &Options, report: &mut Report) -> Option<Module<'a>> {
    let mut outcome = settle(program, options, &mut report.sources, Requirements::default());
    // An argument that must be a constant is one only where the call is inlined and the loop is unrolled.
    let mut lifted = Vec::new();
    let mut next = outcome.shortcut;
    while outcome.has_errors()
        && let Some(requirement) = next
    {
        lifted.push(requirement);
        let again = settle(program, options, &mut report.sources, Requirements::of(&lifted));
        next = again.shortcut;
        // The errors after unrolling are the true ones, while inlining all may only run into a limit.
        if !again.has_errors() || requirement == Requirement::UnrollAll {
            outcome = again;
        }
    }
    let entry_point = options.stage.map(|_| options.entry.as_str());
    for diagnostic in outcome.diagnostics {
        let origin = diagnostic.primary.origin;
        report.push(diagnostic.trace(&report.sources, origin, entry_point));
    }
    if report.has_errors() { None } else { Some(outcome.module) }
}

/// Lowers the shader until a pass finds no new requirement.
fn settle<'a>(
    program: &mut Program<'a>,
    options: &Options,
    sources: &mut Sources,
    mut requirements: Requirements,
) -> Outcome<'a> {
    loop {
        let mut lowerer = Lowerer {
            program,
            options,
            requirements: &mut requirements,
            budget: budget::Budget::for_source_of(options.source_bytes),
            errors: errors::Errors::new(sources),
            module: Module::default(),
            globals: Default::default(),
            instances: Default::default(),
            out: Writer::default(),
            body: Body::default(),
            control: Default::default(),
            interface: Default::default(),
            intrinsics: Default::default(),
        };
        let lowered = internal::catch(|| lowerer.lower_functions());
        if lowerer.is_exhausted() || !lowerer.requirements.has_pending() {
            let finished = lowered.and_then(|()| internal::catch(|| lowerer.finish()));
            let shortcut = lowerer.shortcut();
            let mut outcome = Outcome { module: lowerer.module, diagnostics: lowerer.errors.into_reported(), shortcut };
            // What follows an error in the source may break invariants, through no bug.
            if let Err(error) = finished
                && !outcome.has_errors()
            {
                outcome.diagnostics.push(error.at(lowerer.out.site.origin));
            }
            return outcome;
        }
        requirements.apply_pending();
    }
}

impl<'a> Lowerer<'_, 'a> {
    fn lower_functions(&mut self) {
        self.declare_resources();
        interface::request_roots(self);
        while self.module.functions.len() < self.instances.len() && !self.is_exhausted() {
            self.lower_instance();
        }
    }

    fn shortcut(&self) -> Option<Requirement> {
        let taken = [
            (Requirement::UnrollAll, self.control.has_left_unrolling()),
            (Requirement::InlineAll, self.instances.has_limited_inlining()),
        ];
        let is_open = |requirement| !self.is_exhausted() && !self.requirements.has(requirement);
        taken.into_iter().find(|&(requirement, is_taken)| is_taken && is_open(requirement)).map(|each| each.0)
    }

    /// Runs the passes, and does what depends on which code is left.
    fn finish(&mut self) {
        if self.is_exhausted() {
            return;
        }
        // Code with errors in it still goes through the passes, to find which deferred errors count.
        let validates = cfg!(debug_assertions) && !self.errors.has_any();
        passes::run(&mut self.module, self.program, self.options, validates);
        self.follow_calls();
        self.order_counters();
        self.errors.report_deferred(&self.module);
    }

    fn types(&self) -> &Types<'a> {
        &self.program.types
    }

    /// The type that values of `ty` have in the IR.
    fn ir_type(&self, ty: Ty) -> Ty {
        if ty.numeric().is_some() { canonical(ty) } else { canonical(self.types().arithmetic(ty)) }
    }

    /// Starts code that may be discarded. Control must reach this place.
    fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint {
            env: self.body.env.clone(),
            slots: self.body.slots.len(),
            requirements: self.requirements.checkpoint(),
            errors: self.errors.checkpoint(),
            budget: self.size(),
            instances: self.instances.checkpoint(&self.module),
            out: self.out.checkpoint(),
            control: self.control.checkpoint(),
            interface: self.interface.checkpoint(),
            intrinsics: self.intrinsics.clone(),
        }
    }

    /// Discards all that was done since a checkpoint, unless a limit has ended the lowering.
    fn roll_back(&mut self, to: Checkpoint) {
        self.body.slots.truncate(to.slots);
        self.control.roll_back(to.control);
        if self.is_exhausted() {
            return self.control.abandon();
        }
        self.body.env = to.env;
        self.requirements.roll_back(to.requirements);
        self.errors.roll_back(to.errors);
        self.budget.refund(self.size() - to.budget);
        self.instances.roll_back(to.instances, &mut self.module);
        self.out.roll_back(to.out);
        self.interface.roll_back(to.interface);
        self.intrinsics.roll_back(to.intrinsics, &mut self.module);
    }
}
