//! Removes phis that have one value only, which loops leave behind.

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
        let exits = code.blocks.iter_mut().flat_map(|block| block.exit.args());
        code.insts
            .iter_mut()
            .flat_map(|inst| &mut inst.args)
            .chain(exits)
            .for_each(|arg| *arg = resolve(&same_as, *arg));
    }
}
