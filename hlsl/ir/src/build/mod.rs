//! Writes instructions, folding what is known and sharing what is repeated.

mod composite;
mod fold;

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use varispv_hlsl_sema::arithmetic;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty};

use crate::code::{Args, Block, BlockId, Code, Exit, Flags, Inst, Op, Site, Value, canonical};
use crate::internal::Invariant;

/// A stretch of blocks whose values dominate all that is written while it is open.
type Region = u32;

/// An instruction that may be shared. It is small because the table is large; the rest of the key is in the code.
struct Known {
    hash: u32,
    value: Value,
    flags: Flags,
    epoch: u32,
}

#[derive(Default)]
pub(crate) struct Writer {
    pub code: Code,
    /// The block being written.
    pub block: BlockId,
    pub site: Site,
    /// `RELAXED` or `PRECISE`, for the arithmetic being written.
    pub precision: Flags,
    /// The headers of the open constructs.
    pub headers: Vec<BlockId>,
    /// Whether `OpSelect` takes one condition for a whole vector.
    pub selects_whole: bool,
    /// Counts what may have changed memory; reads are shared only within one epoch.
    epoch: u32,
    known: HashTable<Known>,
    /// A short cut to the commonest of those.
    constants: FxHashMap<(Ty, u64), Value>,
    region_of: Vec<Region>,
    is_open: Vec<bool>,
    open: Vec<Region>,
    /// How many of the instructions have been rolled back.
    discarded: usize,
}

/// The place to go on writing at, if what follows is discarded.
pub(crate) struct Checkpoint {
    block: BlockId,
    blocks: usize,
    headers: usize,
    region: usize,
    kept: usize,
}

impl Writer {
    pub fn new(selects_whole: bool) -> Self {
        let mut writer = Writer { selects_whole, ..Writer::default() };
        writer.open_region();
        let first = writer.new_block();
        writer.start(first);
        writer
    }

    pub fn new_block(&mut self) -> BlockId {
        self.code.blocks.push(Block::default());
        self.region_of.push(0);
        BlockId(self.code.blocks.len() as u32 - 1)
    }

    /// Goes on writing in a new block.
    pub fn start(&mut self, block: BlockId) {
        self.code.order.push(block);
        self.code[block].parent = self.headers.last().copied();
        self.region_of[block.0 as usize] = *self.open.last().invariant("the outermost region stays open");
        self.block = block;
    }

    /// Goes on writing where nothing leads, and nothing is kept.
    pub fn start_nowhere(&mut self) {
        self.block = self.new_block();
        self.is_open.push(false);
        self.region_of[self.block.0 as usize] = self.is_open.len() as Region - 1;
    }

    pub fn end(&mut self, exit: Exit) {
        let block = &mut self.code[self.block];
        (block.exit, block.site) = (exit, self.site);
    }

    /// Opens a region, and gives the mark that closes it.
    pub fn open_region(&mut self) -> usize {
        self.open.push(self.is_open.len() as Region);
        self.is_open.push(true);
        self.open.len() - 1
    }

    pub fn close_regions(&mut self, mark: usize) {
        for region in self.open.drain(mark..) {
            self.is_open[region as usize] = false;
        }
    }

    /// How many instructions have been written and not rolled back.
    pub fn kept(&self) -> usize {
        self.code.insts.len() - self.discarded
    }

    /// Goes on in a block and a region of its own, which can be discarded.
    pub fn checkpoint(&mut self) -> Checkpoint {
        let checkpoint = Checkpoint {
            block: self.block,
            blocks: self.code.order.len(),
            headers: self.headers.len(),
            region: self.open_region(),
            kept: self.kept(),
        };
        let first = self.new_block();
        self.end(Exit::Jump(first));
        self.start(first);
        checkpoint
    }

    /// Discards the blocks since a checkpoint. Their instructions keep their numbers, as constants may be among them.
    pub fn roll_back(&mut self, to: Checkpoint) {
        self.close_regions(to.region);
        self.code.order.truncate(to.blocks);
        self.headers.truncate(to.headers);
        self.discarded = self.code.insts.len() - to.kept;
        self.block = to.block;
    }

    /// Notes that memory may have changed.
    pub fn clobber(&mut self) {
        self.epoch += 1;
    }

    pub fn ty(&self, value: Value) -> Ty {
        self.code[value].ty
    }

    pub fn component(&self, value: Value) -> Scalar {
        self.ty(value).component().invariant("the operand is a number")
    }

    pub fn is_constant(&self, value: Value) -> bool {
        self.code[value].flags.contains(Flags::CONSTANT)
    }

