//! Gives descriptors their sets and bindings, as DXC does: first `vk::binding`, then `register`, then the free ones.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use varispv_binary::{Word, decoration};
use varispv_diagnostics::{Diagnostic, Report, codes::hlsl as codes};
use varispv_hlsl_ir::internal::broken;
use varispv_hlsl_ir::module::{Descriptor, Heap, Module, Variable, VariableId};
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::Program;

use crate::{Binding, Bindings};

/// The variables of one declaration, which take consecutive bindings.
struct Group<'m, 'a> {
    first: &'m Variable<'a>,
    descriptor: Descriptor,
    /// Each variable's position in the module, and its distance from the first binding.
    members: Vec<(usize, u32)>,
    count: u32,
}

/// What the variables of a [`Group`] have in common.
#[derive(PartialEq, Eq, Hash)]
enum GroupKey {
    Declaration(u32),
    CountersOf(u32),
    Heap(Heap),
    Alone(usize),
}

/// The bindings that are taken in each set, as runs from a start to an end.
#[derive(Default)]
struct Taken(FxHashMap<u32, BTreeMap<u64, u64>>);

impl Taken {
    fn take(&mut self, binding: Binding, count: u32) {
        let runs = self.0.entry(binding.set).or_default();
        let (mut start, mut end) = (u64::from(binding.number), u64::from(binding.number) + u64::from(count));
        while let Some((&other, &other_end)) = runs.range(..=end).next_back().filter(|run| *run.1 >= start) {
            runs.remove(&other);
            (start, end) = (start.min(other), end.max(other_end));
        }
        runs.insert(start, end);
    }

    /// The first `count` free bindings in a row, from `least` on.
    fn free(&self, set: u32, least: u32, count: u32) -> Binding {
        let mut start = u64::from(least);
        for (&other, &end) in self.0.get(&set).into_iter().flatten() {
            if other >= start + u64::from(count) {
                break;
            }
            start = start.max(end);
        }
        Binding { set, number: start as u32 }
    }
}

impl Bindings {
    fn shift(&self, letter: char, set: u32) -> u32 {
        let last = |space| self.shifts.iter().rev().find(|shift| (shift.0, shift.1) == (letter, space));
        last(Some(set)).or(last(None)).map_or(0, |shift| shift.2)
    }

    fn set_of(&self, variable: &Variable) -> u32 {
        match variable.decor.attributes.get(Attr::Binding) {
            Some(attribute) => attribute.integer(1),
            None => variable.decor.register.and_then(|register| register.space),
        }
        .unwrap_or(self.default_set)
    }

    /// The binding that the source or a flag asks for.
    fn explicit(&self, group: &Group, module: &Module) -> Result<Option<Binding>, Diagnostic> {
        let (decor, set) = (group.first.decor, self.set_of(group.first));
        let slot = decor.register.and_then(|register| register.slot);
        let missing = |message: &str| {
            Err(Diagnostic::error(
                codes::BINDING,
                decor.register.map_or(decor.origin, |register| register.origin),
                message,
            ))
        };
        match (group.descriptor, slot) {
            (Descriptor::Heap(heap), _) if self.heaps[heap as usize].is_none() && !self.registers.is_empty() => {
                missing(&format!(
                    "with -fvk-bind-register, this needs -fvk-bind-{}-heap",
                    ["resource", "sampler", "counter"][heap as usize]
                ))
            }
            (Descriptor::Heap(heap), _) => Ok(self.heaps[heap as usize]),
            (Descriptor::Globals, _) if self.globals.is_none() && !self.registers.is_empty() => Err(Diagnostic::error(
                codes::BINDING,
                decor.origin,
                "with -fvk-bind-register, the loose uniform variables need -fvk-bind-globals",
            )),
            (Descriptor::Globals, _) => Ok(self.globals),
            (Descriptor::Counter(buffer), _)
                if !self.registers.is_empty() && !module[buffer].decor.attributes.has(Attr::CounterBinding) =>
            {
                missing("with -fvk-bind-register, a buffer's counter needs `[[vk::counter_binding(N)]]`")
            }
            (Descriptor::Counter(buffer), _) => Ok(module[buffer]
                .decor
                .attributes
                .integer(Attr::CounterBinding)
                .map(|number| Binding { set: self.set_of(&module[buffer]), number })),
            (_, None) if !self.registers.is_empty() => {
                missing("with -fvk-bind-register, every resource needs a register")
            }
            (_, Some((letter, number))) if !self.registers.is_empty() => {
                let found = self.registers.iter().rev().find(|each| {
                    each.0
                        == (
                            letter,
                            number,
                            decor.register.and_then(|register| register.space).unwrap_or(self.default_set),
                        )
                });
                found.map_or_else(|| missing("no -fvk-bind-register names this register"), |each| Ok(Some(each.1)))
            }
            _ if let Some(number) = decor.attributes.integer(Attr::Binding) => Ok(Some(Binding { set, number })),
            (_, Some((letter, number))) => {
                let shift = self.shift(if group.first.is_combined() { 't' } else { letter }, set);
                number.checked_add(shift).map_or_else(
                    || missing("this register and its shift pass 32 bits"),
                    |number| Ok(Some(Binding { set, number })),
                )
            }
            _ => Ok(None),
        }
    }
}

