//! Types and constants.

use rustc_hash::{FxHashMap, FxHashSet};
use varispv_binary::{Word, decoration, op, storage_class};
use varispv_diagnostics::{Diagnostic, Origin, codes::hlsl as codes};
use varispv_hlsl_ir::code::canonical;
use varispv_hlsl_ir::internal::Invariant;
use varispv_hlsl_ir::module::{Constant, Contents, Packing, TypeOperand};
use varispv_hlsl_sema::hir::{ExprKind, GlobalId};
use varispv_hlsl_sema::types::{Scalar, Shape, Ty, Type};
use varispv_hlsl_sema::{Attr, arithmetic};

use crate::layout::{MemoryLayout, Rule};
use crate::{Emitter, Words, limits, names, with_string};

#[derive(Default)]
pub(crate) struct Cache {
    /// Values' types, by [`Ty::index`].
    plain: Vec<Word>,
    structs: FxHashMap<(Ty, Option<Rule>, Option<Block>), Word>,
    /// By element, length and stride.
    arrays: FxHashMap<(Word, Option<u32>, u64), Word>,
    addresses: FxHashMap<Ty, Word>,
    /// The interned types that have been given their names.
    pub named: FxHashSet<Word>,
    pub has_addresses: bool,
    pub first_address: Origin,
}

/// A struct's role as the whole of a buffer.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Block {
    name: String,
    decoration: Word,
    is_non_writable: bool,
}

impl Block {
    pub fn new(name: String, class: Word, contents: Contents) -> Block {
        let is_storage = contents.packing != Packing::Uniform
            && matches!(class, storage_class::Uniform | storage_class::StorageBuffer);
        let decoration =
            if is_storage && class == storage_class::Uniform { decoration::BufferBlock } else { decoration::Block };
        Block { name, decoration, is_non_writable: is_storage && contents.is_read_only }
    }
}

/// A scalar as an instruction's operand.
pub(crate) fn literal(scalar: Scalar, value: u64) -> Words {
    // A narrow signed integer is extended by its sign.
    let bits = if scalar.is_float() { arithmetic::to_bits(scalar, value) } else { value };
    Words::from_slice(&[bits as Word, (bits >> 32) as Word][..if scalar.bits() == 64 { 2 } else { 1 }])
}

impl Emitter<'_, '_> {
    /// The type of a value.
    pub(crate) fn ty(&mut self, ty: Ty) -> Word {
        if let Some(&id) = self.types.plain.get(ty.index()).filter(|id| **id != 0) {
            return id;
        }
        let id = self.laid_out_type(ty, MemoryLayout::default());
        self.types.plain.resize(self.types.plain.len().max(ty.index() + 1), 0);
        self.types.plain[ty.index()] = id;
        id
    }

    pub(crate) fn pointer_type(&mut self, class: Word, pointee: Word) -> Word {
        self.builder.intern(op::TypePointer, None, &[class, pointee])
    }

    pub(crate) fn storage_layout(&self) -> MemoryLayout {
        MemoryLayout { rule: Some(Rule::new(self.options.layout, Packing::Storage)), row_major: false }
    }

    /// Whether a type is an unsigned enumeration in a buffer, which reflection shows as `int`, as it does with DXC.
    pub(crate) fn is_stored_as_int(&self, ty: Ty, layout: MemoryLayout) -> bool {
        layout.rule.is_some() && matches!(self.program.types.get(ty), Type::Enum { underlying: Scalar::Uint, .. })
    }

