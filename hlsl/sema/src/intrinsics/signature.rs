//! Reads the signatures of the tables.

use super::Passing;
use crate::built_in;
use crate::types::{Scalar, Shape};

/// The component part of a [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Component {
    /// `T`.
    Generic,
    /// `R`.
    Element,
    /// `E`.
    Explicit,
    /// `any`.
    Any,
    /// A scalar type.
    Fixed(Scalar),
    /// `void`, `string`, or a built-in object or struct.
    Named(&'static str),
}

/// The shape part of a [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// As written.
    Fixed(Shape),
    /// `N`.
    Any,
    /// `V`.
    Vector,
    /// `C`.
    Coordinates,
    /// `D`.
    Dimensions,
    /// `L`.
    WithLevel,
}

/// A type in a signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(pub Component, pub Extent);

/// A parameter in a signature.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// Its name.
    pub name: &'static str,
    /// Its type.
    pub pattern: Pattern,
    /// How it is passed.
    pub passing: Passing,
    /// Whether the arguments may end before it.
    pub optional: bool,
}

/// A row's signature.
#[derive(Clone, Debug)]
pub struct Signature {
    /// The result's type.
    pub result: Pattern,
    /// The parameters.
    pub parameters: Vec<Parameter>,
    /// Whether any number of arguments may follow.
    pub variadic: bool,
}

fn pattern(text: &'static str) -> Pattern {
    let letters = [
        ('N', Extent::Any),
        ('V', Extent::Vector),
        ('C', Extent::Coordinates),
        ('D', Extent::Dimensions),
        ('L', Extent::WithLevel),
    ];
    let lettered = letters.into_iter().find_map(|(letter, extent)| Some((text.strip_suffix(letter)?, extent)));
    let (stem, extent) = lettered.unwrap_or((text, Extent::Fixed(Shape::Scalar)));
    match (stem.as_bytes(), built_in::numeric(stem)) {
        (_, Some((scalar, Shape::Scalar))) => Pattern(Component::Fixed(scalar), extent),
        (_, Some((scalar, shape))) => Pattern(Component::Fixed(scalar), Extent::Fixed(shape)),
        (b"T", _) => Pattern(Component::Generic, extent),
        (b"R", _) => Pattern(Component::Element, extent),
        (b"E", _) => Pattern(Component::Explicit, extent),
        (b"any", _) => Pattern(Component::Any, extent),
        ([b'T', length], _) => Pattern(Component::Generic, Extent::Fixed(Shape::Vector(length - b'0'))),
        ([b'R', length], _) => Pattern(Component::Element, Extent::Fixed(Shape::Vector(length - b'0'))),
        _ => Pattern(Component::Named(stem), extent),
    }
}

impl Signature {
    /// Reads [`Intrinsic::signature`](super::Intrinsic::signature).
    pub fn parse(text: &'static str) -> Signature {
        let (result, list) = text.trim_end_matches(')').split_once('(').unwrap_or((text, ""));
        let parameters = list.split(", ").filter_map(|parameter| {
            let mut words = parameter.rsplit(' ');
            let (name, ty) = (words.next()?, words.next()?);
            let passing = match words.next() {
                Some("out") => Passing::Out,
                Some("inout") => Passing::InOut,
                Some(_) => Passing::Reference,
                None => Passing::In,
            };
            Some(Parameter {
                name: name.trim_end_matches('?'),
                pattern: pattern(ty),
                passing,
                optional: name.ends_with('?'),
            })
        });
        Signature { result: pattern(result), parameters: parameters.collect(), variadic: list.ends_with("...") }
    }
}
