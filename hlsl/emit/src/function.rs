//! Functions and their control flow.

use rustc_hash::FxHashMap;
use varispv_binary::{Word, decoration, function_control, linkage_type, op, storage_class};
use varispv_hlsl_ir::code::{Block, BlockId, Code, Construct, Exit, Flags, Op, Site, Value};
use varispv_hlsl_ir::internal::Invariant;
use varispv_hlsl_ir::module::{Function, Parameter};
use varispv_hlsl_sema::Attr;

use crate::blocks::{Plan, plan};
use crate::memory::Pointer;
use crate::types::literal;
use crate::{Emitter, Words, limits, with_string};

/// The function being written.
pub(crate) struct Body<'f, 'a> {
    pub function: &'f Function<'a>,
    pub code: &'f Code,
    pub id: Word,
    pub plan: Plan,
    /// Each value's id, or 0 until something asks for it.
    pub ids: Vec<Word>,
    labels: Vec<Word>,
    pub parameters: Vec<Word>,
    pub locals: Vec<Word>,
    pub pointers: FxHashMap<Value, Pointer>,
    /// The image type of each value that is an image, with or without a sampler.
    pub images: FxHashMap<Value, Word>,
    /// The struct that each instruction with two results gave.
    pub pairs: FxHashMap<Value, Word>,
}

impl<'e, 'a> Emitter<'e, 'a> {
    pub(crate) fn value(&mut self, body: &mut Body, value: Value) -> Word {
        if body.ids[value.0 as usize] == 0 {
            let inst = &body.code[value];
            body.ids[value.0 as usize] = match inst.op {
                Op::Parameter(index) => body.parameters[index as usize],
                Op::Text(index) => self.string(self.module.texts[index as usize]),
                _ if inst.flags.contains(Flags::CONSTANT)
                    && let Some(constant) = body.code.export(value) =>
                {
                    self.constant(&constant)
                }
                _ => self.builder.id(),
            };
        }
        body.ids[value.0 as usize]
    }

    pub(crate) fn values(&mut self, body: &mut Body, values: &[Value]) -> Words {
        values.iter().map(|value| self.value(body, *value)).collect()
    }

    pub(crate) fn label(&mut self, body: &mut Body, block: BlockId) -> Word {
        let label = &mut body.labels[block.0 as usize];
        if *label == 0 {
            *label = self.builder.id();
        }
        *label
    }

    /// Sets the place of what follows, for the gate and for debuggers.
    pub(crate) fn locate(&mut self, site: Site, marks_line: bool) {
        let origin = self.report.sources.nest(site.origin, self.module.scopes[site.scope.0 as usize].context);
        self.at(origin, site.construct);
        if marks_line {
            self.debug_line(site);
        }
    }

    fn parameter_type(&mut self, parameter: &Parameter) -> Word {
        let ty = self.ty(parameter.ty);
        if parameter.is_pointer { self.pointer_type(storage_class::Function, ty) } else { ty }
    }

