//! Pointers, loads and stores.

use varispv_binary::{Word, decoration, memory_access, op, scope, storage_class};
use varispv_hlsl_ir::code::{Flags, Inst, Root, Value, canonical};
use varispv_hlsl_ir::internal::{Invariant, broken};
use varispv_hlsl_ir::module::{Constant, Packing, VariableId};
use varispv_hlsl_sema::objects::ObjectKind;
use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Type};
use varispv_hlsl_syntax::ast::Modifiers;

use crate::function::Body;
use crate::layout::{MemoryLayout, Rule};
use crate::{Emitter, Layout, Words, limits};

/// What is known of a pointer.
#[derive(Clone, Copy)]
pub(crate) struct Pointer {
    /// What it points at, in the source's terms and as a SPIR-V type.
    pub ty: Ty,
    pub held: Word,
    pub layout: MemoryLayout,
    pub class: Word,
    pub variable: Option<VariableId>,
    pub is_non_uniform: bool,
    /// For a device address, the alignment that the source promises; 1 if it promises none.
    pub alignment: u64,
}

impl Emitter<'_, '_> {
    pub(crate) fn access(&mut self, body: &mut Body, value: Value, root: Root) {
        let (inst, types) = (&body.code[value], &self.program.types);
        let (mut path, plain, mut alignment) = (&inst.args[..], MemoryLayout::default(), 1);
        let variable = if let Root::Variable(id) = root { Some(id) } else { None };
        let (base, mut ty, class, mut layout) = match root {
            Root::Variable(id) => {
                (self.variable(id), self.module[id].ty, self.module[id].class, self.layout_of(&self.module[id]))
            }
            Root::Local(index) => {
                (body.locals[index as usize], body.function.locals[index as usize].ty, storage_class::Function, plain)
            }
            Root::Parameter(index) => (
                body.parameters[index as usize],
                body.function.parameters[index as usize].ty,
                storage_class::Function,
                plain,
            ),
            Root::Address => {
                let address = std::mem::replace(&mut path, &inst.args[1..])[0];
                let Type::Pointer(pointee, promised) = types.get(body.code[address].ty) else {
                    broken("an address has a pointer type")
                };
                alignment = promised.max(1).into();
                (self.value(body, address), pointee, storage_class::PhysicalStorageBuffer, self.storage_layout())
            }
        };
        self.within(limits::INDICES, path.len());
        let (mut indices, mut is_outer, mut is_non_uniform) = (self.values(body, path), variable.is_some(), false);
        for (position, index) in path.iter().enumerate() {
            let member =
                types.structure(ty).and_then(|structure| structure.members().nth(body.code.scalar(*index)? as usize));
            is_outer &= member.is_none();
            if alignment > 1 {
                alignment = self.alignment_of_part(alignment, ty, layout, body.code.scalar(*index));
            }
            if is_outer
                && body.code[*index].flags.contains(Flags::NON_UNIFORM)
                && variable.is_some_and(|id| self.module[id].descriptor.is_some())
            {
                is_non_uniform = true;
                self.decorate(indices[position], decoration::NonUniform, &[]);
            }
            ty = match (member, ty.numeric()) {
                (Some(member), _) => {
                    layout = layout.of_member(member);
                    member.ty
                }
                (_, Some((scalar, Shape::Matrix(2.., columns @ 2..)))) => {
                    if !scalar.is_float() && layout.rule.is_some() && !layout.row_major {
                        indices.swap(position, position + 1);
                    }
                    Ty::vector(scalar, columns)
                }
                (_, Some((scalar, _))) => Ty::scalar(scalar),
                _ => types.array(ty).invariant("only a composite is indexed").0,
            };
        }
        let held = match variable.filter(|_| is_outer) {
            Some(id) => self.outer_type(&self.module[id], ty),
            None => self.laid_out_type(ty, layout),
        };
        body.pointers.insert(value, Pointer { ty, held, layout, class, variable, is_non_uniform, alignment });
        if indices.is_empty() {
            body.ids[value.0 as usize] = base;
            return;
        }
        indices.insert(0, base);
        let (pointer, id) = (self.pointer_type(class, held), self.value(body, value));
        self.result(op::AccessChain, pointer, id, &indices);
        if is_non_uniform {
            self.decorate(id, decoration::NonUniform, &[]);
        }
    }

    /// The alignment of a part of what has the alignment `whole`. An index that is not known may be any.
    fn alignment_of_part(&self, whole: u64, ty: Ty, layout: MemoryLayout, index: Option<u64>) -> u64 {
        let (types, rule) = (&self.program.types, layout.rule.invariant("what an address points at has a layout"));
        let offset = match (types.get(ty), index) {
            (Type::Struct(_), Some(index)) => rule.members(types, ty).0[index as usize].0,
            (Type::Array(..), _) => rule.extent(types, ty, layout.row_major).stride.wrapping_mul(index.unwrap_or(1)),
            // A part of a vector or a matrix gets the alignment of its scalars.
            _ => 1,
        };
        1 << (whole | offset).trailing_zeros()
    }

