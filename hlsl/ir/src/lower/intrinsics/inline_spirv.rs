//! Inline SPIR-V: instructions, types and execution modes that the source spells out.

use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::{Expr, Function, FunctionId};
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::types::{Ty, Type};

use super::Call;
use super::buffer::texel_pointer;
use super::require_constants;
use crate::code::{Args, Exit, Flags, Op};
use crate::internal::Invariant;
use crate::lower::Lowerer;
use crate::lower::control;
use crate::lower::reference::Referent;
use crate::lower::symbolic::Symbolic;
use crate::module::{TypeDefinition, TypeOperand};

/// The instructions after which a block cannot go on.
const ENDINGS: [spirv::Op; 6] = {
    use spirv::Op::*;
    [Kill, Unreachable, TerminateInvocation, IgnoreIntersectionKHR, TerminateRayKHR, EmitMeshTasksEXT]
};

/// The runs of opcodes that only compute a result: on composites, conversions, arithmetic, logic and bits.
const COMPUTATIONS: [[spirv::Op; 2]; 2] = {
    use spirv::Op::*;
    [[VectorExtractDynamic, Transpose], [ConvertFToU, BitCount]]
};

/// Whether an instruction has no effect, so that it can go if its result is not used.
fn only_computes(op: Op) -> bool {
    let Op::Spirv { opcode, .. } = op else { return false };
    COMPUTATIONS.iter().any(|[first, last]| (*first as u16..=*last as u16).contains(&opcode))
}

/// DXC's header for cooperative matrices declares this function, and leaves its body to the compiler.
const MATRIX_LENGTH: &str = "__builtin_spv_CooperativeMatrixLengthKHR";

/// The matrix type that a function gives the length of.
fn measured_matrix(function: &Function) -> Option<Ty> {
    function.first_argument.filter(|_| function.body.is_none() && function.name == MATRIX_LENGTH)
}

/// Whether a call of a function is one instruction, or defines a type.
pub(in crate::lower) fn is_inline_spirv(function: &Function) -> bool {
    let attributes = function.decor.attributes;
    attributes.has(Attr::Instruction) || attributes.has(Attr::TypeDefinition) || measured_matrix(function).is_some()
}

/// The operands of an instruction, and a bit for each that is a literal.
fn inline_operands<'a>(
    cx: &mut Lowerer<'_, 'a>,
    id: FunctionId,
    arguments: &'a [&'a Expr<'a>],
    copies: &mut Vec<(crate::lower::symbolic::Place, crate::lower::reference::Ref)>,
) -> (Args, u64) {
    let (mut args, mut literals) = (Args::new(), 0);
    let set = cx.program.function(id).decor.attributes.text(Attr::Instruction);
    let is_extended = set.is_some_and(|(name, _)| !name.is_empty());
    for (index, argument) in arguments.iter().enumerate() {
        let has_this = usize::from(cx.program.function(id).this.is_some());
        let parameter = index.checked_sub(has_this).map(|index| cx.program.function(id).locals[index]);
        if parameter.is_none_or(|parameter| parameter.passing() != Passing::In) {
            let reference = cx.reference(argument);
            let is_named = parameter.is_some_and(|parameter| parameter.passing() == Passing::Reference);
            if is_named && let Some(texel) = texel_pointer(cx, &reference) {
                args.push(texel);
                continue;
            }
            let symbolic =
                if matches!(reference.to, Referent::Memory(_)) { Symbolic::Unset } else { cx.read(&reference) };
            let place = match (&reference.to, &symbolic) {
                (Referent::Memory(place), _) | (_, Symbolic::At(place)) => (**place).clone(),
                _ => {
                    cx.require_memory(&reference);
                    let copy = cx.spill(&symbolic, reference.ty);
                    copies.push((copy.clone(), reference));
                    copy
                }
            };
            args.push(cx.pointer(&place));
            continue;
        }
        let value = cx.eval_value(argument);
        let is_literal = parameter.is_some_and(|parameter| parameter.decor.attributes.has(Attr::Literal))
            || (argument.ty == Ty::STRING && !is_extended);
        if is_literal && !matches!(cx.out.code[value].op, Op::Constant(_) | Op::Text(_)) {
            cx.error_at(
                codes::NOT_CONSTANT,
                argument.origin,
                "an argument with `vk::ext_literal` must be a constant scalar",
            );
        }
        if is_literal {
            match 1u64.checked_shl(index as u32) {
                Some(bit) => literals |= bit,
                None => cx.error_at(codes::UNSUPPORTED, argument.origin, "only the first 64 operands can be literals"),
            }
        }
        args.push(value);
    }
    (args, literals)
}