    /// A type in a layout.
    pub(crate) fn laid_out_type(&mut self, ty: Ty, layout: MemoryLayout) -> Word {
        let types = &self.program.types;
        let stride = || layout.rule.map_or(0, |rule| rule.extent(types, ty, layout.row_major).stride);
        match types.get(types.arithmetic(ty)) {
            _ if self.is_stored_as_int(ty, layout) => self.ty(Ty::INT),
            Type::Numeric(Scalar::Bool, shape) if layout.rule.is_some() => {
                self.laid_out_type(Ty::new(Scalar::Uint, shape), layout)
            }
            Type::Numeric(scalar, shape) if layout.rule.is_some_and(|rule| rule.spreads(shape, layout.row_major)) => {
                let element = self.ty(Ty::scalar(scalar));
                self.array_type(element, Some(shape.count().into()), stride())
            }
            Type::Numeric(scalar, Shape::Matrix(rows @ 2.., columns @ 2..)) if !scalar.is_float() => {
                let (count, length) =
                    if layout.rule.is_none() || layout.row_major { (rows, columns) } else { (columns, rows) };
                let element = self.ty(Ty::vector(scalar, length));
                self.array_type(element, Some(count.into()), stride())
            }
            Type::Numeric(..) => self.numeric_type(canonical(types.arithmetic(ty))),
            _ if let Some((element, length)) = types.array(ty) => {
                let element = self.laid_out_type(element, layout);
                self.array_type(element, length, stride())
            }
            Type::Struct(_) => self.struct_type(ty, layout.rule, None),
            Type::Pointer(pointee, _) => self.address_type(pointee),
            Type::Object(object) => self.object_type(object, None),
            Type::Spirv { opcode, operands, .. } => {
                let operand = |each: &Ty| match types.get(*each) {
                    Type::Constant(of, value) => TypeOperand::Constant(Constant::Scalar(types.arithmetic(of), value)),
                    Type::Literal(of, value) => TypeOperand::Literal(Constant::Scalar(types.arithmetic(of), value)),
                    _ => TypeOperand::Type(*each),
                };
                self.inline_type(ty, opcode, &operands.iter().map(operand).collect::<Vec<_>>())
            }
            Type::Numbered(number)
                if let Some(definition) = self.module.type_definitions.iter().find(|each| each.number == number) =>
            {
                // Nothing but a pointer may refer to itself, and that needs a forward declaration.
                if self.types.addresses.insert(ty, 0).is_none() {
                    let id = self.inline_type(ty, definition.opcode, &definition.operands);
                    self.types.addresses.remove(&ty);
                    return id;
                }
                self.error(codes::BAD_TYPE, self.origin, format!("`{}` is defined by itself", types.name(ty)));
                self.ty(Ty::UINT)
            }
            Type::Void | Type::Error | Type::Enum { .. } => self.builder.intern(op::TypeVoid, None, &[]),
            _ => {
                self.error(codes::BAD_TYPE, self.origin, format!("`{}` has no definition in SPIR-V", types.name(ty)));
                self.ty(Ty::UINT)
            }
        }
    }

    fn numeric_type(&mut self, ty: Ty) -> Word {
        let (scalar, shape) = ty.numeric().invariant("the operand is a number");
        let (opcode, operands) = match shape {
            Shape::Scalar if scalar == Scalar::Bool => (op::TypeBool, vec![]),
            Shape::Scalar if scalar.is_float() => (op::TypeFloat, vec![scalar.bits().into()]),
            Shape::Scalar => (op::TypeInt, vec![scalar.bits().into(), scalar.is_signed().into()]),
            Shape::Vector(length) => (op::TypeVector, vec![self.ty(Ty::scalar(scalar)), length.into()]),
            Shape::Matrix(rows, columns) => (op::TypeMatrix, vec![self.ty(Ty::vector(scalar, columns)), rows.into()]),
        };
        self.builder.intern(opcode, None, &operands)
    }

    /// An array; a stride of 0 means none.
    pub(crate) fn array_type(&mut self, element: Word, length: Option<u32>, stride: u64) -> Word {
        if let Some(id) = self.types.arrays.get(&(element, length, stride)) {
            return *id;
        }
        let (count, id) = (length.map(|length| self.uint(length)), self.builder.id());
        let operands: Words = [id, element].into_iter().chain(count).collect();
        self.builder.push(if length.is_some() { op::TypeArray } else { op::TypeRuntimeArray }, &operands);
        if stride > 0 {
            self.decorate(id, decoration::ArrayStride, &[stride as Word]);
        }
        *self.types.arrays.entry((element, length, stride)).or_insert(id)
    }

