//! Attributes, against their table.

use varispv_diagnostics::{Diagnostic, codes::hlsl as codes, suggest};
use varispv_hlsl_syntax::ast;

use super::Checker;
use crate::attributes::{On, RULES, Rule};
use crate::hir::ExprKind;
use crate::{Attr, Attribute, AttributeValue, Attributes};

/// These may stand several times on one declaration.
const REPEATABLE: [Attr; 6] =
    [Attr::Capability, Attr::Extension, Attr::Decorate, Attr::DecorateId, Attr::DecorateString, Attr::ExecutionMode];

const PLACES: [(On, &str); 7] = [
    (On::FUNCTION, "functions"),
    (On::GLOBAL, "global variables"),
    (On::LOCAL, "local variables"),
    (On::PARAMETER, "parameters"),
    (On::FIELD, "fields"),
    (On::STATEMENT, "statements"),
    (On::TYPE, "types"),
];

impl<'a> Checker<'_, 'a> {
    #[inline]
    pub(super) fn attributes(&mut self, written: &'a [ast::Attribute<'a>], on: On) -> Attributes<'a> {
        if written.is_empty() { Attributes::default() } else { self.some_attributes(written, on) }
    }

    #[inline(never)]
    fn some_attributes(&mut self, written: &'a [ast::Attribute<'a>], on: On) -> Attributes<'a> {
        let mut all: Vec<Attribute> = Vec::new();
        for each in written {
            let Some(attribute) = self.attribute(each, on) else { continue };
            let is_vulkan = each.scope.is_some() && !REPEATABLE.contains(&attribute.attr);
            match all.iter().find(|old| old.attr == attribute.attr) {
                Some(first) if is_vulkan => {
                    let message = format!("`{}` is given twice", attribute.attr.name());
                    self.push(
                        Diagnostic::error(codes::BAD_ATTRIBUTE, attribute.origin, message)
                            .related(first.origin, "first given here"),
                    );
                }
                _ => all.push(attribute),
            }
        }
        Attributes(self.arena.alloc_slice_copy(&all))
    }

    /// An attribute's name with its scope, as the table has it.
    pub(super) fn attribute_name(&self, written: &ast::Attribute) -> String {
        let last = self.text(written.ident);
        written.scope.map_or(last.to_owned(), |scope| format!("{}::{last}", self.names.text(scope)))
    }

    fn attribute(&mut self, written: &'a ast::Attribute<'a>, on: On) -> Option<Attribute<'a>> {
        let (last, origin) = (self.text(written.ident), written.ident.origin);
        let name = self.attribute_name(written);
        let Some(rule) = Attr::named(&name).map(|attr| &RULES[attr as usize]) else {
            if name.to_ascii_lowercase().starts_with("node") {
                self.error(
                    codes::UNSUPPORTED,
                    origin,
                    format!("`{name}` cannot be used: work graphs are not supported"),
                );
                return None;
            }
            let near = suggest(&name, RULES.iter().map(|rule| rule.name)).and_then(|near| near.rsplit("::").next());
            let warning =
                Diagnostic::warning(codes::UNKNOWN_ATTRIBUTE, origin, format!("unknown attribute `{name}` is ignored"));
            self.push(warning.suggestion(near.filter(|near| *near != last)));
            return None;
        };
        if !rule.on.intersects(on) {
            let places: Vec<_> = PLACES.iter().filter(|place| rule.on.contains(place.0)).map(|place| place.1).collect();
            let message = format!("`{name}` applies only to {}", places.join(", "));
            let make = if written.scope.is_some() { Diagnostic::error } else { Diagnostic::warning };
            self.push(make(codes::BAD_ATTRIBUTE, origin, message));
            return None;
        }
        let values = self.attribute_values(rule, written)?;
        Some(Attribute { attr: rule.attr, values: self.arena.alloc_slice_copy(&values), origin })
    }

    fn is_no_count(&self, value: super::Value<'a>) -> bool {
        let scalar = value.ty.component();
        self.evaluate(value)
            .zip(scalar)
            .is_some_and(|(bits, scalar)| scalar.is_float() || (scalar.is_signed() && (bits[0] as i64) < 0))
    }

    fn attribute_values(&mut self, rule: &Rule, written: &'a ast::Attribute<'a>) -> Option<Vec<AttributeValue<'a>>> {
        let (letters, repeats) = (rule.arguments.trim_end_matches('*').as_bytes(), rule.arguments.ends_with('*'));
        let (least, given) =
            (letters.iter().filter(|letter| letter.is_ascii_lowercase()).count(), written.arguments.len());
        if given < least || (given > letters.len() && !repeats) {
            let count = match letters.len() {
                _ if repeats => format!("at least {least}"),
                most if most > least => format!("{least} to {most}"),
                _ => least.to_string(),
            };
            let message =
                format!("`{}` takes {count} argument{}, not {given}", rule.name, if count == "1" { "" } else { "s" });
            self.error(codes::BAD_ATTRIBUTE, written.ident.origin, message);
            return None;
        }
        let mut values = Vec::new();
        for (index, argument) in written.arguments.iter().enumerate() {
            let letter = letters[index.min(letters.len() - 1)].to_ascii_lowercase();
            if letter == b'n' {
                continue;
            }
            let value = self.expr(argument);
            values.push(match (letter, value.kind) {
                (_, ExprKind::Error) => return None,
                (b's', ExprKind::String(text)) => AttributeValue::Text(text, argument.origin.slice(1..text.len() + 1)),
                (b's', _) => {
                    self.error(
                        codes::BAD_ATTRIBUTE,
                        argument.origin,
                        format!("this argument of `{}` must be a string", rule.name),
                    );
                    return None;
                }
                // DXC only warns of a count that is negative or no integer. It is a hint, so it can be left out.
                (b'i', _) if rule.attr == Attr::Unroll && self.is_no_count(value) => {
                    let message = "this is no count of passes, and is ignored";
                    self.push(Diagnostic::warning(codes::BAD_ATTRIBUTE, argument.origin, message));
                    continue;
                }
                (b'i', _) => {
                    let number = self.integer(value, "an attribute's argument")?;
                    if number > u32::MAX.into() && rule.attr != Attr::Decorate {
                        self.error(
                            codes::BAD_ATTRIBUTE,
                            argument.origin,
                            format!("this argument of `{}` is out of range", rule.name),
                        );
                        return None;
                    }
                    AttributeValue::Integer(number as u32)
                }
                _ => {
                    let value = self.settle(value);
                    AttributeValue::Expr(self.folded(value))
                }
            });
        }
        Some(values)
    }
}
