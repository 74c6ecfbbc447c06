//! The tables, the reader and the disassembler, through the public API.

use varispv_binary::*;

fn module(instructions: &[(u16, &[Word])]) -> Vec<Word> {
    let mut writer = Writer::new(Version::V1_3);
    instructions.iter().for_each(|(opcode, operands)| writer.push(*opcode, operands));
    writer.finish(100)
}

fn with_string(before: &[Word], text: &str, after: &[Word]) -> Vec<Word> {
    let mut words = before.to_vec();
    push_string(&mut words, text);
    [&words, after].concat()
}

fn ids_of_last(instructions: &[(u16, &[Word])]) -> Vec<Word> {
    let words = module(instructions);
    let module = Module::parse(&words).unwrap();
    let mut ids = Vec::new();
    assert_eq!(module.instructions().last().unwrap().for_each_id(&module, |_, id| ids.push(id)), Fit::Exact);
    ids
}

#[test]
fn every_entry_is_found_by_value_name_and_alias() {
    for entry in Entry::opcodes() {
        assert_eq!(Entry::opcode(entry.value() as u16), Some(entry));
        assert!(entry.aliases().chain([entry.name()]).all(|name| Entry::opcode_named(name) == Some(entry)));
    }
    for (kind, entry) in OperandKind::all().flat_map(|kind| kind.enumerants().map(move |entry| (kind, entry))) {
        assert_eq!(kind.enumerant(entry.value()), Some(entry));
        assert!(entry.aliases().chain([entry.name()]).all(|name| kind.enumerant_named(name) == Some(entry)));
    }
    assert!(Extension::all().all(|each| Extension::from_name(each.name()) == Some(each)));
    assert_eq!(Capability::from_name("ShaderNonUniformEXT"), Some(Capability::ShaderNonUniform));
    assert_eq!(Capability::from_value(11), Some(Capability::Int64));
    assert_eq!(ExtInstSet::GLSL.instruction(glsl::Sqrt).unwrap().name(), "Sqrt");
    assert_eq!(ExtInstSet::GLSL.instruction_named("Sqrt"), ExtInstSet::GLSL.instruction(glsl::Sqrt));
    let buffer_block = OperandKind::Decoration.enumerant(decoration::BufferBlock).unwrap();
    assert!(buffer_block.is_core_in(Version::V1_3) && !buffer_block.is_core_in(Version::V1_4));
}

#[test]
fn the_fast_way_to_ids_agrees_with_the_pattern() {
    let operands = [1; 40];
    for (entry, count) in Entry::opcodes().flat_map(|entry| (0..40).map(move |count| (entry, count))) {
        let instruction = Instruction::new(entry.value() as u16, &operands[..count]);
        let (mut fast, mut slow) = (Vec::new(), Vec::new());
        instruction.for_each_id(&(), |index, _| fast.push(index));
        instruction.for_each_operand(&(), |kind, at| {
            if kind.category() == Category::Id && kind != OperandKind::IdResult {
                slow.push(at.start);
            }
        });
        assert_eq!(fast, slow, "{entry} with {count} operands");
    }
}

#[test]
fn literals_are_not_taken_for_ids() {
    let long = [(op::TypeInt, &[1, 64, 0][..]), (op::Undef, &[1, 2]), (op::Switch, &[2, 3, 70, 71, 4, 72, 73, 5])];
    assert_eq!(ids_of_last(&long), [2, 3, 4, 5]);
    assert_eq!(ids_of_last(&[(op::SpecConstantOp, &[1, 2, op::VectorShuffle.into(), 3, 4, 70, 71])]), [1, 3, 4]);
    let import = with_string(&[1], "OpenCL.std", &[]);
    let load = [(op::ExtInstImport, &import[..]), (op::ExtInst, &[2, 3, 1, opencl::vloadn, 4, 5, 16])];
    assert_eq!(ids_of_last(&load), [2, 1, 4, 5]);
    let access = memory_access::Aligned | memory_access::MakePointerVisible;
    assert_eq!(ids_of_last(&[(op::Load, &[1, 2, 3, access, 16, 4])]), [1, 3, 4]);
    assert_eq!(ids_of_last(&[(op::EntryPoint, &with_string(&[5, 1], "main", &[2, 3]))]), [1, 2, 3]);
}

#[test]
fn both_byte_orders_are_read_and_other_files_are_named() {
    let words = module(&[(op::TypeVoid, &[1])]);
    let big: Vec<u8> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
    assert_eq!(*words_from_bytes(&big).unwrap(), words);
    assert_eq!(*words_from_bytes(&words_to_bytes(&words)).unwrap(), words);
    for (bytes, cause) in [(&b""[..], "empty"), (b"DXBC....", "DXIL"), (b"; SPIR-V\n", "assembly"), (&big[..9], "cut")]
    {
        assert!(words_from_bytes(bytes).unwrap_err().message.contains(cause), "{cause}");
    }
    let cut = Module::parse(&words[..6]).unwrap_err();
    assert_eq!(cut.to_string(), "the file is cut off: OpTypeVoid has 2 words, 1 are left (at byte 20)");
}

#[test]
fn disassembly_names_ids_and_keeps_every_bit() {
    let words = module(&[
        (op::Name, &with_string(&[3], "a \"b\"", &[])),
        (op::TypeFloat, &[1, 32]),
        (op::Constant, &[1, 2, (-1.5f32).to_bits()]),
        (op::Constant, &[1, 3, 0x7fc0_0000]),
        (op::Constant, &[1, 4, 1]),
        (9999, &[7]),
    ]);
    let text = disassemble(&words);
    let lines: Vec<&str> = text.lines().skip(5).map(str::trim).collect();
    let expected = [
        r#"OpName %a__b_ "a \"b\"""#,
        "%float = OpTypeFloat 32",
        "%float_n1_5 = OpConstant %float -1.5",
        "%a__b_ = OpConstant %float 0x1.8p+128",
        "%float_0x1pn149 = OpConstant %float 0x1p-149",
        "!0x0002270f !7",
    ];
    assert_eq!(lines, expected);
}
