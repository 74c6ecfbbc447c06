//! Gives a stage's inputs and outputs their locations, as DXC does.

use rustc_hash::FxHashMap;
use spirv::{Decoration, StorageClass};
use varispv_binary::{Word, decoration};
use varispv_diagnostics::{Diagnostic, Report, codes::hlsl as codes};
use varispv_hlsl_ir::module::{Module, Packing, Variable, VariableId, Varying, first_scalar, location_count};
use varispv_hlsl_sema::Stage;
use varispv_hlsl_sema::hir::Program;
use varispv_hlsl_sema::types::Ty;
use varispv_hlsl_syntax::ast::Modifiers;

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
            pack(program, &all, placements, report);
            if (entry.stage, class) == (Stage::Pixel, StorageClass::Input) {
                check_sharing(&all, placements, report);
            }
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

/// A location and a component.
type Position = (usize, Word);

/// The components that a variable takes in each of its locations, and the multiple that the first must be.
fn components(program: &Program, each: &Located) -> (Word, Word) {
    let words = if first_scalar(&program.types, each.ty).bits() == 64 { 2 } else { 1 };
    match program.types.innermost(each.ty).numeric() {
        Some((_, shape)) if !shape.is_grid() => ((Word::from(shape.count()) * words).min(4), words),
        _ => (4, 1),
    }
}

/// DXC's packing: each variable goes in the first run of locations in use that has room for it, or else in new ones.
/// With `separates_interpolations`, a location has room only for what is interpolated like the rest of it.
fn first_fit(program: &Program, all: &[Located], separates_interpolations: bool) -> Vec<Position> {
    // For each location: the components taken, and how they are interpolated.
    let mut used: Vec<(Word, Modifiers)> = Vec::new();
    let mut positions: Vec<Position> = Vec::new();
    for each in all {
        let count = match (each.varying.row, positions.last()) {
            (Some((1.., _)), Some(&(location, component))) => {
                positions.push((location + 1, component));
                continue;
            }
            (Some((_, rows)), _) => rows as usize,
            (None, _) => each.count.max(1) as usize,
        };
        let (width, multiple) = components(program, each);
        let interpolation = if separates_interpolations { each.varying.interpolation } else { Modifiers::empty() };
        let room = |(location, run): (usize, &[(Word, Modifiers)])| {
            let start = run.iter().map(|slot| slot.0).max()?.next_multiple_of(multiple);
            (start + width <= 4 && run.iter().all(|slot| slot.1 == interpolation)).then_some((location, start))
        };
        let (location, start) = used.windows(count).enumerate().find_map(room).unwrap_or((used.len(), 0));
        used.resize(used.len().max(location + count), (0, interpolation));
        used[location..location + count].fill((start + width, interpolation));
        positions.push((location, start));
    }
    positions
}

/// Lets variables share locations. Only what the source says of them decides, so that two stages find the same.
fn pack(program: &Program, all: &[Located], placements: Placements, report: &mut Report) {
    let (positions, in_dxc) = (first_fit(program, all, true), first_fit(program, all, false));
    if let Some(moved) = (0..all.len()).find(|index| positions[*index] != in_dxc[*index]) {
        let message = "from here on, -pack-optimized gives other locations than with DXC";
        let warning = Diagnostic::warning(codes::DIFFERS_FROM_DXC, all[moved].variable.decor.origin, message)
            .note("DXC lets variables that are interpolated differently share a location, which Vulkan does not allow");
        report.push(warning.help("compile all stages of the pipeline with varispv"));
    }
    for (each, (location, component)) in all.iter().zip(positions) {
        let placement = &mut placements[each.id.0 as usize];
        placement.push((decoration::Location, location as Word));
        if component > 0 || each.varying.row.is_some() {
            placement.push((decoration::Component, component));
        }
    }
}

/// An integer is not interpolated, whether or not the source says so, and so cannot share a location with what is.
fn check_sharing(all: &[Located], placements: Placements, report: &mut Report) {
    let is_flat = |each: &Located| each.varying.decorations.contains(&(Decoration::Flat, None));
    let mut firsts = FxHashMap::default();
    for each in all {
        let (_, first) = placements[each.id.0 as usize][0];
        for location in first..first + each.count {
            let other: &Located = firsts.entry(location).or_insert(each);
            if is_flat(other) != is_flat(each) && other.varying.interpolation.is_empty() {
                let (flat, smooth) = if is_flat(each) { (each, other) } else { (other, each) };
                let message = "-pack-optimized puts this in one location with an input that is interpolated";
                let error = Diagnostic::error(codes::LOCATION, flat.variable.decor.origin, message)
                    .related(smooth.variable.decor.origin, "this one");
                report.push(error.help("mark it `nointerpolation`, here and in the stage before"));
            }
        }
    }
}
