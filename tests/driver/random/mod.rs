//! Random integer and control-flow programs, whose results the generator computes itself.
//!
//! Each piece of a program is its text and a closure that does the same on a flat memory. Side effects stand only
//! where the language orders them. `VARISPV_SEEDS=0..10000` chooses the programs.

mod bit_fields;
mod expression;
mod layout;
mod model;
mod numbers;
mod statement;

use std::ops::Range;

use varispv::spirv::{LoopControl, Op};
use varispv_testkit::Rng;
use varispv_testkit::vulkan::{Buffer, dispatch};

use self::layout::{Extent, Kind, Layout};
use self::model::{Function, Generator, Home, Machine, Passing, Type, Variable};
use crate::common::{LEVELS, valid_module};

/// Invocations, each with other inputs, so that they part ways.
const LANES: usize = 4;

struct Program {
    source: String,
    layout: Layout,
    /// Of the structured buffers `input` and `output`.
    extent: Extent,
    input: Vec<u32>,
    /// The words of the constant buffer.
    given: Vec<u32>,
    /// The components of `output` before and after, and the final `trace` of each invocation.
    before: Vec<u32>,
    after: Vec<u32>,
    traces: Vec<u32>,
}

impl Generator {
    /// A function's head and body; or those of a method of `owner`.
    fn function(&mut self, owner: Option<(usize, &[Type])>) -> (String, String) {
        let (name, outer) = (self.name("f"), self.variables.len());
        let (owner, fields) = (owner.map(|owner| owner.0), owner.map(|owner| owner.1.to_vec()).unwrap_or_default());
        let mut cell = 0;
        for (index, ty) in fields.into_iter().enumerate() {
            let size = self.size(&ty);
            self.variables.push(Variable { text: format!("m{index}"), ty, cell, home: Home::This });
            cell += size;
        }
        let (mut parameters, mut listed, mut first) = (Vec::new(), Vec::new(), Vec::new());
        let mut outputs = Vec::new();
        for _ in 0..self.rng.below(4) {
            let (passing, word) =
                *self.rng.pick(&[(Passing::In, ""), (Passing::InOut, "inout "), (Passing::Out, "out ")]);
            let ty = self.any_type();
            let variable = self.variable(ty, Home::Private);
            listed.push(format!("{word}{}", variable.declaration()));
            parameters.push((passing, variable.clone()));
            if passing == Passing::Out { outputs.push(variable) } else { self.variables.push(variable) }
        }
        for variable in outputs {
            first.push(self.initialize(variable));
        }
        self.result = (!self.rng.one_in(4)).then(|| self.any_type());
        (self.cost, self.budget) = (0, 2 + self.rng.below(7));
        first.push(self.block());
        first.push(self.leave());
        let body = statement::sequence(first);
        self.variables.truncate(outer);
        let attribute = if self.rng.one_in(4) { "[noinline] " } else { "" };
        let result = self.result.as_ref().map_or("void".to_owned(), Type::name);
        let scope = owner.map_or(String::new(), |owner| format!("S{owner}::"));
        let head = format!("{attribute}{result} {scope}{name}({})", listed.join(", "));
        let text = (head, format!(" {{\n{}}}\n", body.text));
        let callees = self.functions.iter().filter(|each| each.names_shared).map(|each| format!("{}(", each.name));
        let shared = self.variables.iter().filter(|each| each.home == Home::Shared).map(|each| each.text.clone());
        let names_shared = callees.chain(shared).any(|name| body.text.contains(&name));
        let result = self.result.take();
        self.functions.push(Function { name, owner, parameters, result, body, cost: self.cost, names_shared });
        text
    }

    fn structure(&mut self, has_method: bool) -> String {
        let fields = Vec::from_iter((0..2 + self.rng.below(3)).map(|_| self.any_type()));
        let members =
            String::from_iter(fields.iter().enumerate().map(|(index, ty)| format!("{} m{index}; ", ty.name())));
        let index = self.structs.len();
        let (head, body) = if has_method { self.function(Some((index, &fields))) } else { Default::default() };
        self.structs.push(fields);
        let declaration = if has_method { head.replace(&format!("S{index}::"), "") + ";" } else { String::new() };
        format!("struct S{index} {{ {members}{declaration} }};\n{head}{body}")
    }

    /// Declares a global that each invocation has an element of.
    fn per_lane(&mut self, name: &str, ty: Type, home: Home) -> Variable {
        let variable = Variable { text: format!("{name}[lane]"), ..self.variable(ty, home) };
        self.variables.push(variable.clone());
        variable
    }
}

