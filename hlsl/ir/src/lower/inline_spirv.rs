//! Inline SPIR-V: instructions, types and execution modes that the source spells out.

use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::hir::{Expr, FunctionId};
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::types::{Ty, Type};
use varispv_hlsl_sema::{Attr, Attributes};

use super::Lowerer;
use super::intrinsic::Call;
use super::reference::Referent;
use super::state::Val;
use crate::code::{Args, Exit, Flags, Op, Value};
use crate::module::{TypeDefinition, TypeOperand};

/// The instructions after which a block cannot go on.
const ENDINGS: [spirv::Op; 6] = {
    use spirv::Op::*;
    [Kill, Unreachable, TerminateInvocation, IgnoreIntersectionKHR, TerminateRayKHR, EmitMeshTasksEXT]
};

impl<'a> Lowerer<'_, 'a> {
    /// Asks for the capabilities and extensions among `attributes`, and decorates any `value` by them.
    pub(super) fn annotate(&mut self, attributes: Attributes<'a>, value: Option<Value>) {
        let applies = |attr| {
            matches!(attr, Attr::Capability | Attr::Extension)
                || (value.is_some() && matches!(attr, Attr::Decorate | Attr::DecorateId | Attr::DecorateString))
        };
        if attributes.0.iter().any(|each| applies(each.attr)) {
            self.module.attributes.push(attributes);
            self.out.emit(
                Op::Annotate(self.module.attributes.len() as u32 - 1),
                Ty::VOID,
                value.as_slice(),
                Flags::WRITES,
            );
        }
    }

    /// Asks for what the fields in a type do. A struct that is split into values is never written as a type.
    pub(super) fn annotate_fields(&mut self, ty: Ty) {
        if ty.numeric().is_none() && self.types().facts(ty).has_requests {
            let fields = self.types().structure(self.types().innermost(ty)).map(|each| each.fields.clone());
            for field in fields.unwrap_or_default() {
                self.annotate(field.decor.attributes, None);
                self.annotate_fields(field.ty);
            }
        }
    }

    /// The operands of an instruction, and a bit for each that is a literal.
    fn spelled_operands(
        &mut self,
        id: FunctionId,
        arguments: &'a [&'a Expr<'a>],
        copies: &mut Vec<(super::state::Place, super::reference::Ref)>,
    ) -> (Args, u64) {
        let (mut args, mut literals) = (Args::new(), 0);
        let set = self.program.function(id).decor.attributes.text(Attr::Instruction);
        let is_extended = set.is_some_and(|(name, _)| !name.is_empty());
        for (index, argument) in arguments.iter().enumerate() {
            let has_this = usize::from(self.program.function(id).this.is_some());
            let parameter = index.checked_sub(has_this).map(|index| self.program.function(id).locals[index]);
            if parameter.is_none_or(|parameter| parameter.passing() != Passing::In) {
                let reference = self.reference(argument);
                let is_named = parameter.is_some_and(|parameter| parameter.passing() == Passing::Reference);
                if is_named && let Some(texel) = self.texel_pointer(&reference) {
                    args.push(texel);
                    continue;
                }
                let val = if matches!(reference.to, Referent::Memory(_)) { Val::Unset } else { self.read(&reference) };
                let place = match (&reference.to, &val) {
                    (Referent::Memory(place), _) | (_, Val::At(place)) => (**place).clone(),
                    _ => {
                        self.wish_memory(&reference);
                        let copy = self.spill(&val, reference.ty);
                        copies.push((copy.clone(), reference));
                        copy
                    }
                };
                args.push(self.pointer(&place));
                continue;
            }
            let value = self.eval_value(argument);
            let is_literal = parameter.is_some_and(|parameter| parameter.decor.attributes.has(Attr::Literal))
                || (argument.ty == Ty::STRING && !is_extended);
            if is_literal && !matches!(self.out.code[value].op, Op::Constant(_) | Op::Text(_)) {
                self.error_at(
                    codes::NOT_CONSTANT,
                    argument.origin,
                    "an argument with `vk::ext_literal` must be a constant scalar",
                );
            }
            literals |= u64::from(is_literal).checked_shl(index as u32).unwrap_or(0);
            args.push(value);
        }
        (args, literals)
    }

    pub(super) fn inline_spirv(&mut self, id: FunctionId, arguments: &'a [&'a Expr<'a>]) -> Val {
        let (attributes, result) = (self.program.function(id).decor.attributes, self.program.function(id).result);
        if let Some(definition) = attributes.get(Attr::TypeDefinition) {
            self.define_type(id, definition.integer(0).unwrap_or(0), definition.integer(1).unwrap_or(0), arguments);
            return Val::Unset;
        }
        let mut copies = Vec::new();
        let ((args, literals), number) =
            (self.spelled_operands(id, arguments, &mut copies), attributes.integer(Attr::Instruction).unwrap_or(0));
        let op = match (attributes.text(Attr::Instruction).filter(|(set, _)| !set.is_empty()), u16::try_from(number)) {
            (Some((set, _)), _) => Op::Extended { set: self.module.texts.insert_full(set).0 as u32, number, literals },
            (None, Ok(opcode)) if arguments.len() <= 64 => Op::Spirv { opcode, literals },
            _ => {
                self.error(codes::BAD_ATTRIBUTE, "an instruction has an opcode below 65536, and at most 64 operands");
                return Val::Unset;
            }
        };
        if let Some(last) = ENDINGS.into_iter().find(|each| op == Op::Spirv { opcode: *each as u16, literals: 0 }) {
            self.annotate(attributes, None);
            self.stop(Exit::Stop(last, args));
            return Val::Unset;
        }
        // Nothing is known of what it does, so it is taken to do anything.
        let value = self.out.emit(op, self.plain(result), &args, Flags::WRITES);
        self.annotate(attributes, (result != Ty::VOID).then_some(value));
        for (copy, back) in copies {
            let val = self.load(&copy);
            self.write(&back, val);
        }
        if result == Ty::VOID { Val::Unset } else { value.into() }
    }

    fn define_type(&mut self, id: FunctionId, number: u32, opcode: u32, arguments: &'a [&'a Expr<'a>]) {
        let mut operands = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let attributes = self.program.function(id).locals[index].decor.attributes;
            if attributes.has(Attr::Reference) || matches!(self.types().get(argument.ty), Type::Numbered(_)) {
                operands.push(TypeOperand::Type(argument.ty));
                continue;
            }
            let value = self.eval_value(argument);
            self.require_constants(&[value], "a type's operand");
            operands.extend(self.out.code.export(value).map(if attributes.has(Attr::Literal) {
                TypeOperand::Literal
            } else {
                TypeOperand::Constant
            }));
        }
        let attributes = self.program.function(id).decor.attributes;
        self.annotate(attributes, None);
        self.module.type_definitions.push(TypeDefinition { number, opcode: opcode as u16, operands });
    }

    pub(super) fn execution_mode(&mut self, by_id: bool, call: &Call<'a>) {
        let values = self.inputs(call);
        if self.require_constants(&values, "each operand of an execution mode") {
            self.out.emit(Op::Mode(by_id), Ty::VOID, &values, Flags::WRITES);
        }
    }
}
