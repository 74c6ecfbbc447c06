//! A function's instructions and blocks.

use smallvec::SmallVec;
use spirv::GlslStd450Op;
use varispv_diagnostics::Origin;
use varispv_hlsl_sema::hir::{GlobalId, LocalId};
use varispv_hlsl_sema::types::{Scalar, Shape, Ty};
use varispv_hlsl_syntax::ast::{BinaryOp, UnaryOp};

use crate::module::{Callee, Constant, ScopeId, VariableId};

/// Names an [`Inst`] and its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value(pub u32);

/// Names a [`Block`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BlockId(pub u32);

/// An instruction's operands.
pub type Args = SmallVec<[Value; 4]>;

/// One numeric type for all that SPIR-V does not tell apart: `half`, `float1` and `min16float` are `float`.
pub fn canonical(ty: Ty) -> Ty {
    use Scalar::*;
    let Some((scalar, shape)) = ty.numeric() else { return ty };
    let scalar = match scalar {
        LiteralInt | Min12Int | Min16Int => Int,
        Min16Uint | PackedInt8 | PackedUint8 => Uint,
        LiteralFloat | Min10Float | Min16Float | Half => Float,
        other => other.stored(),
    };
    Ty::new(scalar, if shape.is_grid() { shape } else { Shape::of(shape.count()) })
}

/// Where a pointer starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Root {
    /// One of the module's variables.
    Variable(VariableId),
    /// One of the function's.
    Local(u32),
    /// A parameter that is a pointer.
    Parameter(u32),
    /// The first operand, a device address.
    Address,
}

/// What an instruction does. Where a variant has `literals`, that is a bit for each operand that is written in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// A scalar, in the form of [`arithmetic`](varispv_hlsl_sema::arithmetic).
    Constant(u64),
    /// A value of any other type with every bit clear.
    Zero,
    /// One of the module's [`texts`](crate::module::Module::texts).
    Text(u32),
    /// A specialization constant.
    SpecConstant(GlobalId),
    /// A parameter that is a value.
    Parameter(u32),
    /// One operand for each of its block's predecessors.
    Phi,
    /// Its operand, to carry flags.
    Copy,
    /// An operator on a scalar or a vector.
    Unary(UnaryOp),
    /// An operator on two scalars or vectors of one type.
    Binary(BinaryOp),
    /// A conversion between numbers, neither of them a `bool`.
    Convert,
    /// The same bits in another type.
    Bitcast,
    /// A choice, by component, between the second and third operands.
    Select,
    /// A composite from its parts.
    Construct,
    /// A part of a composite.
    Extract(u32),
    /// The second operand with the first as one component.
    Insert(u32),
    /// Components of two vectors.
    Shuffle([u8; 4]),
    /// An instruction of GLSL.std.450.
    Glsl(GlslStd450Op),
    /// A pointer; the instruction's type is what it points at.
    Access(Root),
    /// What a pointer points at.
    Load,
    /// Stores the second operand through the first.
    Store,
    /// An image with a sampler.
    Combine,
    /// The image of a combined texture.
    Image,
    /// The address of a texel, for an atomic instruction.
    Texel,
    /// The stride of the elements of the structured buffer that its operand points at.
    Stride,
    /// The components of a cooperative matrix type that one invocation holds.
    MatrixLength(Ty),
    /// The second result of an instruction that is a [`Flags::PAIR`].
    Second,
    /// Any other core instruction.
    #[allow(missing_docs)]
    Spirv { opcode: u16, literals: u64 },
    /// An instruction of the set that one of the module's texts names.
    #[allow(missing_docs)]
    Extended { set: u32, number: u32, literals: u64 },
    /// A call.
    Call(Callee),
    /// Applies one of the module's [`attributes`](crate::module::Module::attributes) to the function and any operand.
    Annotate(u32),
    /// Adds an execution mode to the entry points that reach it; the flag says whether its operands are ids.
    Mode(bool),
    /// Tells a debugger that a variable of a scope, or the part that further operands select, now has the first's value.
    Track(ScopeId, LocalId),
    /// Tells a debugger that a variable of this scope, or with `None` its `this`, is in one of the function's locals.
    Declare(Option<LocalId>, u32),
    /// A place for a debugger to stop at.
    Line,
    /// Stands for something that cannot be compiled, and is an error if it is used.
    DeferredError(u32),
}

bitflags::bitflags! {
    /// The properties of an [`Inst`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        /// It is known before the shader runs, and stands in no block.
        const CONSTANT = 1;
        /// It depends on memory that can change.
        const READS = 1 << 1;
        /// It has an effect, so it stays even if its result is unused.
        const WRITES = 1 << 2;
        /// Its result depends on which invocations run it together.
        const CONVERGENT = 1 << 3;
        /// It must not run where the source does not run it.
        const GUARDED = 1 << 4;
        /// It may be computed with 16 bits.
        const RELAXED = 1 << 5;
        /// It must not be fused or reordered.
        const PRECISE = 1 << 6;
        /// It derives from `NonUniformResourceIndex`.
        const NON_UNIFORM = 1 << 7;
        /// It gives a struct of two, the second of which [`Op::Second`] reads.
        const PAIR = 1 << 8;
        /// It takes a derivative.
        const DERIVATIVE = 1 << 9;
        /// It is for a debugger, and stays with all that it depends on, unless some of that cannot be compiled.
        const SHOWN = 1 << 10;
        /// It reads what other invocations may change at any time, so a loop that waits on it stays.
        const VOLATILE = 1 << 11;
    }
}

