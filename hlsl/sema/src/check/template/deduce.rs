//! Deduces template arguments, by laying written types over checked ones.

use varispv_diagnostics::{Origin, codes::hlsl as codes};
use varispv_hlsl_syntax::Symbol;
use varispv_hlsl_syntax::ast::{self, Decl, TemplateArgument, TypeBase};

use super::{Generic, QUALIFIERS, TemplateId};
use crate::check::Checker;
use crate::check::scope::{Entity, ScopeId, Typed};
use crate::types::{Scalar, Shape, Ty, Type};

/// What has been deduced so far.
struct Deduction<'d, 'a> {
    generic: Generic<'a>,
    found: &'d mut [Option<Ty>],
    /// The arguments that no later finding can contradict: those written out, and all once literals are reached.
    fixed: Vec<bool>,
    conflict: Option<(usize, Ty)>,
}

impl Deduction<'_, '_> {
    fn position(&self, path: &ast::Path) -> Option<usize> {
        parameter_position(self.generic, path)
    }

    fn set(&mut self, index: usize, ty: Ty) {
        if *self.found[index].get_or_insert(ty) != ty && !self.fixed[index] {
            self.conflict = Some((index, ty));
        }
    }
}

fn parameter_position(generic: Generic, path: &ast::Path) -> Option<usize> {
    let is_bare = path.is_simple() && path.last.arguments.is_none();
    generic.parameters.iter().position(|each| is_bare && each.ident.name == path.last.ident.name)
}

/// One node of a written type, with parameters by position, so that their names do not matter.
#[derive(PartialEq)]
enum Node {
    Parameter(usize),
    Name(Symbol),
    Other,
}

fn outline(generic: Generic, argument: &TemplateArgument, nodes: &mut Vec<Node>) {
    if let TemplateArgument::Type(name) = argument {
        nodes.extend(name.lengths.iter().map(|_| Node::Other));
    }
    let Some(path) = argument.path() else { return nodes.push(Node::Other) };
    nodes.push(parameter_position(generic, path).map_or(Node::Name(path.last.ident.name), Node::Parameter));
    path.last.arguments.unwrap_or_default().iter().for_each(|inner| outline(generic, inner, nodes));
}

fn outline_of_pattern(generic: Generic) -> Vec<Node> {
    let mut nodes = Vec::new();
    for argument in generic.pattern {
        if let TemplateArgument::Type(name) = argument {
            nodes.extend((name.modifiers & QUALIFIERS).iter().map(|_| Node::Other));
        }
        outline(generic, argument, &mut nodes);
    }
    nodes
}

/// Whether a member that is defined outside is one of `owner`, a struct's template or a specialization of it.
pub(super) fn belongs_to(member: Generic, owner: Generic) -> bool {
    let nodes = outline_of_pattern(member);
    match owner.pattern {
        [] => !owner.parameters.is_empty() && nodes.into_iter().eq((0..owner.parameters.len()).map(Node::Parameter)),
        _ => nodes == outline_of_pattern(owner),
    }
}

fn outline_of(generic: Generic) -> Vec<Node> {
    let mut nodes = outline_of_pattern(generic);
    if let Decl::Function(function) = generic.decl {
        for parameter in function.parameters {
            nodes.extend(parameter.declarators[0].lengths.iter().map(|_| Node::Other));
            outline(generic, &TemplateArgument::Type(&parameter.ty), &mut nodes);
        }
    }
    nodes
}

/// Ranks templates that all fit: more fixed parts first, then fewer parameters.
pub(in crate::check) fn specificity(generic: Generic) -> (bool, usize, isize) {
    let fixed = outline_of(generic).iter().filter(|node| !matches!(node, Node::Parameter(_))).count();
    (generic.parameters.is_empty(), fixed, -(generic.parameters.len() as isize))
}

