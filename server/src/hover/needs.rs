//! What each place in a source needs of the device, read from a module with line information.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::RangeInclusive;

use varispv_binary::{Capability, Module, Version, Word, op};
use varispv_features::{CapabilitySet, Need, Needs, Profile, Strength, Use};

/// A file's name, a line and a column.
pub type Position = (String, u32, u32);

/// Every place that gave code, with what that code needs.
pub struct NeedsByPlace(BTreeMap<Position, BTreeSet<String>>);

/// These say nothing of a device: all have the first two, and specializing removes the others.
const UNREMARKABLE: [Capability; 4] =
    [Capability::Shader, Capability::Matrix, Capability::SpecConditionalINTEL, Capability::FunctionVariantsINTEL];

/// A need in words, unless every device meets it. Of several capabilities that would do, it names the declared one.
fn describe(need: Need, declared: &CapabilitySet) -> Option<String> {
    match need {
        Need::Capability(any) if any.iter().any(|each| UNREMARKABLE.contains(each)) => None,
        Need::Capability(any) => {
            let used = *any.iter().find(|each| declared.contains(**each)).or(any.first())?;
            Some(Need::to_declare(used).map_or(used.to_string(), |from| format!("{used} ({from})")))
        }
        Need::Until(_) | Need::Core { since: Some(Version::V1_0), .. } => None,
        _ => Some(need.to_string()),
    }
}

impl NeedsByPlace {
    pub fn read(words: &[Word]) -> Option<NeedsByPlace> {
        let module = Module::parse(words).ok()?;
        let needs = Needs::of(&module);
        let declared = needs.declared(true).with_implied().capabilities;
        let (mut at_offset, mut of_global) =
            (HashMap::<usize, Vec<String>>::new(), HashMap::<Word, BTreeSet<String>>::new());
        let (pipeline, least) = (needs.pipeline(&module), Profile::least_for(module.version()));
        let sums = Vec::from_iter(pipeline.totals.iter().map(|total| total.as_use(&module, total.amount())));
        let is_remarkable = |each: &&Use| !matches!(each.need, Need::Device(question) if least.meets(question));
        let all = needs.uses.iter().chain(pipeline.uses.iter().chain(&sums).filter(is_remarkable));
        for each in all.filter(|each| each.strength > Strength::Possible) {
            let is_function = module.definition(each.owner).is_some_and(|owner| owner.opcode == op::Function);
            match each.need {
                _ if is_function => at_offset.entry(each.offset).or_default().extend(describe(each.need, &declared)),
                // A global's form follows the target's version, and says nothing of its users.
                Need::Core { .. } => {}
                _ => of_global.entry(each.owner).or_default().extend(describe(each.need, &declared)),
            }
        }
        let (mut places, mut place) = (BTreeMap::<Position, BTreeSet<String>>::new(), None);
        for each in module.instructions() {
            let mut own = BTreeSet::from_iter(at_offset.remove(&each.offset).unwrap_or_default());
            each.for_each_id(&module, |_, id| own.extend(of_global.get(&id).into_iter().flatten().cloned()));
            match (each.opcode, needs.function_at(each.offset), each.result()) {
                (op::Line, ..) => {
                    place = module
                        .definition(each.operand(0))
                        .map(|name| (name.string(1), each.operand(1), each.operand(2)))
                }
                (op::NoLine | op::Label | op::FunctionEnd, ..) => place = None,
                (_, None, Some(global)) => of_global.entry(global).or_default().extend(own),
                (_, Some(_), _) => _ = place.clone().map(|place| places.entry(place).or_default().extend(own)),
                _ => {}
            }
        }
        Some(NeedsByPlace(places))
    }

    /// What the code between two positions needs; `None` if it gave no code.
    pub fn within(&self, range: RangeInclusive<Position>) -> Option<BTreeSet<String>> {
        let mut places = (!range.is_empty()).then(|| self.0.range(range))?.peekable();
        places.peek()?;
        Some(places.flat_map(|(_, needs)| needs.iter().cloned()).collect())
    }

    /// What the code needs that starts last on a line, and no later than a position.
    pub fn up_to(&self, end: Position) -> Option<BTreeSet<String>> {
        self.0.range((end.0.clone(), end.1, 0)..=end).next_back().map(|(_, needs)| needs.clone())
    }
}