/// An instruction.
#[derive(Clone, Debug)]
pub struct Inst {
    /// What it does.
    pub op: Op,
    /// Its result's type, which is [`canonical`].
    pub ty: Ty,
    /// Its operands.
    pub args: Args,
    /// Its properties.
    pub flags: Flags,
    /// Where it comes from.
    pub site: Site,
    /// The block that it was written in.
    pub block: BlockId,
}

/// Where an instruction comes from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Site {
    /// Its text.
    pub origin: Origin,
    /// The call of the function that the text is in.
    pub scope: ScopeId,
    /// The intrinsic that it is a part of, for the gate's errors.
    pub construct: &'static str,
}

/// How a block ends.
#[derive(Clone, Debug, Default)]
pub enum Exit {
    /// It is never left.
    #[default]
    Unreachable,
    /// Goes on at a block.
    Jump(BlockId),
    /// Goes on at the first block if a value holds, else at the second.
    Branch(Value, [BlockId; 2]),
    /// The selector, the default, and the cases.
    Switch(Value, BlockId, Vec<(u64, BlockId)>),
    /// Returns.
    Return(Option<Value>),
    /// Ends the invocation with this instruction.
    Stop(spirv::Op, Args),
}

impl Exit {
    /// The values that it uses.
    pub fn args(&self) -> &[Value] {
        match self {
            Exit::Branch(value, _) | Exit::Switch(value, ..) | Exit::Return(Some(value)) => std::slice::from_ref(value),
            Exit::Stop(_, args) => args,
            _ => &[],
        }
    }

    /// The same, to change.
    pub fn args_mut(&mut self) -> &mut [Value] {
        match self {
            Exit::Branch(value, _) | Exit::Switch(value, ..) | Exit::Return(Some(value)) => std::slice::from_mut(value),
            Exit::Stop(_, args) => args,
            _ => &mut [],
        }
    }

    /// The blocks that it leads to.
    pub fn targets(&self) -> SmallVec<[BlockId; 2]> {
        match self {
            Exit::Jump(target) => SmallVec::from_slice(&[*target]),
            Exit::Branch(_, targets) => SmallVec::from_slice(targets),
            Exit::Switch(_, default, cases) => cases.iter().map(|case| case.1).chain([*default]).collect(),
            _ => SmallVec::new(),
        }
    }
}

/// What the header of a selection or a loop knows of it.
#[derive(Clone, Copy, Debug)]
pub struct Construct {
    /// The block after it.
    pub merge: BlockId,
    /// A loop's continue target.
    pub continuing: Option<BlockId>,
    /// The selection or loop control.
    pub control: u32,
}

/// A basic block.
#[derive(Clone, Debug, Default)]
pub struct Block {
    /// Its instructions, with the phis first.
    pub code: Vec<Value>,
    /// How it ends.
    pub exit: Exit,
    /// Where its exit comes from.
    pub site: Site,
    /// Its predecessors, if it is a join.
    pub from: Vec<BlockId>,
    /// The construct that it is the header of.
    pub construct: Option<Construct>,
    /// The header of the innermost construct around it.
    pub parent: Option<BlockId>,
}

/// The body of a function.
#[derive(Clone, Debug, Default)]
pub struct Code {
    /// All instructions, unused ones too.
    pub insts: Vec<Inst>,
    /// All blocks, unused ones too.
    pub blocks: Vec<Block>,
    /// The blocks that count, each after those that dominate it.
    pub order: Vec<BlockId>,
}

impl Code {
    /// The instructions that count, in order.
    pub fn live(&self) -> impl Iterator<Item = &Inst> {
        self.order.iter().flat_map(|block| &self[*block].code).map(|value| &self[*value])
    }

    /// The bits of a constant scalar.
    pub fn scalar(&self, value: Value) -> Option<u64> {
        if let Op::Constant(bits) = self[value].op { Some(bits) } else { None }
    }

    /// A value that is known before the shader runs, apart from this function.
    pub fn export(&self, value: Value) -> Option<Constant> {
        let inst = &self[value];
        Some(match inst.op {
            Op::Constant(bits) => Constant::Scalar(inst.ty, bits),
            Op::Zero => Constant::Zero(inst.ty),
            Op::SpecConstant(id) => Constant::Spec(id),
            Op::Construct if inst.flags.contains(Flags::CONSTANT) => {
                Constant::Composite(inst.ty, inst.args.iter().map(|arg| self.export(*arg)).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }
}

macro_rules! index {
    ($id:ty, $item:ty, $field:ident) => {
        impl std::ops::Index<$id> for Code {
            type Output = $item;
            fn index(&self, id: $id) -> &$item {
                &self.$field[id.0 as usize]
            }
        }

        impl std::ops::IndexMut<$id> for Code {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$field[id.0 as usize]
            }
        }
    };
}

index!(Value, Inst, insts);
index!(BlockId, Block, blocks);
