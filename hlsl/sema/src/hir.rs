//! The typed tree. As in the syntax tree, what would make every node larger is behind a reference of its own.

use varispv_diagnostics::Origin;
use varispv_hlsl_syntax::ast::{BinaryOp, Modifiers, UnaryOp};
use varispv_hlsl_syntax::index::Index;

use crate::intrinsics::{Intrinsic, Passing};
use crate::types::{Decor, Ty, Types};
use crate::{Attr, Attributes};

/// Names a [`Function`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub u32);

/// Names a [`Global`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GlobalId(pub u32);

/// Names one of a function's [`locals`](Function::locals).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LocalId(pub u32);

/// A checked translation unit.
#[derive(Clone, Debug, Default)]
pub struct Program<'a> {
    /// Its types.
    pub types: Types<'a>,
    /// Its functions, template instances included.
    pub functions: Vec<Function<'a>>,
    /// Its variables of static storage, in source order.
    pub globals: Vec<Global<'a>>,
    /// Its `cbuffer` and `tbuffer` blocks, and `$Globals`.
    pub buffers: Vec<Buffer<'a>>,
    /// The attributes on typedefs of inline SPIR-V types.
    pub type_attributes: Vec<(Ty, Attributes<'a>)>,
    /// Its declarations, uses and scopes, if the parser made an index.
    pub index: Option<Index<'a>>,
    /// Where there is an index, what each use of a name was checked as.
    pub references: Vec<(Origin, Referent)>,
    /// Where there is an index, each name after a dot, with the type before the dot.
    pub receivers: Vec<(Origin, Ty)>,
    /// Where there is an index, each name that is declared for a value alone, such as an enumerator.
    pub named_values: Vec<(Origin, &'a Expr<'a>)>,
}

impl<'a> Program<'a> {
    /// A function by its id.
    pub fn function(&self, id: FunctionId) -> &Function<'a> {
        &self.functions[id.0 as usize]
    }

    /// A global by its id.
    pub fn global(&self, id: GlobalId) -> &Global<'a> {
        &self.globals[id.0 as usize]
    }

    /// Every variable, parameter, field and named constant, for editors.
    pub fn declared_values(&self) -> impl Iterator<Item = DeclaredValue<'a>> {
        let declared = |origin, ty, constant| DeclaredValue { origin, ty, constant };
        let named = self.named_values.iter().map(move |(origin, value)| declared(*origin, value.ty, Some(*value)));
        let locals = self.functions.iter().flat_map(|function| &function.locals);
        let fields = self.types.structs.iter().flat_map(|structure| &structure.fields);
        let globals = self.globals.iter().map(|global| (global, global.value.filter(|_| global.is_constant)));
        named
            .chain(locals.map(move |local| declared(local.decor.origin, local.ty, local.value)))
            .chain(globals.map(move |(global, constant)| declared(global.decor.origin, global.ty, constant)))
            .chain(fields.map(move |field| declared(field.decor.origin, field.ty, None)))
    }

    /// Whether a function, a parameter or a field has its semantic at a place.
    pub fn has_semantic_at(&self, origin: Origin) -> bool {
        let locals = self.functions.iter().flat_map(|function| &function.locals).map(|local| &local.decor);
        let fields = self.types.structs.iter().flat_map(|structure| &structure.fields).map(|field| &field.decor);
        let mut all = self.functions.iter().map(|function| &function.decor).chain(locals).chain(fields);
        all.any(|decor| decor.semantic.is_some_and(|&(_, place)| place == origin))
    }

    /// A function as its declaration reads.
    pub fn signature(&self, id: FunctionId) -> String {
        let function = self.function(id);
        let parameters = function.parameters().iter().map(|each| {
            let passing = ["", "out ", "inout ", ""][each.passing() as usize];
            format!("{passing}{} {}", self.types.name(each.ty), each.name).trim_end().to_owned()
        });
        format!("{} {}({})", self.types.name(function.result), function.name, parameters.collect::<Vec<_>>().join(", "))
    }
}

/// One of [`Program::declared_values`].
#[derive(Clone, Copy, Debug)]
pub struct DeclaredValue<'a> {
    /// The place of its name.
    pub origin: Origin,
    /// Its type.
    pub ty: Ty,
    /// Its value, if that is a constant.
    pub constant: Option<&'a Expr<'a>>,
}

/// What a use of a name refers to.
#[derive(Clone, Copy, Debug)]
pub enum Referent {
    /// A variable, field, constant or type, with the place of its declaration.
    Declaration(Ty, Origin),
    /// A function.
    Function(FunctionId),
    /// An intrinsic or a built-in method.
    Intrinsic(&'static Intrinsic),
}

/// A parameter or local variable.
#[derive(Clone, Copy, Debug)]
pub struct Local<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its type.
    pub ty: Ty,
    /// A constant's value.
    pub value: Option<&'a Expr<'a>>,
    /// The rest of its declaration.
    pub decor: Decor<'a>,
}

