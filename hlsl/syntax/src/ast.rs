//! The syntax tree. Nodes live in an arena, so they are plain references and cost nothing to drop.
//!
//! Fresh memory is a large part of a compilation's time. So what is rare, or would make every node of its type larger, is
//! behind a reference of its own.

// The flags of `Modifiers` are named after their keywords.
#![allow(missing_docs)]

use bumpalo::Bump;
use varispv_diagnostics::Origin;

use crate::Symbol;
use crate::literal::Number;

/// A name at its place.
#[derive(Clone, Copy, Debug)]
pub struct Ident {
    /// The name.
    pub name: Symbol,
    /// Its place.
    pub origin: Origin,
}

/// One part of a [`Path`]: `name` or `name<arguments>`.
#[derive(Clone, Copy, Debug)]
pub struct Segment<'a> {
    /// The name; an operator's is `operator+` and so on.
    pub ident: Ident,
    /// The template arguments, if there are brackets.
    pub arguments: Option<&'a &'a [TemplateArgument<'a>]>,
}

impl<'a> Segment<'a> {
    /// The template arguments; none without brackets.
    pub fn argument_list(&self) -> &'a [TemplateArgument<'a>] {
        self.arguments.map_or(&[], |all| all)
    }
}

/// What stands before the last part of a [`Path`].
#[derive(Clone, Copy, Debug)]
struct Qualifiers<'a> {
    is_global: bool,
    scopes: &'a [Segment<'a>],
}

/// `a::b<c>::d`.
#[derive(Clone, Copy, Debug)]
pub struct Path<'a> {
    qualifiers: Option<&'a Qualifiers<'a>>,
    /// The last part.
    pub last: Segment<'a>,
}

impl From<Ident> for Path<'_> {
    fn from(ident: Ident) -> Self {
        Path { qualifiers: None, last: Segment { ident, arguments: None } }
    }
}

impl<'a> Path<'a> {
    /// A path that starts with `::` if it is global.
    pub fn new(is_global: bool, scopes: &'a [Segment<'a>], last: Segment<'a>, arena: &'a Bump) -> Self {
        let is_qualified = is_global || !scopes.is_empty();
        Path { qualifiers: is_qualified.then(|| &*arena.alloc(Qualifiers { is_global, scopes })), last }
    }

    /// Its start, up to and including the one of its [`scopes`](Self::scopes) that has this index.
    #[must_use]
    pub fn up_to(&self, scope: usize, arena: &'a Bump) -> Self {
        Path::new(self.is_global(), &self.scopes()[..scope], self.scopes()[scope], arena)
    }

    /// Whether it starts with `::`.
    pub fn is_global(&self) -> bool {
        self.qualifiers.is_some_and(|it| it.is_global)
    }

    /// The parts before the last.
    pub fn scopes(&self) -> &'a [Segment<'a>] {
        self.qualifiers.map_or(&[], |it| it.scopes)
    }

    /// Whether it is one name with no `::`.
    pub fn is_simple(&self) -> bool {
        self.qualifiers.is_none()
    }
}

/// A template argument. A bare name may be either kind, whichever the parser took it for.
#[derive(Clone, Copy, Debug)]
pub enum TemplateArgument<'a> {
    /// A type.
    Type(&'a TypeName<'a>),
    /// A value.
    Value(&'a Expr<'a>),
}

impl<'a> TemplateArgument<'a> {
    /// The name that it is, or is an array of.
    pub fn path(&self) -> Option<&'a Path<'a>> {
        match *self {
            TemplateArgument::Type(TypeName { base: TypeBase::Named(path), .. }) => Some(path),
            TemplateArgument::Value(&Expr { kind: ExprKind::Path(path), .. }) => Some(path),
            _ => None,
        }
    }
}

/// The keywords before a type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers(u32);

