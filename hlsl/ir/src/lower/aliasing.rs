//! The warning for a function that reaches an `out` or `inout` argument by a second name.
//!
//! Such a parameter is a copy, as the language says, while `dxc -spirv` passes a pointer. Only a second name can tell.

use smallvec::SmallVec;
use spirv::StorageClass;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};
use varispv_hlsl_sema::hir::FunctionId;

use super::Lowerer;
use super::call::Actual;
use super::reference::{Part, Ref, Referent};
use super::symbolic::{Step, Symbolic};

/// An argument that has been copied into a parameter.
pub(super) struct Loan {
    pub argument: Ref,
    pub parameter: Ref,
    /// What the parameter was given.
    pub given: Symbolic,
    pub declared: Origin,
}

/// For each step from a variable, the set of parts that it leads to, as bits modulo 64; `None` for a run-time index.
type Footprint = SmallVec<[Option<u64>; 4]>;

/// Whether two references share a part of one variable.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Overlap {
    Never,
    /// If indices are equal at run time.
    Possible,
    Certain,
}

fn is_one_variable(a: &Referent, b: &Referent) -> bool {
    match (a, b) {
        (Referent::Slot(a), Referent::Slot(b)) => a == b,
        (Referent::Memory(a), Referent::Memory(b)) => a.base == b.base,
        _ => false,
    }
}

impl Lowerer<'_, '_> {
    fn footprint(&self, reference: &Ref, steps: &mut Footprint) {
        let known = |index: u64| 1 << (index % 64);
        match &reference.to {
            Referent::Memory(place) => steps.extend(place.path.iter().map(|step| match *step {
                Step::Member(member) => Some(known(member.into())),
                Step::Index(index) => self.out.code.scalar(index).map(known),
            })),
            Referent::Part(whole, part) => {
                self.footprint(whole, steps);
                steps.push(match *part {
                    Part::Known(index) => Some(known(index.into())),
                    Part::Index(_) => None,
                    Part::Swizzle(picks) => {
                        let picks = &picks[..reference.ty.shape().count().into()];
                        Some(picks.iter().fold(0, |all, pick| all | known((*pick).into())))
                    }
                    Part::Bits(bits) => Some(known(bits.first.into())),
                });
            }
            _ => {}
        }
    }

    fn overlap(&self, a: &Ref, b: &Ref) -> Overlap {
        if !is_one_variable(a.root(), b.root()) {
            return Overlap::Never;
        }
        let (mut first, mut second) = (Footprint::new(), Footprint::new());
        self.footprint(a, &mut first);
        self.footprint(b, &mut second);
        let mut overlap = Overlap::Certain;
        for steps in first.into_iter().zip(second) {
            match steps {
                (Some(a), Some(b)) if a & b == 0 => return Overlap::Never,
                (Some(_), Some(_)) => {}
                _ => overlap = Overlap::Possible,
            }
        }
        overlap
    }

    fn is_changed(&self, loan: &Loan) -> bool {
        !matches!(loan.parameter.to, Referent::Slot(slot) if self.body.env.get(slot).is(&loan.given))
    }

    /// Warns if an access to `reference` would see or change a parameter, had that been passed as a pointer.
    pub(super) fn check_second_name(&mut self, reference: &Ref, is_write: bool) {
        let (lent, root) = (&self.body.lent, reference.root());
        // Most accesses are of variables that have nothing to do with a loan.
        if !lent.iter().any(|loan| [&loan.argument, &loan.parameter].iter().any(|it| is_one_variable(it.root(), root)))
        {
            return;
        }
        let own = lent.iter().position(|loan| self.overlap(&loan.parameter, reference) != Overlap::Never);
        for (index, loan) in lent.iter().enumerate() {
            let message = match self.overlap(&loan.argument, reference) {
                Overlap::Certain if is_write || self.is_changed(loan) => {
                    "this variable is also an `out` or `inout` argument of a call that has not returned"
                }
                Overlap::Possible if !self.body.is_copying_back && (is_write || self.is_changed(loan)) => {
                    "this element may also be an `out` or `inout` argument of a call that has not returned"
                }
                // Two elements of one array, as in `f(a[i], a[j])`. Those that are lent first are copied back last, so
                // a swap gives the same either way.
                _ if let Some(own) = own
                    && (index < own || (index > own && !is_write))
                    && !self.body.is_copying_back
                    && self.is_changed(loan)
                    && self.overlap(&loan.argument, &lent[own].argument) == Overlap::Possible =>
                {
                    "this parameter and another, which has changed, may be given the same element"
                }
                _ => continue,
            };
            return self.warn_of_copy(message, loan.declared);
        }
    }

    /// The same for a call that is not inlined, so that what it does with its arguments is not seen.
    pub(super) fn check_outlined_names(&mut self, callee: FunctionId, this: Option<&Ref>, actuals: &[Actual]) {
        let parameters = self.program.function(callee).parameters();
        let is_shared_static = |reference: &Ref| match reference.root() {
            Referent::Memory(place) => self.variable_of(place).is_some_and(|each| each.is(StorageClass::Private)),
            _ => false,
        };
        let mut others: Vec<&Ref> = this.into_iter().collect();
        let mut copies = Vec::new();
        for (actual, parameter) in actuals.iter().zip(parameters) {
            match actual {
                Actual::Copy(_, Some(argument)) => copies.push((argument, parameter.decor.origin)),
                Actual::Alias(argument) => others.push(argument),
                Actual::Copy(_, None) => {}
            }
        }
        let mut named_twice = None;
        for &(argument, declared) in &copies {
            if others.iter().any(|other| self.overlap(argument, other) != Overlap::Never) {
                named_twice = Some(declared);
            }
            others.push(argument);
        }
        let mut lent = copies.into_iter().chain(self.body.lent.iter().map(|loan| (&loan.argument, loan.declared)));
        let shared = lent.find(|(argument, _)| is_shared_static(argument)).map(|(_, declared)| declared);
        drop(lent);
        if let Some(declared) = named_twice.or(shared) {
            self.warn_of_copy("this call may reach an `out` or `inout` argument by a second name", declared);
        }
    }

    fn warn_of_copy(&mut self, message: &str, parameter: Origin) {
        let warning = Diagnostic::warning(codes::DIFFERS_FROM_DXC, self.here(), message)
            .related(parameter, "this is a copy of its argument")
            .note("`dxc -spirv` passes a pointer instead, so that each name sees the other's writes");
        self.errors.push(warning);
    }
}