impl Local<'_> {
    /// How a parameter is passed.
    pub fn passing(&self) -> Passing {
        match (self.decor.modifiers.contains(Modifiers::IN), self.decor.modifiers.contains(Modifiers::OUT)) {
            _ if self.decor.attributes.has(Attr::Reference) => Passing::Reference,
            _ if self.decor.modifiers.contains(Modifiers::GROUPSHARED) => Passing::Reference,
            (_, false) => Passing::In,
            (false, true) => Passing::Out,
            (true, true) => Passing::InOut,
        }
    }
}

/// A function or method.
#[derive(Clone, Debug)]
pub struct Function<'a> {
    /// Its name, without scopes.
    pub name: &'a str,
    /// Whether it is declared outside any namespace or struct, and is no template's instance.
    pub is_top_level: bool,
    /// The type of its result.
    pub result: Ty,
    /// For a method that is not static, its struct.
    pub this: Option<Ty>,
    /// Its parameters, then its variables.
    pub locals: Vec<Local<'a>>,
    /// How many of `locals` are parameters.
    pub parameter_count: usize,
    /// Its statements, if it is defined.
    pub body: Option<&'a [Stmt<'a>]>,
    /// The place of its closing brace.
    pub end: Origin,
    /// The functions that may stand in for it, in source order.
    pub variants: Vec<FunctionId>,
    /// The function that it may stand in for.
    pub base: Option<FunctionId>,
    /// For an instance of a template, the first argument.
    pub first_argument: Option<Ty>,
    /// The rest of its declaration.
    pub decor: Decor<'a>,
}

impl<'a> Function<'a> {
    /// Its parameters.
    pub fn parameters(&self) -> &[Local<'a>] {
        &self.locals[..self.parameter_count]
    }
}

/// Where a global lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// In one of the program's [`buffers`](Program::buffers).
    Buffer(u32),
    /// Behind descriptors: a resource, or an array or struct of them.
    Resource,
    /// In each invocation.
    Static,
    /// In each workgroup.
    GroupShared,
    /// In the push constants.
    PushConstant,
    /// In the pipeline.
    SpecConstant,
    /// In a storage class that inline SPIR-V names.
    Explicit(u32),
}

/// A variable of static storage.
#[derive(Clone, Copy, Debug)]
pub struct Global<'a> {
    /// Its name.
    pub name: &'a str,
    /// Its type.
    pub ty: Ty,
    /// Where it lives.
    pub storage: Storage,
    /// The block that it was declared in, which for a resource is not where it lives.
    pub block: Option<u32>,
    /// What it holds when the shader starts.
    pub value: Option<&'a Expr<'a>>,
    /// Whether it is `const` and its value depends on nothing at run time.
    pub is_constant: bool,
    /// Whether it is a static member that was declared and not yet defined.
    pub is_undefined: bool,
    /// The rest of its declaration.
    pub decor: Decor<'a>,
}

/// A block of uniform variables.
#[derive(Clone, Debug)]
pub struct Buffer<'a> {
    /// Its name.
    pub name: &'a str,
    /// Whether it is a `tbuffer`.
    pub is_texture: bool,
    /// Its variables, without resources.
    pub members: Vec<GlobalId>,
    /// How many globals are declared before it takes its binding.
    pub position: usize,
    /// The rest of its declaration.
    pub decor: Decor<'a>,
}

impl Buffer<'_> {
    /// The name of the block that collects the loose uniform variables.
    pub const GLOBALS: &'static str = "$Globals";
}

/// A statement.
#[derive(Clone, Copy, Debug)]
pub struct Stmt<'a> {
    /// What it is.
    pub kind: StmtKind<'a>,
    /// Its place.
    pub origin: Origin,
}

/// The kinds of [`Stmt`].
#[derive(Clone, Copy, Debug)]
pub enum StmtKind<'a> {
    /// Starts a variable's life.
    Declare(LocalId, Option<&'a Expr<'a>>),
    /// Evaluates an expression.
    Expr(&'a Expr<'a>),
    /// A scope.
    Block(&'a [Stmt<'a>]),
    /// The test, the two bodies, and `branch` or `flatten`.
    If(&'a Expr<'a>, &'a [Stmt<'a>], &'a [Stmt<'a>], Option<Attr>),
    /// Any loop.
    Loop(&'a Loop<'a>),
    /// The selector, the cases, and `branch` or `flatten`.
    Switch(&'a Expr<'a>, &'a [Case<'a>], Option<Attr>),
    /// `break`.
    Break,
    /// `continue`.
    Continue,
    /// `discard`.
    Discard,
    /// `return`.
    Return(Option<&'a Expr<'a>>),
}

/// A loop.
#[derive(Clone, Copy, Debug)]
pub struct Loop<'a> {
    /// Declares the variable of a test such as `while (int n = next())`.
    pub before_test: &'a [Stmt<'a>],
    /// The loop goes on while this holds.
    pub test: Option<&'a Expr<'a>>,
    /// Whether the test follows the body.
    pub tests_last: bool,
    /// The body.
    pub body: &'a [Stmt<'a>],
    /// Evaluated after each pass.
    pub step: Option<&'a Expr<'a>>,
    /// `unroll` or `loop`.
    pub hint: Option<Attr>,
}