bitflags::bitflags! {
    impl Modifiers: u32 {
        const CONST = 1;
        const STATIC = 1 << 1;
        const EXTERN = 1 << 2;
        const UNIFORM = 1 << 3;
        const GROUPSHARED = 1 << 4;
        const PRECISE = 1 << 5;
        const COHERENT = 1 << 6;
        const EXPORT = 1 << 7;
        const TYPEDEF = 1 << 8;
        const IN = 1 << 9;
        const OUT = 1 << 10;
        const ROW_MAJOR = 1 << 11;
        const COLUMN_MAJOR = 1 << 12;
        const UNSIGNED = 1 << 13;
        const LINEAR = 1 << 14;
        const CENTROID = 1 << 15;
        const FLAT = 1 << 16;
        const NOPERSPECTIVE = 1 << 17;
        const SAMPLE = 1 << 18;
        const POINT = 1 << 19;
        const LINE = 1 << 20;
        const TRIANGLE = 1 << 21;
        const LINE_ADJACENCY = 1 << 22;
        const TRIANGLE_ADJACENCY = 1 << 23;
        const INDICES = 1 << 24;
        const VERTICES = 1 << 25;
        const PRIMITIVES = 1 << 26;
        const PAYLOAD = 1 << 27;
        /// `#pragma pack_matrix(row_major)` is in force.
        const PACK_ROWS = 1 << 28;
        /// `#pragma pack_matrix(column_major)` is in force.
        const PACK_COLUMNS = 1 << 29;
        /// It only tells template arguments apart.
        const VOLATILE = 1 << 30;
        /// No keyword: `decltype` of a place gives a reference, which only tells template arguments apart.
        const REFERENCE = 1 << 31;
    }
}

/// A type as written.
#[derive(Clone, Copy, Debug)]
pub struct TypeName<'a> {
    /// The keywords around it.
    pub modifiers: Modifiers,
    /// What it names or defines.
    pub base: TypeBase<'a>,
    /// Array lengths, where there is no declarator to carry them: `(float[2])x`.
    pub lengths: &'a [Option<&'a Expr<'a>>],
    /// Its place.
    pub origin: Origin,
}

/// The core of a [`TypeName`].
#[derive(Clone, Copy, Debug)]
pub enum TypeBase<'a> {
    /// A name.
    Named(Path<'a>),
    /// `struct ...`, with or without a body.
    Struct(&'a Struct<'a>),
    /// `enum ... { ... }`.
    Enum(&'a Enum<'a>),
    /// `auto`.
    Auto,
    /// `decltype(...)`.
    Of {
        /// The operand.
        value: &'a Expr<'a>,
        /// Whether it has parentheses of its own, which make a name an expression like any other.
        is_parenthesized: bool,
    },
}

/// A struct or class.
#[derive(Clone, Copy, Debug)]
pub struct Struct<'a> {
    /// Its name, with arguments if it specializes a template.
    pub name: Option<Path<'a>>,
    /// Whether its keyword is `interface`.
    pub is_interface: bool,
    /// The attributes after the keyword.
    pub attributes: &'a [Attribute<'a>],
    /// What it derives from.
    pub bases: &'a [TypeName<'a>],
    /// Its body.
    pub members: Option<&'a [Decl<'a>]>,
    /// The place of its name, or of its keyword.
    pub origin: Origin,
}

/// An enumeration.
#[derive(Clone, Copy, Debug)]
pub struct Enum<'a> {
    /// Its name.
    pub name: Option<Ident>,
    /// Whether it is an `enum class`.
    pub scoped: bool,
    /// The type after the colon.
    pub underlying: Option<&'a TypeName<'a>>,
    /// Its names, each with any explicit value, unless it is only declared.
    pub values: Option<&'a [(Ident, Option<&'a Expr<'a>>)]>,
}

/// `[name(arguments)]` or `[[scope::name(arguments)]]`.
#[derive(Clone, Copy, Debug)]
pub struct Attribute<'a> {
    /// The part before `::`.
    pub scope: Option<Symbol>,
    /// The name.
    pub ident: Ident,
    /// The arguments.
    pub arguments: &'a [&'a Expr<'a>],
}

/// `register(t3, space1)`.
#[derive(Clone, Copy, Debug)]
pub struct Register {
    /// The letter in lower case, and the number.
    pub slot: Option<(char, u32)>,
    /// The space.
    pub space: Option<u32>,
    /// Its place.
    pub origin: Origin,
}

/// What follows a declarator after colons.
#[derive(Clone, Copy, Debug, Default)]
pub struct Annotations<'a> {
    /// `: SV_Position`.
    pub semantic: Option<Ident>,
    /// `: register(...)`.
    pub register: Option<Register>,
    /// `: packoffset(...)`, in bytes.
    pub pack_offset: Option<u32>,
    /// `: 3`.
    pub bit_width: Option<&'a Expr<'a>>,
}

