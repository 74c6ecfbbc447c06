//! Gives each variant its whole condition, and warns of those that are chosen never or always.

use std::ops::RangeInclusive;

use varispv_binary::Extension;
use varispv_diagnostics::{Diagnostic, Report, codes};
use varispv_features::{Comparison, Dotted, Profile, Question};

use super::needs::Regions;
use super::totals::Sums;
use super::{Arm, Slot, WaveSize};
use crate::{Atom, Condition, Device, Formula, Logic};

/// How many earlier variants a warning points at.
const MOST_RIVALS: usize = 8;

impl WaveSize {
    fn condition(&self) -> Condition {
        let size =
            |comparison, lanes: &u32| Condition::from(Atom::Question(Question::SubgroupSize(comparison, *lanes)));
        match (self.lanes.start(), self.lanes.end()) {
            (least, most) if least == most => size(Comparison::Equal, least),
            (least, most) => size(Comparison::GreaterOrEqual, least).and(size(Comparison::LessOrEqual, most)),
        }
    }

    /// When an entry point with this attribute, and no variant to give way to, may be handed to a device: if the size is
    /// right, or if the device is only what flags say and they do not say its size.
    fn allows(&self, logic: &mut Logic) -> Formula {
        let first = Dotted::parse("1.0").expect("a version");
        let known = [
            Question::Vulkan(Comparison::GreaterOrEqual, first),
            Question::SubgroupSize(Comparison::GreaterOrEqual, 1),
        ];
        let known = known.map(|each| logic.atom(Atom::Question(each)));
        let (own, is_known) = (logic.condition(&self.condition()), logic.any(known));
        let is_unknown = logic.not(is_known);
        logic.or(own, is_unknown)
    }

    fn refusal(&self, profile: &Profile) -> Diagnostic {
        let (least, most) = (self.lanes.start(), self.lanes.end());
        let lanes = if least == most { least.to_string() } else { format!("{least} to {most}") };
        let message =
            format!("`WaveSize` needs subgroups of {lanes} lanes, which `{}` does not guarantee", profile.name());
        let error = Diagnostic::error(codes::gate::NOT_IN_PROFILE, self.origin, message);
        let error = match profile.subgroup_range() {
            Some(range) if range.start() == range.end() => error.note(format!("its subgroupSize is {}", range.start())),
            Some(range) => {
                error.note(format!("its minSubgroupSize is {}, and its maxSubgroupSize {}", range.start(), range.end()))
            }
            None => error.note("it does not say which sizes it has"),
        };
        let error = error.help("move the attribute to a variant, which is chosen only where the size is right");
        match profile.subgroup_range().and_then(|range| self.common_size(&range)) {
            Some(size) => error.help(format!("or pass --subgroup-size {size}, and require that size of the pipeline")),
            None => error,
        }
    }

    fn common_size(&self, range: &RangeInclusive<u32>) -> Option<u32> {
        Some(*self.lanes.start().max(range.start())).filter(|size| self.lanes.contains(size) && range.contains(size))
    }

    /// The error if no device of a profile can give the size.
    pub(super) fn beyond(&self, profile: &Profile) -> Option<Diagnostic> {
        profile.subgroup_range().filter(|range| self.common_size(range).is_none()).map(|_| self.refusal(profile))
    }

    /// The error if a device may pick another size.
    pub(super) fn unmet(&self, device: &Device) -> Option<Diagnostic> {
        let mut logic = Logic::propositional();
        let allowed = self.allows(&mut logic);
        (!logic.evaluate(|atom| device.satisfies(atom))[allowed.index()]).then(|| self.refusal(device.profile()))
    }
}

