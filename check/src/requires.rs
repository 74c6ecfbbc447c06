//! What an application has to enable for a module, and why.

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Capability, Extension, Version};
use varispv_diagnostics::Report;
use varispv_features::{
    Api, CapabilitySet, Declared, DeviceExtension, Need, Profile, Question, Strength, TargetEnv, Use, Way,
};
use varispv_variants::Formula;

use crate::blame::Blame;
use crate::guards::Guards;
use crate::{Enabling, Input, totals};

/// One thing that a module needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Requirement {
    /// `version`, `capability`, `extension`, `feature` for what no capability stands for, `limit` for more than Vulkan's
    /// least, `format`, or `dependency` for a device extension that another builds on.
    pub kind: &'static str,
    /// Its name.
    pub name: String,
    /// What in the module needs it.
    pub cause: String,
    /// The source line of the cause, or else its function.
    pub place: Option<String>,
    /// What the application enables for it; `None` if the API has no way to.
    pub enabling: Option<Enabling>,
}

/// What one arm of a choice needs beyond the rest of its module.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VariantRequirements {
    /// The name of its function.
    pub name: String,
    /// When it is chosen, in the condition language.
    pub condition: String,
    /// The environment for a device that gets it.
    pub environment: Option<TargetEnv>,
    /// What it adds.
    pub requirements: Vec<Requirement>,
}

/// What [`Input::requires`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Requirements {
    /// The lowest environment that takes the module; `None` if none of its API does.
    pub environment: Option<TargetEnv>,
    /// What every device needs.
    pub requirements: Vec<Requirement>,
    /// The arms of a multi-target module.
    pub variants: Vec<VariantRequirements>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Item {
    Version(Version),
    Declared(Declared),
    /// A need of the device that no declaration states.
    Device(Question),
}

/// Something that is needed under a condition.
struct Wanted<'a> {
    item: Item,
    when: Formula,
    /// The uses that it serves, one for each condition.
    uses: Vec<(Formula, &'a Use)>,
    /// What to say where no use is to blame.
    fallback: String,
}

impl Item {
    fn ways(&self) -> Vec<Way> {
        match self {
            Item::Declared(what) => Way::enabling(&what.to_string()).collect(),
            &Item::Device(question) => Way::answering(question),
            _ => Vec::new(),
        }
    }

    fn serves(&self, need: Need) -> bool {
        match (self, need) {
            (Item::Version(version), Need::Core { since, or: [] }) => since == Some(*version),
            (Item::Declared(what), Need::Capability(any)) => what.capability().is_some_and(|it| any.contains(&it)),
            (Item::Declared(what), Need::Core { or, .. }) => what.extension().is_some_and(|it| or.contains(&it)),
            (&Item::Device(own), _) => Need::Device(own) == need,
            _ => false,
        }
    }
}

/// No device is handed these, since a module is specialized first.
fn is_of_container(what: &Declared) -> bool {
    matches!(what.capability(), Some(Capability::SpecConditionalINTEL | Capability::FunctionVariantsINTEL))
        || what.extension() == Some(Extension::SPV_INTEL_function_variants)
}

/// The grammar lets these imply both kinds of ray tracing, where it means that either will do.
fn implies_either(capability: Capability) -> bool {
    capability.implies().contains(&Capability::RayQueryKHR) && capability.implies().contains(&Capability::RayTracingKHR)
}

