//! Instructions.

use spirv::GlslStd450Op;
use varispv_binary::{Entry, Word, decoration, op, storage_class};
use varispv_hlsl_ir::code::{Flags, Inst, Op, Value};
use varispv_hlsl_ir::internal::{Invariant, broken};
use varispv_hlsl_ir::module::Callee;
use varispv_hlsl_sema::types::{Scalar, Ty};
use varispv_hlsl_syntax::ast::UnaryOp;

use crate::function::Body;
use crate::types::literal;
use crate::{Emitter, Words, with_string};

/// For each [`BinaryOp`](varispv_hlsl_syntax::ast::BinaryOp): its opcodes for floats, signed and unsigned integers, and `bool`.
#[rustfmt::skip]
const BINARY: [[u16; 4]; 18] = [
    [op::FAdd, op::IAdd, op::IAdd, op::Nop],
    [op::FSub, op::ISub, op::ISub, op::Nop],
    [op::FMul, op::IMul, op::IMul, op::Nop],
    [op::FDiv, op::SDiv, op::UDiv, op::Nop],
    [op::FRem, op::SRem, op::UMod, op::Nop],
    [op::Nop, op::ShiftLeftLogical, op::ShiftLeftLogical, op::Nop],
    [op::Nop, op::ShiftRightArithmetic, op::ShiftRightLogical, op::Nop],
    [op::Nop, op::BitwiseAnd, op::BitwiseAnd, op::LogicalAnd],
    [op::Nop, op::BitwiseOr, op::BitwiseOr, op::LogicalOr],
    [op::Nop, op::BitwiseXor, op::BitwiseXor, op::LogicalNotEqual],
    [op::FOrdLessThan, op::SLessThan, op::ULessThan, op::Nop],
    [op::FOrdGreaterThan, op::SGreaterThan, op::UGreaterThan, op::Nop],
    [op::FOrdLessThanEqual, op::SLessThanEqual, op::ULessThanEqual, op::Nop],
    [op::FOrdGreaterThanEqual, op::SGreaterThanEqual, op::UGreaterThanEqual, op::Nop],
    [op::FOrdEqual, op::IEqual, op::IEqual, op::LogicalEqual],
    [op::FUnordNotEqual, op::INotEqual, op::INotEqual, op::LogicalNotEqual],
    [op::Nop, op::Nop, op::Nop, op::LogicalAnd],
    [op::Nop, op::Nop, op::Nop, op::LogicalOr],
];

/// By the classes of the source and of the result.
const CONVERT: [[u16; 3]; 3] = [
    [op::FConvert, op::ConvertFToS, op::ConvertFToU],
    [op::ConvertSToF, op::SConvert, op::SConvert],
    [op::ConvertUToF, op::UConvert, op::UConvert],
];

/// The subgroup instructions that come from extensions.
const SUBGROUP_EXTENSIONS: [u16; 3] =
    [op::GroupNonUniformQuadAllKHR, op::GroupNonUniformQuadAnyKHR, op::GroupNonUniformPartitionEXT];

/// The instructions that a driver may fuse, unless they are `precise`.
const CONTRACTIBLE: std::ops::RangeInclusive<u16> = op::FNegate..=op::Dot;

impl<'e, 'a> Emitter<'e, 'a> {
    /// Operands, with those that `literals` marks written in place.
    fn mixed(&mut self, body: &mut Body, inst: &Inst, literals: u64) -> Words {
        let mut words = Words::new();
        for (arg, index) in inst.args.iter().zip(0..) {
            match (literals.checked_shr(index).unwrap_or(0) & 1 == 1, body.code[*arg].op) {
                (true, Op::Constant(bits)) => {
                    words.extend(literal(body.code[*arg].ty.component().invariant("the operand is a number"), bits))
                }
                (true, Op::Text(text)) => words.extend(with_string(&[], self.module.texts[text as usize])),
                _ => words.push(self.value(body, *arg)),
            }
        }
        words
    }

