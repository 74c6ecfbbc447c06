//! The CSV files, as people and spreadsheets save them.

use varispv::{ConditionTable, FeatureManager, Format, LinkInput, LinkOptions, Report};
use varispv_testkit::assemble;

fn module(value: u32) -> Vec<u32> {
    let text = format!(
        "OpCapability Shader\nOpMemoryModel Logical GLSL450\nOpEntryPoint GLCompute %main \"main\"
        OpExecutionMode %main LocalSize {value} 1 1\n%void = OpTypeVoid\n%fn = OpTypeFunction %void
        %main = OpFunction %void None %fn\n%start = OpLabel\nOpReturn\nOpFunctionEnd"
    );
    assemble(&text, "spv1.0")
}

/// The condition that a table gives `out/fast.spv`, or what is said of the table.
fn read(table: ConditionTable, text: &str) -> String {
    let modules = [module(1), module(2)];
    let mut inputs = [LinkInput::new("base.spv", &modules[0]), LinkInput::new("out/fast.spv", &modules[1])];
    let mut report = Report::new();
    table.apply("t.csv", text, &mut inputs, &mut report);
    if !report.diagnostics().is_empty() {
        return Format::Short.render([&report]);
    }
    let multi = varispv::link(&inputs, &LinkOptions::default(), &FeatureManager::default(), &mut report).unwrap();
    varispv::inspect("multi.spv", &multi, None, &mut report).unwrap().slots[0].variants[0].condition.clone().unwrap()
}

#[test]
fn every_spelling_of_a_table_means_the_same() {
    let clean = read(ConditionTable::Targets, "module,target,features\nout/fast.spv,4,1/2\nout/fast.spv,5,\n");
    assert!(clean.starts_with("target(x86_64, ") && clean.contains(" || "), "{clean}");
    for text in [
        "\u{feff}module,target,features\r\nout/fast.spv,4,1/2\r\nout/fast.spv,5\r\n",
        "module,target,features\rout/fast.spv,4,1/2\rout/fast.spv,5",
        "\"Module\";\"TARGET\";\"Features\"\n\"./out/fast.spv\";\"004\";\"01/2\"\n;;\n\n\"fast.spv\";5;\"\"",
        "sep=;\nfeatures; module ;target\n 1 / 2 ; out\\fast.spv ; x86_64\n; \"out/fast.spv\" ;5\n",
        "Our targets, by module\n\nmodule\ttarget\tfeatures\tnote\n# tuned\nout/fast.spv\t4\t2/1\tnew, untested\nout/fast.spv\t5\n",
    ] {
        assert_eq!(read(ConditionTable::Targets, text), clean, "{text}");
    }
}

#[test]
fn rows_of_one_family_are_anded() {
    let rows = "module,category,family,op,architecture\nfast.spv,gpu,nvidia,174,sm80\nfast.spv,1,7,UGreaterThan,3\nfast.spv,gpu,nvidia,<,sm90";
    let condition = read(ConditionTable::Architectures, rows);
    assert!(
        condition.starts_with("arch(gpu.nvidia >= sm80) && arch(gpu.nvidia < sm90) || arch(cpu.7 > 3)"),
        "{condition}"
    );
}

#[test]
fn a_bad_cell_is_pointed_at() {
    for (rows, place, text) in [
        ("fast.spv,4294967296,", "2:10: error", "4294967296"),
        ("fast.spv,-4,", "2:10: error", "-4"),
        ("fast.spv,4,4/avx9", "2:14: error", "avx9"),
        ("\r\n\"fast.spv\",,1", "3:12: error", "no target"),
        ("fast.spv,4,1,2", "2:14: error", "in no column"),
        ("fats.spv,4,", "2:1: warning", "not one of the modules"),
    ] {
        let said = read(ConditionTable::Targets, &format!("module,target,features\n{rows}"));
        assert!(said.starts_with(&format!("t.csv:{place}")) && said.contains(text), "{said}");
    }
    assert!(read(ConditionTable::Targets, "module,target,feature\nfast.spv,4,1").contains("no `features` column"));
    assert!(read(ConditionTable::Targets, "fast.spv,4,1").contains("has no header"));
    assert!(
        read(ConditionTable::Architectures, "module,category,family,op,architecture\nfast.spv,1,7,173,3")
            .starts_with("t.csv:2:14")
    );
}
