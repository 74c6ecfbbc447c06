//! The errors for offsets that Vulkan does not allow, and the warnings for those that are not DXC's.

use varispv_diagnostics::{Diagnostic, Origin, Severity, codes::hlsl as codes};
use varispv_hlsl_ir::module::Packing;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::types::{Field, Shape, Ty, Type, Types};
use varispv_hlsl_syntax::ast::Modifiers;

use crate::layout::{Extent, Rule};
use crate::{Emitter, Layout};

/// A member with its offset and extent.
type Placed<'t, 'a> = (&'t Field<'a>, (u64, Extent));

fn placed<'t, 'a>(types: &'t Types<'a>, rule: Rule, ty: Ty) -> Vec<Placed<'t, 'a>> {
    let members = types.structure(ty).into_iter().flat_map(|structure| structure.members());
    members.zip(rule.members(types, ty).0).collect()
}

fn is_row_major(member: &Field) -> bool {
    member.decor.modifiers.contains(Modifiers::ROW_MAJOR)
}

/// The alignment that the scalar rules ask for.
fn scalar_alignment(types: &Types, ty: Ty) -> u64 {
    Rule::new(Layout::Scalar, Packing::Storage).extent(types, ty, false).alignment
}

/// The bytes that a type takes for spirv-val: a matrix by rows takes all of its last row, unless it ends a struct.
fn occupied(types: &Types, rule: Rule, ty: Ty, row_major: bool) -> u64 {
    let extent = rule.extent(types, ty, row_major);
    let padded = match types.get(ty) {
        Type::Numeric(scalar, Shape::Matrix(rows @ 2.., 2..)) if row_major && scalar.is_float() => {
            extent.stride * u64::from(rows)
        }
        Type::Array(element, Some(length)) => {
            extent.stride * u64::from(length - 1) + occupied(types, rule, element, row_major)
        }

        _ => 0,
    };
    extent.size.max(padded)
}

/// The error for a member that starts before an earlier one ends.
fn overlap(types: &Types, rule: Rule, members: &[Placed]) -> Option<Diagnostic> {
    let mut members: Vec<&Placed> = members.iter().filter(|(_, (_, extent))| extent.size > 0).collect();
    members.sort_by_key(|(_, (offset, _))| *offset);
    for pair in members.windows(2) {
        let (&(first, (start, extent)), &(second, (offset, _))) = (pair[0], pair[1]);
        // Only Direct3D's layout lets a member into another's padding.
        let size = if rule.aligns_vectors { extent.size } else { occupied(types, rule, first.ty, is_row_major(first)) };
        if start + size <= offset {
            continue;
        }
        let message = format!("`{}` at byte {offset} overlaps `{}`", second.name, first.name);
        let mut error = Diagnostic::error(codes::LAYOUT, second.decor.origin, message)
            .related(first.decor.origin, format!("this takes bytes {start} to {}", start + size - 1));
        if start + extent.size <= offset {
            error = error
                .note("Direct3D puts a member in the last row of a `row_major` matrix, and no layout of Vulkan's does")
                .help("give the matrix four columns, or pass -fvk-use-scalar-layout, which packs its rows tightly");
        }
        return Some(error);
    }
    None
}

/// A vector that lies across a multiple of 16 bytes. Bit n of `starts` says that `ty` can start n bytes after one. An
/// array without a length is taken to have `unbounded` elements.
fn straddling<'t, 'a>(types: &'t Types<'a>, rule: Rule, ty: Ty, starts: u16, unbounded: u32) -> Option<&'t Field<'a>> {
    placed(types, rule, ty).into_iter().find_map(|(member, (offset, _))| {
        let (mut starts, mut ty) = (starts.rotate_left((offset % 16) as u32), member.ty);
        while let Some((element, length)) = types.array(ty) {
            let stride = rule.extent(types, ty, is_row_major(member)).stride;
            let indices = 0..u64::from(length.unwrap_or(unbounded).min(16));
            (starts, ty) =
                (indices.fold(0, |all, index| all | starts.rotate_left((index * stride % 16) as u32)), element);
        }
        if ty.numeric().is_none_or(|(_, shape)| shape.count() == 1 || shape.is_grid()) {
            return straddling(types, rule, ty, starts, unbounded);
        }
        let size = rule.extent(types, ty, false).size;
        (1..16).any(|start| starts >> start & 1 == 1 && start + size > 16).then_some(member)
    })
}