/// One declared name of a variable, field, parameter or typedef.
#[derive(Clone, Copy, Debug)]
pub struct Declarator<'a> {
    /// The name; empty for an unnamed parameter.
    pub path: Path<'a>,
    /// Array lengths, outermost first.
    pub lengths: &'a [Option<&'a Expr<'a>>],
    /// What follows it after colons.
    pub annotations: Option<&'a Annotations<'a>>,
    /// The initializer or default argument.
    pub value: Option<&'a Expr<'a>>,
}

/// `type a, b = 1;`, a typedef, a parameter, or a type's definition alone.
#[derive(Clone, Copy, Debug)]
pub struct Variables<'a> {
    /// The attributes of them all.
    pub attributes: &'a [Attribute<'a>],
    /// The type.
    pub ty: TypeName<'a>,
    /// The names.
    pub declarators: &'a [Declarator<'a>],
}

/// A function or method.
#[derive(Clone, Copy, Debug)]
pub struct Function<'a> {
    /// Its attributes.
    pub attributes: &'a [Attribute<'a>],
    /// The result's type, with the function's modifiers.
    pub result: TypeName<'a>,
    /// Its name, and the result's array lengths and semantic.
    pub declarator: Declarator<'a>,
    /// The parameters, each with one declarator.
    pub parameters: &'a [Variables<'a>],
    /// Whether `const` follows the parameters.
    pub is_const: bool,
    /// Its statements, and the place of its closing brace.
    pub body: Option<(&'a [Stmt<'a>], Origin)>,
}

/// A `cbuffer` or `tbuffer`.
#[derive(Clone, Copy, Debug)]
pub struct Buffer<'a> {
    /// Its attributes.
    pub attributes: &'a [Attribute<'a>],
    /// Whether it is a `tbuffer`.
    pub is_texture: bool,
    /// Its name.
    pub ident: Ident,
    /// Its register.
    pub register: Option<Register>,
    /// Its body.
    pub members: &'a [Decl<'a>],
}

/// One parameter of a template.
#[derive(Clone, Copy, Debug)]
pub struct TemplateParameter<'a> {
    /// Its name, which may be empty.
    pub ident: Ident,
    /// The type of a value parameter.
    pub ty: Option<&'a TypeName<'a>>,
    /// Whether it stands for a template.
    pub is_template: bool,
    /// Its default.
    pub default: Option<TemplateArgument<'a>>,
}

/// A declaration.
#[derive(Clone, Copy, Debug)]
pub enum Decl<'a> {
    /// Variables, fields, typedefs or a type. `using A = B;` is parsed as a typedef.
    Variables(&'a Variables<'a>),
    /// A function.
    Function(&'a Function<'a>),
    /// A buffer block.
    Buffer(&'a Buffer<'a>),
    /// `namespace name { ... }`; an unnamed one has the empty name.
    Namespace(Ident, &'a [Decl<'a>]),
    /// `using a::b;`.
    Using(&'a Path<'a>),
    /// `namespace a = b::c;`.
    NamespaceAlias(Ident, &'a Path<'a>),
    /// `using namespace a;`.
    UsingNamespace(&'a Path<'a>),
    /// `template<...>` and what it applies to.
    Template(&'a [TemplateParameter<'a>], &'a Decl<'a>),
    /// `template` without parameters, before the instance that it asks for.
    Instantiation(Origin, &'a Decl<'a>),
    /// `static_assert(condition, message)`.
    StaticAssert(&'a Expr<'a>, Option<&'a Expr<'a>>),
    /// Text that was skipped after a syntax error.
    Error(Origin),
}

/// A statement.
#[derive(Clone, Copy, Debug)]
pub struct Stmt<'a> {
    /// What it is.
    pub kind: StmtKind<'a>,
    /// Its attributes; a declaration holds its own.
    pub attributes: &'a [Attribute<'a>],
    /// The place of its first token.
    pub origin: Origin,
}

/// The test of an `if`, `switch` or loop.
#[derive(Clone, Copy, Debug)]
pub struct Test<'a> {
    /// The variable that it declares, which `value` then names.
    pub declares: Option<&'a Variables<'a>>,
    /// What is tested.
    pub value: &'a Expr<'a>,
}