impl Input<'_> {
    /// What the module needs of Vulkan, or of OpenCL if it holds kernels.
    ///
    /// An application that uses a newer version of that API than the lowest gives it as `at_least`, and is then told
    /// of no extension that its version has taken in.
    pub fn requires(&self, at_least: Option<TargetEnv>) -> Requirements {
        let mut guards = Guards::read(&self.module, &self.needs);
        let sums = self.sums(guards.as_mut());
        let wanted = self.wanted(&sums, guards.as_mut());
        let blame = Blame::new(self, at_least.unwrap_or(TargetEnv::VULKAN_1_0), Report::new());
        // What is needed wherever a condition holds, each once, with a use that is there too.
        let under = |when: Formula, guards: &mut Option<Guards>| {
            let mut holds =
                |other| other == Formula::TRUE || guards.as_mut().is_some_and(|it| it.logic.implies(when, other));
            let mut all: Vec<(&Wanted<'_>, Option<&Use>)> = Vec::new();
            for each in &wanted {
                if holds(each.when) && !all.iter().any(|(known, _)| known.item == each.item) {
                    let cause = each.uses.iter().find(|(when, _)| holds(*when)).or(each.uses.first());
                    all.push((each, cause.map(|&(_, cause)| cause)));
                }
            }
            self.resolve(&all, at_least, &blame)
        };
        let (environment, requirements) = under(Formula::TRUE, &mut guards);
        let entries = varispv_variants::arms(&self.module).into_iter().flat_map(|(_, arms)| arms);
        let calls = self.needs.calls.iter().filter_map(|&(offset, callee)| {
            Some((*self.needs.conditions.get(&self.module.instruction_at(offset)?.result()?)?, callee))
        });
        // A function has one copy for each shape of arguments.
        let mut seen = FxHashSet::default();
        let arms = entries
            .chain(calls)
            .filter(|&(condition, function)| seen.insert((condition, blame.function_name(function))));
        let variants = arms.map(|(condition, function)| {
            let when = guards.as_ref().map_or(Formula::TRUE, |guards| guards.when(Some(condition)));
            let (environment, mut own) = under(when, &mut guards);
            own.retain(|each| !requirements.iter().any(|shared| shared.name == each.name));
            let condition = guards.as_ref().map_or_else(String::new, |guards| guards.logic.describe(when));
            VariantRequirements { name: blame.function_name(function), condition, environment, requirements: own }
        });
        let variants = variants.collect();
        Requirements { environment, requirements, variants }
    }

    /// Each amount that an entry point's sums can have past Vulkan's least, with its condition.
    fn sums(&self, mut guards: Option<&mut Guards>) -> Vec<(Formula, Use)> {
        let (least, mut all) = (Profile::least_in(0), Vec::new());
        for total in &self.needs.pipeline(&self.module).totals {
            let amounts = match &mut guards {
                _ if least.meets(total.question.with_amount(total.amount())) => continue,
                None => vec![(total.amount(), Formula::TRUE)],
                Some(guards) => totals::amounts(total, &totals::presence(self, total.entry, guards), guards),
            };
            // An amount is needed wherever the sum is that or more.
            let mut or_more = Formula::FALSE;
            for (amount, when) in amounts.into_iter().rev() {
                or_more = guards.as_mut().map_or(when, |guards| guards.logic.or(or_more, when));
                all.push((or_more, total.as_use(&self.module, amount)));
            }
        }
        all
    }

    fn wanted<'w>(&'w self, sums: &'w [(Formula, Use)], mut guards: Option<&mut Guards>) -> Vec<Wanted<'w>> {
        let Input { module, needs, .. } = self;
        let mut seen = FxHashSet::default();
        let mut uses = Vec::new();
        for each in needs.uses.iter().chain(&needs.pipeline(module).uses) {
            let when = guards.as_mut().map_or(Formula::TRUE, |guards| guards.of_use(module, needs, each));
            if seen.insert((each.need, each.strength, when)) {
                uses.push((when, each));
            }
        }
        uses.extend(sums.iter().map(|(when, each)| (*when, each)));
        // The best cause is one that is certain, and has no other way to be served.
        let choices = |each: &Use| if let Need::Capability(any) = each.need { any.len() } else { 1 };
        uses.sort_by_key(|(_, each)| (std::cmp::Reverse(each.strength), choices(each)));

        let mut items = vec![(Item::Version(module.version()), Formula::TRUE)];
        for each in needs.declarations.iter().filter(|each| !is_of_container(&each.what)) {
            let when = guards.as_ref().map_or(Formula::TRUE, |guards| guards.when(each.condition));
            items.push((Item::Declared(each.what.clone()), when));
            let implied = each
                .what
                .capability()
                .filter(|it| !implies_either(*it))
                .map(|it| CapabilitySet::from_iter([it]).with_implied());
            let implied = Vec::from_iter(implied.iter().flat_map(CapabilitySet::iter));
            // An implied capability is listed only where it takes a feature of its own.
            let has_feature = |it: &Capability| Way::enabling(it.name()).any(|way| !way.member.is_empty());
            items.extend(
                implied
                    .into_iter()
                    .filter(has_feature)
                    .map(|it| (Item::Declared(Declared::Capability(it.value())), when)),
            );
        }
        let declared = needs.declared(true).with_implied();
        for &(when, each) in uses.iter().filter(|(_, each)| each.strength > Strength::Possible) {
            let item = match each.need {
                Need::Device(question) => Item::Device(question),
                need if need.is_met(module.version(), &declared) => continue,
                Need::Capability([first, ..]) => Item::Declared(Declared::Capability(first.value())),
                Need::Core { or: [first, ..], .. } => Item::Declared(Declared::Extension(first.name().to_owned())),
                _ => continue,
            };
            items.push((item, when));
        }
        let needless = FxHashSet::from_iter(needs.surplus(module).into_iter().map(|each| &each.declaration.what));
        let mut causes = FxHashMap::default();
        let mut seen = FxHashSet::default();
        items.retain(|each| seen.insert(each.clone()));
        let with_cause = |(item, when): (Item, Formula)| {
            let (uses, fallback) = causes.entry(item.clone()).or_insert_with(|| {
                let is_needless = matches!(&item, Item::Declared(what) if needless.contains(what));
                let served = uses.iter().copied().filter(|(_, each)| !is_needless && item.serves(each.need));
                let fallback = match &item {
                    _ if is_needless => "declared, though nothing needs it".to_owned(),
                    Item::Declared(what) => declared_for(what, &declared.capabilities),
                    _ => "the module's header".to_owned(),
                };
                (Vec::from_iter(served), fallback)
            });
            Wanted { item, when, uses: uses.clone(), fallback: fallback.clone() }
        };
        items.into_iter().map(with_cause).collect()
    }

    /// The lowest environment for some items, and how each is enabled there.
    fn resolve(
        &self,
        all: &[(&Wanted<'_>, Option<&Use>)],
        at_least: Option<TargetEnv>,
        blame: &Blame<'_>,
    ) -> (Option<TargetEnv>, Vec<Requirement>) {
        let capability = |item: &Item| if let Item::Declared(what) = item { what.capability() } else { None };
        let ways = Vec::from_iter(all.iter().map(|(each, _)| each.item.ways()));
        let least_minor =
            ways.iter().filter_map(|any| any.iter().copied().map(Way::oldest_minor).min()).max().unwrap_or(0);
        let is_recent = |env: &TargetEnv| match (env.api(), at_least.map(TargetEnv::api)) {
            (Api::Vulkan(minor), Some(Api::Vulkan(given))) => !self.needs.is_kernel && minor >= least_minor.max(given),
            (Api::Vulkan(minor), _) => !self.needs.is_kernel && minor >= least_minor,
            (Api::OpenCl { version, .. }, Some(Api::OpenCl { version: given, .. })) if version < given => false,
            (Api::OpenCl { embedded, .. }, _) => self.needs.is_kernel && !embedded,
            _ => false,
        };
        let mut candidates = TargetEnv::all().filter(is_recent).filter(|env| env.version() >= self.module.version());
        let capabilities = Vec::from_iter(all.iter().filter_map(|(each, _)| capability(&each.item)));
        let fallback = candidates.next();
        let environment =
            fallback.into_iter().chain(candidates).find(|env| capabilities.iter().all(|&it| env.may_have(it)));
        let api = environment.or(fallback).map_or(Api::Universal, TargetEnv::api);

        let is_feature = |way: &Way| {
            all.iter().any(|(each, _)| matches!(each.item, Item::Device(Question::Feature(it)) if it == way.member))
        };
        let only_ways = ways.iter().filter(|any| any.len() == 1).flatten();
        let unavoidable = Vec::from_iter(only_ways.filter_map(|way| way.extensions().next()));
        let mut chosen: Vec<Enabling> = Vec::new();
        let mut requirements = Vec::new();
        let least = Profile::least_in(if let Api::Vulkan(minor) = api { minor } else { 0 });
        for (&(each, cause), ways) in all.iter().zip(&ways) {
            if let Item::Device(question) = each.item {
                let is_exceeded =
                    |other: &Item| matches!(*other, Item::Device(it) if it != question && it.implies(question));
                let is_given = !matches!(question, Question::Feature(_)) && least.meets(question);
                if is_given || all.iter().any(|(other, _)| is_exceeded(&other.item)) {
                    continue;
                }
            }
            let enabling = match (api, &each.item) {
                (_, Item::Device(Question::Never)) => None,
                (Api::Vulkan(_), &Item::Device(question)) if ways.is_empty() => Some(Enabling::queried(question)),
                (Api::Vulkan(minor), &Item::Version(version)) => Some(Enabling::of_version(version, minor)),
                (Api::Vulkan(minor), _) => {
                    let open = ways.iter().filter(|way| way.oldest_minor() <= minor);
                    let open = open.map(|way| (!is_feature(way), Enabling::in_vulkan(*way, minor)));
                    let is_new = |it: &Enabling| it.extension.is_some_and(|name| !unavoidable.contains(&name));
                    open.min_by_key(|(is_other, it)| (*is_other, is_new(it))).map(|(_, it)| it)
                }
                (Api::OpenCl { version, .. }, item) => match capability(item) {
                    Some(it) if fallback.is_some_and(|env| env.oldest_sibling(|env| env.may_have(it)).is_none()) => {
                        None
                    }
                    Some(it) => Some(Enabling::in_opencl(it, version)),
                    None => Some(Enabling::default()),
                },
                _ => None,
            };
            let (kind, name) = match &each.item {
                Item::Version(version) => ("version", format!("SPIR-V {version}")),
                Item::Declared(what @ Declared::Capability(_)) => ("capability", what.to_string()),
                Item::Declared(what) => ("extension", what.to_string()),
                Item::Device(it @ (Question::Limit(..) | Question::Descriptors(..) | Question::MeshOutput(_))) => {
                    ("limit", if let Question::MeshOutput(_) = it { it.to_string() } else { it.missing() })
                }
                Item::Device(question @ Question::Format(..)) => ("format", question.missing()),
                Item::Device(question) => ("feature", question.missing()),
            };
            // A feature that a capability's row has named already adds nothing.
            if kind == "feature" && enabling.is_some_and(|it| it != Enabling::default() && chosen.contains(&it)) {
                continue;
            }
            chosen.extend(enabling);
            let place = cause.filter(|cause| cause.owner != 0).and_then(|cause| blame.whereabouts(cause.offset));
            let cause = cause.map_or_else(|| each.fallback.clone(), |cause| blame.construct(cause));
            requirements.push(Requirement { kind, name, cause, place, enabling });
        }
        if let Api::Vulkan(minor) = api {
            add_dependencies(&mut requirements, minor);
        }
        (environment, requirements)
    }
}

/// Adds the device extensions that must be enabled for the sake of those listed.
fn add_dependencies(all: &mut Vec<Requirement>, minor: u8) {
    let extension = |each: &Requirement| each.enabling?.extension;
    let mut next = 0;
    while let Some(user) = all.get(next).map(extension) {
        next += 1;
        let Some(user) = user else { continue };
        for name in DeviceExtension(user).needs_in(minor) {
            if all.iter().all(|each| extension(each) != Some(name)) {
                let enabling = Some(Enabling { extension: Some(name), member: None });
                let cause = format!("the device extension {user}");
                all.push(Requirement { kind: "dependency", name: name.to_owned(), cause, place: None, enabling });
            }
        }
    }
}

/// The cause of a declaration that no instruction asks for directly.
fn declared_for(what: &Declared, declared: &CapabilitySet) -> String {
    let brings = |each: &Capability| {
        what.extension().is_some_and(|it| each.entry().extensions().contains(&it))
            || what.capability().is_some_and(|it| each.implies().contains(&it))
    };
    declared
        .iter()
        .find(brings)
        .map_or_else(|| "declared by the module".to_owned(), |each| format!("the capability {each}"))
}
