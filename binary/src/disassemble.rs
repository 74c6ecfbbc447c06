//! Modules as the text that spirv-as reads.

use std::fmt::Write;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Category, Context, Entry, Instruction, Module, OperandKind, Word, op};

/// A module as text. Words that are no module give a comment that says why.
pub fn disassemble(words: &[Word]) -> String {
    let module = match Module::parse(words) {
        Ok(module) => module,
        Err(error) => return format!("; {error}\n"),
    };
    let disassembler = Disassembler::new(&module);
    let (version, generator, bound) = (module.version(), words[2], module.bound());
    let mut text =
        format!("; SPIR-V\n; Version: {version}\n; Generator: {generator:#x}\n; Bound: {bound}\n; Schema: 0\n");
    for instruction in module.instructions() {
        let result = instruction.result().map_or(String::new(), |id| format!("{} = ", disassembler.id(id)));
        _ = writeln!(text, "{result:>15}{}", disassembler.operation(instruction));
    }
    text
}

/// Shows instructions of one module, with ids named after `OpName`, types and constants.
#[derive(Clone, Debug)]
pub struct Disassembler<'a> {
    module: &'a Module<'a>,
    names: FxHashMap<Word, String>,
}

impl<'a> Disassembler<'a> {
    /// Names the module's ids.
    pub fn new(module: &'a Module<'a>) -> Self {
        const LONGEST: usize = 96;
        let mut this = Disassembler { module, names: FxHashMap::default() };
        let mut taken = FxHashSet::default();
        for instruction in module.instructions().take_while(|each| each.opcode != op::Function) {
            let id = instruction.result().unwrap_or(instruction.operand(0));
            let Some(name) = this.suggest(instruction).filter(|_| !this.names.contains_key(&id)) else { continue };
            let clean = name.chars().take(LONGEST).map(|each| if each.is_ascii_alphanumeric() { each } else { '_' });
            let mut name: String = clean.collect();
            if name.bytes().next().is_none_or(|first| first.is_ascii_digit()) {
                name.insert(0, '_');
            }
            while !taken.insert(name.clone()) {
                _ = write!(name, "_{id}");
            }
            this.names.insert(id, name);
        }
        this
    }

    fn suggest(&self, instruction: Instruction<'_>) -> Option<String> {
        let number = |index| instruction.operand(index);
        let name = |index| self.id(number(index)).split_off(1);
        Some(match instruction.opcode {
            op::Name => instruction.string(1),
            op::TypeVoid => "void".to_owned(),
            op::TypeBool => "bool".to_owned(),
            op::ConstantTrue => "true".to_owned(),
            op::ConstantFalse => "false".to_owned(),
            op::TypeInt => {
                let sign = if number(2) == 0 { "u" } else { "" };
                let usual = [(8, "char"), (16, "short"), (32, "int"), (64, "long")];
                format!("{sign}{}", usual.iter().find(|(width, _)| *width == number(1))?.1)
            }
            op::TypeFloat if instruction.operands.len() == 2 => [(16, "half"), (32, "float"), (64, "double")]
                .iter()
                .find(|(width, _)| *width == number(1))?
                .1
                .to_owned(),
            op::TypeVector => format!("v{}{}", number(2), name(1)),
            op::TypeMatrix => format!("mat{}{}", number(2), name(1)),
            op::TypeArray => format!("_arr_{}_{}", name(1), name(2)),
            op::TypeRuntimeArray => format!("_runtimearr_{}", name(1)),
            op::TypePointer => format!("_ptr_{}_{}", OperandKind::StorageClass.enumerant(number(1))?, name(2)),
            op::Constant => {
                format!("{}_{}", name(0), self.number(number(0), instruction.operands_from(2)).replace('-', "n"))
            }
            _ => return None,
        })
    }

    /// An id, with its `%`.
    pub fn id(&self, id: Word) -> String {
        self.names.get(&id).map_or_else(|| format!("%{id}"), |name| format!("%{name}"))
    }

    /// One instruction, without a line break after it.
    pub fn instruction(&self, instruction: Instruction<'_>) -> String {
        let result = instruction.result().map_or(String::new(), |id| format!("{} = ", self.id(id)));
        result + &self.operation(instruction)
    }

