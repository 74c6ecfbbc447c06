//! The warning for a function that reaches an `out` or `inout` argument by a second name.
//!
//! Such a parameter is a copy, as the language says, while `dxc -spirv` passes a pointer. Only a second name can tell.

use smallvec::SmallVec;
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};

use super::Lowerer;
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

impl Lowerer<'_, '_> {
    /// For each step from a reference's variable, the set of parts that it may lead to, as bits modulo 64.
    fn footprint(&self, reference: &Ref, steps: &mut SmallVec<[u64; 4]>) {
        let known = |index: u64| 1 << (index % 64);
        match &reference.to {
            Referent::Memory(place) => steps.extend(place.path.iter().map(|step| match *step {
                Step::Member(member) => known(member.into()),
                // Indices that differ at run time are the usual case, as in `swap(a[i], a[j])`.
                Step::Index(index) => self.out.code.scalar(index).map_or(0, known),
            })),
            Referent::Part(whole, part) => {
                self.footprint(whole, steps);
                steps.push(match *part {
                    Part::Known(index) => known(index.into()),
                    Part::Index(_) => 0,
                    Part::Swizzle(picks) => picks[..reference.ty.shape().count().into()]
                        .iter()
                        .fold(0, |all, pick| all | known((*pick).into())),
                    Part::Bits(first, _) => known(first.into()),
                });
            }
            _ => {}
        }
    }

    /// Whether two references are known to share a part of one variable.
    fn overlap(&self, a: &Ref, b: &Ref) -> bool {
        let is_one_variable = match (a.root(), b.root()) {
            (Referent::Slot(a), Referent::Slot(b)) => a == b,
            (Referent::Memory(a), Referent::Memory(b)) => a.base == b.base,
            _ => false,
        };
        is_one_variable && {
            let (mut first, mut second) = (SmallVec::new(), SmallVec::new());
            self.footprint(a, &mut first);
            self.footprint(b, &mut second);
            first.iter().zip(&second).all(|(a, b)| a & b != 0)
        }
    }

    /// Warns if an access to `reference` would see or change a parameter, had that been passed as a pointer.
    pub(super) fn check_second_name(&mut self, reference: &Ref, is_write: bool) {
        let is_unchanged =
            |loan: &Loan| matches!(loan.parameter.to, Referent::Slot(slot) if self.body.env.get(slot).is(&loan.given));
        let shows = |loan: &&Loan| self.overlap(&loan.argument, reference) && (is_write || !is_unchanged(loan));
        if let Some(declared) = self.body.lent.iter().find(shows).map(|loan| loan.declared) {
            let message = "this variable is also an `out` or `inout` argument of a call that has not returned";
            let warning = Diagnostic::warning(codes::DIFFERS_FROM_DXC, self.here(), message)
                .related(declared, "this is a copy of it");
            self.errors
                .push(warning.note("`dxc -spirv` passes a pointer instead, so that each name sees the other's writes"));
        }
    }
}
