//! Source variants, from a front end that uses the builder.

use varispv::{Builder, Condition, Device, FeatureManager, Origin, Report, TargetEnv};
use varispv_binary::{execution_mode, execution_model, op, push_string, storage_class};
use varispv_testkit::{Rng, validate};
use varispv_variants::{Arm, EXTENSION, Instance, Slot, finish};

use crate::common::{assert_checks, rendered, specialized};
use crate::program::{Body, Program, any_device, facts, name};

fn value(builder: &mut Builder<'_>, opcode: u16, of: u32, operands: &[u32]) -> u32 {
    let id = builder.id();
    builder.push(opcode, &[&[of, id], operands].concat());
    id
}

fn with_text(head: &[u32], text: &str) -> Vec<u32> {
    let mut operands = head.to_vec();
    push_string(&mut operands, text);
    operands
}

/// Writes the function `id`, which calls `callees`.
fn function(
    builder: &mut Builder<'_>,
    id: u32,
    body: &Body,
    callees: &[u32],
    variables: &mut [u32; 3],
    is_entry: bool,
) {
    let (uint, void) = (builder.intern(op::TypeInt, None, &[32, 0]), builder.intern(op::TypeVoid, None, &[]));
    let signature = if is_entry { vec![void] } else { vec![uint, uint] };
    let of = builder.intern(op::TypeFunction, None, &signature);
    let add = builder.intern(op::Constant, Some(uint), &[body.add]);
    builder.push(op::Function, &[signature[0], id, 0, of]);
    let mut x = if is_entry { add } else { value(builder, op::FunctionParameter, uint, &[]) };
    let label = builder.id();
    builder.push(op::Label, &[label]);
    x = value(builder, op::IAdd, uint, &[x, add]);
    if let Some(index) = body.needs {
        let (opcode, operands, [there, back]) = [
            (op::TypeFloat, &[64][..], [op::ConvertUToF, op::ConvertFToU]),
            (op::TypeInt, &[64, 0], [op::UConvert; 2]),
            (op::TypeInt, &[16, 0], [op::UConvert; 2]),
        ][index];
        let other = builder.intern(opcode, None, operands);
        x = value(builder, there, other, &[x]);
        x = value(builder, op::CopyObject, other, &[x]);
        x = value(builder, if index == 0 { op::FAdd } else { op::IAdd }, other, &[x, x]);
        x = value(builder, back, uint, &[x]);
    }
    if let Some(index) = body.variable {
        if variables[index] == 0 {
            let pointer = builder.intern(op::TypePointer, None, &[storage_class::Workgroup, uint]);
            variables[index] = value(builder, op::Variable, pointer, &[storage_class::Workgroup]);
            builder.push(op::Name, &with_text(&[variables[index]], &format!("shared{index}")));
        }
        builder.push(op::Store, &[variables[index], x]);
    }
    x = callees.iter().fold(x, |x, &callee| value(builder, op::FunctionCall, uint, &[callee, x]));
    if is_entry {
        builder.push(op::Return, &[])
    } else {
        builder.push(op::ReturnValue, &[x])
    }
    builder.push(op::FunctionEnd, &[]);
}

fn build(program: &Program, has_extension: bool, device: Option<&Device>) -> (Option<Vec<u32>>, String) {
    let mut features = FeatureManager::new(TargetEnv::parse("vulkan1.2").unwrap());
    has_extension.then(|| features.allow_extension(EXTENSION).unwrap());
    let mut builder = Builder::new(&features);
    builder.push(op::MemoryModel, &[0, 1]);
    let callees = Vec::from_iter(program.0.iter().map(|_| builder.id()));
    let (mut slots, mut variables) = (Vec::new(), [0; 3]);
    for slot in program.reached() {
        let bodies = &program.0[slot];
        let mut ids =
            if bodies.len() == 1 { vec![callees[slot]] } else { bodies.iter().map(|_| builder.id()).collect() };
        for (arm, (body, &id)) in bodies.iter().zip(&ids).enumerate() {
            let called =
                body.calls.iter().map(|&each| callees[each]).chain(body.calls_base.then(|| ids[ids.len() - 1]));
            function(&mut builder, id, body, &Vec::from_iter(called), &mut variables, slot == 0);
            builder.push(op::Name, &with_text(&[id], &name(slot, arm, bodies)));
            if slot == 0 {
                builder.push(op::EntryPoint, &with_text(&[execution_model::GLCompute, id], &name(slot, arm, bodies)));
                builder.push(op::ExecutionMode, &[id, execution_mode::LocalSize, 1 + body.add % 64, 1, 1]);
            }
        }
        let base = ids.pop().unwrap();
        let arm = |arm: usize| {
            let condition = Condition::parse(bodies[arm].condition, Origin::NONE).unwrap();
            Arm {
                name: name(slot, arm, bodies),
                condition,
                wave_size: None,
                has_wide_halves: false,
                origin: Origin::NONE,
            }
        };
        let (name, arms) = (name(slot, ids.len(), bodies), Vec::from_iter((0..ids.len()).map(arm)));
        let instances = vec![Instance { callee: (slot > 0).then_some(callees[slot]), base, arms: ids }];
        if !arms.is_empty() {
            slots.push(Slot { name, origin: Origin::NONE, arms, instances, wave_size: None });
        }
    }
    let mut report = Report::new();
    (finish(builder, &slots, device, &mut report), rendered(&report))
}

#[track_caller]
fn built(program: &Program, has_extension: bool, device: Option<&Device>) -> Vec<u32> {
    let (words, said) = build(program, has_extension, device);
    words.unwrap_or_else(|| panic!("{said}{program:?}"))
}

#[test]
fn specializing_equals_building_the_chosen_variants_alone() {
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let program = Program::any(&mut rng);
        let multi = built(&program, true, None);
        assert_checks(&multi);
        for _ in 0..4 {
            let (device, has) = any_device(&mut rng);
            let alone = facts(&built(&program.alone(&device, &has), false, None));
            for plain in [specialized(&multi, &device), built(&program, false, Some(&device))] {
                validate(&plain, "vulkan1.2").unwrap_or_else(|error| panic!("seed {seed}: {error}"));
                assert_eq!(facts(&plain), alone, "seed {seed}");
            }
        }
    }
}

#[test]
fn independent_slots_grow_linearly() {
    let [five, ten, twenty] = [5, 10, 20].map(|count| built(&Program::independent(count), true, None).len());
    assert!((twenty - ten) * 10 <= (ten - five) * 22, "{five} {ten} {twenty}");
}

#[test]
fn variants_need_the_extension_or_a_device() {
    let (words, said) = build(&Program::independent(1), false, None);
    assert!(
        words.is_none() && said.contains("-fspv-extension=SPV_INTEL_function_variants") && said.contains("--device"),
        "{said}"
    );
}

#[test]
fn a_shadowed_variant_is_a_warning() {
    let mut program = Program::independent(1);
    let first = Body { condition: "true", ..program.0[1][0].clone() };
    program.0[1].insert(0, first);
    let (words, said) = build(&program, true, None);
    assert!(words.is_some() && said.contains("the variant `f1_v1` can never be chosen"), "{said}");
}
