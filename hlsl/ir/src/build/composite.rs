//! Building and taking apart vectors, matrices and aggregates.

use smallvec::SmallVec;
use varispv_hlsl_sema::types::{Shape, Ty};

use super::Writer;
use crate::code::{Args, Flags, Op, Value, canonical};
use crate::internal::Invariant;

/// A scalar, or a vector and one of its components.
pub(crate) type Lane = (Value, Option<u8>);

pub(crate) type Lanes = SmallVec<[Lane; 4]>;

impl Writer {
    /// A composite of exactly these parts.
    pub fn construct(&mut self, ty: Ty, parts: &[Value]) -> Value {
        let is_known = |part: &Value| {
            self.is_constant(*part) && !matches!(self.code[*part].op, Op::SpecConstant(_) | Op::Parameter(_))
        };
        if parts.iter().all(is_known) {
            return self.emit(Op::Construct, ty, parts, Flags::CONSTANT);
        }
        let whole = self.code[parts[0]].args.first().copied().filter(|whole| self.ty(*whole) == canonical(ty));
        let is_part = |(part, index): (&Value, u32)| {
            self.code[*part].op == Op::Extract(index) && self.code[*part].args.first() == whole.as_ref()
        };
        whole.filter(|_| parts.iter().zip(0..).all(is_part)).unwrap_or_else(|| self.pure(Op::Construct, ty, parts))
    }

    /// A row, a member or an element.
    pub fn extract(&mut self, whole: Value, index: u32, ty: Ty) -> Value {
        match self.code[whole].op {
            Op::Construct => self.code[whole].args[index as usize],
            Op::Zero => self.zero(ty),
            _ => self.pure(Op::Extract(index), ty, &[whole]),
        }
    }

    pub fn splat(&mut self, scalar: Value, shape: Shape) -> Value {
        let ty = Ty::new(self.component(scalar), shape);
        match shape {
            Shape::Scalar => scalar,
            Shape::Vector(length) => self.construct(ty, &[scalar; 4][..length.into()]),
            Shape::Matrix(rows, columns) => {
                let row = self.splat(scalar, Shape::Vector(columns));
                self.construct(ty, &[row; 4][..rows.into()])
            }
        }
    }

    /// The rows of a matrix; a scalar or a vector is its own only row.
    pub fn rows(&mut self, value: Value) -> Args {
        let Shape::Matrix(rows, columns) = self.ty(value).shape() else { return Args::from_slice(&[value]) };
        let row = Ty::vector(self.component(value), columns);
        (0..rows.into()).map(|index| self.extract(value, index, row)).collect()
    }

    /// Applies `work` to scalars or vectors, or to each row of matrices. It is given its result's type.
    pub fn by_rows(
        &mut self,
        ty: Ty,
        values: &[Value],
        mut work: impl FnMut(&mut Self, Ty, &[Value]) -> Value,
    ) -> Value {
        let ty = canonical(ty);
        let Some((scalar, Shape::Matrix(count, columns))) = ty.numeric() else { return work(self, ty, values) };
        let all: Vec<Args> = values.iter().map(|value| self.rows(*value)).collect();
        let row = |index: usize| all.iter().map(|rows| rows[index % rows.len()]).collect::<Args>();
        let rows: Args = (0..count.into()).map(|index| work(self, Ty::vector(scalar, columns), &row(index))).collect();
        self.construct(ty, &rows)
    }

    /// Applies `work` to each component of numbers of one shape.
    pub fn by_components(
        &mut self,
        ty: Ty,
        values: &[Value],
        mut work: impl FnMut(&mut Self, &[Value]) -> Value,
    ) -> Value {
        let all: Vec<_> = values.iter().map(|value| self.scalars(*value)).collect();
        let results = (0..all[0].len()).map(|index| work(self, &all.iter().map(|each| each[index]).collect::<Args>()));
        let results: Args = results.collect();
        self.assemble(ty, &results)
    }

    /// Where a vector's component comes from, seen through whatever only moved it.
    fn lane(&self, mut value: Value, mut index: u8) -> Lane {
        // A bound keeps a long chain of insertions from being walked again and again.
        for _ in 0..8 {
            let inst = &self.code[value];
            let count = |value: Value| self.ty(value).shape().count();
            (value, index) = match inst.op {
                Op::Extract(from)
                    if inst.ty.shape() == Shape::Scalar
                        && matches!(self.ty(inst.args[0]).shape(), Shape::Vector(_)) =>
                {
                    (inst.args[0], from as u8)
                }
                _ if inst.ty.shape() == Shape::Scalar => break,
                Op::Insert(at) if at == u32::from(index) => (inst.args[0], 0),
                Op::Insert(_) => (inst.args[1], index),
                Op::Shuffle(picks) => match picks[usize::from(index)].checked_sub(count(inst.args[0])) {
                    Some(second) => (inst.args[1], second),
                    None => (inst.args[0], picks[usize::from(index)]),
                },
                Op::Construct if inst.args.len() == usize::from(count(value)) => (inst.args[usize::from(index)], 0),
                Op::Construct => {
                    let mut parts =
                        inst.args.iter().flat_map(|part| (0..count(*part)).map(move |index| (*part, index)));
                    parts.nth(index.into()).invariant("a vector is made of as many components as it has")
                }
                _ => break,
            };
        }
        (value, Some(index).filter(|_| self.ty(value).shape() != Shape::Scalar))
    }

