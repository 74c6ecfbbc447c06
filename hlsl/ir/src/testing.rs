//! What the tests of the passes share: a reader of the [printed](crate::print) form.

use varispv_hlsl_sema::arithmetic;
use varispv_hlsl_sema::types::{Scalar, Ty, Types};
use varispv_hlsl_syntax::ast::{BinaryOp, UnaryOp};

use crate::code::{Args, Block, BlockId, Code, Construct, Exit, Flags, Inst, Op, Root, Value};
use crate::module::VariableId;
use crate::print::Listing;
use crate::validate::validate;

/// A test's values and blocks have numbers below this.
const NUMBERS: usize = 100;

fn op(text: &str) -> Op {
    use BinaryOp::*;
    let binary = [Add, Sub, Mul, Div, Rem, Shl, Shr, And, Or, Xor, Less, Greater, Eq, NotEq, LogicalAnd, LogicalOr];
    let unary = [UnaryOp::Negate, UnaryOp::Not, UnaryOp::Complement];
    let numbered = (0..4).flat_map(|n| {
        [
            Op::Extract(n),
            Op::Insert(n),
            Op::Access(Root::Local(n)),
            Op::Access(Root::Parameter(n)),
            Op::Access(Root::Variable(VariableId(n))),
        ]
    });
    let plain = [Op::Phi, Op::Copy, Op::Convert, Op::Bitcast, Op::Select, Op::Construct, Op::Load, Op::Store];
    let mut all = plain.into_iter().chain(binary.map(Op::Binary)).chain(unary.map(Op::Unary)).chain(numbered);
    all.find(|op| format!("{op:?}") == text).unwrap_or_else(|| panic!("add `{text}` to the reader's operations"))
}

fn ty(text: &str) -> Ty {
    let scalars = [Scalar::Bool, Scalar::Int, Scalar::Uint, Scalar::Float].into_iter();
    let mut all = scalars.flat_map(|scalar| (1..=4).map(move |count| Ty::vector(scalar, count))).chain([Ty::VOID]);
    all.find(|ty| Types::default().name(*ty) == text).unwrap_or_else(|| panic!("add `{text}` to the reader's types"))
}

fn number(text: &str) -> u32 {
    text.trim_start_matches(['%', 'b', 'p']).parse().unwrap_or_else(|_| panic!("`{text}` has no number"))
}

fn block(text: &str) -> BlockId {
    BlockId(number(text))
}

fn constant(op: Op, ty: Ty) -> Inst {
    Inst { op, ty, args: Args::new(), flags: Flags::CONSTANT, site: Default::default(), block: BlockId(0) }
}

/// A value, or a scalar constant or a parameter in place.
fn operand(code: &mut Code, text: &str) -> Value {
    let Some((name, inner)) = text.trim_end_matches(')').split_once('(') else { return Value(number(text)) };
    let ty = ty(name);
    let op = match inner.parse::<f64>() {
        Ok(value) => Op::Constant(arithmetic::convert(Scalar::Double, ty.component().unwrap(), value.to_bits())),
        Err(_) => Op::Parameter(number(inner)),
    };
    let known = code.insts.iter().position(|inst| (inst.op, inst.ty) == (op, ty));
    Value(known.unwrap_or_else(|| {
        code.insts.push(constant(op, ty));
        code.insts.len() - 1
    }) as u32)
}

pub(crate) fn parse(text: &str) -> Code {
    let unused = Inst { flags: Flags::empty(), ..constant(Op::Zero, Ty::VOID) };
    let mut code = Code { insts: vec![unused; NUMBERS], blocks: vec![Block::default(); NUMBERS], order: Vec::new() };
    let mut current = BlockId(0);
    for line in text.lines() {
        let words: Vec<&str> = line.split([' ', ',', ':', ';']).filter(|word| !word.is_empty()).collect();
        let after = |key| words.iter().position(|word| *word == key).map(|position| &words[position + 1..]);
        match words[..] {
            [] => {}
            [result, name, "=", operation, ref rest @ ..] => {
                let (flags, args): (Vec<&str>, _) = rest.iter().partition(|word| word.starts_with('!'));
                let flags = flags.iter().map(|flag| Flags::from_name(&flag[1..]).unwrap()).collect();
                let (value, args) = (Value(number(result)), args.iter().map(|arg| operand(&mut code, arg)).collect());
                code[value] = Inst { args, flags, block: current, ..constant(op(operation), ty(name)) };
                code[current].code.push(value);
            }
            ["jump", next, ..] => code[current].exit = Exit::Jump(block(next)),
            ["branch", test, yes, no, ..] => {
                code[current].exit = Exit::Branch(operand(&mut code, test), [yes, no].map(block))
            }
            ["return", ref value @ ..] => {
                code[current].exit = Exit::Return(value.first().map(|value| operand(&mut code, value)))
            }
            ["unreachable"] => {}
            [label, ..] => {
                current = block(label);
                code.order.push(current);
                code[current].parent = after("in").map(|rest| block(rest[0]));
                code[current].from = after("from").unwrap_or_default().iter().copied().map(block).collect();
            }
        }
        if let Some(merge) = after("merge") {
            let continuing = after("continue").map(|rest| block(rest[0]));
            let control = after("control").map_or(0, |rest| number(rest[0]));
            code[current].construct = Some(Construct { merge: block(merge[0]), continuing, control });
        }
    }
    code
}

/// Runs a pass on valid code, and compares the result, which must be valid too.
#[track_caller]
pub(crate) fn check(pass: impl FnOnce(&mut Code), before: &str, after: &str) {
    let (mut code, types) = (parse(before), Types::default());
    validate(&code, &types).expect("the code before the pass is valid");
    pass(&mut code);
    let printed = Listing(&code, &types).to_string();
    let lines = |text: &str| text.trim().lines().map(|line| line.trim().to_owned()).collect::<Vec<_>>();
    assert!(lines(&printed) == lines(after), "the pass gives:\n{printed}");
    validate(&code, &types).expect("the code after the pass is valid");
}

/// Checks that a pass leaves code as it is.
#[track_caller]
pub(crate) fn check_unchanged(pass: impl FnOnce(&mut Code), code: &str) {
    check(pass, code, code);
}