    /// Whether a value can be used in the block being written, which is the newest.
    pub fn is_at_hand(&self, value: Value) -> bool {
        self.code.order.last() == Some(&self.block)
            && self.is_open[self.region_of[self.code[value].block.0 as usize] as usize]
    }

    /// Writes an instruction as it is, unless an equal one is at hand.
    pub fn emit(&mut self, op: Op, ty: Ty, args: &[Value], mut flags: Flags) -> Value {
        let ty = canonical(ty);
        if flags.intersects(Flags::WRITES | Flags::CONVERGENT) || op == Op::Phi {
            self.epoch += u32::from(flags.contains(Flags::WRITES));
            return self.push(op, ty, args, flags);
        }
        if !flags.contains(Flags::CONSTANT) && ty.component().is_some_and(|scalar| scalar != Scalar::Bool) {
            flags |= self.precision;
        }
        let epoch = match op {
            // SPIR-V keeps a sampled image to its block.
            Op::Combine => self.block.0,
            _ if flags.contains(Flags::READS) => self.epoch,
            _ => 0,
        };
        let next = Value(self.code.insts.len() as u32);
        let (hash, code) = (FxBuildHasher.hash_one((op, ty, epoch, args)) as u32, &self.code);
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_equal = |known: &Known| {
            let inst = &code[known.value];
            (known.hash, known.flags, known.epoch) == (hash, flags, epoch)
                && (inst.op, inst.ty, &inst.args[..]) == (op, ty, args)
        };
        let entry = self.known.entry(spread(hash), is_equal, |known| spread(known.hash));
        let known = &mut entry.or_insert(Known { hash, value: next, flags, epoch }).into_mut().value;
        let is_at_hand = |inst: &Inst| {
            flags.contains(Flags::CONSTANT) || self.is_open[self.region_of[inst.block.0 as usize] as usize]
        };
        if self.code.insts.get(known.0 as usize).is_some_and(is_at_hand) {
            return *known;
        }
        *known = next;
        self.push(op, ty, args, flags)
    }

    fn push(&mut self, op: Op, ty: Ty, args: &[Value], mut flags: Flags) -> Value {
        let value = Value(self.code.insts.len() as u32);
        if !flags.contains(Flags::CONSTANT) {
            flags |= args.iter().fold(Flags::empty(), |all, arg| all | self.code[*arg].flags) & Flags::NON_UNIFORM;
            self.code[self.block].code.push(value);
        }
        self.code.insts.push(Inst { op, ty, args: Args::from_slice(args), flags, site: self.site, block: self.block });
        value
    }

    pub fn pure(&mut self, op: Op, ty: Ty, args: &[Value]) -> Value {
        self.emit(op, ty, args, Flags::empty())
    }

    /// A core instruction whose operands are all ids.
    pub fn spirv(&mut self, opcode: spirv::Op, ty: Ty, args: &[Value], flags: Flags) -> Value {
        self.emit(Op::Spirv { opcode: opcode as u16, literals: 0 }, ty, args, flags)
    }

    /// A number with the same bits in every component.
    pub fn constant(&mut self, ty: Ty, bits: u64) -> Value {
        if let Some(known) = self.constants.get(&(ty, bits)) {
            return *known;
        }
        let scalar = self.emit(Op::Constant(bits), ty.component().map_or(ty, Ty::scalar), &[], Flags::CONSTANT);
        let value = self.splat(scalar, canonical(ty).shape());
        self.constants.insert((ty, bits), value);
        value
    }

    /// `value` in every component of any numeric type.
    pub fn number(&mut self, ty: Ty, value: f64) -> Value {
        let scalar = canonical(ty).component().invariant("the operand is a number");
        self.constant(ty, arithmetic::convert(Scalar::Double, scalar, value.to_bits()))
    }

    pub fn uint(&mut self, value: u32) -> Value {
        self.constant(Ty::UINT, value.into())
    }

    pub fn zero(&mut self, ty: Ty) -> Value {
        if ty.numeric().is_some() { self.constant(ty, 0) } else { self.emit(Op::Zero, ty, &[], Flags::CONSTANT) }
    }

    /// The bits of each component of a constant scalar or vector.
    pub fn bits(&self, value: Value) -> Option<SmallVec<[u64; 4]>> {
        let inst = &self.code[value];
        match inst.op {
            Op::Constant(bits) => Some(SmallVec::from_slice(&[bits])),
            Op::Construct if self.is_constant(value) && matches!(inst.ty.shape(), Shape::Vector(_)) => {
                inst.args.iter().map(|arg| self.code.scalar(*arg)).collect()
            }
            _ => None,
        }
    }
}
