//! Choosing the least declarations that meet some needs.

use varispv_binary::{Capability, Extension, Version};

use crate::{CapabilitySet, Declarations, FeatureManager, Need, Situation, Strength, Use, extensions};

impl FeatureManager {
    /// What a module of this version must declare beyond `given` to meet the uses.
    ///
    /// Among alternatives it takes what is declared already, then what is permitted, then the least demanding. What
    /// the gate would refuse is still returned: [`FeatureManager::judge`] does the refusing.
    #[doc(hidden)]
    pub fn least<'a>(
        &self,
        version: Version,
        uses: impl IntoIterator<Item = &'a Use>,
        given: &Declarations,
    ) -> Declarations {
        let mut capabilities: Vec<&[Capability]> = Vec::new();
        let mut extensions: Vec<&[Extension]> = Vec::new();
        for each in uses.into_iter().filter(|each| each.strength > Strength::Possible) {
            match each.need {
                Need::Capability(any) if !capabilities.contains(&any) => capabilities.push(any),
                Need::Core { or, .. } if !each.need.is_met(version, given) && !extensions.contains(&or) => {
                    extensions.push(or)
                }
                _ => {}
            }
        }
        // The narrowest needs go first, since their choices may meet the wider ones.
        capabilities.sort_by_key(|any| (any.len(), *any));
        let already = given.with_implied();
        let mut situation = Situation::new(version, already, false);
        let mut chosen = CapabilitySet::default();
        for any in capabilities {
            let met = if any.len() == 1 { &already } else { &situation.declared };
            if !met.capabilities.contains_any(any)
                && let Some(best) = self.best_capability(any.iter().copied(), &situation)
            {
                chosen.insert(best);
                situation.declared.capabilities.insert_with_implied(best);
            }
        }
        let mut least = self.with_extensions(version, chosen, extensions, given);
        // A capability that brings an extension, or says what kind of module this is, is worth stating anyway.
        let implied = chosen.iter().flat_map(Capability::implies).copied().collect::<CapabilitySet>().with_implied();
        for each in implied.iter().filter(|each| each.entry().extensions().is_empty()) {
            if !matches!(each, Capability::Shader | Capability::Kernel | Capability::Addresses) {
                least.capabilities.remove(each);
            }
        }
        least
    }

    /// These capabilities and the extensions that they need, less what is `given`.
    #[doc(hidden)]
    pub fn declare(&self, version: Version, capabilities: CapabilitySet, given: &Declarations) -> Declarations {
        let all = self.with_extensions(version, capabilities, Vec::new(), given);
        Declarations { capabilities: capabilities.difference(&given.capabilities), ..all }
    }

    fn with_extensions(
        &self,
        version: Version,
        capabilities: CapabilitySet,
        mut needs: Vec<&[Extension]>,
        given: &Declarations,
    ) -> Declarations {
        needs.extend(
            capabilities
                .iter()
                .map(Capability::entry)
                .filter(|each| !each.is_core_in(version))
                .map(|each| each.extensions()),
        );
        needs.sort_by_key(|any| (any.len(), *any));
        let mut situation = Situation::new(version, *given, false);
        for any in needs {
            if !situation.declared.extensions.contains_any(any) {
                let best = self.best_extension(any.iter().copied(), &situation);
                situation.declared.extensions.extend(best);
            }
        }
        Declarations { capabilities, extensions: situation.declared.extensions.difference(&given.extensions) }
    }

    fn extension_cost(&self, extension: Extension) -> (bool, bool, u8) {
        (!self.named.contains(extension), !self.prefers(extension), extensions::rank(extension))
    }

    pub(crate) fn best_extension(
        &self,
        any: impl Iterator<Item = Extension>,
        situation: &Situation,
    ) -> Option<Extension> {
        any.min_by_key(|&each| (self.judge_extension(each, situation).is_some(), self.extension_cost(each)))
    }

    pub(crate) fn best_capability(
        &self,
        any: impl Iterator<Item = Capability>,
        situation: &Situation,
    ) -> Option<Capability> {
        any.min_by_key(|&each| {
            let brings = |base| {
                !situation.declared.capabilities.contains(base)
                    && CapabilitySet::from_iter([each]).with_implied().contains(base)
            };
            let changes_kind = [Capability::Shader, Capability::Kernel, Capability::Addresses].into_iter().any(brings);
            // The two kinds of ray tracing need different host code, so one is no fallback for the other.
            let is_unasked = each == Capability::RayTracingNV && !self.prefers(Extension::SPV_NV_ray_tracing);
            let offered_by = if each.entry().is_core_in(situation.version) { &[] } else { each.entry().extensions() };
            let extension = offered_by.iter().map(|&extension| self.extension_cost(extension)).min();
            let is_foreign =
                changes_kind && situation.declared.capabilities.contains_any(&[Capability::Shader, Capability::Kernel]);
            (is_foreign, is_unasked, self.judge_capability(each, situation).is_some(), changes_kind, extension)
        })
    }
}