/// The kinds of [`Stmt`].
#[derive(Clone, Copy, Debug)]
pub enum StmtKind<'a> {
    /// `{ ... }` or `;`.
    Block(&'a [Stmt<'a>]),
    /// A declaration.
    Decl(Decl<'a>),
    /// An expression.
    Expr(&'a Expr<'a>),
    /// `if`, its body, and any `else`.
    If(Test<'a>, &'a Stmt<'a>, Option<&'a Stmt<'a>>),
    /// `for` or `while`: the start, the test, the step and the body.
    For(Option<&'a Stmt<'a>>, Option<Test<'a>>, Option<&'a Expr<'a>>, &'a Stmt<'a>),
    /// `do body while (test);`.
    Do(&'a Stmt<'a>, &'a Expr<'a>),
    /// `switch`.
    Switch(Test<'a>, &'a [Stmt<'a>]),
    /// `case value:`, or `default:`.
    Case(Option<&'a Expr<'a>>),
    /// `break;`.
    Break,
    /// `continue;`.
    Continue,
    /// `discard;`.
    Discard,
    /// `return`.
    Return(Option<&'a Expr<'a>>),
    /// Text that was skipped after a syntax error.
    Error,
}

/// An operator with two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum BinaryOp {
    Add, Sub, Mul, Div, Rem, Shl, Shr, And, Or, Xor, Less, Greater, LessEq, GreaterEq, Eq, NotEq, LogicalAnd, LogicalOr,
}

impl BinaryOp {
    /// The operator as written.
    pub fn spelling(self) -> &'static str {
        ["+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^", "<", ">", "<=", ">=", "==", "!=", "&&", "||"]
            [self as usize]
    }

    /// Whether it is one of the six comparisons.
    pub fn compares(self) -> bool {
        (BinaryOp::Less as u8..=BinaryOp::NotEq as u8).contains(&(self as u8))
    }
}

/// An operator before its one operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum UnaryOp { Plus, Negate, Complement, Not }

impl UnaryOp {
    /// The operator as written.
    pub fn spelling(self) -> &'static str {
        ["+", "-", "~", "!"][self as usize]
    }
}

/// An expression.
#[derive(Clone, Copy, Debug)]
pub struct Expr<'a> {
    /// What it is.
    pub kind: ExprKind<'a>,
    /// All of its text.
    pub origin: Origin,
}

/// The kinds of [`Expr`].
#[derive(Clone, Copy, Debug)]
pub enum ExprKind<'a> {
    /// A number or a character.
    Number(Number),
    /// `true` or `false`.
    Bool(bool),
    /// A string, without quotes or escapes.
    String(Symbol),
    /// `this`.
    This,
    /// A name.
    Path(&'a Path<'a>),
    /// A type that is called: `unsigned(x)`.
    Type(&'a TypeName<'a>),
    /// `op operand`.
    Unary(UnaryOp, &'a Expr<'a>),
    /// `++` or `--` as [`BinaryOp::Add`] or [`BinaryOp::Sub`], and whether it follows the operand.
    Step(BinaryOp, bool, &'a Expr<'a>),
    /// `left op right`.
    Binary(BinaryOp, &'a Expr<'a>, &'a Expr<'a>),
    /// `left = right` or `left op= right`.
    Assign(Option<BinaryOp>, &'a Expr<'a>, &'a Expr<'a>),
    /// `left, right`.
    Comma(&'a Expr<'a>, &'a Expr<'a>),
    /// `test ? yes : no`.
    Conditional(&'a [&'a Expr<'a>; 3]),
    /// `(type)operand`.
    Cast(&'a TypeName<'a>, &'a Expr<'a>),
    /// `callee(arguments)`.
    Call(&'a Expr<'a>, &'a &'a [&'a Expr<'a>]),
    /// `base[index]`.
    Index(&'a Expr<'a>, &'a Expr<'a>),
    /// `base.member`. After a syntax error the name may be empty.
    Member(&'a Expr<'a>, &'a Path<'a>),
    /// `sizeof`.
    SizeOf(TemplateArgument<'a>),
    /// `{ ... }`.
    List(&'a [&'a Expr<'a>]),
    /// An operand that is missing or malformed, which has been reported.
    Error,
}

#[test]
#[cfg(target_pointer_width = "64")]
fn the_commonest_nodes_stay_small() {
    assert_eq!([size_of::<Expr>(), size_of::<Path>()], [40, 32]);
}