    pub(crate) fn struct_type(&mut self, ty: Ty, rule: Option<Rule>, block: Option<Block>) -> Word {
        let (types, key, layout) =
            (&self.program.types, (ty, rule, block.clone()), MemoryLayout { rule, row_major: false });
        let (None, Some(structure)) = (self.types.structs.get(&key), types.structure(ty)) else {
            return self.types.structs.get(&key).copied().unwrap_or_else(|| self.laid_out_type(ty, layout));
        };
        if let Some(member) = structure.members().find(|member| types.object(types.innermost(member.ty)).is_some()) {
            let message =
                format!("`{}` is a resource, and its struct has to be in memory, which cannot hold one", member.name);
            let error = Diagnostic::error(codes::UNSUPPORTED, member.decor.origin, message)
                .related(self.origin, "the memory is declared or used here");
            self.report.push(error.help("declare the resource as a global of its own"));
        }
        if !self.within(limits::MEMBERS, structure.members().count()) {
            return self.ty(Ty::UINT);
        }
        let members: Vec<Word> =
            structure.members().map(|member| self.laid_out_type(member.ty, layout.of_member(member))).collect();
        // A pointer among the members may have led back here.
        if let Some(id) = self.types.structs.get(&key) {
            return *id;
        }
        let id = self.builder.id();
        self.builder.push(op::TypeStruct, &[&[id], &members[..]].concat());
        self.name(id, block.as_ref().map_or(names::plain(structure.name), |block| &block.name));
        if let Some(block) = &block {
            self.decorate(id, block.decoration, &[]);
        }
        if let Some(rule) = rule {
            self.check_layout(rule, ty);
        }
        let placed = rule.map(|rule| rule.members(types, ty).0).unwrap_or_default();
        for (member, index) in structure.members().zip(0..) {
            if !member.name.is_empty() {
                self.builder.push(op::MemberName, &with_string(&[id, index], member.name));
            }
            let (inner, mut decorations) = (types.innermost(member.ty), Vec::new());
            if let Some(((offset, _), rule)) = placed.get(index as usize).zip(rule) {
                decorations.push((decoration::Offset, Some(*offset as Word)));
                if inner.numeric().is_some_and(|(scalar, shape)| scalar.is_float() && shape.is_grid()) {
                    // HLSL's rows are SPIR-V's columns.
                    let row_major = layout.of_member(member).row_major;
                    decorations
                        .push((decoration::MatrixStride, Some(rule.extent(types, inner, row_major).stride as Word)));
                    decorations.push((if row_major { decoration::ColMajor } else { decoration::RowMajor }, None));
                }
            }
            if block.as_ref().is_some_and(|block| block.is_non_writable) {
                decorations.push((decoration::NonWritable, None));
            }
            if inner.component().is_some_and(Scalar::is_relaxed) {
                decorations.push((decoration::RelaxedPrecision, None));
            }
            decorations.extend(
                inner.component().filter(|scalar| scalar.is_relaxed()).map(|_| (decoration::RelaxedPrecision, None)),
            );
            for (decoration, operand) in decorations {
                self.builder
                    .push(op::MemberDecorate, &[id, index, decoration].into_iter().chain(operand).collect::<Words>());
            }
            if rule.is_some() || member.decor.semantic.is_none() {
                self.apply_attributes(member.decor.attributes, id, Some((id, Some(index))));
            }
        }
        *self.types.structs.entry(key).or_insert(id)
    }

    fn address_type(&mut self, pointee: Ty) -> Word {
        if let Some(id) = self.types.addresses.get(&pointee) {
            return *id;
        }
        if !std::mem::replace(&mut self.types.has_addresses, true) {
            self.types.first_address = self.origin;
        }
        let class = storage_class::PhysicalStorageBuffer;
        if self.program.types.structure(pointee).is_none() {
            let target = self.laid_out_type(pointee, self.storage_layout());
            return self.pointer_type(class, target);
        }
        let id = self.builder.id();
        self.types.addresses.insert(pointee, id);
        self.builder.push(op::TypeForwardPointer, &[id, class]);
        let target = self.laid_out_type(pointee, self.storage_layout());
        self.builder.push(op::TypePointer, &[id, class, target]);
        id
    }

