//! Writes the function through which a slot is called. Only calls can be conditional, so it holds one for each arm.

use varispv_binary::{Module, Word, op, push_string};
use varispv_builder::Builder;

use crate::extension::DISPATCHER_SUFFIX;

/// A function's type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Signature {
    /// The id of its `OpTypeFunction`.
    pub id: Word,
    pub result: Word,
    pub is_void: bool,
    pub parameters: Vec<Word>,
}

impl Signature {
    /// That of a function in a module.
    pub(crate) fn of(module: &Module<'_>, function: Word) -> Option<Signature> {
        let id = module.definition(function).filter(|each| each.opcode == op::Function)?.operand(3);
        let of = module.definition(id).filter(|each| each.opcode == op::TypeFunction)?;
        let is_void = module.definition(of.operand(1))?.opcode == op::TypeVoid;
        Some(Signature { id, result: of.operand(1), is_void, parameters: of.operands_from(2).to_vec() })
    }
}

/// The ids within a dispatcher.
pub(crate) struct Dispatcher {
    pub parameters: Vec<Word>,
    /// One for each arm. The caller gives each its condition, which the choice of the result then shares.
    pub calls: Vec<Word>,
}

pub(crate) fn push_name(builder: &mut Builder<'_>, id: Word, name: &str) {
    let mut operands = vec![id];
    push_string(&mut operands, name);
    builder.push(op::Name, &operands);
}

/// Writes the function `id`. Where an arm takes another type of pointer than `signature` does, it gets a cast.
pub(crate) fn write(
    builder: &mut Builder<'_>,
    id: Word,
    name: &str,
    signature: &Signature,
    arms: &[(Word, &Signature)],
) -> Dispatcher {
    push_name(builder, id, &format!("{name}{DISPATCHER_SUFFIX}"));
    builder.push(op::Function, &[signature.result, id, 0, signature.id]);
    let define = |builder: &mut Builder<'_>, opcode, of: Word, operands: &[Word]| {
        let id = builder.id();
        builder.push(opcode, &[&[of, id], operands].concat());
        id
    };
    let parameters =
        Vec::from_iter(signature.parameters.iter().map(|&of| define(builder, op::FunctionParameter, of, &[])));
    let label = builder.id();
    builder.push(op::Label, &[label]);
    let mut calls = Vec::new();
    for &(function, own) in arms {
        let mut operands = vec![function];
        for ((&value, given), &wanted) in parameters.iter().zip(&signature.parameters).zip(&own.parameters) {
            operands.push(if *given == wanted { value } else { define(builder, op::Bitcast, wanted, &[value]) });
        }
        calls.push(define(builder, op::FunctionCall, signature.result, &operands));
    }
    if signature.is_void {
        builder.push(op::Return, &[]);
    } else {
        let pairs = Vec::from_iter(calls.iter().flat_map(|&call| [call, call]));
        let result = define(builder, op::ConditionalCopyObjectINTEL, signature.result, &pairs);
        builder.push(op::ReturnValue, &[result]);
    }
    builder.push(op::FunctionEnd, &[]);
    Dispatcher { parameters, calls }
}
