//! The variables behind resources, uniform blocks, counters and heaps.

use spirv::StorageClass;
use varispv_diagnostics::{Diagnostic, codes, codes::hlsl};
use varispv_hlsl_sema::Attr;
use varispv_hlsl_sema::hir::{Buffer, GlobalId, Storage};
use varispv_hlsl_sema::objects::{ObjectKind, Traits};
use varispv_hlsl_sema::types::{Decor, Scalar, Ty, Type};
use varispv_hlsl_syntax::ast::Modifiers;

use super::Lowerer;
use super::globals::CounterOwner;
use super::symbolic::{Base, Place, Symbolic};
use crate::code::Root;
use crate::limits;
use crate::module::{Contents, Descriptor, Heap, Packing, Variable, VariableId};

/// The name of the block that holds a buffer's counter.
const COUNTER: &str = "ACSBuffer.counter";

/// The class of a block that has no descriptor.
fn unbound_class(decor: &Decor) -> Option<StorageClass> {
    let is_record = decor.attributes.has(Attr::ShaderRecord) || decor.attributes.has(Attr::ShaderRecordNv);
    let pushed = decor.attributes.has(Attr::PushConstant).then_some(StorageClass::PushConstant);
    pushed.or(is_record.then_some(StorageClass::ShaderRecordBufferKHR))
}

