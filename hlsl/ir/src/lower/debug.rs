//! What a debugger is told of variables, scopes and lines.
//!
//! In optimized code a write to a variable is noted, and the note goes if its value does. For stepping, each variable
//! gets a shadow in memory that every write also goes to. The evaluator still works on its SSA values, so the same
//! code compiles either way, and a debugger finds each variable in one place, whichever way control came.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use spirv::StorageClass;
use varispv_hlsl_sema::hir::{LocalId, Stmt, StmtKind};
use varispv_hlsl_sema::objects::ObjectKind;
use varispv_hlsl_sema::types::{Decor, Ty};

use super::reference::{Part, Ref, Referent};
use super::symbolic::{Base, Place, Symbolic};
use super::{Declaration, Lowerer};
use crate::code::{Args, Flags, Op, Root, Value};
use crate::module::{LexicalBlock, Scope, ScopeId};

/// The most components of a variable that is told of part by part. More would make the module's size quadratic.
const MOST_PARTS: u64 = 64;

/// How a debugger learns of a slot's values.
#[derive(Clone, Copy)]
pub(super) enum Watch {
    None,
    /// By a note of each write to a local of a scope.
    Notes(ScopeId, LocalId),
    Shadow(Root),
}

/// A name for something that others can change, with the shadow that is refreshed after each statement.
pub(super) struct Mirror {
    original: Ref,
    shadow: Ref,
}

/// For an aggregate that is held in parts, one value that has it whole, by the address of the parts. Copying that
/// takes one store. The aggregate is kept, so that its address is not used again.
pub(super) type Wholes = FxHashMap<usize, (Symbolic, Value)>;