pub(crate) fn assign(
    program: &Program,
    module: &Module,
    options: &Bindings,
    placements: &mut [Vec<(Word, Word)>],
    report: &mut Report,
) {
    let described = || {
        module
            .variables
            .iter()
            .enumerate()
            .filter_map(|(index, variable)| Some((index, variable, variable.descriptor?)))
    };
    // Once one struct of resources is flattened, DXC lets every array take a binding for each element.
    let counts_elements = described().any(|each| matches!(each.2, Descriptor::Declared { is_flattened: true, .. }));
    let (mut groups, mut known): (Vec<Group>, FxHashMap<_, usize>) = Default::default();
    for (index, variable, descriptor) in described() {
        let key = match descriptor {
            Descriptor::Declared { declaration, .. } => GroupKey::Declaration(declaration),
            Descriptor::Counter(buffer)
                if let Some(Descriptor::Declared { declaration, .. }) = module[buffer].descriptor =>
            {
                GroupKey::CountersOf(declaration)
            }
            Descriptor::Heap(heap) => GroupKey::Heap(heap),
            Descriptor::Counter(_) | Descriptor::Globals => GroupKey::Alone(index),
            Descriptor::View(_) => continue,
        };
        // The views of a heap share one binding.
        let is_shared = matches!(key, GroupKey::Heap(_));
        let position = *known.entry(key).or_insert_with(|| {
            groups.push(Group { first: variable, descriptor, members: Vec::new(), count: 0 });
            groups.len() - 1
        });
        let lengths = std::iter::successors(program.types.array(variable.ty), |array| program.types.array(array.0));
        let elements =
            lengths.filter(|_| counts_elements).fold(1u32, |all, array| all.saturating_mul(array.1.unwrap_or(1)));
        let group = &mut groups[position];
        group.members.push((index, if is_shared { 0 } else { group.count }));
        group.count = if is_shared { 1 } else { group.count.saturating_add(elements) };
    }
    groups.sort_by_key(|group| match group.descriptor {
        Descriptor::Heap(heap) => (Some(heap), None),
        _ => (None, module.late_counters.get_index_of(&VariableId(group.members[0].0 as u32))),
    });
    let mut taken = Taken::default();
    options.heaps.iter().flatten().for_each(|heap| taken.take(*heap, 1));
    // DXC lets another resource take the binding that -fvk-bind-globals names.
    let reserve = |taken: &mut Taken, group: &Group, binding| {
        if group.descriptor != Descriptor::Globals || options.globals.is_none() {
            taken.take(binding, group.count);
        }
    };
    let explicit = |group: &Group| {
        match options.explicit(group, module) {
            Ok(Some(binding)) => {
                reserve(&mut taken, group, binding);
                return Some(binding);
            }
            Ok(None) => {}
            Err(error) => report.push(error),
        }
        None
    };
    let explicit: Vec<Option<Binding>> = groups.iter().map(explicit).collect();
    for (group, explicit) in groups.iter().zip(explicit) {
        let (set, letter) = match group.descriptor {
            Descriptor::Declared { letter, .. } => (options.set_of(group.first), Some(letter)),
            Descriptor::Counter(buffer) => (options.set_of(&module[buffer]), None),
            Descriptor::Globals => (options.default_set, Some('b')),
            Descriptor::Heap(_) => (0, None),
            Descriptor::View(_) => broken("a view is in no group"),
        };
        let least = letter.filter(|_| options.shift_implicit).map_or(0, |letter| options.shift(letter, set));
        let binding = explicit.unwrap_or_else(|| taken.free(set, least, group.count));
        reserve(&mut taken, group, binding);
        for (index, distance) in &group.members {
            placements[*index] = vec![
                (decoration::DescriptorSet, binding.set),
                (decoration::Binding, binding.number.saturating_add(*distance)),
            ];
        }
    }

    for (index, _, descriptor) in described() {
        if let Descriptor::View(buffer) = descriptor {
            placements[index] = placements[buffer.0 as usize].clone();
        }
    }
}
