//! What is done to a function once it is lowered.
//!
//! A pass is a file here, with its tests at its end, and a row of [`PASSES`].

mod dead_code;
mod flags;
mod flattened;
mod phis;
mod selects;
mod unread;

use rustc_hash::FxHashSet;
use spirv::StorageClass;
use varispv_hlsl_sema::hir::Program;
use varispv_hlsl_sema::types::Types;

use crate::Options;
use crate::code::Code;
use crate::internal::broken;
use crate::module::{Function, Module, Variable, VariableId};
use crate::print::Listing;
use crate::validate::validate;

/// What a pass may read besides its function.
struct Context<'c, 'a> {
    options: &'c Options,
    types: &'c Types<'a>,
    variables: &'c [Variable<'a>],
}

type Pass = fn(&mut Code, &Context);

/// The passes, in order. What they remove must not depend on the options, or the gate's errors would.
const PASSES: &[(&str, Pass)] = &[
    ("trivial phis", |code, _| phis::remove_trivial(code)),
    ("flattened arrays", |code, context| flattened::expand(code, context.variables, context.types)),
    ("dead code", |code, _| dead_code::remove(code)),
    ("selections", |code, Context { options, .. }| {
        if !options.keep_branches {
            selects::flatten(code, options.minor_version >= 4);
        }
    }),
    ("flags", |code, _| flags::spread(code)),
];

/// Runs the passes on each function, and again on those that stored to memory which turns out to have no reader.
pub(crate) fn run(module: &mut Module, program: &Program, options: &Options, validates: bool) {
    let context = Context { options, types: &program.types, variables: &module.variables };
    let mut run_on = |function: &mut Function, earlier: &str| {
        let name = program.function(function.source).name;
        let mut examine = |code: &Code, after: &str| {
            if options.print_ir {
                module.listing += &format!("; {name}, after {after}\n{}\n", Listing(code, &program.types));
            }
            if validates && let Err(invariant) = validate(code, &program.types) {
                broken(&format!("{invariant} of `{name}`, after {after}"));
            }
        };
        examine(&function.code, earlier);
        for (name, pass) in PASSES {
            pass(&mut function.code, &context);
            examine(&function.code, name);
        }
    };
    // An attribute may give a variable a meaning beyond the code.
    let is_plain_shared = |each: &Variable| each.is(StorageClass::Workgroup) && each.decor.attributes.0.is_empty();
    let shared = module.variables.iter().zip(0..).filter(|(variable, _)| is_plain_shared(variable));
    let mut unread = FxHashSet::from_iter(shared.map(|(_, id)| VariableId(id)));
    for function in &mut module.functions {
        run_on(function, "lowering");
        if !unread.is_empty() {
            unread::narrow(&function.code, &mut unread);
        }
    }
    for function in module.functions.iter_mut().filter(|_| !unread.is_empty()) {
        if unread::drop_stores(&mut function.code, &unread) {
            run_on(function, "unread stores");
        }
    }
}