    fn inline_type(&mut self, ty: Ty, opcode: u16, operands: &[TypeOperand]) -> Word {
        let is_address = opcode == op::TypePointer
            && matches!(operands.first(), Some(TypeOperand::Literal(Constant::Scalar(_, class))) if *class == u64::from(storage_class::PhysicalStorageBuffer));
        self.types.has_addresses |= is_address;
        let mut words = Words::new();
        for operand in operands {
            match operand {
                TypeOperand::Type(ty) => words.push(self.ty(*ty)),
                TypeOperand::Literal(Constant::Scalar(ty, value)) => {
                    words.extend(literal(ty.component().invariant("the operand is a number"), *value))
                }
                TypeOperand::Literal(constant) | TypeOperand::Constant(constant) => words.push(self.constant(constant)),
            }
        }
        let id = self.builder.intern(opcode, None, &words);
        for (_, attributes) in self.program.type_attributes.iter().filter(|(each, _)| *each == ty) {
            self.apply_attributes(*attributes, id, Some((id, None)));
        }
        id
    }

    pub(crate) fn uint(&mut self, value: u32) -> Word {
        self.constant(&Constant::Scalar(Ty::UINT, value.into()))
    }

    /// Whether `OpConstantNull` can have a type.
    fn has_null(&self, ty: Ty) -> bool {
        let (types, inner) = (&self.program.types, self.program.types.innermost(ty));
        types.structure(inner).map_or(types.arithmetic(inner).numeric().is_some(), |each| {
            each.fields.iter().all(|field| self.has_null(field.ty))
        })
    }

    pub(crate) fn constant(&mut self, constant: &Constant) -> Word {
        let (opcode, ty, operands) = match constant {
            Constant::Spec(id) => return self.spec_constant(*id),
            Constant::Scalar(Ty::BOOL, value) => {
                (if *value != 0 { op::ConstantTrue } else { op::ConstantFalse }, Ty::BOOL, Words::new())
            }
            Constant::Scalar(ty, value) => {
                (op::Constant, *ty, literal(canonical(*ty).component().invariant("the operand is a number"), *value))
            }
            Constant::Zero(ty) => (if self.has_null(*ty) { op::ConstantNull } else { op::Undef }, *ty, Words::new()),
            Constant::Composite(ty, parts) if !self.within(limits::OPERANDS, parts.len()) => {
                (op::Undef, *ty, Words::new())
            }
            Constant::Composite(ty, parts) => {
                (op::ConstantComposite, *ty, parts.iter().map(|part| self.constant(part)).collect())
            }
        };
        let ty = self.ty(ty);
        self.builder.intern(opcode, Some(ty), &operands)
    }

    pub(crate) fn spec_default(&self, id: GlobalId) -> u64 {
        if let Some(ExprKind::Constant(value)) = self.program.global(id).value.map(|value| value.kind) {
            value
        } else {
            0
        }
    }

    pub(crate) fn spec_constant(&mut self, id: GlobalId) -> Word {
        if let Some(known) = self.spec_constants.get(&id) {
            return *known;
        }
        let global = self.program.global(id);
        let value = self.spec_default(id);
        let (ty, scalar) = (
            self.ty(global.ty),
            self.program.types.arithmetic(global.ty).component().invariant("the operand is a number"),
        );
        let (opcode, operands) = match scalar {
            Scalar::Bool => (if value != 0 { op::SpecConstantTrue } else { op::SpecConstantFalse }, Words::new()),
            _ => (op::SpecConstant, literal(scalar, value)),
        };
        let result = self.temporary(opcode, ty, &operands);
        let number = global.decor.attributes.integer(Attr::ConstantId).invariant("a specialization constant has an id");
        self.decorate(result, decoration::SpecId, &[number]);
        self.name(result, global.name);
        *self.spec_constants.entry(id).or_insert(result)
    }
}