/// By slot: when each arm is chosen, and last when the base is.
pub(super) fn choose(
    slots: &[Slot],
    regions: &Regions<'_>,
    logic: &mut Logic,
    report: &mut Report,
) -> Vec<Vec<Formula>> {
    let mut conditions = Vec::from_iter(slots.iter().map(|slot| own_conditions(slot, regions, logic)));
    Sums::new(regions, slots).restrict(&mut conditions, logic, report);
    let (mut devices, mut copies) = (Logic::new(), Vec::new());
    devices.import(logic, &mut copies);
    let is_certain = logic.certainties(|atom| is_everywhere(atom, &regions.least));
    for (slot, own) in slots.iter().zip(&conditions) {
        let (mut earlier, mut any_earlier) = (Vec::new(), Formula::FALSE);
        for (arm, &condition) in slot.arms.iter().zip(own) {
            let when = copies[condition.index()];
            if devices.implies(when, any_earlier) {
                report.push(never_chosen(arm, &logic.describe(condition), when, &earlier, &mut devices));
            } else if when == Formula::TRUE || is_certain[condition.index()] {
                report.push(always_chosen(slot, arm, earlier.is_empty()));
            }
            any_earlier = devices.or(any_earlier, when);
            earlier.push((arm, when));
        }
    }
    let exclusive = |own: Vec<Formula>| {
        let mut any_earlier = Formula::FALSE;
        let first_match = |condition| {
            let chosen = logic.unless(condition, any_earlier);
            any_earlier = logic.or(any_earlier, condition);
            chosen
        };
        own.into_iter().map(first_match).collect()
    };
    conditions.into_iter().map(exclusive).collect()
}

/// What each arm asks for and needs, apart from sums, and last what the base asks for.
fn own_conditions(slot: &Slot, regions: &Regions<'_>, logic: &mut Logic) -> Vec<Formula> {
    let with_needs = |(arm, needed): (&Arm, Vec<Atom>)| {
        let size = arm.wave_size.iter().map(WaveSize::condition);
        logic
            .condition(&size.chain(needed.into_iter().map(Condition::from)).fold(arm.condition.clone(), Condition::and))
    };
    let mut all = Vec::from_iter(slot.arms.iter().zip(regions.inferred(slot)).map(with_needs));
    all.push(slot.wave_size.as_ref().map_or(Formula::TRUE, |size| size.allows(logic)));
    all
}

/// Whether every Vulkan device that takes the module says yes.
fn is_everywhere(atom: &Atom, least: &Profile) -> bool {
    match atom {
        Atom::Question(question) => question.is_monotone() && least.answers(*question),
        Atom::Capabilities(all) => all.iter().all(|&value| least.capabilities().iter().any(|it| it.value() == value)),
        Atom::Extension(name) => Extension::from_name(name).is_some_and(|it| least.has_extension(it)),
        _ => false,
    }
}

fn always_chosen(slot: &Slot, arm: &Arm, is_first: bool) -> Diagnostic {
    let devices = if is_first { "every device" } else { "every device that has no earlier variant" };
    let warning = Diagnostic::warning(
        codes::variants::ALWAYS_CHOSEN,
        arm.origin,
        format!("{devices} gets the variant `{}`", arm.name),
    )
    .label("needs nothing that a device may lack")
    .related(slot.origin, "so this is never used");
    let warning = match arm.has_wide_halves {
        true => warning.help("its `half` and `min16` types are 32 bits wide here: pass -enable-16bit-types"),
        false => warning,
    };
    warning.help(format!("give it a condition, as in `[[fnvar::variant({}, \"vendor(amd)\")]]`", slot.name))
}

fn never_chosen(
    arm: &Arm,
    condition: &str,
    own: Formula,
    earlier: &[(&Arm, Formula)],
    devices: &mut Logic,
) -> Diagnostic {
    let message = format!("the variant `{}` can never be chosen", arm.name);
    let mut warning = Diagnostic::warning(codes::variants::NEVER_CHOSEN, arm.origin, message);
    if own == Formula::FALSE {
        return warning
            .label("no device meets its condition")
            .note(format!("with what its body needs, the condition is {condition}"));
    }
    let alone = earlier.iter().position(|&(_, other)| devices.implies(own, other));
    let rivals =
        alone.map_or(earlier, |at| &earlier[at..=at]).iter().filter(|(_, other)| !devices.excludes(own, *other));
    for (rival, when) in Vec::from_iter(rivals.take(MOST_RIVALS)) {
        let when =
            if *when == Formula::TRUE { "always".to_owned() } else { format!("when {}", devices.describe(*when)) };
        warning = warning.related(rival.origin, format!("`{}` comes first, {when}", rival.name));
    }
    warning.help("the first variant whose condition holds is chosen, so put the most demanding one first")
}
