//! Semantic tokens: what each name is, and the lines that `#if` leaves out.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use varispv_diagnostics::Origin;
use varispv_hlsl_sema::hir::Referent;
use varispv_hlsl_sema::intrinsics::Receiver;
use varispv_hlsl_syntax::index::{DeclarationKind, ScopeKind};

use crate::question::{Depth, Question, ask};
use crate::workspace::Workspace;
use crate::{Answer, Request, text};

/// In the order of [`legend`].
#[derive(Clone, Copy)]
#[rustfmt::skip]
enum Kind {
    Namespace, Type, Struct, Enum, TypeParameter, Parameter, Variable, Property, EnumMember, Function, Method, Macro,
    /// Every editor dims a comment.
    Inactive,
}

const DECLARATION: u32 = 1;
const BUILT_IN: u32 = 2;

pub fn legend() -> Value {
    let kinds =
        "namespace type struct enum typeParameter parameter variable property enumMember function method macro comment";
    json!({ "tokenTypes": Vec::from_iter(kinds.split(' ')), "tokenModifiers": ["declaration", "defaultLibrary"] })
}

/// The end, the kind and the modifiers of each token, by its first byte.
type Tokens = BTreeMap<usize, (usize, Kind, u32)>;

pub fn answer(workspace: &mut Workspace, request: &Request) -> Answer {
    let units = workspace.units(request.path);
    let data = ask(&units[..1], &workspace.documents, (request.path, 0), Depth::Whole, |question| {
        let mut tokens = question.names();
        question.add_inactive_lines(&mut tokens);
        Some(encode(question.text(), tokens))
    });
    Ok(json!({ "data": data.unwrap_or_default() }))
}

impl Question<'_, '_, '_> {
    fn names(&self) -> Tokens {
        let (analysis, index, mut tokens) = (&*self.analysis, &self.analysis.index, Tokens::new());
        let whole = self.origin(0..self.text().len());
        let mut add = |origin: Origin, kind, modifiers| {
            if (whole.start..whole.end).contains(&origin.start) {
                let bytes = (origin.start - whole.start) as usize..(origin.end - whole.start) as usize;
                // An operator has a name, but no word.
                if !bytes.is_empty() && text::word_at(self.text(), bytes.start) == bytes {
                    tokens.insert(bytes.start, (bytes.end, kind, modifiers));
                }
            }
        };
        for (origin, referent) in &analysis.program.references {
            match referent {
                Referent::Intrinsic(row) if row.receiver == Receiver::None => add(*origin, Kind::Function, BUILT_IN),
                Referent::Intrinsic(_) => add(*origin, Kind::Method, BUILT_IN),
                _ => {}
            }
        }
        for (origin, id) in index.names() {
            let declaration = index.declaration(id);
            let is_member = matches!(index.scope(declaration.scope).kind, ScopeKind::Struct | ScopeKind::Members);
            let kind = match declaration.kind {
                DeclarationKind::Namespace => Kind::Namespace,
                DeclarationKind::Struct => Kind::Struct,
                DeclarationKind::Enum => Kind::Enum,
                DeclarationKind::Enumerator => Kind::EnumMember,
                DeclarationKind::Alias => Kind::Type,
                DeclarationKind::Function if is_member => Kind::Method,
                DeclarationKind::Function => Kind::Function,
                DeclarationKind::Variable if is_member => Kind::Property,
                DeclarationKind::Variable => Kind::Variable,
                DeclarationKind::Parameter => Kind::Parameter,
                DeclarationKind::TypeParameter | DeclarationKind::ValueParameter => Kind::TypeParameter,
            };
            add(origin, kind, if origin == declaration.origin { DECLARATION } else { 0 });
        }
        analysis.macros.uses.iter().for_each(|each| add(each.origin, Kind::Macro, 0));
        analysis.macros.definitions.iter().for_each(|(origin, _)| add(*origin, Kind::Macro, DECLARATION));
        tokens
    }

    fn add_inactive_lines(&self, tokens: &mut Tokens) {
        let mut start = 0;
        for line in self.text().split_inclusive('\n') {
            let end = start + line.trim_end().len();
            // A directive that starts or ends a group is only partly skipped.
            let is_inactive = |offset| self.analysis.macros.is_inactive(self.file, self.origin(offset..offset).start);
            if start < end && is_inactive(start) && is_inactive(end - 1) {
                tokens.insert(start, (end, Kind::Inactive, 0));
            }
            start += line.len();
        }
    }
}

/// Five numbers a token, with each position relative to the one before.
fn encode(text: &str, tokens: Tokens) -> Vec<usize> {
    let (mut data, mut previous) = (Vec::new(), 0);
    for (start, (end, kind, modifiers)) in tokens {
        let between = &text[previous..start];
        let column = between[text::line_start(between, between.len())..].encode_utf16().count();
        let length = text[start..end].encode_utf16().count();
        data.extend([between.matches('\n').count(), column, length, kind as usize, modifiers as usize]);
        previous = start;
    }
    data
}