impl<'a> Lowerer<'_, 'a> {
    /// A struct with one member.
    pub(super) fn wrapper_struct(&mut self, name: &'static str, member: Ty, row_major: bool) -> Ty {
        let decor =
            Decor { modifiers: if row_major { Modifiers::ROW_MAJOR } else { Modifiers::empty() }, ..Decor::default() };
        *self.globals.wrapper_structs.entry((name, member, row_major)).or_insert_with(|| {
            self.program.types.add_struct(name, [(if name == COUNTER { "counter" } else { "" }, member, decor)])
        })
    }

    /// Makes the variables that take bindings, used or not, in the order in which they take them.
    pub(super) fn declare_resources(&mut self) {
        let globals = &self.program.globals;
        // A block comes after the resources in it, and the loose variables' block at the first of them.
        let end = |(index, buffer): (usize, &Buffer)| {
            let inside = globals[buffer.position..]
                .iter()
                .take_while(|global| global.block.is_some_and(|block| block as usize >= index));
            (buffer.position + if buffer.name == Buffer::GLOBALS { 0 } else { inside.count() }, index)
        };
        let mut blocks: Vec<(usize, usize)> = self.program.buffers.iter().enumerate().map(end).collect();
        blocks.sort_unstable_by(|a, b| b.cmp(a));
        for index in 0..=self.program.globals.len() {
            while let Some((_, block)) = blocks.pop_if(|(end, _)| *end == index) {
                self.declare_block(block);
            }
            let (Some(global), id) = (self.program.globals.get(index).copied(), GlobalId(index as u32)) else { break };
            match global.storage {
                Storage::Resource | Storage::PushConstant => self.declare_resource(id),
                Storage::Static if !global.is_constant && self.has_handles(global.ty) => {
                    self.globals.statics_with_resources.push(id)
                }
                _ => {}
            }
        }
    }

    fn buffer_class(&self, packing: Packing) -> StorageClass {
        if packing != Packing::Uniform && self.options.minor_version >= 4 {
            StorageClass::StorageBuffer
        } else {
            StorageClass::Uniform
        }
    }

    fn declare_block(&mut self, index: usize) {
        let Buffer { name, is_texture, members, decor, .. } = self.program.buffers[index].clone();
        if members.is_empty() {
            return;
        }
        let fields: Vec<_> = members
            .iter()
            .map(|id| self.program.global(*id))
            .map(|global| (global.name, global.ty, global.decor))
            .collect();
        let (ty, unbound) = (self.program.types.add_struct(name, fields), unbound_class(&decor));
        let packing =
            unbound.map_or(if is_texture { Packing::Texture } else { Packing::Uniform }, |_| Packing::Storage);
        let declared = Descriptor::Declared {
            letter: if is_texture { 't' } else { 'b' },
            declaration: self.module.variables.len() as u32,
            is_flattened: false,
        };
        let id = self.add_variable(Variable {
            contents: Some(Contents { packing, is_read_only: true }),
            descriptor: unbound.is_none().then_some(if name == Buffer::GLOBALS {
                Descriptor::Globals
            } else {
                declared
            }),
            ..Variable::new(name, ty, unbound.unwrap_or(self.buffer_class(packing)), decor)
        });
        self.globals.members.extend(members.into_iter().zip((0..).map(|position| (id, position))));
    }

    fn declare_resource(&mut self, id: GlobalId) {
        let global = *self.program.global(id);
        let (facts, decor) = (self.types().facts(global.ty), global.decor);
        let is_flat = self.types().structure(self.types().innermost(global.ty)).is_some()
            || (self.options.flatten_arrays && self.part_count(global.ty).is_some());
        let symbolic = if let Some(class) = unbound_class(&decor) {
            let object = self.types().object(global.ty);
            let ty = object.map_or(global.ty, |object| object.element);
            let contents = Some(Contents { packing: Packing::Storage, is_read_only: true });
            let variable =
                self.add_variable(Variable { contents, object, ..Variable::new(global.name, ty, class, decor) });
            Place::new(Root::Variable(variable), global.ty, decor.origin).into()
        } else if facts.has_data {
            let error = Diagnostic::error(
                hlsl::UNSUPPORTED,
                decor.origin,
                "a global struct cannot hold both resources and data",
            );
            return self.errors.push(error.help("declare the data apart, or make the struct `static`"));
        } else if self.types().structure(self.types().innermost(global.ty)).is_some()
            && self.has_buffer(global.ty)
            && facts.components <= limits::FLATTENED
        {
            let error = Diagnostic::error(hlsl::UNSUPPORTED, decor.origin, "a global struct cannot hold a buffer");
            self.errors.push(error.help("declare the buffer apart, and put it in a `static` struct"));
            self.resource_tree(global.name.to_owned(), global.ty, decor, (self.module.variables.len() as u32, is_flat))
        } else if is_flat && facts.components > limits::FLATTENED {
            return self.error_at(
                codes::tool::LIMIT,
                decor.origin,
                format!("this would take more than {} bindings", limits::FLATTENED),
            );
        } else {
            self.resource_tree(global.name.to_owned(), global.ty, decor, (self.module.variables.len() as u32, is_flat))
        };
        self.globals.resources.insert(id, symbolic);
    }

    /// Whether a type holds a structured, byte-address or constant buffer.
    fn has_buffer(&self, ty: Ty) -> bool {
        use ObjectKind::*;
        let (types, ty) = (self.types(), self.types().innermost(ty));
        let is_buffer = |kind| matches!(kind, Structured | Append | Consume | Bytes | ConstantBuffer | TextureBuffer);
        let mut fields = types.structure(ty).into_iter().flat_map(|structure| &structure.fields);
        types.object(ty).is_some_and(|object| is_buffer(object.kind())) || fields.any(|field| self.has_buffer(field.ty))
    }

    /// Makes a variable for each resource in a global.
    fn resource_tree(
        &mut self,
        name: String,
        ty: Ty,
        decor: Decor<'a>,
        (declaration, is_flattened): (u32, bool),
    ) -> Symbolic {
        let is_split = self.types().structure(self.types().innermost(ty)).is_some() || self.options.flatten_arrays;
        if let Some(count) = self.part_count(ty).filter(|_| is_split) {
            return Symbolic::parts((0..count).map(|index| {
                let name = self
                    .types()
                    .structure(ty)
                    .map_or(format!("{name}[{index}]"), |each| format!("{name}.{}", each.fields[index as usize].name));
                let field =
                    self.types().structure(ty).map(|each| each.fields[index as usize].decor).unwrap_or_default();
                let format = field.attributes.text(Attr::ImageFormat);
                let decor = Decor { modifiers: decor.modifiers | field.modifiers, ..decor };
                let first = self.module.variables.len();
                let part = self.resource_tree(name, self.part_type(ty, index), decor, (declaration, is_flattened));
                self.module.variables[first..]
                    .iter_mut()
                    .for_each(|variable| variable.format = format.or(variable.format));
                part
            }));
        }
        let mut variable = self.resource_variable(name, ty, decor);
        let letter = match variable.object {
            Some(object) if object.is_sampler() => 's',
            Some(object) if object.kind() == ObjectKind::ConstantBuffer => 'b',
            Some(object) if object.class().has(Traits::WRITABLE) => 'u',
            _ => 't',
        };
        variable.descriptor = Some(Descriptor::Declared { letter, declaration, is_flattened });
        let (object, id) = (variable.object, self.add_variable(variable));
        match object {
            Some(object) if !object.is_resource() => self.error_at(
                hlsl::BAD_DECLARATION,
                decor.origin,
                "this object cannot be bound; make it `static` or local",
            ),
            None if self.has_handles(ty) => {
                self.error_at(hlsl::UNSUPPORTED, decor.origin, "an array of structs of resources needs a length")
            }
            Some(object) if object.is_queue() => _ = self.own_counter(id),
            _ => {}
        }
        Place::new(Root::Variable(id), ty, decor.origin).into()
    }

    fn resource_variable(&mut self, name: String, ty: Ty, decor: Decor<'a>) -> Variable<'a> {
        let mut plain = Variable::new(name, ty, StorageClass::UniformConstant, decor);
        let Some(object) = self.types().object(self.types().innermost(ty)) else { return plain };
        // The interlock orders accesses, and does not by itself make one fragment's visible to the next.
        if object.class().has(Traits::ORDERED) {
            plain.decor.modifiers |= Modifiers::COHERENT;
        }
        let mut elements = |element| {
            let array = self.program.types.intern(Type::Array(element, None));
            self.wrapper_struct(object.class().name, array, object.row_major)
        };
        let (held, packing) = match object.kind() {
            ObjectKind::ConstantBuffer => (object.element, Packing::Uniform),
            ObjectKind::TextureBuffer => (object.element, Packing::Texture),
            ObjectKind::Bytes => (elements(Ty::UINT), Packing::Storage),
            ObjectKind::Structured | ObjectKind::Append | ObjectKind::Consume => {
                (elements(object.element), Packing::Storage)
            }
            _ => return Variable { object: Some(object), ..plain },
        };
        let contents = Some(Contents { packing, is_read_only: !object.class().has(Traits::WRITABLE) });
        Variable {
            ty: self.program.types.with_innermost(ty, held),
            class: self.buffer_class(packing) as u32,
            contents,
            object: Some(object),
            ..plain
        }
    }

    /// The counter of a buffer, or of each in an array of buffers.
    pub(super) fn counter_of(&mut self, buffer: VariableId) -> VariableId {
        if !self.module[buffer].elements.is_empty() {
            return self.counters_of_flattened(buffer);
        }
        // The elements of a flattened array get theirs together, so that the order of use moves no binding.
        if let descriptor @ Some(Descriptor::Declared { declaration, is_flattened: true, .. }) =
            self.module[buffer].descriptor
            && !self.globals.counters.contains_key(&CounterOwner::Buffer(buffer))
        {
            let variables = self.module.variables[declaration as usize..].iter().zip(declaration..);
            let alike = |variable: &Variable| {
                variable.descriptor == descriptor && variable.object == self.module[buffer].object
            };
            let all = variables.take_while(|(variable, _)| alike(variable)).map(|(_, id)| VariableId(id));
            for each in all.collect::<Vec<_>>() {
                self.own_counter(each);
            }
        }
        self.own_counter(buffer)
    }

    fn own_counter(&mut self, buffer: VariableId) -> VariableId {
        let is_heap = matches!(self.module[buffer].descriptor, Some(Descriptor::Heap(_)));
        let Variable { name, ty, decor, class, .. } = self.module[buffer].clone();
        let owner = if is_heap { CounterOwner::Heap } else { CounterOwner::Buffer(buffer) };
        if !self.globals.counters.contains_key(&owner) {
            let held = self.wrapper_struct(COUNTER, Ty::INT, false);
            let ty = self.program.types.with_innermost(ty, held);
            let id = self.add_variable(Variable {
                class,
                contents: Some(Contents { packing: Packing::Storage, is_read_only: false }),
                descriptor: Some(if is_heap { Descriptor::Heap(Heap::Counters) } else { Descriptor::Counter(buffer) }),
                ..Variable::new(
                    format!("counter.var.{name}"),
                    ty,
                    StorageClass::Uniform,
                    Decor { origin: decor.origin, ..Decor::default() },
                )
            });
            self.globals.counters.insert(owner, id);
        }
        self.globals.counters[&owner]
    }

    /// DXC gives a buffer its counter as soon as the buffer is copied, which moves the bindings after it.
    pub(super) fn make_counters_of_copy(&mut self, symbolic: &Symbolic) {
        match symbolic {
            Symbolic::At(place)
                if let Base::Memory(Root::Variable(id)) = place.base
                    && self.types().object(place.ty).is_some_and(|object| object.has_counter()) =>
            {
                _ = self.counter_of(id)
            }
            Symbolic::Parts(parts) if parts.len() <= 16 => {
                parts.iter().for_each(|part| self.make_counters_of_copy(part))
            }
            _ => {}
        }
    }

    /// A variable that a resource is copied to may say what a heap cannot: that it is coherent, or its format.
    pub(super) fn inherit_qualifiers(&mut self, decor: Decor<'a>, symbolic: &mut Symbolic) {
        let Symbolic::At(place) = symbolic else { return };
        let (Base::Memory(Root::Variable(mut id)), true) = (place.base, self.is_handle(place.ty)) else { return };
        // Other elements of a heap keep their own formats.
        if let (Some(Descriptor::Heap(_)), Some((name, _))) =
            (self.module[id].descriptor, decor.attributes.text(Attr::ImageFormat))
            && self.module[id].format.is_none()
        {
            let key = (id, name.to_owned());
            id = self
                .globals
                .formatted_views
                .get(&key)
                .copied()
                .unwrap_or_else(|| self.add_variable(self.module[id].clone()));
            self.globals.formatted_views.insert(key, id);
            std::rc::Rc::make_mut(place).base = Base::Memory(Root::Variable(id));
        }
        for element in self.module[id].elements.clone() {
            self.inherit_qualifiers(decor, &mut Place::new(Root::Variable(element), place.ty, place.origin).into());
        }
        let variable = &mut self.module[id];
        variable.decor.modifiers |= decor.modifiers & Modifiers::COHERENT;
        if let Some((name, origin)) = decor.attributes.text(Attr::ImageFormat)
            && variable.format.get_or_insert((name, origin)).0 != name
        {
            self.error_at(hlsl::BAD_ATTRIBUTE, origin, "this image is already used with another format");
        }
    }

    /// An element of a heap, as a resource of type `ty`.
    pub(super) fn heap_view(&mut self, element: &Place, ty: Ty) -> Place {
        if !self.globals.heap_views.contains_key(&(element.ty, ty)) {
            let is_sampler =
                self.types().object(element.ty).is_some_and(|object| object.kind() == ObjectKind::HeapSampler);
            let (name, array) = (
                if is_sampler { "SamplerDescriptorHeap" } else { "ResourceDescriptorHeap" },
                self.program.types.intern(Type::Array(ty, None)),
            );
            let variable =
                self.resource_variable(name.to_owned(), array, Decor { origin: element.origin, ..Decor::default() });
            let id = self.add_variable(Variable {
                descriptor: Some(Descriptor::Heap(if is_sampler { Heap::Samplers } else { Heap::Resources })),
                ..variable
            });
            self.globals.heap_views.insert((element.ty, ty), id);
        }
        Place { base: Base::Memory(Root::Variable(self.globals.heap_views[&(element.ty, ty)])), ty, ..element.clone() }
    }

    /// A byte-address buffer, or an array of them, as 64-bit words.
    pub(super) fn wide_view(&mut self, buffer: VariableId) -> VariableId {
        if let Some(view) = self.globals.wide_views.get(&buffer) {
            return *view;
        }
        self.module[buffer].is_aliased = true;
        let mut view = self.module[buffer].clone();
        let words = self.program.types.intern(Type::Array(Ty::scalar(Scalar::Uint64), None));
        let held = self.wrapper_struct("RWByteAddressBuffer.64", words, false);
        (view.name, view.ty) = (format!("{}.64", view.name), self.program.types.with_innermost(view.ty, held));
        view.descriptor = view.descriptor.map(|_| Descriptor::View(buffer));
        view.elements = view.elements.iter().map(|element| self.wide_view(*element)).collect();
        let view = self.add_variable(view);
        self.globals.wide_views.insert(buffer, view);
        view
    }
}
