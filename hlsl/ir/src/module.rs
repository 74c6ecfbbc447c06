//! A lowered shader: its functions, variables and entry points.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use spirv::{BuiltIn, ExecutionModel, StorageClass};
use varispv_diagnostics::{Context, Origin};
use varispv_hlsl_sema::hir::{FunctionId, GlobalId, LocalId};
use varispv_hlsl_sema::objects::{Object, Traits};
use varispv_hlsl_sema::types::{Decor, Scalar, Shape, Ty, Types};
use varispv_hlsl_sema::{Attr, Attributes, Stage};
use varispv_hlsl_syntax::ast::Modifiers;

use crate::code::Code;

/// Names a [`Variable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VariableId(pub u32);

/// Names a [`Scope`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ScopeId(pub u32);

/// What is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    /// One of the module's functions.
    Function(u32),
    /// Whichever function of one of the module's choices fits the device.
    Choice(u32),
}

/// One call of a source function, inlined or not; or, for a debugger, a block within one.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// The function.
    pub function: FunctionId,
    /// The scope and the place of the call, if it was inlined.
    pub inlined_at: Option<(ScopeId, Origin)>,
    /// The calls that lead here from the entry point.
    pub context: Context,
    /// Which block of the function it is, unless it is the whole.
    pub block: Option<LexicalBlock>,
}

/// Statements whose variables the rest of their function does not see.
#[derive(Clone, Copy, Debug)]
pub struct LexicalBlock {
    /// The scope around it.
    pub parent: ScopeId,
    /// Where it starts.
    pub origin: Origin,
    /// Its first variable, which tells it from the function's other blocks.
    pub first: LocalId,
}

/// A constant, apart from any function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    /// A scalar.
    Scalar(Ty, u64),
    /// A value with every bit clear.
    Zero(Ty),
    /// A composite.
    Composite(Ty, Vec<Constant>),
    /// A specialization constant.
    Spec(GlobalId),
}

/// Which rules give a buffer's members their offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Packing {
    /// A `cbuffer`'s.
    Uniform,
    /// A `tbuffer`'s, which are a `cbuffer`'s in Direct3D and a structured buffer's elsewhere.
    Texture,
    /// A structured buffer's.
    Storage,
}

/// What a buffer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contents {
    /// Its layout.
    pub packing: Packing,
    /// Whether shaders only read it.
    pub is_read_only: bool,
}

/// What decides a descriptor's binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Descriptor {
    /// Declared in the source: the register's letter, and which of the descriptors of its declaration it is.
    #[allow(missing_docs)]
    Declared { letter: char, declaration: u32, is_flattened: bool },
    /// The block of loose uniform variables.
    Globals,
    /// The counter of a buffer.
    Counter(VariableId),
    /// A byte-address buffer as 64-bit words, which shares its binding.
    View(VariableId),
    /// A view of a heap.
    Heap(Heap),
}

/// The descriptor heaps, in the order in which they take bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heap {
    /// `ResourceDescriptorHeap`.
    Resources,
    /// `SamplerDescriptorHeap`.
    Samplers,
    /// The counters of the buffers among the resources.
    Counters,
}

/// What a stage's input or output is besides its type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Varying {
    /// The built-in that it is.
    pub built_in: Option<BuiltIn>,
    /// Its semantic, with its index.
    pub semantic: String,
    /// Its location, if the source gives one.
    pub location: Option<u32>,
    /// Its index for dual-source blending.
    pub index: Option<u32>,
    /// If it is one row of an array or a matrix that is split for packing, which row of how many.
    pub row: Option<(u32, u32)>,
    /// Whether it is an array with an element for each vertex.
    pub is_arrayed: bool,
    /// How the source says to interpolate it; the decorations say so only in some stages.
    pub interpolation: Modifiers,
    /// Decorations, each with any operand.
    pub decorations: Vec<(spirv::Decoration, Option<u32>)>,
}

