//! The limits on the work of lowering.

use varispv_diagnostics::codes;

use super::Lowerer;
use crate::limits;

/// Counts steps: one for each expression evaluated, and one for each instruction written.
pub(super) struct Budget {
    /// The steps taken, without the instructions of the function being written.
    steps: usize,
    /// The steps whose code was rolled back.
    refunded: usize,
    limit: usize,
    nesting: usize,
    is_exhausted: bool,
}

impl Budget {
    pub fn for_source_of(bytes: usize) -> Budget {
        let limit = limits::STEPS + limits::STEPS_PER_BYTE * bytes;
        Budget { steps: 0, refunded: 0, limit, nesting: 0, is_exhausted: false }
    }

    /// A count that only grows, for telling which of two events came first.
    pub fn now(&self) -> usize {
        self.steps
    }

    /// Counts the instructions of a function that is finished.
    pub fn charge(&mut self, instructions: usize) {
        self.steps += instructions;
    }

    pub fn refund(&mut self, steps: usize) {
        self.refunded += steps;
    }
}

impl Lowerer<'_, '_> {
    pub(super) fn is_exhausted(&self) -> bool {
        self.budget.is_exhausted
    }

    /// The steps that the code which is kept has taken.
    pub(super) fn size(&self) -> usize {
        self.budget.steps + self.out.code.insts.len() - self.budget.refunded
    }

    /// The same, with the steps whose code was rolled back.
    pub(super) fn work(&self) -> usize {
        self.size() + self.budget.refunded
    }

    /// Counts work, and says whether lowering may go on.
    pub(super) fn spend(&mut self, steps: usize) -> bool {
        self.budget.steps += steps;
        let limit = self.budget.limit;
        if !self.is_exhausted() && (self.size() > limit || self.budget.refunded > limits::DISCARDED_FACTOR * limit) {
            self.exceed_limit(format!(
                "the shader is too large once it is inlined and unrolled; the limit is {limit} steps"
            ));
        }
        !self.is_exhausted()
    }

    /// Ends the lowering with this as its only error.
    pub(super) fn exceed_limit(&mut self, message: String) {
        if !self.is_exhausted() {
            let error = self.diagnostic(codes::tool::LIMIT, message);
            self.errors.replace_all(error);
        }
        self.budget.is_exhausted = true;
        self.control.abandon();
    }

    /// Enters a statement or an expression. If that is allowed, the caller must [`ascend`](Self::ascend) afterwards.
    pub(super) fn descend(&mut self) -> bool {
        if self.budget.nesting >= limits::NESTING {
            let message = format!("calls, statements and expressions are nested more than {} deep", limits::NESTING);
            self.exceed_limit(message);
        }
        let may_go_on = self.spend(1);
        if may_go_on {
            self.budget.nesting += 1;
        }
        may_go_on
    }

    pub(super) fn ascend(&mut self) {
        self.budget.nesting -= 1;
    }
}