    pub(crate) fn instruction(&mut self, body: &mut Body<'e, 'a>, value: Value) {
        let inst = &body.code[value];
        let scalar = inst.args.first().and_then(|first| body.code[*first].ty.component()).unwrap_or(Scalar::Uint);
        let (mut literals, mut ty) = (0, None);
        let (opcode, before, after): (u16, Words, Words) = match inst.op {
            Op::Access(root) => return self.access(body, value, root),
            Op::Load => return self.load(body, value, inst),
            Op::Store => return self.store(body, inst),
            Op::Track(scope, local) => return self.debug_value(body, inst, scope, local),
            Op::Declare(local, index) => {
                return self.debug_declare(inst.site.scope, local, body.locals[index as usize]);
            }
            Op::Annotate(index) => {
                let target = inst.args.first().map(|arg| (self.value(body, *arg), None));
                return self.apply_attributes(self.module.attributes[index as usize], body.id, target);
            }
            Op::Mode(_) | Op::Line => return,
            Op::DeferredError(_)
            | Op::Constant(_)
            | Op::Zero
            | Op::Text(_)
            | Op::SpecConstant(_)
            | Op::Parameter(_) => broken("no block holds a constant or an error"),
            Op::MatrixLength(matrix) => {
                (op::CooperativeMatrixLengthKHR, Words::from_slice(&[self.ty(matrix)]), Words::new())
            }
            Op::Stride | Op::Second => {
                let (opcode, operands) = if inst.op == Op::Stride {
                    (op::CopyObject, vec![self.stride(body.pointers[&inst.args[0]])])
                } else {
                    self.second(body, inst)
                };
                let (ty, id) = (self.ty(inst.ty), self.value(body, value));
                self.result(opcode, ty, id, &operands);
                return;
            }
            Op::Phi => {
                let mut operands = Words::new();
                for (arg, from) in inst.args.iter().zip(&body.code[inst.block].from) {
                    operands.extend([self.value(body, *arg), self.label(body, body.plan.head[from.0 as usize])]);
                }
                let (ty, id) = (self.ty(inst.ty), self.value(body, value));
                self.result(op::Phi, ty, id, &operands);
                return;
            }
            Op::Extract(index) => (op::CompositeExtract, Words::new(), Words::from_slice(&[index])),
            Op::Insert(index) => (op::CompositeInsert, Words::new(), Words::from_slice(&[index])),
            Op::Shuffle(picks) => (
                op::VectorShuffle,
                Words::new(),
                picks[..inst.ty.shape().count().into()].iter().map(|pick| Word::from(*pick)).collect(),
            ),
            Op::Glsl(number) => (
                op::ExtInst,
                Words::from_slice(&[
                    *self.glsl.get_or_insert_with(|| self.builder.import("GLSL.std.450")),
                    number as Word,
                ]),
                Words::new(),
            ),
            Op::Extended { set, number, literals: own } => {
                literals = own;
                (
                    op::ExtInst,
                    Words::from_slice(&[self.builder.import(self.module.texts[set as usize]), number]),
                    Words::new(),
                )
            }
            Op::Call(Callee::Function(index)) => {
                (op::FunctionCall, Words::from_slice(&[self.functions[index as usize]]), Words::new())
            }
            Op::Call(Callee::Choice(index)) => {
                (op::FunctionCall, Words::from_slice(&[self.choices[index as usize]]), Words::new())
            }
            other => {
                let opcode = match other {
                    Op::Unary(UnaryOp::Negate) => {
                        if scalar.is_float() {
                            op::FNegate
                        } else {
                            op::SNegate
                        }
                    }
                    Op::Unary(UnaryOp::Complement) => op::Not,
                    Op::Unary(UnaryOp::Not) => op::LogicalNot,
                    Op::Binary(operator) => {
                        BINARY[operator as usize][if scalar == Scalar::Bool { 3 } else { scalar.class() }]
                    }
                    Op::Convert => {
                        CONVERT[scalar.class()][inst.ty.component().invariant("the operand is a number").class()]
                    }
                    Op::Bitcast => op::Bitcast,
                    Op::Select => op::Select,
                    Op::Construct => op::CompositeConstruct,
                    Op::Combine => {
                        ty = Some(self.sampled_image_type(body.images[&inst.args[0]]));
                        op::SampledImage
                    }
                    Op::Image => {
                        ty = Some(body.images[&inst.args[0]]);
                        body.images.insert(value, body.images[&inst.args[0]]);
                        op::Image
                    }
                    Op::Texel => {
                        self.require_atomic_format(body.pointers[&inst.args[0]]);
                        let texel = self.ty(inst.ty);
                        ty = Some(self.pointer_type(storage_class::Image, texel));
                        op::ImageTexelPointer
                    }
                    Op::Spirv { opcode, literals: own } => {
                        literals = own;
                        // Their extensions build on subgroups, which the grammar does not say.
                        if inst.flags.contains(Flags::CONVERGENT)
                            && self.minor_version() < 3
                            && (SUBGROUP_EXTENSIONS.contains(&opcode)
                                || (op::GroupNonUniformElect..=op::GroupNonUniformQuadSwap).contains(&opcode))
                        {
                            self.builder.require_capability(varispv_binary::capability::GroupNonUniform, body.id);
                        }
                        opcode
                    }
                    Op::Copy => op::CopyObject,
                    _ => broken("each operation has an instruction"),
                };
                (opcode, Words::new(), Words::new())
            }
        };
        let mut operands = before;
        operands.extend(self.mixed(body, inst, literals));
        operands.extend(after);
        let always_has_result = Entry::opcode(opcode)
            .is_some_and(|entry| entry.operands().first().is_some_and(|first| first.kind.name() == "IdResultType"));
        if inst.ty == Ty::VOID && !always_has_result {
            return self.builder.push(opcode, &operands);
        }
        let (is_object, ty, id) = (ty.is_some(), ty.unwrap_or_else(|| self.ty(inst.ty)), self.value(body, value));
        if inst.flags.contains(Flags::PAIR) {
            return self.pair(body, value, opcode, &operands);
        }
        self.result(opcode, ty, id, &operands);
        if is_object {
            self.inherit_non_uniform(body, value, inst);
        }
        if inst.flags.contains(Flags::RELAXED) {
            self.decorate(id, decoration::RelaxedPrecision, &[]);
        }
        if inst.flags.contains(Flags::PRECISE)
            && scalar.is_float()
            && (CONTRACTIBLE.contains(&opcode) || inst.op == Op::Glsl(GlslStd450Op::Fma))
        {
            self.decorate(id, decoration::NoContraction, &[]);
        }
    }

    /// Writes an instruction that gives a struct of two, and takes out the value. A sparse access has its status first.
    fn pair(&mut self, body: &mut Body, value: Value, opcode: u16, operands: &[Word]) {
        let inst = &body.code[value];
        let members = match inst.op {
            Op::Glsl(GlslStd450Op::FrexpStruct) => [inst.ty, inst.ty.with(Scalar::Int)],
            Op::Glsl(_) => [inst.ty; 2],
            _ => [Ty::UINT, inst.ty],
        };
        let members = members.map(|member| self.ty(member));
        let (both, ty) = (self.builder.intern(op::TypeStruct, None, &members), self.ty(inst.ty));
        let pair = self.temporary(opcode, both, operands);
        body.pairs.insert(value, pair);
        self.result(
            op::CompositeExtract,
            ty,
            body.ids[value.0 as usize],
            &[pair, Word::from(!matches!(inst.op, Op::Glsl(_)))],
        );
    }

    fn second(&self, body: &Body, inst: &Inst) -> (u16, Vec<Word>) {
        (
            op::CompositeExtract,
            vec![body.pairs[&inst.args[0]], Word::from(matches!(body.code[inst.args[0]].op, Op::Glsl(_)))],
        )
    }
}
