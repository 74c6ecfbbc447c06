//! A debugger: it reads NonSemantic.Shader.DebugInfo.100 from spirv-dis's text, and steps through a compute shader.
//!
//! It knows only the instructions that `stepping.hlsl` needs. Every number is an `f64`, and every buffer the same one.

use std::collections::{BTreeMap, HashMap};

/// A value as a tree, or a variable and the way into it.
#[derive(Clone, Debug)]
enum Value {
    Number(f64),
    Parts(Vec<Value>),
    Pointer(String, Vec<usize>),
}

impl Value {
    fn numbers(&self) -> Vec<f64> {
        match self {
            Value::Number(number) => vec![*number],
            Value::Parts(parts) => parts.iter().flat_map(Value::numbers).collect(),
            Value::Pointer(..) => Vec::new(),
        }
    }

    fn part(&mut self, path: &[usize]) -> &mut Value {
        path.iter()
            .fold(self, |whole, &index| if let Value::Parts(parts) = whole { &mut parts[index] } else { panic!() })
    }

    fn zip(&self, other: &Value, apply: fn(f64, f64) -> f64) -> Value {
        match (self, other) {
            (Value::Parts(a), Value::Parts(b)) => Value::Parts(a.iter().zip(b).map(|(a, b)| a.zip(b, apply)).collect()),
            _ => Value::Number(apply(self.numbers()[0], other.numbers()[0])),
        }
    }
}

/// What is shown on coming to a line.
#[derive(Debug)]
pub struct Stop {
    pub file: String,
    pub line: u32,
    /// The scalars of each variable that is in scope.
    pub variables: BTreeMap<String, Vec<f64>>,
}

#[derive(Default)]
pub struct Debugger {
    /// Each instruction's result, and its other words. An extended one starts with its own name.
    code: Vec<(String, Vec<String>)>,
    index: HashMap<String, usize>,
    values: HashMap<String, Value>,
    memory: HashMap<String, Value>,
    /// The variable that holds each local, by its description and the call that it is inlined at.
    declared: HashMap<(String, Option<String>), String>,
    scope: Vec<String>,
    pub stops: Vec<Stop>,
}

impl Debugger {
    pub fn run(words: &[u32], buffer: &[f64]) -> Debugger {
        let mut this = Debugger::default();
        let text = varispv_testkit::disassemble(words);
        // The other lines are the embedded source's.
        for line in text.lines().filter(|line| line.starts_with('%') || line.starts_with("Op")) {
            let (result, rest) = line.split_once(" = ").filter(|_| line.starts_with('%')).unwrap_or(("", line));
            let skipped = if rest.contains(" Debug") && rest.starts_with("OpExtInst ") { 3 } else { 0 };
            this.index.insert(result.to_owned(), this.code.len());
            this.code.push((result.to_owned(), rest.split(' ').skip(skipped).map(str::to_owned).collect()));
        }
        let globals = this.code.iter().position(|each| each.1[0] == "OpFunction").unwrap();
        (0..globals).for_each(|at| this.define(at));
        this.memory.insert(
            "%io".into(),
            Value::Parts(vec![Value::Parts(buffer.iter().copied().map(Value::Number).collect())]),
        );
        this.call("%main", Vec::new());
        this
    }

    fn words(&self, id: &str) -> &[String] {
        &self.code[self.index[id]].1
    }

    fn number(&self, id: &str) -> usize {
        self.values[id].numbers()[0] as usize
    }

    fn text(&self, id: &str) -> String {
        self.words(id)[1].trim_matches('"').to_owned()
    }

    fn filled(&self, ty: &str, number: f64) -> Value {
        let words = self.words(ty);
        Value::Parts(match words[0].as_str() {
            "OpTypeVector" | "OpTypeMatrix" => vec![self.filled(&words[1], number); words[2].parse().unwrap()],
            "OpTypeArray" => vec![self.filled(&words[1], number); self.number(&words[2])],
            "OpTypeStruct" => words[1..].iter().map(|member| self.filled(member, number)).collect(),
            _ => return Value::Number(number),
        })
    }

    /// The number of scalars that a described type says that its values have.
    fn described_size(&self, ty: &str) -> usize {
        let words = self.words(ty);
        match words[0].as_str() {
            "DebugTypeVector" | "DebugTypeMatrix" | "DebugTypeArray" => {
                self.described_size(&words[1]) * self.number(&words[2])
            }
            "DebugTypeComposite" => words[10..].iter().map(|member| self.described_size(&self.words(member)[2])).sum(),
            _ => 1,
        }
    }

