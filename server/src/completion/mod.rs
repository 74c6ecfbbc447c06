//! Completion. The text before the cursor says what kind of word is wanted, and the checker says which there are.

mod forbidden;
mod names;
mod words;

pub use forbidden::Forbidden;
use serde_json::{Value, json};

use self::forbidden::Probe;
use crate::question::{Depth, ask};
use crate::workspace::Workspace;
use crate::{Answer, Request, places, text, unit};

/// The longest list. The editor asks again as more is typed.
const MAX_ITEMS: usize = 200;

/// Stands for a member's name while none is typed, so that the next line's first word is not taken for it.
const PLACEHOLDER: &str = "varispv_cursor ";

/// The protocol's kinds of items.
#[derive(Clone, Copy)]
enum Kind {
    Method = 2,
    Function = 3,
    Field = 5,
    Variable = 6,
    Type = 7,
    Namespace = 9,
    Property = 10,
    Value = 12,
    Enum = 13,
    Keyword = 14,
    File = 17,
    Folder = 19,
    Enumerator = 20,
    Constant = 21,
    Struct = 22,
    TypeParameter = 25,
}

struct Item {
    label: String,
    kind: Kind,
    detail: String,
    /// How to find out whether the gate lets it pass.
    probe: Option<Probe>,
}

/// The items that fit what has been typed, in the order in which they were offered.
struct List<'t> {
    typed: &'t str,
    /// Those that start with it, and those that only have its letters.
    items: [Vec<Item>; 2],
    labels: rustc_hash::FxHashSet<String>,
}

impl<'t> List<'t> {
    fn new(typed: &'t str) -> Self {
        List { typed, items: Default::default(), labels: Default::default() }
    }

    /// Adds an item, unless it does not fit, or an earlier one hides it.
    fn offer(&mut self, label: &str, kind: Kind) -> Option<&mut Item> {
        let items = &mut self.items[usize::from(text::closeness(label, self.typed)?)];
        if items.len() > MAX_ITEMS || !self.labels.insert(label.to_owned()) {
            return None;
        }
        items.push(Item { label: label.to_owned(), kind, detail: String::new(), probe: None });
        items.last_mut()
    }

    fn offer_all(&mut self, labels: impl IntoIterator<Item = impl AsRef<str>>, kind: Kind) {
        for label in labels {
            self.offer(label.as_ref(), kind);
        }
    }
}

