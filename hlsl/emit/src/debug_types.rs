//! Types, as debuggers are told of them.

use varispv_binary::{Word, debug_info as info};
use varispv_hlsl_ir::code::canonical;
use varispv_hlsl_ir::module::Constant;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Type};

use crate::Emitter;
use crate::debug::PUBLIC;

impl Emitter<'_, '_> {
    pub(crate) fn debug_type(&mut self, ty: Ty) -> Word {
        if let Some(known) = self.debug.types.get(&ty) {
            return *known;
        }
        let types = &self.program.types;
        let id = match types.get(canonical(types.arithmetic(ty))) {
            Type::Void => self.ty(ty),
            Type::Error => self.describe(info::DebugInfoNone, &[]),
            Type::Numeric(scalar, Shape::Scalar) => self.debug_scalar(scalar),
            Type::Pointer(..) => self.debug_scalar(Scalar::Uint64),
            Type::Numeric(scalar, Shape::Vector(length)) => {
                let operands = [self.debug_type(Ty::scalar(scalar)), self.debug_number(length.into())];
                self.describe(info::DebugTypeVector, &operands)
            }
            Type::Numeric(scalar, Shape::Matrix(rows, columns)) => {
                let (row, count) = (self.debug_type(Ty::vector(scalar, columns)), self.uint(rows.into()));
                let by_columns = (self.is_vulkan_debug() && scalar.is_float())
                    .then(|| self.constant(&Constant::Scalar(Ty::BOOL, 1)));
                self.describe(
                    if by_columns.is_some() { info::DebugTypeMatrix } else { info::DebugTypeArray },
                    &Vec::from_iter([row, count].into_iter().chain(by_columns)),
                )
            }
            _ if let Some((element, length)) = types.array(ty) => {
                let operands =
                    [self.debug_type(element), self.uint(length.unwrap_or(u32::from(!self.is_vulkan_debug())))];
                self.describe(info::DebugTypeArray, &operands)
            }
            _ => self.debug_composite(ty),
        };
        *self.debug.types.entry(ty).or_insert(id)
    }

    fn debug_scalar(&mut self, scalar: Scalar) -> Word {
        let encoding = if scalar == Scalar::Bool { 2 } else { [3, 4, 6][scalar.class()] };
        let mut operands =
            vec![self.string(scalar.name()), self.uint(scalar.bits().into()), self.debug_number(encoding)];
        if self.is_vulkan_debug() {
            operands.push(self.uint(0));
        }
        self.describe(info::DebugTypeBasic, &operands)
    }

    /// A struct, or an opaque type as one with no members.
    fn debug_composite(&mut self, ty: Ty) -> Word {
        let (types, id, flags) = (&self.program.types, self.builder.id(), self.debug_number(PUBLIC));
        let bits = |ty: Ty| {
            types.natural_layout(ty).map_or((0, 8), |(size, alignment)| (size.saturating_mul(8), alignment * 8))
        };
        let (mut members, mut end) = (Vec::new(), 0u32);
        for member in types.structure(ty).into_iter().flat_map(|structure| structure.members()) {
            let ((size, alignment), [source, line, column]) = (bits(member.ty), self.debug_place(member.decor.origin));
            let offset = end.checked_next_multiple_of(alignment).unwrap_or(end);
            let mut operands = vec![self.string(member.name), self.debug_type(member.ty), source, line, column];
            if !self.is_vulkan_debug() {
                operands.push(id);
            }
            operands.extend([self.uint(offset), self.uint(size), flags]);
            members.push((self.builder.id(), operands));
            end = offset.saturating_add(size);
        }
        // A template's arguments can make its name as long as they like.
        let name = types.name(ty);
        let (name, [source, line, column]) = (
            self.string(&name[..name.floor_char_boundary(1024)]),
            self.debug_place(types.structure(ty).map(|each| each.origin).unwrap_or_default()),
        );
        let size = if types.structure(ty).is_some() { self.uint(bits(ty).0) } else { self.debug_type(Ty::ERROR) };
        let mut operands = vec![name, self.debug_number(1), source, line, column, self.debug.unit, name, size, flags];
        operands.extend(members.iter().map(|member| member.0));
        // Vulkan's set has no forward references, while in OpenCL's a member refers back to its struct.
        let mut all: Vec<_> = members.into_iter().map(|(id, operands)| (id, info::DebugTypeMember, operands)).collect();
        all.insert(if self.is_vulkan_debug() { all.len() } else { 0 }, (id, info::DebugTypeComposite, operands));
        for (id, number, operands) in all {
            self.debug_with_id(id, number, &operands, true);
        }
        id
    }
}
