//! Variables and their decorations.

use spirv::BuiltIn;
use varispv_binary::{Word, decoration, op, storage_class};
use varispv_diagnostics::codes::hlsl as codes;
use varispv_hlsl_ir::internal::Invariant;
use varispv_hlsl_ir::module::{Constant, Descriptor, Variable, VariableId};
use varispv_hlsl_sema::hir::{ExprKind, Storage};
use varispv_hlsl_sema::objects::ObjectKind;
use varispv_hlsl_sema::types::{Scalar, Ty, Type};
use varispv_hlsl_sema::{Attr, AttributeValue, Attributes, Stage};
use varispv_hlsl_syntax::ast::Modifiers;

use crate::layout::{MemoryLayout, Rule};
use crate::types::Block;
use crate::{Emitter, limits, with_string};

impl<'a> Emitter<'_, 'a> {
    pub(crate) fn layout_of(&self, variable: &Variable) -> MemoryLayout {
        MemoryLayout {
            rule: variable.contents.map(|contents| Rule::new(self.options.layout, contents.packing)),
            row_major: false,
        }
    }

    /// A variable's type, or that of an element of it; arrays of descriptors have no strides.
    pub(crate) fn outer_type(&mut self, variable: &Variable, ty: Ty) -> Word {
        let layout = self.layout_of(variable);
        match (self.program.types.get(ty), variable.contents) {
            (Type::Array(element, length), _) if variable.descriptor.is_some() => {
                let element = self.outer_type(variable, element);
                self.array_type(element, length, 0)
            }
            (Type::Struct(_), Some(contents)) => {
                let block = Block::new(self.block_name(variable, ty), variable.class, contents);
                self.struct_type(ty, layout.rule, Some(block))
            }
            (Type::Object(object), _) if !object.is_patch() => self.object_type(object, Some(variable)),
            _ => self.laid_out_type(ty, layout),
        }
    }

    /// Whether a built-in can change while the shader runs.
    pub(crate) fn is_volatile(&self, variable: &Variable) -> bool {
        let has = |test: fn(Stage) -> bool| self.module.entry_points.iter().any(|entry| test(entry.stage));
        match variable.varying.as_ref().and_then(|varying| varying.built_in) {
            Some(BuiltIn::HelperInvocation) => self.minor_version() >= 6,
            Some(BuiltIn::RayTmaxKHR) => has(|stage| stage == Stage::Intersection),
            Some(BuiltIn::SubgroupSize | BuiltIn::SubgroupLocalInvocationId) => has(|stage| stage.prefix().is_empty()),
            _ => false,
        }
    }

    /// The id of one of the module's variables, which is written when it is first asked for.
    pub(crate) fn variable(&mut self, index: VariableId) -> Word {
        // A decoration may only name an id that is defined before its target.
        if let Some(counter) = self.reflected_counters.remove(&index) {
            self.variable(counter);
        }
        let (known, variable) = (self.variables[index.0 as usize], &self.module[index]);
        if known != 0 {
            return known;
        }
        let (outer, id) = (self.builder.place(), self.builder.id());
        self.variables[index.0 as usize] = id;
        // What an intrinsic needs is blamed on its call.
        let origin = self.origin;
        if !variable.name.is_empty()
            || variable.varying.as_ref().is_some_and(|varying| !varying.semantic.is_empty())
            || origin.is_none()
        {
            self.at(variable.decor.origin, "");
        }
        self.variable_count += 1;
        self.within(limits::GLOBALS, self.variable_count);
        self.declare(variable, id);
        if variable.is_aliased {
            self.decorate(id, decoration::Aliased, &[]);
        }
        for (decoration, operand) in self.placements[index.0 as usize].clone() {
            self.decorate(id, decoration, &[operand]);
        }
        if let Some(varying) = &variable.varying {
            if let Some(built_in) = varying.built_in {
                self.decorate(id, decoration::BuiltIn, &[built_in as Word]);
            }
            for (decoration, operand) in &varying.decorations {
                self.decorate(id, *decoration as Word, operand.as_slice());
            }
            if let Some(index) = varying.index {
                self.decorate(id, decoration::Index, &[index]);
            }
        }
        if let Some(index) = variable.decor.attributes.integer(Attr::InputAttachmentIndex) {
            self.decorate(id, decoration::InputAttachmentIndex, &[index]);
        }
        let is_coherent = variable.decor.modifiers.contains(Modifiers::COHERENT) && variable.descriptor.is_some();
        for (decoration, applies) in
            [(decoration::Coherent, is_coherent), (decoration::Volatile, self.is_volatile(variable))]
        {
            // The Vulkan memory model says it on each access instead.
            if applies && !self.options.vulkan_memory_model {
                self.decorate(id, decoration, &[]);
            }
        }
        let image = variable.object.filter(|object| object.kind() == ObjectKind::Image);
        if image.and_then(|image| image.element.component()).is_some_and(Scalar::is_relaxed) {
            self.decorate(id, decoration::RelaxedPrecision, &[]);
        }
        if self.options.reflect {
            self.reflect(variable, id);
        }
        self.debug_global(variable, id);
        self.origin = origin;
        self.builder.at_place(outer);
        id
    }

    /// Writes the `OpVariable`, with what variables of any class have.
    pub(crate) fn declare(&mut self, variable: &Variable<'a>, id: Word) {
        let pointee = self.outer_type(variable, variable.ty);

        if variable.class == storage_class::UniformConstant
            && let Type::Numbered(number) = self.program.types.get(variable.ty)
            && self
                .module
                .type_definitions
                .iter()
                .any(|each| each.number == number && (op::TypeBool..=op::TypeMatrix).contains(&each.opcode))
        {
            self.error(
                codes::UNSUPPORTED,
                variable.decor.origin,
                "a global `vk::ext_type` must be a resource; for data, use `vk::SpirvType`",
            );
        }
        let (pointer, value) =
            (self.pointer_type(variable.class, pointee), variable.value.as_ref().map(|value| self.constant(value)));
        self.result(op::Variable, pointer, id, &Vec::from_iter([variable.class].into_iter().chain(value)));
        self.name(id, &variable.name);
        self.mark_aliased(
            id,
            variable.ty,
            variable.class == storage_class::Function || variable.class == storage_class::Private,
        );
        self.apply_attributes(variable.decor.attributes, id, Some((id, None)));
    }

    /// Says that the device addresses in a variable may overlap, which is the safe reading.
    pub(crate) fn mark_aliased(&mut self, id: Word, ty: Ty, is_pointer: bool) {
        if is_pointer && matches!(self.program.types.get(self.program.types.innermost(ty)), Type::Pointer(..)) {
            self.decorate(id, decoration::AliasedPointer, &[]);
        }
    }

    fn reflect(&mut self, variable: &Variable, id: Word) {
        let outer = self.origin;
        self.at(outer, "-fspv-reflect");
        if let Some(varying) = variable.varying.as_ref().filter(|varying| !varying.semantic.is_empty()) {
            self.builder.push(op::DecorateString, &with_string(&[id, decoration::UserSemantic], &varying.semantic));
        }
        let user_type = match (variable.descriptor, variable.object) {
            (Some(Descriptor::Counter(buffer)), _) => {
                let buffer = self.variable(buffer);
                return self.builder.push(op::DecorateId, &[buffer, decoration::CounterBuffer, id]);
            }
            (Some(_), Some(object)) if object.is_sampler() || object.kind() == ObjectKind::AccelerationStructure => {
                return;
            }
            (Some(_), Some(object)) => {
                let count = if object.count > 0 { format!(",{}", object.count) } else { String::new() };
                let arguments = (object.element != Ty::VOID)
                    .then(|| format!(":<{}{count}>", self.program.types.name(object.element)));
                object.class().name.to_ascii_lowercase() + &arguments.unwrap_or_default()
            }
            (Some(Descriptor::Declared { letter: 't', .. }), None) => "tbuffer".to_owned(),
            (Some(Descriptor::Declared { .. } | Descriptor::Globals), None) => "cbuffer".to_owned(),
            _ => return,
        };
        self.builder.push(op::DecorateString, &with_string(&[id, decoration::UserTypeGOOGLE], &user_type));
    }

    /// Applies inline SPIR-V's attributes: requests on behalf of `owner`, and decorations of an id or its member.
    pub(crate) fn apply_attributes(
        &mut self,
        attributes: Attributes<'a>,
        owner: Word,
        target: Option<(Word, Option<Word>)>,
    ) {
        let outer = self.builder.place();
        for attribute in attributes.0 {
            self.builder.at(attribute.origin, attribute.attr.name());
            let opcodes = match attribute.attr {
                Attr::Capability => {
                    self.has_vulkan_memory_model |=
                        attribute.integer(0) == Some(varispv_binary::capability::VulkanMemoryModel);
                    self.builder.require_capability(attribute.integer(0).invariant("a capability has a number"), owner);
                    continue;
                }
                Attr::Extension => {
                    self.builder.require_extension(attribute.text().invariant("an extension has a name").0, owner);
                    continue;
                }
                Attr::Decorate => [op::Decorate, op::MemberDecorate],
                Attr::DecorateString => [op::DecorateString, op::MemberDecorateString],
                Attr::DecorateId => [op::DecorateId, op::Nop],
                _ => continue,
            };
            let Some((id, member)) = target else { continue };
            let mut words = Vec::from_iter([id].into_iter().chain(member));
            for value in attribute.values {
                match *value {
                    AttributeValue::Integer(word) => words.push(word),
                    AttributeValue::Text(text, _) => words = with_string(&words, text),
                    AttributeValue::Expr(expr) => match expr.kind {
                        ExprKind::Constant(bits) if member.is_none() => {
                            words.push(self.constant(&Constant::Scalar(self.program.types.arithmetic(expr.ty), bits)))
                        }
                        ExprKind::Global(global)
                            if self.program.global(global).storage == Storage::SpecConstant && member.is_none() =>
                        {
                            words.push(self.spec_constant(global))
                        }
                        _ => self.error(
                            codes::NOT_CONSTANT,
                            expr.origin,
                            "`vk::ext_decorate_id` takes constant scalars, and cannot stand on a field",
                        ),
                    },
                }
            }
            self.builder.push(opcodes[usize::from(member.is_some())], &words);
        }
        self.builder.at_place(outer);
    }
}