    /// Where each component of a number comes from, row by row.
    pub fn lanes(&mut self, value: Value) -> Lanes {
        let mut lanes = Lanes::new();
        for row in self.rows(value) {
            lanes.extend((0..self.ty(row).shape().count()).map(|index| self.lane(row, index)));
        }
        lanes
    }

    pub fn scalar_of(&mut self, (value, index): Lane) -> Value {
        index.map_or(value, |index| self.pure(Op::Extract(index.into()), Ty::scalar(self.component(value)), &[value]))
    }

    pub fn scalars(&mut self, value: Value) -> Args {
        self.lanes(value).into_iter().map(|lane| self.scalar_of(lane)).collect()
    }

    pub fn assemble(&mut self, ty: Ty, scalars: &[Value]) -> Value {
        let lanes: Lanes = scalars.iter().map(|scalar| self.lane(*scalar, 0)).collect();
        self.gather(ty.shape(), &lanes)
    }

    /// Some components of a number.
    pub fn swizzle(&mut self, value: Value, picks: &[u8]) -> Value {
        self.pick(value, picks, Shape::of(picks.len() as u8))
    }

    /// The same in any shape; both are counted row by row.
    pub fn pick(&mut self, value: Value, picks: &[u8], shape: Shape) -> Value {
        let ty = canonical(Ty::new(self.component(value), shape));
        if ty == self.ty(value) && picks.iter().copied().eq(0..shape.count()) {
            return value;
        }
        let (rows, mut lanes) = (self.rows(value), Lanes::new());
        let columns = self.ty(rows[0]).shape().count();
        for pick in picks {
            lanes.push(self.lane(rows[usize::from(pick / columns)], pick % columns));
        }
        self.gather(shape, &lanes)
    }

    /// The first components of a vector.
    pub fn prefix(&mut self, value: Value, count: u8) -> Value {
        self.swizzle(value, &[0, 1, 2, 3][..count.into()])
    }

    /// A number from its components, in the fewest instructions.
    pub fn gather(&mut self, shape: Shape, lanes: &[Lane]) -> Value {
        let ty = canonical(Ty::new(self.component(lanes[0].0), shape));
        match ty.shape() {
            Shape::Scalar => return self.scalar_of(lanes[0]),
            Shape::Vector(_) => {}
            Shape::Matrix(_, columns) => {
                let rows: Args =
                    lanes.chunks(columns.into()).map(|row| self.gather(Shape::Vector(columns), row)).collect();
                return self.construct(ty, &rows);
            }
        }
        let mut vectors = Args::new();
        for (source, component) in lanes {
            if component.is_some() && !vectors.contains(source) {
                vectors.push(*source);
            }
        }
        let loose: SmallVec<[usize; 4]> = (0..lanes.len()).filter(|index| lanes[*index].1.is_none()).collect();
        let is_in_place = lanes.iter().zip(0..).all(|(lane, index)| lane.1.is_none_or(|from| from == index));
        match (&vectors[..], &loose[..]) {
            (&[whole], []) if is_in_place && self.ty(whole) == ty => return whole,
            (&[whole], &[at]) if is_in_place && self.ty(whole) == ty => {
                return self.pure(Op::Insert(at as u32), ty, &[lanes[at].0, whole]);
            }
            (&[first], _) | (&[first, _], []) if loose.iter().all(|at| self.code.scalar(lanes[*at].0).is_some()) => {
                let second = match loose.first() {
                    None => vectors[vectors.len() - 1],
                    Some(any) => self.construct(
                        ty,
                        &lanes
                            .iter()
                            .map(|lane| if lane.1.is_none() { lane.0 } else { lanes[*any].0 })
                            .collect::<Args>(),
                    ),
                };
                let (mut picks, offset) = ([0; 4], self.ty(first).shape().count());
                for (index, (source, from)) in lanes.iter().enumerate() {
                    picks[index] = from.unwrap_or(index as u8) + if *source == first { 0 } else { offset };
                }
                return self.pure(Op::Shuffle(picks), ty, &[first, second]);
            }
            _ => {}
        }
        let (mut parts, mut rest) = (Args::new(), lanes);
        while let Some(&(source, _)) = rest.first() {
            let run = rest.iter().take_while(|lane| lane.0 == source && lane.1.is_some()).count();
            parts.push(if run > 1 {
                self.gather(Shape::Vector(run as u8), &rest[..run])
            } else {
                self.scalar_of(rest[0])
            });
            rest = &rest[run.max(1)..];
        }
        self.construct(ty, &parts)
    }

    /// The scalar that a vector repeats.
    pub(super) fn repeated(&self, value: Value) -> Option<Lane> {
        let first = self.lane(value, 0);
        (1..self.ty(value).shape().count()).all(|index| self.lane(value, index) == first).then_some(first)
    }
}