/// A variable of the module or of a function.
#[derive(Clone, Debug)]
pub struct Variable<'a> {
    /// Its name.
    pub name: String,
    /// Its type. A buffer's is the struct that it holds.
    pub ty: Ty,
    /// Its storage class.
    pub class: u32,
    /// For a buffer, what it holds.
    pub contents: Option<Contents>,
    /// For a resource, the object that was declared.
    pub object: Option<Object>,
    /// For what is bound, how.
    pub descriptor: Option<Descriptor>,
    /// For a stage's input or output, the rest.
    pub varying: Option<Varying>,
    /// For an image, the format that `vk::image_format` names.
    pub format: Option<(&'a str, Origin)>,
    /// What it holds at the start.
    pub value: Option<Constant>,
    /// Whether another variable names the same memory.
    pub is_aliased: bool,
    /// If it stands for a flattened array, the variables of the elements. It is then never emitted itself.
    pub elements: Vec<VariableId>,
    /// The rest of its declaration.
    pub decor: Decor<'a>,
}

impl<'a> Variable<'a> {
    /// A variable with nothing special about it.
    pub fn new(name: impl Into<String>, ty: Ty, class: StorageClass, decor: Decor<'a>) -> Self {
        let (name, class) = (name.into(), class as u32);
        Variable {
            name,
            ty,
            class,
            contents: None,
            object: None,
            descriptor: None,
            varying: None,
            format: decor.attributes.text(Attr::ImageFormat),
            value: None,
            is_aliased: false,
            elements: Vec::new(),
            decor,
        }
    }

    /// Whether it is a texture with its own sampler, or that sampler.
    pub fn is_combined(&self) -> bool {
        self.object.is_some_and(|object| {
            object.class().has(Traits::COMBINED) || self.decor.attributes.has(Attr::CombinedImageSampler)
        })
    }

    /// Whether it is of a storage class.
    pub fn is(&self, class: StorageClass) -> bool {
        self.class == class as u32
    }
}

/// A parameter of a [`Function`].
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// Its type, or what it points at.
    pub ty: Ty,
    /// Whether it is a pointer to a function's variable.
    pub is_pointer: bool,
}

/// A function that is not inlined.
#[derive(Debug)]
pub struct Function<'a> {
    /// The source function.
    pub source: FunctionId,
    /// Its outermost scope.
    pub scope: ScopeId,
    /// Its result's type.
    pub result: Ty,
    /// Its parameters.
    pub parameters: Vec<Parameter>,
    /// Its variables that live in memory.
    pub locals: Vec<Variable<'a>>,
    /// Its body, which has no blocks if it is imported.
    pub code: Code,
    /// Whether it is exported or imported by name.
    pub is_linked: bool,
    /// Whether an entry point or an export reaches it.
    pub is_used: bool,
}

/// An execution mode.
#[derive(Clone, Debug, PartialEq)]
pub struct Mode {
    /// Which.
    pub mode: u32,
    /// Its operands.
    pub operands: Vec<Constant>,
    /// Whether the operands are ids.
    pub by_id: bool,
    /// What asks for it.
    pub origin: Origin,
}

/// An entry point.
#[derive(Debug)]
pub struct EntryPoint {
    /// Its position among the module's functions.
    pub function: u32,
    /// Its stage.
    pub stage: Stage,
    /// Its stage in SPIR-V.
    pub model: ExecutionModel,
    /// Its execution modes.
    pub modes: Vec<Mode>,
    /// The variables of its signature, in order.
    pub interface: Vec<VariableId>,
    /// The size of its workgroup, where that is known.
    pub threads: Option<[u32; 3]>,
    /// The place of a derivative that it takes.
    pub derivative: Option<Origin>,
    /// The place of an operation on its quads.
    pub quad_operation: Option<Origin>,
    /// Where it first traces a ray, calls a shader or reports a hit.
    pub repacking: Option<Origin>,
}

/// A function and its variants, for one shape of arguments.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The base, and then the variants, by their positions among the module's functions.
    pub functions: Vec<u32>,
    /// Whether they are entry points.
    pub is_entry: bool,
    /// Whether an entry point or an export reaches it.
    pub is_used: bool,
}

/// An operand of a [`TypeDefinition`].
#[derive(Clone, Debug)]
pub enum TypeOperand {
    /// A type.
    Type(Ty),
    /// A constant's id.
    Constant(Constant),
    /// A constant in place.
    Literal(Constant),
}

