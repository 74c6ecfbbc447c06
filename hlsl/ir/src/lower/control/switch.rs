//! `switch`.

use varispv_hlsl_sema::hir::{Case, Expr, StmtKind};

use super::JumpKind;
use super::flow::{breakable_region, finish_target, jump_to, open_construct, push_target};
use super::join::Edge;
use super::join::{join, leave, stop};
use crate::code::{Construct, Exit};
use crate::lower::Lowerer;

pub(in crate::lower) fn lower_switch<'a>(
    cx: &mut Lowerer<'_, 'a>,
    selector: &'a Expr<'a>,
    cases: &'a [Case<'a>],
    control: u32,
) {
    let (selector, slots) = (cx.eval_value(selector), cx.body.slots.len());
    let outer = cx.out.site.scope;
    cx.enter_block(cases.iter().flat_map(|case| case.body));
    // A variable that one case declares lives on in the next.
    for statement in cases.iter().flat_map(|case| case.body) {
        if let StmtKind::Declare(id, _) = statement.kind {
            cx.declare_local(id);
        }
    }
    let lower_case = |cx: &mut Lowerer<'_, 'a>, case: &'a Case<'a>| {
        for statement in case.body {
            match statement.kind {
                StmtKind::Declare(id, value) if cx.control.is_reachable => {
                    cx.out.site.origin = statement.origin;
                    cx.mark_line();
                    cx.initialize(id, value)
                }
                _ => cx.statement(statement, false),
            }
        }
    };
    if let Some(known) = cx.out.code.scalar(selector) {
        let first = cases
            .iter()
            .position(|case| case.values.contains(&known))
            .or_else(|| cases.iter().position(|case| case.is_default));
        breakable_region(cx, JumpKind::Break, |cx| {
            cases[first.unwrap_or(cases.len())..].iter().for_each(|case| lower_case(cx, case))
        });
    } else if cx.control.is_reachable {
        let cases = &cases[cases.iter().take_while(|case| case.values.is_empty() && !case.is_default).count()..];
        let (header, site, merge) = (cx.out.block, cx.out.site, push_target(cx, JumpKind::Break, false));
        let start = Edge { block: header, env: cx.body.env.clone() };
        let blocks: Vec<_> = cases.iter().map(|_| cx.out.new_block()).collect();
        let default = cases.iter().position(|case| case.is_default).map_or(merge, |index| blocks[index]);
        let labels =
            cases.iter().zip(&blocks).flat_map(|(case, block)| case.values.iter().map(|value| (*value, *block)));
        stop(cx, Exit::Switch(selector, default, labels.collect()));
        cx.out.code[header].construct = Some(Construct { merge, continuing: None, control });
        open_construct(cx, header);
        for (case, block) in cases.iter().zip(blocks) {
            let edges: Vec<Edge> = [start.clone()].into_iter().chain(leave(cx, block)).collect();
            let region = cx.out.open_region();
            join(cx, block, &edges);
            lower_case(cx, case);
            cx.out.close_regions(region);
        }
        cx.out.site = site;
        let exit = cx.control.targets.len() - 1;
        jump_to(cx, exit);
        if default == merge {
            cx.control.targets[exit].edges.push(start);
        }
        cx.out.headers.pop();
        finish_target(cx);
    }
    cx.body.slots.truncate(slots);
    cx.out.site.scope = outer;
}