/// The labels at one place in a switch, and the statements up to the next.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// The values.
    pub values: &'a [u64],
    /// Whether `default` is among the labels.
    pub is_default: bool,
    /// The statements.
    pub body: &'a [Stmt<'a>],
}

/// An expression.
#[derive(Clone, Copy, Debug)]
pub struct Expr<'a> {
    /// What it is.
    pub kind: ExprKind<'a>,
    /// Its type.
    pub ty: Ty,
    /// Its text.
    pub origin: Origin,
}

/// The kinds of [`Expr`].
#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    /// Something that has been reported.
    Error,
    /// A scalar: an integer extended to 64 bits by its sign, or the bits of an `f64`.
    Constant(u64),
    /// A string.
    String(&'a str),
    /// A parameter or local variable.
    Local(LocalId),
    /// A global.
    Global(GlobalId),
    /// The object of a method.
    This,
    /// A descriptor heap.
    Heap,
    /// A struct's field or base, by its position among the fields.
    Field(&'a Expr<'a>, u32),
    /// An element of an array, a vector or a heap, or a row of a matrix.
    Index(&'a Expr<'a>, &'a Expr<'a>),
    /// Components of a scalar, vector or matrix, counted row by row.
    Swizzle(&'a Expr<'a>, [u8; 4]),
    /// An element of a buffer or image, with any mip level or sample.
    Element(&'a Expr<'a>, &'a (&'a Expr<'a>, Option<&'a Expr<'a>>)),
    /// The struct in a `ConstantBuffer`, or what a `vk::BufferPointer` points at.
    Contents(&'a Expr<'a>),
    /// The value in this expression's type.
    Convert(&'a Expr<'a>),
    /// The components of all these, in order, converted and regrouped.
    Construct(&'a [&'a Expr<'a>]),
    /// An operator whose operand has this expression's type.
    Unary(UnaryOp, &'a Expr<'a>),
    /// An operator on two values of one type; both are evaluated.
    Binary(BinaryOp, &'a Expr<'a>, &'a Expr<'a>),
    /// Evaluates only the chosen operand.
    Branch(&'a [&'a Expr<'a>; 3]),
    /// Evaluates both operands, and chooses whole or by component.
    Select(&'a [&'a Expr<'a>; 3]),
    /// Stores the second in the first.
    Assign(&'a Expr<'a>, &'a Expr<'a>),
    /// `target op= value`, computed in the value's type; gives the old value if the flag is set.
    Update(BinaryOp, &'a Expr<'a>, &'a Expr<'a>, bool),
    /// `first, second`.
    Comma(&'a Expr<'a>, &'a Expr<'a>),
    /// A call; a method's object comes first. Arguments that are written keep their own types.
    Call(FunctionId, &'a [&'a Expr<'a>]),
    /// A call of an intrinsic; a method's object comes first.
    Intrinsic(&'static Intrinsic, &'a &'a [Argument<'a>]),
}

/// An argument of an intrinsic.
#[derive(Clone, Copy, Debug)]
pub struct Argument<'a> {
    /// The parameter's name in the table.
    pub name: &'static str,
    /// How it is passed.
    pub passing: Passing,
    /// The parameter's type.
    pub ty: Ty,
    /// The argument, which has that type unless it is written.
    pub value: &'a Expr<'a>,
}

impl<'a> Expr<'a> {
    /// The expression that this one is a part of: `a` for `a.b`, `a[i]` and `a.xy`.
    pub fn whole(&self) -> Option<&'a Expr<'a>> {
        match self.kind {
            ExprKind::Field(base, _) | ExprKind::Index(base, _) | ExprKind::Swizzle(base, _) => Some(base),
            _ => None,
        }
    }

    /// The outermost expression that this one is a part of.
    pub fn root(&self) -> &Expr<'a> {
        self.whole().map_or(self, Expr::root)
    }

    /// Whether it is a variable, a resource's element or a part of one, and no temporary.
    pub fn is_place(&self) -> bool {
        use ExprKind::{Contents, Element, Global, Local, This};
        matches!(self.root().kind, Local(_) | Global(_) | This | Element(..) | Contents(_))
    }

    /// Whether `test` holds for any direct operand.
    pub fn any_operand(&self, mut test: impl FnMut(&'a Expr<'a>) -> bool) -> bool {
        use ExprKind::*;
        match self.kind {
            Error | Constant(_) | String(_) | Local(_) | Global(_) | This | Heap => false,
            Field(a, _) | Swizzle(a, _) | Contents(a) | Convert(a) | Unary(_, a) => test(a),
            Index(a, b) | Binary(_, a, b) | Assign(a, b) | Update(_, a, b, _) | Comma(a, b) => test(a) || test(b),
            Element(a, &(b, c)) => test(a) || test(b) || c.is_some_and(test),
            Branch(all) | Select(all) => all.iter().any(|each| test(each)),
            Construct(all) | Call(_, all) => all.iter().any(|each| test(each)),
            Intrinsic(_, all) => all.iter().any(|each| test(each.value)),
        }
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn the_commonest_nodes_stay_small() {
    assert_eq!([size_of::<Expr>(), size_of::<Local>()], [40, 88]);
}
