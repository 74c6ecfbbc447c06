//! A reflection as JSON.

use serde_json::{Value, json};
use varispv_variants::SpecValue;

use super::{Base, Binding, EntryPoint, Member, PushConstantRange, Reflection, SpecConstant, Type, Varying};

fn list<T>(all: &[T], each: impl Fn(&T) -> Value) -> Value {
    all.iter().map(each).collect()
}

fn ty(it: &Type) -> Value {
    json!({
        "name": it.name, "base": it.base.name(), "bits": it.bits, "components": it.components, "columns": it.columns,
        "array": it.array, "struct": it.structure,
    })
}

fn varying(it: &Varying) -> Value {
    json!({
        "name": it.name, "semantic": it.semantic, "type": ty(&it.ty), "location": it.location,
        "component": it.component, "built_in": it.built_in, "condition": it.condition,
    })
}

fn entry_point(it: &EntryPoint) -> Value {
    json!({
        "name": it.name, "stage": it.stage, "stage_flag": it.stage_flag, "workgroup_size": it.workgroup_size,
        "workgroup_spec_ids": it.workgroup_size.map(|_| it.workgroup_spec_ids),
        "inputs": list(&it.inputs, varying), "outputs": list(&it.outputs, varying), "condition": it.condition,
    })
}

fn binding(it: &Binding) -> Value {
    json!({
        "name": it.name, "set": it.set, "binding": it.binding, "descriptor_type": it.descriptor_type.name(),
        "count": it.count, "type": ty(&it.ty), "writable": it.is_writable,
        "input_attachment_index": it.input_attachment_index, "stages": it.stages, "condition": it.condition,
    })
}

fn range(it: &PushConstantRange) -> Value {
    json!({ "stages": it.stages, "offset": it.offset, "size": it.size })
}

fn spec_constant(it: &SpecConstant) -> Value {
    let default = match it.default {
        SpecValue::Integer(value) if it.ty.base == Base::Bool => json!(value != 0),
        SpecValue::Integer(value) if value < 0 => json!(value as i64),
        SpecValue::Integer(value) => json!(value as u64),
        SpecValue::Float(value) => json!(value),
        SpecValue::Bits(bits) => json!(bits),
        _ => Value::Null,
    };
    json!({ "name": it.name, "id": it.id, "type": ty(&it.ty), "default": default, "condition": it.condition })
}

fn member(it: &Member) -> Value {
    json!({
        "name": it.name, "type": ty(&it.ty), "offset": it.offset, "size": it.size, "array_stride": it.array_stride,
        "matrix_stride": it.matrix_stride, "row_major": it.is_row_major,
    })
}

impl Reflection {
    /// The members that `varispv reflect --format json` writes.
    #[doc(hidden)]
    pub fn to_json(&self) -> Value {
        json!({
            "entry_points": list(&self.entry_points, entry_point),
            "bindings": list(&self.bindings, binding),
            "push_constants": list(&self.push_constants, |it| {
                json!({ "name": it.name, "type": ty(&it.ty), "range": range(&it.range), "condition": it.condition })
            }),
            "spec_constants": list(&self.spec_constants, spec_constant),
            "structs": list(&self.structs, |it| {
                json!({ "name": it.name, "size": it.size, "members": list(&it.members, member) })
            }),
            "layout": {
                "bindings": list(&self.layout.bindings, |it| json!({
                    "set": it.set, "binding": it.binding, "descriptor_type": it.descriptor_type.name(),
                    "count": it.count, "stages": it.stages,
                })),
                "push_constants": self.layout.push_constants.as_ref().map(range),
            },
        })
    }
}
