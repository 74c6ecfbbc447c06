//! The table of OpenCL C built-ins, beside llvm-spirv's.

use varispv::Input;
use varispv::opencl::{Argument, Call, Language};
use varispv_binary::{Entry, Module, Writer, op};
use varispv_testkit::run;

use crate::support::{Folder, fixtures};

/// What llvm-spirv writes as an LLVM instruction, or leaves under a SPIR-V name. The kernels call them by these names.
const NOT_CALLS_THERE: [&str; 6] =
    ["isordered", "isunordered", "islessgreater", "bit_reverse", "dot_acc_sat", "dot_4x8packed"];

/// An argument as far as both sides can tell it: a number's value, else its kind of type.
fn ours(module: &Module<'_>, argument: Argument) -> String {
    let (id, is_part) = match argument {
        Argument::Literal(value) | Argument::Named(_, value) | Argument::Fences(value) => return value.to_string(),
        Argument::AddressOf(_) => return "ptr".to_owned(),
        Argument::Value(id) => (id, false),
        Argument::Component(id, index) => {
            let mut whole = module.definition(id).unwrap();
            // llvm-spirv builds such a vector one component at a time.
            while whole.opcode == op::CompositeInsert && whole.operand(4) != index {
                whole = module.definition(whole.operand(3)).unwrap();
            }
            (whole.operand(if whole.opcode == op::CompositeInsert { 2 } else { 2 + index as usize }), true)
        }
        other => panic!("{other}"),
    };
    let (value, of) = (module.definition(id).unwrap(), module.definition(module.type_of(id)).unwrap());
    match (value.opcode, of.opcode) {
        (op::Constant | op::ConstantNull, op::TypeInt) => value.operand(2).to_string(),
        (op::Function, _) | (_, op::TypePointer | op::TypeArray | op::TypeStruct) => "ptr".to_owned(),
        (_, op::TypeVector) if !is_part => format!("<{}", of.operand(2)),
        (_, op::TypeInt | op::TypeBool) => "int".to_owned(),
        (_, op::TypeFloat) => "float".to_owned(),
        _ => "ptr".to_owned(),
    }
}

fn theirs(argument: &str) -> String {
    let (kind, value) = (argument.split(' ').next().unwrap(), argument.rsplit(' ').next().unwrap());
    match kind {
        "i8" | "i16" | "i32" | "i64" if value.parse::<u32>().is_ok() => value.to_owned(),
        "i1" | "i8" | "i16" | "i32" | "i64" => "int".to_owned(),
        "half" | "float" | "double" => "float".to_owned(),
        _ => kind.to_owned(),
    }
}

/// The calls of declared functions in LLVM's text, with names unmangled.
fn calls_in(text: &str) -> Vec<String> {
    let call = |line: &str| {
        let (symbol, rest) = line.split_once("call ")?.1.split_once('@')?.1.split_once('(')?;
        let is_declared = text.lines().any(|line| line.starts_with("declare") && line.contains(&format!("@{symbol}(")));
        let name = symbol.strip_prefix("_Z").map_or(symbol, |mangled| {
            let digits = mangled.find(|each: char| !each.is_ascii_digit()).unwrap();
            &mangled[digits..][..mangled[..digits].parse().unwrap()]
        });
        let arguments = rest.rsplit_once(')')?.0.split(", ").filter(|each| !each.is_empty() && !each.contains("sret("));
        let arguments = Vec::from_iter(arguments.map(theirs)).join(", ");
        // It names every pipe's query as if the pipe were write-only.
        let name = name.trim_end_matches("_wo");
        (is_declared && !name.starts_with("llvm.") && !name.starts_with("__spirv_"))
            .then(|| format!("{name}({arguments})"))
    };
    text.lines().filter_map(call).collect()
}

#[test]
#[ignore = "needs clang and llvm-spirv"]
fn the_table_agrees_with_llvm_spirv() {
    let (folder, mut compared, mut names) = (Folder::new(), 0, std::collections::BTreeSet::new());
    let mut faults = Vec::new();
    for path in fixtures("tests/gate/kernels") {
        let (source, name) = (std::fs::read_to_string(&path).unwrap(), path.file_name().unwrap().to_str().unwrap());
        let words = folder.clang(name, "");
        let (input, module) = (Input::new(name, &words).unwrap(), Module::parse(&words).unwrap());
        for (language, version) in [(Language::V1_2, "1.2"), (Language::V2_0, "2.0")] {
            run(folder.path(), &format!("llvm-spirv-19 -r --spirv-target-env=CL{version} out.spv -o back.bc"));
            let text = run(folder.path(), "clang-19 -w -S -emit-llvm -target spir64 back.bc -o -");
            let is_call_there = |call: &&Call| {
                let is_integer_dot =
                    call.name == "dot" && module.instruction_at(call.offset).unwrap().opcode != op::Dot;
                let is_other = is_integer_dot || NOT_CALLS_THERE.iter().any(|each| call.name.starts_with(each));
                assert!(!is_other || source.contains(&format!("{}(", call.name)), "{call}");
                !is_other && (call.is_available || call.name != "enqueue_kernel")
            };
            let calls = input.builtin_calls(language);
            let shown = calls.iter().filter(is_call_there).map(|call| {
                names.insert(call.name.clone());
                let arguments = Vec::from_iter(call.arguments.iter().map(|&each| ours(&module, each)));
                let symbol = call.symbol.as_ref().unwrap_or(&call.name);
                format!("{}({})", symbol.trim_end_matches("_ro").trim_end_matches("_wo"), arguments.join(", "))
            });
            let mut expected = calls_in(&text);
            for call in shown {
                compared += 1;
                match expected.iter().position(|each| *each == call) {
                    Some(at) => drop(expected.remove(at)),
                    None => faults.push(format!("{name} {version}: only we call {call}")),
                }
            }
            faults.extend(expected.iter().map(|call| format!("{name} {version}: only llvm-spirv calls {call}")));
        }
        for (_, type_name) in input.builtin_types() {
            let bare = type_name.rsplit([' ']).next().unwrap();
            assert!(!bare.starts_with("image") && bare != "pipe" || source.contains(&type_name), "{type_name}");
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    println!("{compared} calls of {} built-ins agree", names.len());
    assert!(names.len() > 250);
}

#[test]
#[ignore = "needs clang"]
fn clang_declares_every_name_of_motion_estimation() {
    let folder = Folder::new();
    let resources = run(folder.path(), "clang-19 -print-resource-dir");
    let header = ["opencl-c.h", "opencl-c-base.h"]
        .map(|name| std::fs::read_to_string(format!("{}/include/{name}", resources.trim())).unwrap());
    let mut writer = Writer::new(varispv_binary::Version::V1_0);
    writer.push(op::MemoryModel, &[2, 2]);
    let all = Vec::from_iter(Entry::opcodes().filter(|each| each.name().starts_with("OpSubgroupAvc")));
    all.iter().zip(1..).for_each(|(each, id)| writer.push(each.value() as u16, &[1, id]));
    let words = writer.finish(1000);
    let calls = Input::new("avc", &words).unwrap().builtin_calls(Language::V2_0);
    assert_eq!(calls.len(), all.len());
    let unknown = calls.iter().filter(|call| !header.iter().any(|text| text.contains(&format!("{}(", call.name))));
    assert_eq!(Vec::from_iter(unknown.map(|call| call.name.as_str())), [""; 0]);
}