/// What is being typed.
enum Context<'c> {
    Nothing,
    Directive,
    /// With the path so far, and whether it is in angle brackets.
    Include(&'c str, bool),
    /// With the condition so far.
    Condition(&'c str),
    /// With any `vk::` before it.
    Attribute(&'c str),
    Semantic,
    Member,
    Qualified,
    Name,
}

/// Whether some code ends in a type and a name, or in a bracket, and not in what may be the start of `a::b`.
fn ends_declarator(code: &str) -> bool {
    let name = text::last_word(code.trim_end());
    let before = code.trim_end().strip_suffix(name).unwrap_or_default().trim_end();
    let ty = text::last_word(before);
    name.is_empty() || before.ends_with(['>', ':']) || !(ty.is_empty() || ["return", "const", "static"].contains(&ty))
}

/// `before` is the text up to the word at the cursor, and `code` the same without comments and strings.
fn context<'c>(before: &'c str, code: &'c str) -> Context<'c> {
    let line_start = text::line_start(code, code.len());
    let (line, trimmed) = (&code[line_start..], code.trim_end());
    let directive = line.trim_start().strip_prefix('#').map(str::trim_start);
    let open = text::open_bracket(code).map(|(at, _)| at);
    let string = line.rfind('"').filter(|_| line.matches('"').count() % 2 == 1).map(|at| line_start + at);
    if directive.is_some_and(|directive| directive.starts_with("include")) {
        let start = string.or_else(|| line.find('<').map(|at| line_start + at));
        return start.map_or(Context::Nothing, |at| Context::Include(&before[at + 1..], string.is_none()));
    }
    if let Some(quote) = string {
        let is_condition = open.is_some_and(|at| code[..at].trim_end().ends_with("fnvar::variant"));
        return if is_condition { Context::Condition(&before[quote + 1..]) } else { Context::Nothing };
    }
    if let Some(at) = open.filter(|at| code[*at..].starts_with('[')) {
        // A subscript or an array's length follows its operand on the same line.
        let outside = code[..at].trim_end_matches('[').trim_end_matches([' ', '\t']);
        let is_double = code[..at].ends_with('[');
        let follows_attribute = outside.ends_with(']') && line.trim_start().starts_with('[');
        if is_double || follows_attribute || outside.is_empty() || outside.ends_with(['\n', ';', '{', '}']) {
            return Context::Attribute(code[at + 1..].rsplit(',').next().unwrap_or_default().trim());
        }
    }
    let statement = code.rsplit([';', '{', '}']).next().unwrap_or_default();
    let has_other_colon = statement.contains('?')
        || ["case", "default", "struct", "class", "enum"]
            .iter()
            .any(|word| text::find_word(statement, word).count() > 0);
    match trimmed.as_bytes() {
        _ if directive == Some("") => Context::Directive,
        [.., b':', b':'] => Context::Qualified,
        [.., b':'] if !has_other_colon && ends_declarator(&trimmed[..trimmed.len() - 1]) => Context::Semantic,
        [.., b'.'] if text::last_word(&trimmed[..trimmed.len() - 1]).starts_with(char::is_numeric) => Context::Nothing,
        [.., b'.'] => Context::Member,
        _ => Context::Name,
    }
}

pub fn answer(workspace: &mut Workspace, request: &Request) -> Answer {
    let Some(offset) = request.offset(workspace) else { return Ok(Value::Null) };
    let text = unit::text_of(&workspace.documents, request.path);
    let (word, whole_code) = (text::word_at(&text, offset), text::code_of(&text[..offset]));
    let (mut start, code) = (word.start, &whole_code[..word.start]);
    let is_in_comment = whole_code.ends_with(text::IN_COMMENT) && !text[..offset].ends_with("*/");
    let context = match context(&text[..start], code) {
        _ if is_in_comment => Context::Nothing,
        // A bracket, a quote or one colon asks only for the words that can follow nothing else.
        Context::Name if request.parameters["context"]["triggerKind"] == 2 => Context::Nothing,
        context => context,
    };
    if let Context::Include(path, _) = context {
        start -= path.rsplit(['/', '\\']).next().unwrap_or_default().len();
    }
    let (units, typed) = (workspace.units(request.path), &text[start..offset]);
    let mut list = List::new(typed);
    let place = (request.path, start);
    match context {
        Context::Nothing => {}
        Context::Directive => words::directives(&mut list),
        Context::Include(path, is_angled) => words::files(&mut list, &units[0], request.path, path, is_angled),
        Context::Attribute(scope) => words::attributes(&mut list, scope),
        Context::Semantic => words::semantics(&mut list),
        Context::Condition(condition) => {
            let options =
                || ask(&units, &workspace.documents, place, Depth::Local, |question| Some(question.options()));
            words::conditions(&mut list, condition, &|| options().unwrap_or_default());
        }
        Context::Member => {
            let filler = if word.is_empty() { PLACEHOLDER } else { "" };
            let patched = [&text[..start], filler, &text[start..]].concat();
            let documents = unit::with_text(workspace.documents.clone(), request.path, &patched);
            let find = |depth| ask(&units, &documents, place, depth, |question| question.members(typed, code, depth));
            list = find(Depth::Local).or_else(|| find(Depth::Whole)).unwrap_or(list);
        }
        Context::Qualified | Context::Name => {
            let found = ask(&units, &workspace.documents, place, Depth::Local, |question| {
                Some(question.names_after(typed, code))
            });
            list = found.unwrap_or(list);
        }
    }
    let mut items = Vec::from_iter(list.items.into_iter().flatten());
    let is_incomplete = !typed.is_empty() || items.len() > MAX_ITEMS;
    items.truncate(MAX_ITEMS);
    let refusals =
        workspace.forbidden.refusals(&units[0], &Vec::from_iter(items.iter().map(|item| item.probe.as_ref())));
    let range = places::range(&text, start..offset);
    let described =
        items.into_iter().zip(refusals).enumerate().map(|(at, (item, refusal))| describe(item, at, refusal, &range));
    let mut answer = json!({ "isIncomplete": is_incomplete });
    answer["items"] = described.collect();
    Ok(answer)
}

fn describe(item: Item, position: usize, refusal: Option<String>, range: &Value) -> Value {
    let mut value = json!({ "label": item.label, "kind": item.kind as u8, "sortText": format!("{position:03}") });
    // An editor replaces the word at the cursor, but a file's name is more than a word.
    if matches!(item.kind, Kind::File | Kind::Folder) {
        value["textEdit"] = json!({ "range": range, "newText": item.label });
    }
    if !item.detail.is_empty() {
        value["detail"] = item.detail.into();
    }
    if let Some(refusal) = refusal {
        value["labelDetails"] = json!({ "description": "forbidden" });
        // Editors strike out what is deprecated.
        value["tags"] = json!([1]);
        value["documentation"] = format!("Forbidden here: {refusal}").into();
    }
    value
}
