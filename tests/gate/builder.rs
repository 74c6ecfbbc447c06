//! The gated builder, as another front end would use it.

use varispv::rspirv::dr::Operand::{self, IdRef, LiteralBit32};
use varispv::spirv::{self, Decoration, Op};
use varispv::{Builder, FeatureManager, Format, Origin, Report, Word};
use varispv_binary::{capability, op};
use varispv_diagnostics::FrameKind;
use varispv_testkit::{disassemble, validate};

use crate::support::gate;

fn function(builder: &mut Builder<'_>, body: impl FnOnce(&mut Builder<'_>)) -> Word {
    let void = builder.declare(Op::TypeVoid, None, []);
    let signature = builder.declare(Op::TypeFunction, None, [IdRef(void)]);
    let control = Operand::FunctionControl(spirv::FunctionControl::NONE);
    let id = builder.emit(Op::Function, Some(void), [control, IdRef(signature)]).unwrap();
    builder.emit(Op::Label, None, []);
    body(builder);
    builder.emit(Op::Return, None, []);
    builder.emit(Op::FunctionEnd, None, []);
    id
}

fn compute<'a>(features: &'a FeatureManager, make_main: impl FnOnce(&mut Builder<'_>) -> Word) -> Builder<'a> {
    let mut builder = Builder::new(features);
    builder.memory_model(spirv::AddressingModel::Logical, spirv::MemoryModel::GLSL450);
    let main = make_main(&mut builder);
    builder.entry_point(spirv::ExecutionModel::GLCompute, main, "main", &[]);
    builder.push(op::ExecutionMode, &[main, spirv::ExecutionMode::LocalSize as Word, 1, 1, 1]);
    builder
}

fn uint(builder: &mut Builder<'_>) -> Word {
    builder.declare(Op::TypeInt, None, [LiteralBit32(32), LiteralBit32(0)])
}

fn wave_sum(builder: &mut Builder<'_>) {
    let uint = uint(builder);
    let three = builder.declare(Op::Constant, Some(uint), [LiteralBit32(3)]);
    let operands = [Operand::IdScope(three), Operand::GroupOperation(spirv::GroupOperation::Reduce), IdRef(three)];
    builder.emit(Op::GroupNonUniformIAdd, Some(uint), operands);
}

#[test]
fn it_declares_the_least_and_gives_an_rspirv_module() {
    let features = gate("vulkan1.1");
    let builder = compute(&features, |builder| {
        builder.declare(Op::TypeFloat, None, [LiteralBit32(64)]);
        function(builder, wave_sum)
    });
    validate(&builder.clone().finish(&mut Report::new()).unwrap(), "vulkan1.1").unwrap();
    let module = builder.finish_module(&mut Report::new()).unwrap();
    let declared = Vec::from_iter(module.capabilities.iter().map(|each| each.operands[0].unwrap_capability()));
    assert_eq!(declared, [spirv::Capability::Shader, spirv::Capability::GroupNonUniformArithmetic]);
    let mut again = Builder::new(&features);
    again.add_module(&module);
    let again = again.finish_module(&mut Report::new()).unwrap();
    assert!(again.all_inst_iter().eq(module.all_inst_iter()));
}

#[test]
fn an_extension_is_declared_only_where_it_is_not_core() {
    for (env, is_declared) in [("vulkan1.0", true), ("vulkan1.1", false)] {
        let features = gate(env);
        let builder = compute(&features, |builder| {
            let uint = uint(builder);
            let input = Operand::StorageClass(spirv::StorageClass::Input);
            let pointer = builder.declare(Op::TypePointer, None, [input.clone(), IdRef(uint)]);
            let variable = builder.emit(Op::Variable, Some(pointer), [input]).unwrap();
            builder.decorate(variable, Decoration::BuiltIn, [Operand::BuiltIn(spirv::BuiltIn::DeviceIndex)]);
            function(builder, |builder| _ = builder.emit(Op::Load, Some(uint), [IdRef(variable)]))
        });
        let words = builder.finish(&mut Report::new()).unwrap();
        validate(&words, env).unwrap();
        assert_eq!(disassemble(&words).contains("SPV_KHR_device_group"), is_declared);
    }
}

#[test]
fn an_error_leads_through_an_include_a_macro_and_a_call() {
    let (features, mut report) = (gate("vulkan1.0"), Report::new());
    let mut place = |name: &str, text: &str, parts: &[&str]| {
        let file = report.sources.add(name, text.to_owned());
        let of = |part: &&str| text.rfind(part).map(|at| report.sources.origin(file, at..at + part.len())).unwrap();
        Vec::from_iter(parts.iter().map(of))
    };
    let header = place(
        "common.hlsli",
        "#define SUM(x) WaveActiveSum(x)\nuint total(uint x) { return SUM(x); }\n",
        &["WaveActiveSum(x)", "SUM"],
    );
    let call = place("blur.hlsl", "#include \"common.hlsli\"\nvoid main() { uint s = total(3); }\n", &["total(3)"])[0];
    let sum = Origin { context: report.sources.enter(FrameKind::Macro, header[1]), ..header[0] };
    let builder = compute(&features, |builder| {
        let total = function(builder, |builder| {
            builder.at(sum, "WaveActiveSum");
            wave_sum(builder);
            wave_sum(builder);
        });
        builder.at(call, "");
        let void = builder.declare(Op::TypeVoid, None, []);
        function(builder, |builder| _ = builder.emit(Op::FunctionCall, Some(void), [IdRef(total)]))
    });
    assert_eq!(builder.finish(&mut report), None);
    insta::assert_snapshot!(report.render(Format::Human));
}

fn kernel(env: &str, fill: impl FnOnce(&mut Builder<'_>)) -> Result<String, String> {
    let (features, mut report) = (gate(env), Report::new());
    let mut builder = Builder::new(&features);
    builder.memory_model(spirv::AddressingModel::Physical64, spirv::MemoryModel::OpenCL);
    fill(&mut builder);
    let words = builder.finish(&mut report).ok_or_else(|| report.render(Format::Short))?;
    validate(&words, env).unwrap();
    Ok(disassemble(&words))
}

#[test]
fn decorations_need_their_versions() {
    let spec_id = |builder: &mut Builder<'_>| {
        let uint = uint(builder);
        let constant = builder.emit(Op::SpecConstant, Some(uint), [LiteralBit32(1)]).unwrap();
        builder.decorate(constant, Decoration::SpecId, [LiteralBit32(0)]);
    };
    let max_byte_offset = |builder: &mut Builder<'_>| {
        let (uint, class) = (uint(builder), Operand::StorageClass(spirv::StorageClass::CrossWorkgroup));
        let pointer = builder.declare(Op::TypePointer, None, [class.clone(), IdRef(uint)]);
        let variable = builder.emit(Op::Variable, Some(pointer), [class]).unwrap();
        builder.decorate(variable, Decoration::MaxByteOffset, [LiteralBit32(4)]);
    };
    for fill in [&spec_id as &dyn Fn(&mut Builder<'_>), &max_byte_offset] {
        assert!(kernel("universal1.0", fill).unwrap_err().contains("SPIR-V 1.1 is required for"));
        assert!(kernel("universal1.1", fill).is_ok());
    }
}

#[test]
fn every_kind_of_decoration_is_written_once() {
    let text = kernel("universal1.2", |builder| {
        let (uint, class) = (uint(builder), Operand::StorageClass(spirv::StorageClass::CrossWorkgroup));
        let four = builder.declare(Op::Constant, Some(uint), [LiteralBit32(4)]);
        let record = builder.emit(Op::TypeStruct, None, [IdRef(uint)]).unwrap();
        let pointer = builder.declare(Op::TypePointer, None, [class.clone(), IdRef(record)]);
        let variable = builder.emit(Op::Variable, Some(pointer), [class]).unwrap();
        let group = builder.decoration_group(&[variable]);
        for _ in 0..2 {
            builder.decorate(record, Decoration::CPacked, []);
            builder.decorate_member(record, 0, Decoration::Volatile, []);
            builder.decorate(variable, Decoration::AlignmentId, [IdRef(four)]);
            builder.decorate(variable, Decoration::UserSemantic, [Operand::LiteralString("A".to_owned())]);
            builder.link(variable, "shared", spirv::LinkageType::Export);
            builder.decorate(group, Decoration::Constant, []);
        }
    });
    insta::assert_snapshot!(text.unwrap());
}

#[test]
fn the_lists_bind_conditional_declarations_too() {
    let (mut features, mut report) = (gate("vulkan1.0"), Report::new());
    features.allow_capability("Int64").unwrap();
    let builder = compute(&features, |builder| {
        let boolean = builder.declare(Op::TypeBool, None, []);
        let condition = builder.emit(Op::SpecConstantFalse, Some(boolean), []).unwrap();
        builder.push(op::ConditionalCapabilityINTEL, &[condition, capability::Int64]);
        builder.push(op::ConditionalCapabilityINTEL, &[condition, capability::Float64]);
        function(builder, |_| {})
    });
    assert_eq!(builder.finish(&mut report), None);
    assert!(
        matches!(report.diagnostics(), [only] if only.message.contains("'Float64'")),
        "{}",
        report.render(Format::Short)
    );
}