    pub(crate) fn function(&mut self, index: usize) {
        let (function, id) = (&self.module.functions[index], self.functions[index]);
        let (source, code) = (self.program.function(function.source), &function.code);
        self.locate(Site { origin: source.decor.origin, scope: function.scope, construct: "" }, false);
        if !self.within(limits::PARAMETERS, function.parameters.len()) {
            return;
        }
        let mut signature = vec![self.ty(function.result)];
        signature.extend(function.parameters.iter().map(|parameter| self.parameter_type(parameter)));
        let ty = self.builder.intern(op::TypeFunction, None, &signature);
        let is_entry = self.module.entry_points.iter().any(|entry| entry.function as usize == index);
        let control =
            if source.decor.attributes.has(Attr::NoInline) && !is_entry { function_control::DontInline } else { 0 };
        self.result(op::Function, signature[0], id, &[control, ty]);
        self.name(id, source.name);
        if function.is_linked {
            let linkage = if code.order.is_empty() { linkage_type::Import } else { linkage_type::Export };
            self.at(self.origin, if code.order.is_empty() { "a function that is not defined" } else { "`export`" });
            self.builder.push(
                op::Decorate,
                &[with_string(&[id, decoration::LinkageAttributes], source.name), vec![linkage]].concat(),
            );
        }
        self.apply_attributes(source.decor.attributes, id, Some((id, None)).filter(|_| !is_entry));
        let parameters: Vec<Word> =
            signature[1..].iter().map(|ty| self.temporary(op::FunctionParameter, *ty, &[])).collect();
        for (parameter, id) in function.parameters.iter().zip(&parameters) {
            self.mark_aliased(*id, parameter.ty, parameter.is_pointer);
            if !parameter.is_pointer
                && matches!(self.program.types.get(parameter.ty), varispv_hlsl_sema::types::Type::Pointer(..))
            {
                self.decorate(*id, decoration::Aliased, &[]);
            }
        }
        let (ids, labels, locals) =
            (vec![0; code.insts.len()], vec![0; code.blocks.len()], vec![0; function.locals.len()]);
        let (pointers, images, pairs) = Default::default();
        let mut body =
            Body { function, code, id, plan: plan(code), ids, labels, parameters, locals, pointers, images, pairs };
        for run in std::mem::take(&mut body.plan.runs) {
            let blocks = &code.order[run.clone()];
            let label = self.label(&mut body, blocks[0]);
            self.builder.push(op::Label, &[label]);
            self.debug.start_block();
            if run.start == 0 {
                self.locals(&mut body);
                self.debug_function(&body, is_entry);
            }
            for value in blocks.iter().flat_map(|block| &code[*block].code) {
                self.locate(code[*value].site, code[*value].op != Op::Phi);
                self.instruction(&mut body, *value);
            }
            let last = &code[blocks[blocks.len() - 1]];
            self.exit(&mut body, last, last.construct.or(code[blocks[0]].construct));
        }
        self.builder.push(op::FunctionEnd, &[]);
    }

    fn locals(&mut self, body: &mut Body<'e, 'a>) {
        for inst in body.code.live() {
            if let Op::Access(varispv_hlsl_ir::code::Root::Local(index)) | Op::Declare(_, index) = inst.op
                && body.locals[index as usize] == 0
            {
                body.locals[index as usize] = self.builder.id();
                self.locate(inst.site, false);
                self.declare(&body.function.locals[index as usize], body.locals[index as usize]);
            }
        }
    }

    fn exit(&mut self, body: &mut Body, block: &Block, construct: Option<Construct>) {
        if !block.site.origin.is_none() {
            self.locate(block.site, !matches!(block.exit, Exit::Jump(_) | Exit::Unreachable));
        }
        let target =
            |this: &mut Self, body: &mut Body, block: BlockId| this.label(body, body.plan.target[block.0 as usize]);
        let (opcode, operands) = match &block.exit {
            Exit::Unreachable => (op::Unreachable, Words::new()),
            Exit::Jump(next) => (op::Branch, Words::from_slice(&[self.label(body, *next)])),
            Exit::Branch(test, [yes, no]) => (
                op::BranchConditional,
                Words::from_slice(&[self.value(body, *test), target(self, body, *yes), target(self, body, *no)]),
            ),
            Exit::Switch(.., cases) if !self.within(limits::CASES, cases.len()) => return,
            Exit::Switch(selector, default, cases) => {
                let mut operands = Words::from_slice(&[self.value(body, *selector), self.label(body, *default)]);
                for (value, case) in cases {
                    operands.extend(literal(
                        body.code[*selector].ty.component().invariant("the operand is a number"),
                        *value,
                    ));
                    operands.push(self.label(body, *case));
                }
                (op::Switch, operands)
            }
            Exit::Return(value) => {
                (if value.is_some() { op::ReturnValue } else { op::Return }, self.values(body, value.as_slice()))
            }
            Exit::Stop(opcode, args) => (*opcode as u16, self.values(body, args)),
        };
        if let Some(Construct { merge, continuing, control }) = construct {
            let mut operands: Words =
                [merge].into_iter().chain(continuing).map(|block| self.label(body, block)).collect();
            operands.push(control);
            self.builder.push(if continuing.is_some() { op::LoopMerge } else { op::SelectionMerge }, &operands);
        }
        self.builder.push(opcode, &operands);
    }
}
