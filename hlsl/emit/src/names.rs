//! The debug names of types. They are DXC's, since engines bind by them.

use spirv::Dim;
use varispv_binary::{Word, storage_class};
use varispv_hlsl_ir::module::Variable;
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::objects::{Object, ObjectKind, Traits};
use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Type};

use crate::Emitter;

/// A struct's name without its template arguments.
pub(crate) fn plain(name: &str) -> &str {
    name.split('<').next().unwrap_or(name)
}

fn scalar_name(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Int16 => "short",
        Scalar::Uint16 => "ushort",
        Scalar::Int64 => "int64",
        Scalar::Uint64 => "uint64",
        Scalar::Float16 => "half",
        _ => scalar.name(),
    }
}

pub(crate) fn image_name(object: Object) -> String {
    let dimensions = match object.class().dim {
        Dim::Dim1D => "1d",
        Dim::Dim3D => "3d",
        Dim::DimCube => "cube",
        Dim::DimBuffer => "buffer",
        Dim::DimSubpassData => "subpass",
        _ => "2d",
    };
    format!("type.{dimensions}.image{}", if object.class().has(Traits::ARRAYED) { ".array" } else { "" })
}

impl Emitter<'_, '_> {
    /// The name of the block `ty` that a variable holds.
    pub(crate) fn block_name(&self, variable: &Variable, ty: Ty) -> String {
        let own = self.element_name(ty);
        match (variable.object, variable.class) {
            (Some(object), _) if object.kind() != ObjectKind::Bytes => {
                format!("type.{}.{}", object.class().name, self.element_name(object.element))
            }
            (_, storage_class::PushConstant) => format!("type.PushConstant.{own}"),
            (_, storage_class::ShaderRecordBufferKHR) if variable.decor.attributes.has(Attr::ShaderRecordNv) => {
                format!("type.ShaderRecordBufferNV.{own}")
            }
            (_, storage_class::ShaderRecordBufferKHR) => format!("type.ShaderRecordBufferKHR.{own}"),
            _ => format!("type.{own}"),
        }
    }

    /// A type as a part of a block's name. Only numbers and structs have such a name.
    fn element_name(&self, ty: Ty) -> String {
        let types = &self.program.types;
        match types.get(ty) {
            Type::Numeric(scalar, shape) => match (scalar_name(scalar), shape) {
                (name, _) if shape.count() == 1 => name.to_owned(),
                (name, Shape::Matrix(rows @ 2.., columns @ 2..)) => format!("mat{rows}v{columns}{name}"),
                (name, _) => format!("v{}{name}", shape.count()),
            },
            _ => types.structure(ty).map_or("", |structure| plain(structure.name)).to_owned(),
        }
    }

    /// Names an interned type, when it is first asked for.
    pub(crate) fn name_once(&mut self, id: Word, name: impl FnOnce() -> String) -> Word {
        if self.types.named.insert(id) {
            self.name(id, &name());
        }
        id
    }
}
