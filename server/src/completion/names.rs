//! The names that a checked program offers at a place.

use rustc_hash::FxHashMap;
use varispv_diagnostics::Origin;
use varispv_hlsl_sema::hir::{FunctionId, Storage};
use varispv_hlsl_sema::intrinsics::example::Call;
use varispv_hlsl_sema::intrinsics::{FUNCTIONS, Intrinsic, Lowering, METHODS};
use varispv_hlsl_sema::objects::{Class, Traits};
use varispv_hlsl_sema::types::{Shape, Ty, Type};
use varispv_hlsl_syntax::index::{DeclarationId, DeclarationKind, ScopeKind};

use super::{Kind, List, Probe};
use crate::question::{Depth, Question};
use crate::text;

fn offer_intrinsic(list: &mut List, label: &str, row: &'static Intrinsic, class: Option<&'static Class>) {
    if !matches!(row.lowering, Lowering::Refused(_))
        && let Some(item) = list.offer(label, if class.is_some() { Kind::Method } else { Kind::Function })
    {
        item.detail = row.declaration();
        item.probe = Some(Probe::Call(Call { row, class }));
    }
}

/// The swizzle so far, each that is one component longer, and the usual ones.
fn offer_swizzles(list: &mut List, shape: Shape) {
    let typed = list.typed;
    if let Shape::Matrix(rows, columns) = shape {
        let cells = || (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        list.offer_all(cells().map(|(row, column)| format!("_m{row}{column}")), Kind::Field);
        return list.offer_all(cells().map(|(row, column)| format!("_{}{}", row + 1, column + 1)), Kind::Field);
    }
    for letters in ["xyzw", "rgba"].map(|set| &set[..shape.count().into()]) {
        if typed.len() <= 4 && typed.chars().all(|each| letters.contains(each)) {
            list.offer_all([typed].into_iter().filter(|typed| !typed.is_empty()), Kind::Field);
            list.offer_all(
                letters.chars().map(|next| format!("{typed}{next}")).filter(|_| typed.len() < 4),
                Kind::Field,
            );
            list.offer_all((2..=letters.len()).map(|length| &letters[..length]), Kind::Field);
        }
    }
}

/// What the checker knows of a declaration.
#[derive(Clone, Copy)]
enum Known {
    Value(Ty),
    Function(FunctionId),
}

impl Question<'_, '_, '_> {
    /// The names of the specialization constants.
    pub(super) fn options(&self) -> Vec<String> {
        let globals = self.analysis.program.globals.iter();
        globals.filter(|global| global.storage == Storage::SpecConstant).map(|global| global.name.to_owned()).collect()
    }

    /// What can follow the dot that `code` ends in. None if a deeper look may find the type before the dot.
    pub(super) fn members<'t>(&self, typed: &'t str, code: &str, depth: Depth) -> Option<List<'t>> {
        let (types, mut list) = (&self.analysis.program.types, List::new(typed));
        let receiver = self.receiver(self.offset);
        match receiver.map(|ty| types.get(types.arithmetic(ty))) {
            None if depth == Depth::Local => return None,
            None | Some(Type::Struct(_)) => self.offer_declarations(&mut list, &self.declarations_after(code)),
            Some(Type::Numeric(_, shape)) => offer_swizzles(&mut list, shape),
            Some(Type::Array(..)) => list.offer_all(["Length"], Kind::Property),
            Some(Type::Pointer(..)) => list.offer_all(["Get"], Kind::Method),
            Some(Type::Object(object)) => {
                let class = object.class();
                for row in METHODS.iter().filter(|row| row.receiver.takes(class)) {
                    offer_intrinsic(&mut list, row.name, row, Some(class));
                }
                let subscripts = [("mips", class.has_mips()), ("sample", class.has(Traits::MULTISAMPLED))];
                list.offer_all(subscripts.iter().filter(|each| each.1).map(|each| each.0), Kind::Property);
            }
            Some(_) => {}
        }
        // A built-in struct has fields and no declarations.
        let fields = receiver.and_then(|ty| types.structure(ty)).into_iter().flat_map(|structure| &structure.fields);
        list.offer_all(
            fields.filter(|field| !field.is_transparent() && !field.name.is_empty()).map(|field| field.name),
            Kind::Field,
        );
        Some(list)
    }

    /// What a name can be after some code that ends in no dot.
    pub(super) fn names_after<'t>(&self, typed: &'t str, code: &str) -> List<'t> {
        let (index, mut list) = (&self.analysis.index, List::new(typed));
        let qualifier = code.trim_end().strip_suffix("::").map(|before| text::last_word(before.trim_end()));
        let mut declared = self.declarations_after(code);
        // The word at the cursor may read as a declaration of itself.
        declared.retain(|id| index.declaration(*id).origin.start != self.position());
        let is_local = |id: &DeclarationId| index.scope(index.declaration(*id).scope).kind != ScopeKind::Namespace;
        let whole = self.origin(0..self.text().len());
        let is_in_file = |id: &DeclarationId| (whole.start..whole.end).contains(&index.declaration(*id).origin.start);
        declared.sort_by_key(|id| (!is_local(id), !is_in_file(id)));
        self.offer_declarations(&mut list, &declared);
        let prefix = qualifier.filter(|name| !name.is_empty()).map_or(String::new(), |name| format!("{name}::"));
        let unqualified =
            |name: &str| name.strip_prefix(&prefix).filter(|rest| !rest.contains("::")).map(str::to_owned);
        for row in FUNCTIONS {
            if let Some(label) = unqualified(row.name) {
                offer_intrinsic(&mut list, &label, row, None);
            }
        }
        for name in varispv_hlsl_sema::built_in_types() {
            if let Some(item) = unqualified(&name).and_then(|label| list.offer(&label, Kind::Type)) {
                item.probe = Probe::of_type(&name);
            }
        }
        list.offer_all(varispv_hlsl_sema::built_in_values().filter_map(unqualified), Kind::Constant);
        if qualifier.is_none() {
            list.offer_all(
                self.analysis.macros.definitions.iter().map(|(name, _)| self.sources().snippet(*name)),
                Kind::Constant,
            );
            list.offer_all(varispv_hlsl_syntax::keywords(), Kind::Keyword);
            list.offer("vk", Kind::Namespace);
        }
        list
    }

    fn offer_declarations(&self, list: &mut List, declared: &[DeclarationId]) {
        let (index, program, known) = (&self.analysis.index, &self.analysis.program, self.known());
        for declaration in declared.iter().map(|id| index.declaration(*id)) {
            let is_member = matches!(index.scope(declaration.scope).kind, ScopeKind::Struct | ScopeKind::Members);
            let kind = match declaration.kind {
                DeclarationKind::Namespace => Kind::Namespace,
                DeclarationKind::Struct => Kind::Struct,
                DeclarationKind::Enum => Kind::Enum,
                DeclarationKind::Enumerator => Kind::Enumerator,
                DeclarationKind::Alias => Kind::Type,
                DeclarationKind::Function if !declaration.name.chars().all(text::is_in_name) => continue,
                DeclarationKind::Function if is_member => Kind::Method,
                DeclarationKind::Function => Kind::Function,
                DeclarationKind::Variable if is_member => Kind::Field,
                DeclarationKind::Variable | DeclarationKind::Parameter => Kind::Variable,
                DeclarationKind::TypeParameter | DeclarationKind::ValueParameter => Kind::TypeParameter,
            };
            if let Some(item) = list.offer(declaration.name, kind) {
                item.detail = match known.get(&declaration.origin) {
                    Some(Known::Value(ty)) => program.types.name(*ty),
                    Some(Known::Function(id)) => program.signature(*id),
                    None => String::new(),
                };
            }
        }
    }

    /// By the place of each declaration.
    fn known(&self) -> FxHashMap<Origin, Known> {
        let functions = self.analysis.program.functions.iter().zip(0..);
        let functions = functions.map(|(function, id)| (function.decor.origin, Known::Function(FunctionId(id))));
        self.analysis
            .program
            .declared_values()
            .map(|each| (each.origin, Known::Value(each.ty)))
            .chain(functions)
            .collect()
    }
}