/// What `vk::ext_type<number>` is.
#[derive(Clone, Debug)]
pub struct TypeDefinition {
    /// Its number.
    pub number: u32,
    /// The instruction that declares it.
    pub opcode: u16,
    /// The instruction's operands.
    pub operands: Vec<TypeOperand>,
}

/// A lowered shader.
#[derive(Debug, Default)]
pub struct Module<'a> {
    /// The functions.
    pub functions: Vec<Function<'a>>,
    /// The variables, unused ones too. Those with descriptors are in the order in which they take bindings.
    pub variables: Vec<Variable<'a>>,
    /// The entry points.
    pub entry_points: Vec<EntryPoint>,
    /// The functions that have variants.
    pub choices: Vec<Choice>,
    /// The calls, and the blocks within them.
    pub scopes: Vec<Scope>,
    /// The strings.
    pub texts: IndexSet<&'a str, FxBuildHasher>,
    /// The counters that are made when they are first used, in the order in which they take bindings.
    pub late_counters: indexmap::IndexSet<VariableId, rustc_hash::FxBuildHasher>,
    /// The inline SPIR-V attributes that instructions refer to.
    pub attributes: Vec<Attributes<'a>>,
    /// The types that inline SPIR-V defines.
    pub type_definitions: Vec<TypeDefinition>,
    /// Each aggregate that is loaded from a byte-address buffer or stored in one, and where.
    pub raw_accesses: Vec<(Ty, Origin)>,
    /// If it is asked for, each function as text, as it is lowered and after each pass.
    pub listing: String,
}

impl Module<'_> {
    /// Whether any of its inline SPIR-V asks for a capability.
    pub fn asks_for(&self, capability: u32) -> bool {
        let lists = self.attributes.iter().chain(self.variables.iter().map(|variable| &variable.decor.attributes));
        lists.flat_map(|list| list.0).any(|each| each.attr == Attr::Capability && each.integer(0) == Some(capability))
    }
}

impl<'a> std::ops::Index<VariableId> for Module<'a> {
    type Output = Variable<'a>;
    fn index(&self, id: VariableId) -> &Variable<'a> {
        &self.variables[id.0 as usize]
    }
}

impl std::ops::IndexMut<VariableId> for Module<'_> {
    fn index_mut(&mut self, id: VariableId) -> &mut Self::Output {
        &mut self.variables[id.0 as usize]
    }
}

/// The type of the components that an image's instructions take and give.
pub fn sampled_scalar(types: &Types, image: Object) -> Scalar {
    match crate::code::canonical(Ty::scalar(first_scalar(types, image.element))).component() {
        Some(Scalar::Bool | Scalar::Uint16) => Scalar::Uint,
        Some(Scalar::Int16) => Scalar::Int,
        Some(Scalar::Float16) | None => Scalar::Float,
        Some(other) => other,
    }
}

/// The first scalar in a type.
pub fn first_scalar(types: &Types, ty: Ty) -> Scalar {
    let ty = types.arithmetic(types.innermost(ty));
    let first =
        types.structure(ty).and_then(|structure| structure.fields.iter().find(|field| types.facts(field.ty).has_data));
    first.map_or(ty.component().unwrap_or(Scalar::Float), |field| first_scalar(types, field.ty))
}

/// How many locations a stage's variable of this type takes.
pub fn location_count(types: &Types, ty: Ty) -> u32 {
    if let Some((element, length)) = types.array(ty) {
        return location_count(types, element).saturating_mul(length.unwrap_or(1));
    }
    if let Some(structure) = types.structure(ty) {
        return structure.members().map(|member| location_count(types, member.ty)).fold(0, u32::saturating_add);
    }
    let Some((scalar, shape)) = crate::code::canonical(ty).numeric() else { return 1 };
    let (rows, columns) = if let Shape::Matrix(rows, columns) = shape { (rows, columns) } else { (1, shape.count()) };
    u32::from(rows) * if scalar.bits() == 64 && columns > 2 { 2 } else { 1 }
}