impl Emitter<'_, '_> {
    /// The error for a member whose offset is given by hand, and is not aligned as the chosen rules ask.
    fn misaligned(&self, rule: Rule, &(member, (offset, extent)): &Placed) -> Option<Diagnostic> {
        member.decor.attributes.integer(Attr::Offset).or(member.decor.offset)?;
        let (types, origin) = (&self.program.types, member.decor.origin);
        let least = scalar_alignment(types, member.ty);
        let is_vector = types.arithmetic(member.ty).numeric().is_some() && extent.stride == 0;
        // The relaxed rules are core from Vulkan 1.1 on.
        let is_relaxed = is_vector && (rule.is_relaxed || self.minor_version() >= 3);
        let error = |alignment| {
            let message = format!("`{}` is at byte {offset}, and must be at a multiple of {alignment}", member.name);
            Diagnostic::error(codes::LAYOUT, origin, message)
        };
        if !offset.is_multiple_of(least) {
            Some(error(least).note("no layout allows less"))
        } else if rule.aligns_vectors && !is_relaxed && !offset.is_multiple_of(extent.alignment) {
            Some(error(extent.alignment).help("or pass -fvk-use-scalar-layout, which allows this offset"))
        } else {
            None
        }
    }

    fn layout_error(&self, rule: Rule, ty: Ty) -> Option<Diagnostic> {
        let types = &self.program.types;
        if rule.extent(types, ty, false).size > u32::MAX.into() {
            return Some(Diagnostic::error(codes::LAYOUT, types.structure(ty)?.origin, "this does not fit in 4 GiB"));
        }
        let members = placed(types, rule, ty);
        let error =
            overlap(types, rule, &members).or_else(|| members.iter().find_map(|each| self.misaligned(rule, each)));
        if error.is_some() || !rule.aligns_vectors {
            return error;
        }
        let (severity, vector) = match straddling(types, rule, ty, 1, 1) {
            Some(vector) => (Severity::Error, vector),
            // DXC and spirv-val look only at a buffer's first element, so engines have such buffers.
            None => (Severity::Warning, straddling(types, rule, ty, 1, u32::MAX)?),
        };
        let (origin, message) = (vector.decor.origin, format!("`{}` lies across a multiple of 16 bytes", vector.name));
        let mut found = if severity == Severity::Error {
            Diagnostic::error(codes::LAYOUT, origin, message + " in its buffer")
        } else {
            Diagnostic::warning(codes::UNDEFINED_IN_VULKAN, origin, message + " in some elements of its buffer")
        };
        if vector.decor.attributes.integer(Attr::Offset).or(vector.decor.offset).is_none() && rule.is_relaxed {
            found = found.help("pass -fvk-use-gl-layout, which aligns vectors and works on every device");
        }
        Some(found.note("only the scalar layout allows that").help("pass -fvk-use-scalar-layout"))
    }

    /// Reports what is wrong with the offsets of a struct's members.
    pub(crate) fn check_layout(&mut self, rule: Rule, ty: Ty) {
        if let Some(error) = self.layout_error(rule, ty) {
            self.report.push(error);
        }
        let types = &self.program.types;
        for member in types.structure(ty).into_iter().flat_map(|structure| structure.members()) {
            if let Type::Enum { underlying, name, .. } = types.get(types.innermost(member.ty))
                && underlying.bits() != 32
            {
                let message =
                    format!("`{name}` takes {} bits in a buffer, where `dxc -spirv` gives it 32", underlying.bits());
                self.report.push(Diagnostic::warning(codes::DIFFERS_FROM_DXC, member.decor.origin, message));
            }
        }
    }

    /// Warns where a byte-address buffer holds a struct more tightly than DXC lays it out.
    pub(crate) fn check_raw_access(&mut self, ty: Ty, origin: Origin) {
        let padded = Rule { is_relaxed: false, ..Rule::new(self.options.layout, Packing::Storage) };
        if let Some(member) = first_padded(&self.program.types, padded, ty) {
            let message = "this is packed as in Direct3D, and `dxc -spirv` may pad it";
            let warning = Diagnostic::warning(codes::DIFFERS_FROM_DXC, origin, message)
                .related(member, "the padding would start here")
                .help("with -fvk-use-dx-layout or -fvk-use-scalar-layout, both compilers pack it as Direct3D does");
            self.report.push(warning);
        }
    }
}

/// The first declaration in a type that `padded` places otherwise than the tightest layout does.
fn first_padded(types: &Types, padded: Rule, ty: Ty) -> Option<Origin> {
    let (tight, inner) = (Rule::new(Layout::Scalar, Packing::Storage), types.innermost(ty));
    let structure = types.structure(inner)?;
    let members = placed(types, tight, inner).into_iter().zip(padded.members(types, inner).0);
    let mut differing = members.filter_map(|((member, (offset, _)), (other, _))| {
        if offset != other { Some(member.decor.origin) } else { first_padded(types, padded, member.ty) }
    });
    let has_other_stride =
        inner != ty && tight.extent(types, inner, false).size != padded.extent(types, inner, false).size;
    differing.next().or(has_other_stride.then_some(structure.origin))
}
