//! Replaces the uses of a phi that has only one value by that value. The phi is then dead code.

use crate::code::{Code, Op, Value};

fn resolve(same_as: &[Value], mut value: Value) -> Value {
    while same_as[value.0 as usize] != value {
        value = same_as[value.0 as usize];
    }
    value
}

pub(super) fn remove_trivial(code: &mut Code) {
    let phis =
        code.order.iter().flat_map(|block| code[*block].code.iter().take_while(|value| code[**value].op == Op::Phi));
    let mut phis: Vec<Value> = phis.copied().collect();
    let mut same_as: Vec<Value> = (0..code.insts.len() as u32).map(Value).collect();
    let count = phis.len();
    // Each round frees the phis of one more level of loops.
    for _ in 0..4 {
        phis.retain(|phi| {
            let mut others = code[*phi].args.iter().map(|arg| resolve(&same_as, *arg)).filter(|arg| arg != phi);
            let only = others.next().filter(|first| others.all(|other| other == *first));
            same_as[phi.0 as usize] = only.unwrap_or(*phi);
            only.is_none()
        });
    }
    if phis.len() < count {
        let exits = code.blocks.iter_mut().flat_map(|block| block.exit.args_mut());
        for arg in code.insts.iter_mut().flat_map(|inst| &mut inst.args).chain(exits) {
            *arg = resolve(&same_as, *arg);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{check, check_unchanged};

    #[test]
    fn a_phi_of_one_value_and_itself_is_that_value() {
        let before = "
            b0:
                jump b1
            b1: from b0 b3
                %1: uint = Phi uint(p0), %1
                %2: uint = Phi uint(0), %3
                jump b2; merge b4 continue b3
            b2: in b1
                branch bool(p1), b3, b4
            b3: in b1 from b2
                %3: uint = Binary(Add) %2, %1
                jump b1
            b4: from b2
                return %1";
        let after = "
            b0:
                jump b1
            b1: from b0 b3
                %1: uint = Phi uint(p0), uint(p0)
                %2: uint = Phi uint(0), %3
                jump b2; merge b4 continue b3
            b2: in b1
                branch bool(p1), b3, b4
            b3: in b1 from b2
                %3: uint = Binary(Add) %2, uint(p0)
                jump b1
            b4: from b2
                return uint(p0)";
        check(remove_trivial, before, after);
    }

    #[test]
    fn a_phi_of_two_values_stays() {
        let code = "
            b0:
                jump b1
            b1: from b0 b3
                %1: uint = Phi uint(p0), %2
                %2: uint = Phi uint(0), %3
                jump b2; merge b4 continue b3
            b2: in b1
                branch bool(p1), b3, b4
            b3: in b1 from b2
                %3: uint = Binary(Add) %2, %2
                jump b1
            b4: from b2
                return %1";
        check_unchanged(remove_trivial, code);
    }
}
