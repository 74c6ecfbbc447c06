//! Gives a stage's inputs and outputs their locations, as DXC does.

use rustc_hash::FxHashMap;
use spirv::{Decoration, StorageClass};
use varispv_binary::{Word, decoration};
use varispv_diagnostics::{Diagnostic, Report, codes::hlsl as codes};
use varispv_hlsl_ir::module::{Module, Packing, Variable, VariableId, Varying, first_scalar, location_count};
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::hir::Program;
use varispv_hlsl_sema::types::{Shape, Ty};

use crate::Options;
use crate::layout::Rule;

/// No device has more locations, and a larger count would take long to mark.
const MOST: u32 = 1 << 16;

struct Located<'m, 'a> {
    id: VariableId,
    variable: &'m Variable<'a>,
    varying: &'m Varying,
    /// Its type for one vertex.
    ty: Ty,
    count: u32,
}

type Placements<'p> = &'p mut [Vec<(Word, Word)>];

pub(crate) fn assign(
    program: &Program,
    module: &Module,
    options: &Options,
    placements: Placements,
    report: &mut Report,
) {
    for (variable, placement) in module.variables.iter().zip(placements.iter_mut()) {
        if let Some(Varying { location: Some(location), .. }) = variable.varying {
            placement.push((decoration::Location, location));
        }
    }
    for (entry, class) in
        module.entry_points.iter().flat_map(|entry| [(entry, StorageClass::Input), (entry, StorageClass::Output)])
    {
        let located = entry.interface.iter().filter(|id| module[**id].is(class)).filter_map(|id| {
            let (variable, varying) =
                (&module[*id], module[*id].varying.as_ref().filter(|varying| varying.built_in.is_none())?);
            let ty =
                program.types.array(variable.ty).filter(|_| varying.is_arrayed).map_or(variable.ty, |array| array.0);
            Some(Located { id: *id, variable, varying, ty, count: location_count(&program.types, ty).min(MOST) })
        });
        let (payload, mut all): (Vec<_>, Vec<_>) =
            located.partition(|each| each.varying.decorations.contains(&(Decoration::PerTaskNV, None)));
        let (rule, mut end) = (Rule::new(options.layout, Packing::Storage), 0);
        for member in payload {
            let extent = rule.extent(&program.types, member.ty, false);
            let offset = rule.place(&program.types, member.ty, extent, end);
            placements[member.id.0 as usize].push((decoration::Offset, offset as Word));
            end = offset + extent.size;
        }
        if let Some(explicit) = all.iter().find(|each| each.varying.location.is_some()) {
            check_explicit(&all, explicit, report);
            continue;
        }
        // A hull shader's outputs come from two functions, so their order in the domain shader may differ.
        if options.alphabetical_locations
            || matches!(
                (entry.stage, class),
                (Stage::Hull, StorageClass::Output) | (Stage::Domain, StorageClass::Input)
            )
        {
            all.sort_by_key(|each| &each.varying.semantic);
        }
        if options.pack_locations {
            pack(program, &all, placements);
            continue;
        }
        let mut next: u32 = 0;
        for each in &all {
            placements[each.id.0 as usize].push((decoration::Location, next));
            next = next.saturating_add(each.count);
        }
    }
}

fn check_explicit(all: &[Located], explicit: &Located, report: &mut Report) {
    let mut owners = FxHashMap::default();
    for each in all {
        let origin = each.variable.decor.origin;
        let Some(first) = each.varying.location else {
            let error = Diagnostic::error(
                codes::LOCATION,
                origin,
                "this needs `[[vk::location(N)]]`, since another of its kind has one",
            );
            report.push(error.related(explicit.variable.decor.origin, "this one"));
            continue;
        };
        // Inline SPIR-V may share a location out by components.
        let component = each.variable.decor.attributes.0.iter().find(|each| {
            each.attr == varispv_hlsl_sema::Attr::Decorate && each.integer(0) == Some(decoration::Component)
        });
        let key = |location| {
            (location, each.varying.index.unwrap_or(0), component.and_then(|each| each.integer(1)).unwrap_or(0))
        };
        if let Some((location, owner)) = (first..first.saturating_add(each.count))
            .find_map(|location| Some((location, owners.insert(key(location), origin)?)))
        {
            report.push(
                Diagnostic::error(codes::LOCATION, origin, format!("location {location} is taken"))
                    .related(owner, "by this"),
            );
        }
    }
}

/// Puts each variable in the first locations that have room for its components.
fn pack(program: &Program, all: &[Located], placements: Placements) {
    // For each location: the components taken, and what its sharers must have in common.
    let mut used = Vec::new();
    for each in all {
        let (inner, scalar) = (program.types.innermost(each.ty), first_scalar(&program.types, each.ty));
        let columns = match inner.shape() {
            Shape::Matrix(2.., 2..) => 4,
            shape if inner.numeric().is_some() => Word::from(shape.count()) * if scalar.bits() == 64 { 2 } else { 1 },
            _ => 4,
        };
        // Both stages must find the same, so the decorations for interpolation cannot decide.
        let has = |decoration| each.varying.decorations.iter().find(|own| own.0 == decoration);
        let rate =
            [Decoration::Patch, Decoration::PerPrimitiveEXT, Decoration::PerVertexKHR, Decoration::Stream].map(has);
        let interpolation = Some(each.varying.interpolation).filter(|_| scalar.is_float() && scalar.bits() < 64);
        let (width, kind, count) = (columns.min(4), (scalar, interpolation, rate), each.count as usize);
        let start_at = |used: &[(Word, _)], first: usize| {
            let run = used.iter().skip(first).take(count);
            let start = run.clone().map(|slot: &(Word, _)| slot.0).max().unwrap_or(0);
            (run.clone().all(|slot| slot.1 == kind) && start + width <= 4).then_some((first, start))
        };
        let (first, start) = (0..=used.len()).find_map(|first| start_at(&used, first)).unwrap_or((used.len(), 0));
        used.resize(used.len().max(first + count), (0, kind));
        used[first..first + count].fill((start + width, kind));
        placements[each.id.0 as usize].push((decoration::Location, first as Word));
        if start > 0 {
            placements[each.id.0 as usize].push((decoration::Component, start));
        }
    }
}
