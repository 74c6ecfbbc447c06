//! What an entry point shows to its pipeline: inputs, outputs, and the size of its workgroups.

use varispv_binary::{
    Instruction, Word, built_in, decoration, execution_mode as mode, execution_model as model, op,
    storage_class as class,
};

use super::{Analysis, Shape, is_array};

/// An input or an output, or one member of a block of them, for one vertex.
#[derive(Clone, Copy)]
pub struct Varying<'a> {
    /// Its variable.
    pub variable: Instruction<'a>,
    /// The block's type and its index there, if it is a member.
    pub member: Option<(Word, usize)>,
    /// Its type.
    pub of: Word,
    /// Which built-in it is.
    pub built_in: Option<Word>,
    /// Its first location, unless it is a built-in.
    pub location: u64,
    /// Its first component there.
    pub component: u64,
    pub(crate) shape: Shape,
    pub(crate) is_per_patch: bool,
    pub(crate) is_per_primitive: bool,
    /// Its transform feedback buffer, and its offset there.
    pub(crate) feedback: Option<(Word, Word)>,
    pub(crate) stream: Word,
}

impl Varying<'_> {
    /// Whether it is an output.
    pub fn is_output(&self) -> bool {
        self.variable.operand(2) == class::Output
    }

    /// The number of locations up to its last.
    pub fn locations_end(&self) -> u64 {
        self.location.saturating_add(self.shape.locations)
    }
}

/// One size that an entry point's workgroups can have.
#[derive(Clone, Copy)]
pub struct Workgroup<'a> {
    /// The execution mode, or the constant that is the built-in `WorkgroupSize`.
    pub source: Instruction<'a>,
    /// Its sides, with specialization constants at their defaults.
    pub size: [u64; 3],
    /// The constant of each side, unless they are literals.
    pub sides: Option<[Word; 3]>,
}

impl<'a> Analysis<'_, 'a> {
    /// Whether a variable is an array with an element for each vertex or primitive.
    fn is_arrayed(&self, model: Word, variable: Instruction<'a>) -> bool {
        let (id, decorations) = (variable.operand(1), &self.decorations);
        let is_of_vertex = decorations.get(id, decoration::BuiltIn).is_none_or(|which| {
            matches!(which, built_in::Position | built_in::PointSize | built_in::ClipDistance | built_in::CullDistance)
        });
        is_array(self.held(variable))
            && match (model, variable.operand(2)) {
                (model::MeshEXT | model::MeshNV, class::Output) => !decorations.has(id, decoration::PerTaskNV),
                (model::TessellationControl, _) | (model::TessellationEvaluation | model::Geometry, class::Input) => {
                    is_of_vertex && !decorations.has(id, decoration::Patch)
                }
                (model::Fragment, class::Input) => decorations.has(id, decoration::PerVertexKHR),
                _ => false,
            }
    }

    /// The inputs and outputs among some variables of an entry point of an execution model.
    pub fn varyings(&self, model: Word, variables: &[Instruction<'a>]) -> Vec<Varying<'a>> {
        let mut all = Vec::new();
        for &variable in variables.iter().filter(|each| matches!(each.operand(2), class::Input | class::Output)) {
            let (id, mut held) = (variable.operand(1), self.held(variable));
            if self.is_arrayed(model, variable) {
                held = self.definition(held.operand(1));
            }
            let is_block = held.opcode == op::TypeStruct && self.decorations.has(held.operand(0), decoration::Block);
            let types = if is_block { held.operands_from(1) } else { held.operands.get(..1).unwrap_or_default() };
            let mut next = self.decorations.get(id, decoration::Location).unwrap_or(0).into();
            for (index, &of) in types.iter().enumerate() {
                let own = |kind| self.decorations.of_member(held.operand(0), index, kind).filter(|_| is_block);
                let get = |kind| own(kind).or_else(|| self.decorations.get(id, kind));
                let varying = Varying {
                    variable,
                    member: is_block.then_some((held.operand(0), index)),
                    of,
                    shape: self.shape(of),
                    built_in: get(decoration::BuiltIn),
                    location: own(decoration::Location).map_or(next, u64::from),
                    component: get(decoration::Component).unwrap_or(0).into(),
                    is_per_patch: get(decoration::Patch).is_some(),
                    is_per_primitive: get(decoration::PerPrimitiveEXT).is_some(),
                    feedback: get(decoration::XfbBuffer).zip(get(decoration::Offset)),
                    stream: get(decoration::Stream).unwrap_or(0),
                };
                next = varying.locations_end();
                all.push(varying);
            }
        }
        all
    }

    /// The sizes of workgroup that an entry point with some execution modes can have. A constant that is the built-in
    /// overrides the mode, and comes first. Of several, each is there under a condition of its own.
    pub fn workgroups(&self, modes: &[Instruction<'a>]) -> Vec<Workgroup<'a>> {
        let by_id = |source: Instruction<'a>| {
            let sides = [2, 3, 4].map(|index| source.operand(index));
            Workgroup { source, size: sides.map(|side| self.integer(side).unwrap_or(1)), sides: Some(sides) }
        };
        let constants = self.workgroup_constants.get_or_init(|| {
            let decorated = self.decorations.all(decoration::BuiltIn).into_iter();
            let all =
                decorated.filter(|&(_, which)| which == built_in::WorkgroupSize).map(|(id, _)| self.definition(id));
            all.filter(|each| matches!(each.opcode, op::ConstantComposite | op::SpecConstantComposite)).collect()
        });
        let mut all = Vec::from_iter(constants.iter().copied().map(by_id));
        let is_overridden =
            constants.iter().any(|it| !self.decorations.has(it.operand(1), decoration::ConditionalINTEL));
        match modes.iter().find(|each| matches!(each.operand(1), mode::LocalSize | mode::LocalSizeId)) {
            Some(&at) if is_overridden => all.iter_mut().for_each(|each| each.source = at),
            Some(&at) if at.opcode == op::ExecutionModeId => all.push(by_id(at)),
            Some(&at) => {
                all.push(Workgroup { source: at, size: [2, 3, 4].map(|index| at.operand(index).into()), sides: None })
            }
            None => {}
        }
        all
    }
}