pub(in crate::lower) fn inline_spirv<'a>(
    cx: &mut Lowerer<'_, 'a>,
    id: FunctionId,
    arguments: &'a [&'a Expr<'a>],
) -> Symbolic {
    let (attributes, result) = (cx.program.function(id).decor.attributes, cx.program.function(id).result);
    if let Some(definition) = attributes.get(Attr::TypeDefinition) {
        let [number, opcode] = [0, 1].map(|index| definition.integer(index).invariant("a type has its numbers"));
        define_type(cx, id, number, opcode, arguments);
        return Symbolic::Unset;
    }
    if let Some(matrix) = measured_matrix(cx.program.function(id)) {
        return cx.out.pure(Op::MatrixLength(matrix), Ty::UINT, &[]).into();
    }
    let mut copies = Vec::new();
    let ((args, literals), number) = (
        inline_operands(cx, id, arguments, &mut copies),
        attributes.integer(Attr::Instruction).invariant("an instruction has a number"),
    );
    let op = match (attributes.text(Attr::Instruction).filter(|(set, _)| !set.is_empty()), u16::try_from(number)) {
        (Some((set, _)), _) => Op::Extended { set: cx.module.texts.insert_full(set).0 as u32, number, literals },
        (None, Ok(opcode)) if arguments.len() <= 64 => Op::Spirv { opcode, literals },
        _ => {
            cx.error(codes::BAD_ATTRIBUTE, "an instruction has an opcode below 65536, and at most 64 operands");
            return Symbolic::Unset;
        }
    };
    if let Some(last) = ENDINGS.into_iter().find(|each| op == Op::Spirv { opcode: *each as u16, literals: 0 }) {
        cx.annotate(attributes, None);
        control::stop(cx, Exit::Stop(last, args));
        return Symbolic::Unset;
    }
    // Any other instruction is taken to do anything.
    let is_plain = attributes.0.iter().all(|each| each.attr == Attr::Instruction) && result != Ty::VOID;
    let takes_values = cx.program.function(id).parameters().iter().all(|each| each.passing() == Passing::In);
    let flags = if is_plain && takes_values && only_computes(op) { Flags::GUARDED } else { Flags::WRITES };
    let value = cx.out.emit(op, cx.ir_type(result), &args, flags);
    cx.annotate(attributes, (result != Ty::VOID).then_some(value));
    for (copy, back) in copies {
        let symbolic = cx.load(&copy);
        cx.write(&back, symbolic);
    }
    if result == Ty::VOID { Symbolic::Unset } else { value.into() }
}

fn define_type<'a>(cx: &mut Lowerer<'_, 'a>, id: FunctionId, number: u32, opcode: u32, arguments: &'a [&'a Expr<'a>]) {
    let mut operands = Vec::new();
    for (index, argument) in arguments.iter().enumerate() {
        let attributes = cx.program.function(id).locals[index].decor.attributes;
        if attributes.has(Attr::Reference) || matches!(cx.types().get(argument.ty), Type::Numbered(_)) {
            operands.push(TypeOperand::Type(argument.ty));
            continue;
        }
        let value = cx.eval_value(argument);
        require_constants(cx, &[value], "a type's operand");
        operands.extend(cx.out.code.export(value).map(if attributes.has(Attr::Literal) {
            TypeOperand::Literal
        } else {
            TypeOperand::Constant
        }));
    }
    let attributes = cx.program.function(id).decor.attributes;
    cx.annotate(attributes, None);
    cx.module.type_definitions.push(TypeDefinition { number, opcode: opcode as u16, operands });
}

pub(super) fn execution_mode<'a>(cx: &mut Lowerer<'_, 'a>, by_id: bool, call: &Call<'a>) {
    let values = call.inputs(cx);
    if require_constants(cx, &values, "each operand of an execution mode") {
        cx.out.emit(Op::Mode(by_id), Ty::VOID, &values, Flags::WRITES);
    }
}