    fn operation(&self, instruction: Instruction<'_>) -> String {
        let Some(entry) = instruction.entry() else {
            let first = (instruction.operands.len() as Word + 1) << 16 | Word::from(instruction.opcode);
            return format!("!{first:#010x} {}", raw(instruction.operands)).trim_end().to_owned();
        };
        let (mut text, mut end) = (entry.name().to_owned(), 0);
        instruction.for_each_operand(self.module, |kind, at| {
            end = at.end;
            if kind != OperandKind::IdResult {
                _ = write!(text, " {}", self.operand(instruction, kind, at));
            }
        });
        if end < instruction.operands.len() {
            _ = write!(text, " {}", raw(instruction.operands_from(end)));
        }
        text
    }

    fn operand(&self, instruction: Instruction<'_>, kind: OperandKind, at: std::ops::Range<usize>) -> String {
        let word = instruction.operand(at.start);
        let known = |name: Option<&str>| name.map_or_else(|| word.to_string(), str::to_owned);
        match (kind, kind.category()) {
            (_, Category::Id) => self.id(word),
            (OperandKind::LiteralString, _) => {
                format!("\"{}\"", instruction.string(at.start).replace('\\', "\\\\").replace('"', "\\\""))
            }
            (OperandKind::LiteralFloat, _) => float(word.into(), 8, 23),
            (OperandKind::LiteralContextDependentNumber, _) => {
                let of_type = instruction.result_type().unwrap_or_else(|| self.module.type_of(instruction.operand(0)));
                self.number(of_type, &instruction.operands[at])
            }
            (OperandKind::LiteralExtInstInteger, _) => {
                let set = self.module.ext_inst_set(instruction.operand(2));
                known(set.and_then(|set| set.instruction(word)).map(Entry::name))
            }
            (OperandKind::LiteralSpecConstantOpInteger, _) => {
                known(u16::try_from(word).ok().and_then(Entry::opcode).map(|inner| &inner.name()[2..]))
            }
            (_, Category::ValueEnum | Category::BitEnum) => {
                let values =
                    kind.values_in(word).chain((word == 0 && kind.category() == Category::BitEnum).then_some(0));
                let names: Option<Vec<_>> = values.map(|value| kind.enumerant(value).map(Entry::name)).collect();
                names.map_or_else(|| raw(&[word]), |names| names.join("|"))
            }
            _ => word.to_string(),
        }
    }

    fn number(&self, of_type: Word, words: &[Word]) -> String {
        let bits = match *words {
            [low] => u64::from(low),
            [low, high] => u64::from(high) << 32 | u64::from(low),
            _ => return raw(words),
        };
        match self.module.definition(of_type).map(|of| (of.opcode, of.operands_from(1))) {
            Some((op::TypeInt, &[width @ 1..=64, 1])) => ((bits << (64 - width)) as i64 >> (64 - width)).to_string(),
            Some((op::TypeInt, _)) => bits.to_string(),
            Some((op::TypeFloat, [16])) => float(bits, 5, 10),
            Some((op::TypeFloat, [32])) => float(bits, 8, 23),
            Some((op::TypeFloat, [64])) => float(bits, 11, 52),
            _ => raw(words),
        }
    }
}

/// Words in the syntax that spirv-as copies unchanged.
fn raw(words: &[Word]) -> String {
    words.iter().map(|word| format!("!{word}")).collect::<Vec<_>>().join(" ")
}

/// An IEEE number: decimal where that reads back exactly, and hexadecimal otherwise.
fn float(bits: u64, exponent_bits: u32, fraction_bits: u32) -> String {
    let (all_ones, fraction_mask) = ((1 << exponent_bits) - 1, (1 << fraction_bits) - 1);
    let (biased, mut fraction) = (bits >> fraction_bits & all_ones, bits & fraction_mask);
    let sign = if bits >> (exponent_bits + fraction_bits) & 1 == 0 { "" } else { "-" };
    let is_normal = biased != 0 && biased != all_ones;
    let shortest = |text: String| text.strip_suffix(".0").map(str::to_owned).unwrap_or(text);
    match fraction_bits {
        _ if biased == 0 && fraction == 0 => return format!("{sign}0"),
        23 if is_normal => return shortest(format!("{:?}", f32::from_bits(bits as u32))),
        52 if is_normal => return shortest(format!("{:?}", f64::from_bits(bits))),
        _ => {}
    }
    let mut exponent = biased as i64 - (all_ones / 2) as i64;
    if biased == 0 {
        let shift = fraction_bits - fraction.ilog2();
        fraction = fraction << shift & fraction_mask;
        exponent += 1 - i64::from(shift);
    }
    let digits = fraction_bits.div_ceil(4);
    let fraction = format!(".{:01$x}", fraction << (digits * 4 - fraction_bits), digits as usize);
    format!("{sign}0x1{}p{exponent:+}", fraction.trim_end_matches('0').trim_end_matches('.'))
}
