//! Hover on a variable, a field or a constant: its type, its value, and its offset in a buffer.

use varispv_diagnostics::Origin;
use varispv_hlsl_ir::module::Packing;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::{Expr, ExprKind, Storage};
use varispv_hlsl_sema::types::{Scalar, Ty};

use super::Hover;
use crate::question::Question;

/// The most numbers that are shown of one constant.
const MAX_NUMBERS: usize = 16;

impl Question<'_, '_, '_> {
    pub(super) fn hover_on_value(&mut self, ty: Ty, declared: Origin) -> Hover {
        let program = &self.analysis.program;
        let mut code = match (program.types.name(ty), self.sources().snippet(self.word())) {
            (ty, name) if ty == name => ty,
            (ty, name) => format!("{ty} {name}"),
        };
        let value = program.declared_values().filter(|each| each.origin == declared).find_map(|each| each.constant);
        let mut numbers = Vec::new();
        if !declared.is_none() && value.is_some_and(|value| self.add_numbers(value, &mut numbers)) {
            code += &match &numbers[..] {
                [only] => format!(" = {only}"),
                _ if numbers.len() > MAX_NUMBERS => format!(" = {{ {}, ... }}", numbers[..MAX_NUMBERS].join(", ")),
                _ => format!(" = {{ {} }}", numbers.join(", ")),
            };
        }
        let facts = self.offset_in_block(declared).map_or_else(|| self.offsets_of_field(declared), |fact| vec![fact]);
        Hover { code, facts, lacks_module: false }
    }

    /// Lists the components of a constant, and says whether they are all known.
    fn add_numbers(&self, value: &Expr, numbers: &mut Vec<String>) -> bool {
        let program = &self.analysis.program;
        match (value.kind, program.types.arithmetic(value.ty).component()) {
            (ExprKind::Constant(bits), Some(scalar)) => numbers.push(match scalar {
                Scalar::Bool => (bits != 0).to_string(),
                Scalar::Double => format!("{:?}", f64::from_bits(bits)),
                _ if scalar.is_float() => format!("{:?}", f64::from_bits(bits) as f32),
                _ if scalar.is_signed() => (bits as i64).to_string(),
                _ => bits.to_string(),
            }),
            (ExprKind::Construct(parts), _) => return parts.iter().all(|part| self.add_numbers(part, numbers)),
            (ExprKind::Convert(inner), scalar) if inner.ty.component() == scalar => {
                return self.add_numbers(inner, numbers);
            }
            (ExprKind::Global(id), _) if program.global(id).is_constant => {
                return program.global(id).value.is_some_and(|value| self.add_numbers(value, numbers));
            }
            _ => return false,
        }
        true
    }

    /// For a variable of a `cbuffer`, of a `tbuffer` or of `$Globals`.
    fn offset_in_block(&mut self, declared: Origin) -> Option<String> {
        let program = &mut self.analysis.program;
        let id = program.globals.iter().position(|global| global.decor.origin == declared)?;
        let Storage::Buffer(buffer) = program.globals[id].storage else { return None };
        let buffer = program.buffers[buffer as usize].clone();
        let members = Vec::from_iter(buffer.members.iter().map(|id| *program.global(*id)));
        let ty = program.types.add_struct(buffer.name, members.iter().map(|each| (each.name, each.ty, each.decor)));
        let packing = match [Attr::PushConstant, Attr::ShaderRecord, Attr::ShaderRecordNv] {
            unbound if unbound.iter().any(|attr| buffer.decor.attributes.has(*attr)) => Packing::Storage,
            _ if buffer.is_texture => Packing::Texture,
            _ => Packing::Uniform,
        };
        let position = buffer.members.iter().position(|member| member.0 as usize == id)?;
        let (offset, size) = self.analysis.member_places(ty, packing)[position];
        Some(format!("Offset {offset}, {size} bytes, in `{}`.", buffer.name))
    }

    /// For a field, in each kind of buffer that can hold its struct.
    fn offsets_of_field(&self, declared: Origin) -> Vec<String> {
        let types = &self.analysis.program.types;
        let start = crate::text::word_at(self.text(), self.offset).start;
        // Each instance of a template has its own offsets, so the type before the dot comes first.
        let mut owners = self.receiver(start).into_iter().chain(types.struct_types());
        let found = owners
            .find_map(|ty| Some((ty, types.structure(ty)?.fields.iter().find(|each| each.decor.origin == declared)?)));
        let Some((owner, field)) = found.filter(|(owner, _)| !declared.is_none() && !types.facts(*owner).has_objects)
        else {
            return Vec::new();
        };
        let [uniform, storage] = [Packing::Uniform, Packing::Storage]
            .map(|packing| self.analysis.member_places(owner, packing)[field.member as usize]);
        let fact = |(offset, size), buffer: &str| format!("Offset {offset}, {size} bytes, in {buffer}.");
        match uniform == storage {
            true => vec![fact(uniform, "a constant buffer, a structured buffer or push constants")],
            false => vec![fact(uniform, "a constant buffer"), fact(storage, "a structured buffer or push constants")],
        }
    }
}