    /// Runs an instruction that has no effect on control.
    fn define(&mut self, at: usize) {
        let (result, words) = self.code[at].clone();
        let value = |index: usize| self.values[&words[index]].clone();
        let both = |apply| value(2).zip(&value(words.len().min(4) - 1), apply);
        let literals = |from: usize| Vec::from_iter(words[from..].iter().map(|word| word.parse::<usize>().unwrap()));
        let made = match words[0].trim_start_matches("Op") {
            "Constant" => Value::Number(parse_number(&words[2])),
            "ConstantTrue" => Value::Number(1.0),
            "ConstantNull" | "ConstantFalse" => self.filled(&words[1], 0.0),
            "ConstantComposite" | "CompositeConstruct" => Value::Parts((2..words.len()).map(value).collect()),
            "Variable" => {
                // What nothing has written is seen to be wrong.
                let first = self.filled(&self.words(&words[1])[2], if words[2] == "Input" { 0.0 } else { f64::NAN });
                self.memory.insert(result.clone(), first);
                Value::Pointer(result.clone(), Vec::new())
            }
            "AccessChain" if let Value::Pointer(variable, path) = value(2) => {
                Value::Pointer(variable, path.into_iter().chain(words[3..].iter().map(|id| self.number(id))).collect())
            }
            "Load" if let Value::Pointer(variable, path) = value(2) => {
                self.memory.get_mut(&variable).unwrap().part(&path).clone()
            }
            "Store" if let (Value::Pointer(variable, path), new) = (value(1), value(2)) => {
                return *self.memory.get_mut(&variable).unwrap().part(&path) = new;
            }
            "CompositeExtract" => value(2).part(&literals(3)).clone(),
            "IAdd" | "FAdd" => both(|a, b| a + b),
            "ISub" => both(|a, b| a - b),
            "IMul" | "FMul" => both(|a, b| a * b),
            "SNegate" => both(|a, _| -a),
            "ShiftLeftLogical" => both(|a, b| a * b.exp2()),
            "IEqual" => both(|a, b| (a == b).into()),
            "ULessThan" => both(|a, b| (a < b).into()),
            "UGreaterThan" => both(|a, b| (a > b).into()),
            "ConvertUToF" | "UConvert" | "SConvert" | "Bitcast" => value(2),
            _ if at < self.index["%main"] || words[0].starts_with("Debug") || words[0].ends_with("Merge") => return,
            _ => panic!("the debugger does not know {words:?}"),
        };
        self.values.insert(result, made);
    }

    fn call(&mut self, function: &str, arguments: Vec<Value>) -> Option<Value> {
        let (mut at, mut arguments, mut blocks) =
            (self.index[function], arguments.into_iter(), [String::new(), String::new()]);
        loop {
            at += 1;
            let (result, words) = self.code[at].clone();
            let target = match words[0].trim_start_matches("Op") {
                "Return" | "ReturnValue" => return words.get(1).map(|id| self.values[id].clone()),
                "Branch" => Some(&words[1]),
                "BranchConditional" => Some(&words[3 - self.number(&words[1])]),
                "Switch" => {
                    let case = words[3..].chunks(2).find(|case| case[0] == self.number(&words[1]).to_string());
                    Some(case.map_or(&words[2], |case| &case[1]))
                }
                _ => None,
            };
            let made = match words[0].trim_start_matches("Op") {
                _ if let Some(target) = target => {
                    at = self.index[target] - 1;
                    None
                }
                "Label" => {
                    (blocks, self.scope) = ([blocks[1].clone(), result.clone()], Vec::new());
                    None
                }
                "Phi" => words[2..].chunks(2).find(|way| way[1] == blocks[0]).map(|way| self.values[&way[0]].clone()),
                "FunctionParameter" => arguments.next(),
                "FunctionCall" => {
                    let scope = self.scope.clone();
                    let returned = self.call(&words[2], words[3..].iter().map(|id| self.values[id].clone()).collect());
                    self.scope = scope;
                    returned
                }
                _ => {
                    self.debug(&words);
                    self.define(at);
                    None
                }
            };
            self.values.extend(made.map(|value| (result, value)));
        }
    }

    fn debug(&mut self, words: &[String]) {
        match words[0].as_str() {
            "DebugScope" => self.scope = words[1..].to_vec(),
            "DebugDeclare" => {
                assert_eq!(self.words(&words[1])[6], self.scope[0], "a variable is declared in its own scope");
                self.declared.insert((words[1].clone(), self.scope.get(1).cloned()), words[2].clone());
            }
            "DebugLine" => {
                let (file, line) = (self.text(&self.words(&words[1])[1]), self.number(&words[2]) as u32);
                if self.stops.last().is_none_or(|last| (&last.file, last.line) != (&file, line)) {
                    self.stops.push(Stop { file, line, variables: self.visible() });
                }
            }
            _ => {}
        }
    }

    /// The variables of the scope and of those around it. An inner name hides an outer one.
    fn visible(&self) -> BTreeMap<String, Vec<f64>> {
        let mut all = BTreeMap::new();
        let mut show = |description: &[String], variable: &String| {
            let numbers = self.memory[variable].numbers();
            assert!(variable == "%io" || numbers.len() == self.described_size(&description[2]), "{description:?}");
            all.entry(self.text(&description[1])).or_insert(numbers);
        };
        let parent =
            |scope: &&String| Some(self.words(scope)).filter(|it| it[0] == "DebugLexicalBlock").map(|it| &it[4]);
        for scope in std::iter::successors(self.scope.first(), parent) {
            for ((local, call), variable) in &self.declared {
                if self.words(local)[6] == *scope && call.as_ref() == self.scope.get(1) {
                    show(self.words(local), variable);
                }
            }
        }
        self.code.iter().filter(|each| each.1[0] == "DebugGlobalVariable").for_each(|each| show(&each.1, &each.1[8]));
        all
    }
}

/// A decimal number, or one such as `-0x1.8p+1`, as 16-bit floats are written.
fn parse_number(text: &str) -> f64 {
    let Some((sign, (digits, power))) =
        text.split_once("0x").and_then(|(sign, rest)| Some((sign, rest.split_once('p')?)))
    else {
        return text.parse().unwrap();
    };
    let places = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
    let size = f64::from(u32::from_str_radix(&digits.replace('.', ""), 16).unwrap());
    size * 2f64.powi(power.parse::<i32>().unwrap() - 4 * places) * if sign == "-" { -1.0 } else { 1.0 }
}