fn generate(seed: u64) -> Program {
    let mut this = Generator::new(seed);
    let mut source = "#pragma pack_matrix(row_major)\nstatic uint lane, trace;\n".to_owned();
    source += &this.structure(false);
    source += "StructuredBuffer<S0> input : register(t0);\nRWStructuredBuffer<S0> output : register(u1);\n";
    source += "RWStructuredBuffer<uint> traces : register(u2);\nConstantBuffer<S0> given : register(b3);\n";
    let mut start = Vec::new();
    for _ in 0..this.rng.below(3) {
        let ty = this.any_type();
        let variable = this.variable(ty, Home::Private);
        let declaration = this.declare(variable);
        source += &format!("static {}", declaration.text);
        start.push(declaration.run);
    }
    let input = this.per_lane("input", Type::Struct(0), Home::Fixed);
    let output = this.per_lane("output", Type::Struct(0), Home::Shared);
    let given = Variable { text: "((S0)given)".to_owned(), ..this.variable(Type::Struct(0), Home::Fixed) };
    this.variables.push(given.clone());
    let mut main = Vec::new();
    if this.rng.one_in(4) {
        let ty = this.any_type();
        source += &format!("groupshared {} near[{LANES}];\n", ty.name());
        let variable = Variable { text: "near[lane]".to_owned(), ..this.variable(ty, Home::Shared) };
        main.push(this.initialize(variable));
    }
    for _ in 0..this.rng.below(4) {
        source +=
            &if this.rng.one_in(3) { this.structure(true) } else { <[String; 2]>::from(this.function(None)).concat() };
    }
    (this.cost, this.budget) = (0, 5 + this.rng.below(10));
    for _ in 0..2 {
        main.push(this.local());
    }
    main.extend(this.statements());
    main.extend(this.variables.clone().iter().filter(|each| each.home == Home::Private).map(|each| this.observe(each)));
    let main = statement::sequence(main);
    source += &format!("void run() {{\n{}}}\n[numthreads({LANES}, 1, 1)]\n", main.text);
    source += "void main(uint index : SV_GroupIndex) { lane = index; run(); traces[index] = trace; }\n";

    let size = this.size(&input.ty);
    let words = |rng: &mut Rng| Vec::from_iter((0..size * LANES).map(|_| model::any_number(rng)));
    let (inputs, before) = (words(&mut this.rng), words(&mut this.rng));
    let constants = words(&mut this.rng);
    let (mut after, mut traces) = (Vec::new(), Vec::new());
    for lane in 0..LANES {
        let mut machine = Machine { cells: vec![0; this.cells], ..Machine::default() };
        machine.cells[input.cell..][..size].copy_from_slice(&inputs[lane * size..][..size]);
        machine.cells[output.cell..][..size].copy_from_slice(&before[lane * size..][..size]);
        machine.cells[given.cell..][..size].copy_from_slice(&constants[..size]);
        start.iter().chain([&main.run]).for_each(|run| _ = run(&mut machine));
        after.extend(&machine.cells[output.cell..][..size]);
        traces.push(machine.trace);
    }
    // A vector that a nested struct moves across 16 bytes is an error in the default layout.
    let lanes = Type::Array(0, Box::new(Type::Struct(0)), LANES);
    let is_allowed =
        |layout| layout != Layout::Relaxed || !this.extent(&lanes, layout, Kind::Storage).has_straddling_vector();
    let layout = Some(Layout::ALL[seed as usize / 4 % 4]).filter(|layout| is_allowed(*layout)).unwrap_or(Layout::Gl);
    let (extent, given) =
        (this.extent(&lanes, layout, Kind::Storage), this.extent(&given.ty, layout, Kind::Uniform).spread(&constants));
    let source = this.prelude.clone() + &this.with_array_names(&source);
    Program { source, layout, extent, input: inputs, given, before, after, traces }
}

fn seeds(default: Range<u64>) -> Range<u64> {
    let Ok(range) = std::env::var("VARISPV_SEEDS") else { return default };
    let (first, end) = range.split_once("..").expect("a range such as 0..10000");
    first.parse().expect("a number")..end.parse().expect("a number")
}

/// Judges each program at each level. Those that fail are left in the target folder.
fn for_each_module(seeds: Range<u64>, judge: impl Fn(&Program, &[u32]) -> Result<(), String>) {
    let mut failures = 0;
    for seed in seeds.clone() {
        let program = generate(seed);
        // A driver that crashes takes the process with it.
        std::fs::write(
            format!("{}/random-latest.hlsl", env!("CARGO_TARGET_TMPDIR")),
            format!("// {seed}\n{}", program.source),
        )
        .unwrap();
        let more = ["", "-fspv-target-env=vulkan1.0", "", "-fspv-debug=vulkan-with-source"][seed as usize % 4];
        for level in LEVELS.map(|level| format!("{level} {more}")) {
            let module = valid_module(
                &program.source,
                &format!("-T cs_6_2 -enable-16bit-types {} -w {level}", program.layout.flag()),
            );
            if let Err(error) = module.and_then(|module| judge(&program, &module)) {
                let path = format!("{}/random-{seed}.hlsl", env!("CARGO_TARGET_TMPDIR"));
                std::fs::write(&path, &program.source).unwrap();
                println!("{path} {level}: {error}");
                failures += 1;
            }
        }
    }
    assert_eq!(failures, 0, "among the programs {seeds:?}");
}

/// Mesa obeys a hint up to any bound that it finds, and `if (i == 642353024) break;` is one.
fn without_unroll_hints(module: &[u32]) -> Vec<u32> {
    let (mut words, mut at) = (module.to_vec(), 5);
    while at < words.len() {
        if words[at] & 0xffff == Op::LoopMerge as u32 {
            words[at + 3] &= !LoopControl::UNROLL.bits();
        }
        at += (words[at] >> 16) as usize;
    }
    words
}

#[test]
fn random_programs_are_valid() {
    for_each_module(seeds(1000..1100), |_, _| Ok(()));
}

#[test]
#[ignore = "needs lavapipe"]
fn random_programs_give_the_computed_results() {
    for_each_module(seeds(0..200), |program, module| {
        let (input, output) = (program.extent.spread(&program.input), program.extent.spread(&program.before));
        let mut buffers = [
            Buffer::storage(0, input),
            Buffer::storage(1, output),
            Buffer::storage(2, [0; LANES]),
            Buffer::uniform(3, program.given.clone()),
        ];
        dispatch(&without_unroll_hints(module), "main", &mut buffers, [1, 1, 1]);
        let after = Vec::from_iter(program.extent.offsets().map(|offset| buffers[1].words[offset]));
        let (found, wanted) = ((&buffers[2].words, &after), (&program.traces, &program.after));
        if found == wanted { Ok(()) } else { Err(format!("{found:?}, not {wanted:?}")) }
    });
}