    /// The memory operands of an access; `visibility` is what a coherent one needs.
    fn memory_operands(&mut self, pointer: Pointer, visibility: Word) -> Words {
        let (variable, mut words) = (pointer.variable.map(|id| &self.module[id]), Words::from_slice(&[0]));
        if pointer.class == storage_class::PhysicalStorageBuffer {
            words[0] |= memory_access::Aligned;
            // Vulkan takes no less than the largest scalar, whatever the source says.
            let least =
                Rule::new(Layout::Scalar, Packing::Storage).extent(&self.program.types, pointer.ty, false).alignment;
            words.push(least.max(pointer.alignment) as Word);
        }
        if self.options.vulkan_memory_model {
            let is_shared = matches!(pointer.class, storage_class::Workgroup | storage_class::PhysicalStorageBuffer);
            if is_shared
                || variable.is_some_and(|variable| variable.contents.is_some_and(|contents| !contents.is_read_only))
            {
                words[0] |= memory_access::NonPrivatePointer;
                if variable.is_some_and(|variable| variable.decor.modifiers.contains(Modifiers::COHERENT)) {
                    words[0] |= visibility;
                    words.push(self.uint(scope::QueueFamily));
                }
            }
            if variable.is_some_and(|variable| self.is_volatile(variable)) {
                words[0] |= memory_access::Volatile;
            }
        }
        if words[0] == 0 { Words::new() } else { words }
    }

    /// The number that memory holds for a value, whether it is in an array, and whether the value is a `bool`.
    fn stored_as(&self, pointer: Pointer) -> (Ty, bool, bool) {
        let ty = self.program.types.arithmetic(pointer.ty);
        let is_bool = pointer.layout.rule.is_some() && ty.component() == Some(Scalar::Bool);
        let is_spread = pointer.layout.rule.is_some_and(|rule| rule.spreads(ty.shape(), pointer.layout.row_major));
        (canonical(if is_bool { ty.with(Scalar::Uint) } else { ty }), is_spread, is_bool)
    }

    /// The same components in a composite of another type.
    fn repacked(&mut self, whole: Word, number: Ty, to: Word, id: Word) -> Word {
        let scalar = self.ty(number.component().map_or(number, Ty::scalar));
        let parts: Words = (0..number.shape().count())
            .map(|index| self.temporary(op::CompositeExtract, scalar, &[whole, index.into()]))
            .collect();
        self.result(op::CompositeConstruct, to, id, &parts)
    }

    fn all_equal(&mut self, ty: Ty, value: u64) -> Word {
        let scalar = Constant::Scalar(Ty::UINT, value);
        self.constant(&if ty == Ty::UINT {
            scalar
        } else {
            Constant::Composite(ty, vec![scalar; ty.shape().count().into()])
        })
    }

    pub(crate) fn load(&mut self, body: &mut Body, value: Value, inst: &Inst) {
        let (pointer, id) = (body.pointers[&inst.args[0]], self.value(body, value));
        let (number, is_spread, is_bool) = self.stored_as(pointer);
        let mut operands = self.memory_operands(pointer, memory_access::MakePointerVisible);
        operands.insert(0, self.value(body, inst.args[0]));
        let is_int = self.is_stored_as_int(pointer.ty, pointer.layout);
        let loaded = if is_spread || is_bool || is_int { self.builder.id() } else { id };
        let mut current = self.result(op::Load, pointer.held, loaded, &operands);
        if is_spread {
            let (ty, next) = (self.ty(number), if is_bool { self.builder.id() } else { id });
            current = self.repacked(current, number, ty, next);
        }
        if is_bool {
            let (ty, zero) = (self.ty(inst.ty), self.all_equal(number, 0));
            self.result(op::INotEqual, ty, id, &[current, zero]);
        }
        if is_int {
            let ty = self.ty(inst.ty);
            self.result(op::Bitcast, ty, id, &[current]);
        }
        if let Some(object) = self.program.types.object(pointer.ty) {
            if object.kind() == ObjectKind::Image {
                body.images.insert(value, self.image_type(object, pointer.variable.map(|id| &self.module[id])));
            }
            body.pointers.insert(value, pointer);
            self.inherit_non_uniform(body, value, inst);
        }
    }

    /// Marks an image or a sampler that comes from a non-uniform descriptor.
    pub(crate) fn inherit_non_uniform(&mut self, body: &mut Body, value: Value, inst: &Inst) {
        if let Some(pointer) =
            inst.args.iter().filter_map(|arg| body.pointers.get(arg)).find(|pointer| pointer.is_non_uniform).copied()
        {
            body.pointers.insert(value, pointer);
            self.decorate(body.ids[value.0 as usize], decoration::NonUniform, &[]);
        }
    }

    pub(crate) fn store(&mut self, body: &mut Body, inst: &Inst) {
        let (pointer, mut operands) = (body.pointers[&inst.args[0]], self.values(body, &inst.args));
        // Only a uniform buffer spreads a matrix, and none is written.
        let (number, _, is_bool) = self.stored_as(pointer);
        if is_bool {
            let choices = [operands[1], self.all_equal(number, 1), self.all_equal(number, 0)];
            operands[1] = self.temporary(op::Select, pointer.held, &choices);
        }
        if self.is_stored_as_int(pointer.ty, pointer.layout) {
            operands[1] = self.temporary(op::Bitcast, pointer.held, &[operands[1]]);
        }
        operands.extend(self.memory_operands(pointer, memory_access::MakePointerAvailable));
        self.builder.push(op::Store, &operands);
    }

    /// The stride of a structured buffer's elements.
    pub(crate) fn stride(&mut self, pointer: Pointer) -> Word {
        let types = &self.program.types;
        let elements =
            types.structure(pointer.ty).and_then(|structure| structure.members().next()).zip(pointer.layout.rule);
        let (array, rule) = elements.invariant("a buffer holds an array, with a layout");
        self.uint(rule.extent(types, array.ty, pointer.layout.of_member(array).row_major).stride as Word)
    }
}
