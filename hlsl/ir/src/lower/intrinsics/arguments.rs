//! The arguments of a call of an intrinsic.

use smallvec::SmallVec;
use varispv_hlsl_sema::hir::Argument;
use varispv_hlsl_sema::intrinsics::Passing;
use varispv_hlsl_sema::types::Ty;

use crate::code::{Args, Value};
use crate::internal::Invariant;
use crate::lower::Lowerer;
use crate::lower::reference::Ref;
use crate::lower::symbolic::Place;

/// The parameters whose positions differ among the rows that share a lowering. In a row's signature, each is its name
/// in lower case.
#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub(super) enum Param {
    Address, Alignment, Bias, Clamp, Compare, Ddx, Ddy, Index, Level, Location, Offset, Offset2,
    Offset3, Offset4, Original, Ray, Sample, Sampler, Scene, Size, Status, This, Value,
}

#[rustfmt::skip]
const NAMES: [&str; Param::Value as usize + 1] = [
    "address", "alignment", "bias", "clamp", "compare", "ddx", "ddy", "index", "level", "location", "offset", "offset2",
    "offset3", "offset4", "original", "ray", "sample", "sampler", "scene", "size", "status", "this", "value",
];

impl Param {
    pub fn is(self, argument: &Argument) -> bool {
        argument.name == NAMES[self as usize]
    }
}

/// A call with its arguments evaluated. One that is only read is a temporary.
pub(super) struct Call<'a> {
    pub arguments: &'a [Argument<'a>],
    pub references: SmallVec<[Ref; 4]>,
    /// The result's type in the IR.
    pub ty: Ty,
    /// The result's type in the source.
    pub declared: Ty,
}

impl Call<'_> {
    pub fn position(&self, parameter: Param) -> Option<usize> {
        self.arguments.iter().position(|argument| parameter.is(argument))
    }

    /// The arguments that are only read, all of them numbers.
    pub fn inputs(&self, cx: &mut Lowerer) -> Args {
        let read = self.arguments.iter().zip(&self.references).filter(|(argument, _)| argument.passing == Passing::In);
        read.map(|(_, reference)| cx.read_value(reference)).collect()
    }

    pub fn input(&self, cx: &mut Lowerer, parameter: Param) -> Option<Value> {
        self.position(parameter).map(|position| cx.read_value(&self.references[position]))
    }

    /// The resource that an argument stands for, or a deferred error.
    pub fn resource(&self, cx: &mut Lowerer, position: usize) -> Result<Place, Value> {
        let symbolic = cx.read(&self.references[position]);
        cx.resource(&symbolic, self.ty)
    }

    /// Writes an `out` argument, if it is given.
    pub fn output(&self, cx: &mut Lowerer, position: Option<usize>, value: Value) {
        let Some(position) = position.filter(|position| *position < self.arguments.len()) else { return };
        let (ty, reference) = (self.arguments[position].ty, &self.references[position]);
        let value = cx.out.convert(value, ty.component().invariant("an intrinsic's `out` parameter is a number"));
        let converted = cx.convert(&value.into(), ty, reference.ty);
        cx.write(reference, converted);
    }
}