impl<'a> Checker<'_, 'a> {
    /// Whether two function templates have the same parameters.
    pub(super) fn same_parameters(&self, a: Generic<'a>, b: Generic<'a>) -> bool {
        outline_of(a) == outline_of(b)
    }

    /// If a specialization is for these arguments, the scope of its parameters.
    pub(super) fn match_pattern(&mut self, id: TemplateId, generic: Generic<'a>, arguments: &[Ty]) -> Option<ScopeId> {
        let mut found = vec![None; generic.parameters.len()];
        let mut deduction = Deduction { generic, fixed: vec![false; found.len()], found: &mut found, conflict: None };
        for (pattern, argument) in generic.pattern.iter().zip(arguments) {
            self.deduce_argument(&mut deduction, pattern, *argument);
        }
        // Deduction only proposes; putting its findings back into the pattern decides.
        let (name, primary) = (self.templates[id].ident, self.templates[id].primary);
        let matched = self.attempt(|this| {
            let (scope, _) = this.bind(generic, &found, name)?;
            let given = this.in_scope(scope, |this| this.given_arguments(id, generic.pattern, name.origin))?;
            (this.bind(primary, &given, name)?.1 == arguments).then_some(scope)
        });
        matched.ok()
    }

    pub(super) fn deduce_call(
        &mut self,
        generic: Generic<'a>,
        function: &'a ast::Function<'a>,
        types: &[Ty],
        result: Option<Ty>,
        found: &mut [Option<Ty>],
        origin: Origin,
    ) {
        let mut deduction =
            Deduction { generic, fixed: found.iter().map(Option::is_some).collect(), found, conflict: None };
        // A literal takes the type that the other arguments settle on.
        for literals in [false, true] {
            for (parameter, ty) in function.parameters.iter().zip(types) {
                let settled = match ty.component() {
                    Some(Scalar::LiteralInt) => ty.with(Scalar::Int),
                    Some(Scalar::LiteralFloat) => ty.with(Scalar::Float),
                    _ => *ty,
                };
                if (settled != *ty) == literals
                    && let Some(element) =
                        self.deduce_lengths(&mut deduction, parameter.declarators[0].lengths, settled)
                {
                    self.deduce_type(&mut deduction, &parameter.ty, element);
                }
            }
            deduction.fixed.fill(true);
        }
        if let Some(result) = result {
            self.deduce_type(&mut deduction, &function.result, result);
        }
        if let Some((index, other)) = deduction.conflict {
            let (name, first) = (self.text(generic.parameters[index].ident), deduction.found[index].unwrap_or(other));
            let message = match generic.parameters[index].ty {
                Some(_) => format!("`{name}` would have two values"),
                None => format!("`{name}` would be both `{}` and `{}`", self.type_text(first), self.type_text(other)),
            };
            self.error(codes::BAD_TEMPLATE, origin, message);
        }
    }

    fn deduce_argument(&mut self, deduction: &mut Deduction<'_, 'a>, pattern: &TemplateArgument<'a>, ty: Ty) {
        match pattern {
            TemplateArgument::Type(name) => self.deduce_type(deduction, name, ty),
            TemplateArgument::Value(value) => {
                if let ast::ExprKind::Path(path) = value.kind
                    && let Some(index) = deduction.position(path)
                {
                    deduction.set(index, ty);
                }
            }
        }
    }

    fn deduce_lengths(
        &mut self,
        deduction: &mut Deduction<'_, 'a>,
        lengths: &[Option<&'a ast::Expr<'a>>],
        mut ty: Ty,
    ) -> Option<Ty> {
        for written in lengths {
            let Type::Array(element, length) = self.program.types.get(ty) else { return None };
            if let Some((written, length)) = written.zip(length) {
                let length = self.number_argument(length.into());
                self.deduce_argument(deduction, &TemplateArgument::Value(written), length);
            }
            ty = element;
        }
        Some(ty)
    }

    fn deduce_type(&mut self, deduction: &mut Deduction<'_, 'a>, pattern: &ast::TypeName<'a>, ty: Ty) {
        let Typed { ty, modifiers } = self.unqualified(ty);
        let (TypeBase::Named(path), Some(ty)) = (pattern.base, self.deduce_lengths(deduction, pattern.lengths, ty))
        else {
            return;
        };
        if let Some(index) = deduction.position(&path) {
            return deduction.set(index, self.qualified(Typed { ty, modifiers: modifiers - pattern.modifiers }));
        }
        let Some(patterns) = path.last.arguments else { return };
        let bare = ast::Path { last: ast::Segment { arguments: None, ..path.last }, ..path };
        let template = match deduction.position(&bare) {
            Some(index) => self.template_of(ty).inspect(|template| {
                self.passed_template(*template).into_iter().for_each(|passed| deduction.set(index, passed))
            }),
            None => {
                let scope = deduction.generic.scope;
                self.attempt(|this| this.in_scope(scope, |this| this.resolve(&path, true))).ok()
            }
        };
        let Some(template) = template else { return };
        let arguments = match self.alias_arguments(template, ty) {
            Some(found) => found,
            None => self.arguments_of(template, ty).into_iter().flatten().map(Some).collect(),
        };
        for (pattern, argument) in patterns.iter().zip(arguments) {
            argument.inspect(|argument| self.deduce_argument(deduction, pattern, *argument));
        }
    }

    fn template_of(&self, ty: Ty) -> Option<Entity<'a>> {
        Some(match self.program.types.get(ty) {
            Type::Numeric(_, Shape::Vector(_)) => Entity::BuiltInTemplate("vector"),
            Type::Numeric(_, Shape::Matrix(..)) => Entity::BuiltInTemplate("matrix"),
            Type::Object(object) => Entity::BuiltInTemplate(object.class().name),
            _ => Entity::Template(self.templates.source.get(&ty)?.0),
        })
    }

    /// If `template` is an alias, those of its arguments that `ty` gives away.
    fn alias_arguments(&mut self, template: Entity<'a>, ty: Ty) -> Option<Vec<Option<Ty>>> {
        let Entity::Template(id) = template else { return None };
        let generic = self.templates[id].primary;
        let Decl::Variables(alias) = generic.decl else { return None };
        // An alias can name itself.
        if !alias.ty.modifiers.contains(ast::Modifiers::TYPEDEF) || self.nesting > crate::limits::TEMPLATE_DEPTH {
            return None;
        }
        let mut found = vec![None; generic.parameters.len()];
        let mut deduction = Deduction { generic, fixed: vec![false; found.len()], found: &mut found, conflict: None };
        self.nesting += 16;
        self.deduce_type(&mut deduction, &alias.ty, ty);
        self.nesting -= 16;
        Some(found)
    }

    /// The arguments that make `ty`, or a base of it, from `template`.
    fn arguments_of(&mut self, template: Entity<'a>, ty: Ty) -> Option<Vec<Ty>> {
        let (first, numbers): (Option<Ty>, Vec<u64>) = match (template, self.program.types.get(ty)) {
            (Entity::Type(instance), _) => {
                return self.arguments_of(Entity::Template(self.templates.source.get(&instance.ty)?.0), ty);
            }
            (Entity::Template(id), Type::Struct(_)) => {
                if let Some((_, arguments)) = self.templates.source.get(&ty).filter(|source| source.0 == id) {
                    return Some(arguments.to_vec());
                }
                let bases: Vec<Ty> = self
                    .program
                    .types
                    .structure(ty)?
                    .fields
                    .iter()
                    .filter(|field| field.is_base)
                    .map(|base| base.ty)
                    .collect();
                return bases.into_iter().find_map(|base| self.arguments_of(template, base));
            }
            (Entity::BuiltInTemplate("vector"), Type::Numeric(scalar, Shape::Vector(length))) => {
                (Some(Ty::scalar(scalar)), vec![length.into()])
            }
            (Entity::BuiltInTemplate("matrix"), Type::Numeric(scalar, Shape::Matrix(rows, columns))) => {
                (Some(Ty::scalar(scalar)), vec![rows.into(), columns.into()])
            }
            (Entity::BuiltInTemplate("vk::BufferPointer"), Type::Pointer(pointee, alignment)) => {
                (Some(pointee), vec![alignment.into()])
            }
            (Entity::BuiltInTemplate("vk::integral_constant"), Type::Constant(of, value)) => (Some(of), vec![value]),
            (Entity::BuiltInTemplate("vk::Literal"), Type::Literal(of, value)) => {
                (Some(self.program.types.intern(Type::Constant(of, value))), Vec::new())
            }
            (
                Entity::BuiltInTemplate("vk::SpirvType" | "vk::SpirvOpaqueType"),
                Type::Spirv { opcode, layout, operands },
            ) => {
                let numbers = [opcode.into()].into_iter().chain(layout.into_iter().flat_map(<[u32; 2]>::from));
                let numbers = numbers.map(|number| self.number_argument(number.into()));
                return Some(numbers.chain(operands.iter().copied()).collect());
            }
            (Entity::BuiltInTemplate(name), Type::Object(object)) if object.class().name == name => {
                (Some(object.element).filter(|element| *element != Ty::VOID), vec![object.count.into()])
            }
            _ => return None,
        };
        Some(first.into_iter().chain(numbers.into_iter().map(|number| self.number_argument(number))).collect())
    }
}
