//! Argument-dependent look-up: a call also sees the functions in its arguments' namespaces.

use smallvec::SmallVec;

use super::Checker;
use super::call::Call;
use super::dependence::Dependence;
use super::scope::{Callee, Entity, Position, ScopeId};
use crate::types::{Shape, Ty, Type};

/// The namespaces that are associated with some types.
#[derive(Default)]
struct Associated {
    namespaces: SmallVec<[ScopeId; 4]>,
    seen: SmallVec<[Ty; 8]>,
    /// Whether any is an instance of a built-in template, such as a vector. DXC declares those globally.
    has_built_in: bool,
}

impl<'a> Checker<'_, 'a> {
    /// The functions of a call's name in its arguments' namespaces. If the arguments' types depend on a template's
    /// parameters, those that are declared after the template count too.
    pub(super) fn associated_overloads(&mut self, call: &Call<'_, 'a>, arguments: Dependence) -> Vec<Callee> {
        let is_dependent = arguments == Dependence::Type;
        // Most calls stand in the global namespace and outside any template, and take numbers.
        if !is_dependent && call.arguments.iter().all(|argument| argument.ty.numeric().is_some()) {
            return Vec::new();
        }
        let mut associated = Associated::default();
        for argument in call.arguments {
            self.associate(argument.ty, &mut associated);
        }
        if associated.has_built_in && is_dependent && !associated.namespaces.contains(&ScopeId::GLOBAL) {
            associated.namespaces.push(ScopeId::GLOBAL);
        }
        let horizon = if is_dependent { Position::END } else { self.scopes[self.site.scope].horizon };
        let found = associated.namespaces.iter().flat_map(|home| self.overloads(*home, call.name.ident.name, horizon));
        found.copied().collect()
    }

    fn associate(&self, ty: Ty, associated: &mut Associated) {
        if associated.seen.contains(&ty) {
            return;
        }
        associated.seen.push(ty);
        let mut add_around = |scope| {
            let namespace = self.scopes.namespace_around(scope);
            if !associated.namespaces.contains(&namespace) {
                associated.namespaces.push(namespace);
            }
        };
        match self.program.types.get(ty) {
            Type::Struct(_) | Type::Enum { .. } => {
                self.scopes.closure(self.scopes.of_type[&ty], Position::END).into_iter().for_each(add_around);
                for argument in self.templates.source.get(&ty).map_or(&[][..], |source| source.arguments) {
                    self.associate(*argument, associated);
                }
            }
            Type::Template(..) => {
                if let Entity::Template(id) = self.templates.passed[&ty] {
                    add_around(self.templates[id].definition.scope);
                }
            }
            Type::Array(inner, _) | Type::Qualified(inner, _) | Type::Pointer(inner, _) => {
                self.associate(inner, associated);
            }
            Type::Object(object) => {
                associated.has_built_in = true;
                self.associate(object.element, associated);
            }
            Type::Numeric(_, Shape::Vector(_) | Shape::Matrix(..)) => associated.has_built_in = true,
            _ => {}
        }
    }
}