fn address(symbolic: &Symbolic) -> Option<usize> {
    match symbolic {
        Symbolic::Parts(parts) => Some(Rc::as_ptr(parts).addr()),
        Symbolic::At(place) => Some(Rc::as_ptr(place).addr()),
        _ => None,
    }
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn is_stepping(&self) -> bool {
        self.options.track_variables && self.options.keep_branches
    }

    fn note(&mut self, op: Op, args: &[Value]) {
        let flags = if self.is_stepping() { Flags::CONVERGENT | Flags::SHOWN } else { Flags::CONVERGENT };
        self.out.emit(op, Ty::VOID, args, flags);
    }

    /// Gives the place being lowered a line to stop at, even if it needs no instruction.
    pub(super) fn mark_line(&mut self) {
        if self.is_stepping() {
            self.note(Op::Line, &[]);
        }
    }

    /// Goes on in a scope of their own, if some statements declare variables.
    pub(super) fn enter_block(&mut self, mut statements: impl Iterator<Item = &'a Stmt<'a>>) {
        let declaration = |each: &Stmt| if let StmtKind::Declare(id, _) = each.kind { Some(id) } else { None };
        if self.options.track_variables
            && let Some(first) = statements.find_map(declaration)
        {
            let (parent, origin) = (self.out.site.scope, self.out.site.origin);
            let block = Some(LexicalBlock { parent, origin, first });
            self.module.scopes.push(Scope { block, ..self.module.scopes[parent.0 as usize] });
            self.out.site.scope = ScopeId(self.module.scopes.len() as u32 - 1);
        }
    }

    fn can_shadow(&self, ty: Ty) -> bool {
        let facts = self.types().facts(ty);
        self.is_stepping() && facts.has_data && !facts.has_objects && self.types().natural_layout(ty).is_some()
    }

    /// A new variable of the function, which a debugger knows as a local, or with `None` as `this`.
    fn declare_shadow(&mut self, local: Option<LocalId>, name: &str, ty: Ty) -> Place {
        let shadow = self.temporary(name, ty, Decor { origin: self.out.site.origin, ..Decor::default() });
        self.note(Op::Declare(local, self.body.locals.len() as u32 - 1), &[]);
        shadow
    }

    /// Tells a debugger of a variable whose life starts.
    pub(super) fn watch(&mut self, declaration: Declaration, name: &str, variable: &Ref) {
        let watch = match (&variable.to, declaration) {
            _ if !self.options.track_variables || name.is_empty() => return,
            (Referent::Slot(_), _) if self.can_shadow(variable.ty) => {
                let shadow = match declaration {
                    Declaration::Local(_, local) => self.declare_shadow(Some(local), name, variable.ty),
                    Declaration::Static(id) => self.own_variable(id, StorageClass::Private as u32),
                };
                if let Base::Memory(root) = shadow.base { Watch::Shadow(root) } else { Watch::None }
            }
            (Referent::Slot(_), Declaration::Local(_, local))
                if self.types().facts(variable.ty).components <= MOST_PARTS =>
            {
                Watch::Notes(self.out.site.scope, local)
            }
            (Referent::Memory(place), Declaration::Local(_, local))
                if let Base::Memory(Root::Local(index)) = place.base =>
            {
                return self.note(Op::Declare(Some(local), index), &[]);
            }
            _ => return,
        };
        if let Referent::Slot(slot) = variable.to {
            self.body.slots[slot].watch = watch;
        }
    }

    /// Tells a debugger of a parameter, or with `None` of `this`, that is another name for something.
    pub(super) fn watch_alias(&mut self, local: Option<LocalId>, name: &str, original: &Ref) -> Option<Mirror> {
        if !self.can_shadow(original.ty) {
            return None;
        }
        let memory = self.in_own_memory(original);
        if let Some(Referent::Memory(place)) = memory.as_ref().map(|memory| &memory.to)
            && let (Base::Memory(Root::Local(index)), []) = (place.base, &place.path[..])
        {
            self.note(Op::Declare(local, index), &[]);
            return None;
        }
        let can_be_read = match original.root() {
            Referent::Slot(_) => true,
            Referent::Memory(place) => matches!(place.base, Base::Memory(_)),
            _ => false,
        };
        if !can_be_read || (memory.is_none() && self.types().facts(original.ty).components > MOST_PARTS) {
            return None;
        }
        let mirror =
            Mirror { original: original.clone(), shadow: self.declare_shadow(local, name, original.ty).into() };
        self.refresh(&mirror);
        Some(mirror)
    }

    fn refresh(&mut self, mirror: &Mirror) {
        let symbolic = self.read_unchecked(&mirror.original);
        self.note_read(&mirror.original, &symbolic);
        self.write_shadow(&mirror.shadow, &symbolic);
    }

    /// Brings the shadows of the call's aliases up to date.
    pub(super) fn refresh_mirrors(&mut self) {
        if let Some(mirrors) = self.body.frames.last().and_then(|frame| frame.mirrors.clone()) {
            mirrors.iter().for_each(|mirror| self.refresh(mirror));
        }
    }

    /// The same part of a variable's shadow, or of the variable itself if it lives in the invocation's own memory.
    fn in_own_memory(&mut self, reference: &Ref) -> Option<Ref> {
        match &reference.to {
            Referent::Slot(slot) if let Watch::Shadow(root) = self.body.slots.get(*slot)?.watch => {
                Some(Place::new(root, reference.ty, self.out.site.origin).into())
            }
            Referent::Memory(_) if self.is_private(reference) => Some(reference.clone()),
            Referent::Part(whole, part) => {
                let whole = self.in_own_memory(whole)?;
                Some(match *part {
                    Part::Known(member) if self.types().structure(whole.ty).is_some() => self.member(whole, member),
                    Part::Known(index) => {
                        let index = self.out.uint(index);
                        self.element(whole, index, reference.ty)
                    }
                    Part::Index(index) => self.element(whole, index, reference.ty),
                    Part::Swizzle(picks) => self.swizzled(whole, &picks, reference.ty),
                    Part::Bits(_) => whole.part(*part, reference.ty),
                })
            }
            _ => None,
        }
    }

    /// Loads an aggregate that has been read as a whole too, in case it is copied to another shadow.
    pub(super) fn note_read(&mut self, reference: &Ref, symbolic: &Symbolic) {
        if self.is_stepping()
            && let Some(key) = address(symbolic).filter(|_| self.can_shadow(reference.ty))
            && let Some(Referent::Memory(place)) = self.in_own_memory(reference).map(|memory| memory.to)
        {
            let whole = self.load_leaf(&place);
            self.body.wholes.insert(key, (symbolic.clone(), whole));
        }
    }

    fn write_shadow(&mut self, shadow: &Ref, symbolic: &Symbolic) {
        let whole = address(symbolic).and_then(|key| self.body.wholes.get(&key)).map(|&(_, whole)| whole);
        let whole = whole.filter(|&whole| self.out.is_at_hand(whole) && self.out.ty(whole) == self.ir_type(shadow.ty));
        self.write_unchecked(shadow, whole.map_or_else(|| symbolic.clone(), Symbolic::Ssa));
    }

    /// Repeats a write to a variable that lives in SSA values in its shadow.
    pub(super) fn note_write(&mut self, reference: &Ref, symbolic: &Symbolic) {
        if self.is_stepping()
            && matches!(reference.root(), Referent::Slot(_))
            && let Some(shadow) = self.in_own_memory(reference)
        {
            self.write_shadow(&shadow, symbolic);
        }
    }

    /// Tells a debugger of the new value of a variable that has no shadow.
    pub(super) fn track(&mut self, slot: usize, symbolic: &Symbolic) {
        if let Watch::Notes(scope, local) = self.body.slots[slot].watch {
            let (old, ty) = (self.body.env.get(slot).clone(), self.body.slots[slot].ty);
            self.track_parts(Op::Track(scope, local), (&old, symbolic), ty, &mut Args::from_slice(&[Value(0)]));
        }
    }

    fn track_parts(&mut self, op: Op, (old, new): (&Symbolic, &Symbolic), ty: Ty, args: &mut Args) {
        let is_loaded = |kind| matches!(kind, ObjectKind::Image | ObjectKind::Sampler | ObjectKind::ComparisonSampler);
        match new {
            _ if new.is(old) => {}
            Symbolic::Ssa(value) => {
                args[0] = *value;
                self.note(op, args);
            }
            Symbolic::At(place)
                if self.is_stepping()
                    && self.types().object(ty).is_some_and(|object| is_loaded(object.kind()))
                    && self.variable_of(place).is_some_and(|variable| variable.elements.is_empty()) =>
            {
                args[0] = self.load_leaf(place);
                self.note(op, args);
            }
            Symbolic::Parts(parts) => {
                for (part, index) in parts.iter().zip(0..) {
                    args.push(self.out.uint(index));
                    self.track_parts(op, (old.child(index as usize), part), self.part_type(ty, index), args);
                    args.pop();
                }
            }
            _ => {}
        }
    }
}
