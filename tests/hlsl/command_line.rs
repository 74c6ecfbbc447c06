//! DXC's command line, through the program.

use std::fs;
use std::path::Path;
use std::process::Command;

const SHADER: &str = "#include \"sub dir\\size.hlsli\"\nRWBuffer<uint> b;\n[numthreads(SIZE, 1, 1)] void Main() { b[0] = VALUE; } // caf\u{e9}\n";

fn project() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("include/sub dir")).unwrap();
    fs::write(folder.path().join("include/sub dir/size.hlsli"), "#define SIZE 8\n").unwrap();
    fs::write(folder.path().join("a.hlsl"), SHADER).unwrap();
    folder
}

/// The exit status, standard output and standard error.
pub fn run(folder: &Path, line: &str) -> (i32, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_varispv")).args(line.split_whitespace()).current_dir(folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8_lossy(&output.stdout).into_owned(),
        String::from_utf8_lossy(&output.stderr).into_owned(),
    )
}

const FLAGS: &str = "-T cs_6_0 -E Main -I include -D VALUE=7";

#[test]
fn spellings_and_encodings_give_the_same_module() {
    let folder = project();
    let path = folder.path();
    fs::write(path.join("flags.rsp"), "\u{feff}# the flags\r\n-T cs_6_0 \"-E\" Main\r\n\r\n-I \"include\" @more.rsp")
        .unwrap();
    fs::write(path.join("more.rsp"), "-D \"VALUE=(3 + 4)\"").unwrap();
    fs::write(path.join("crlf.hlsl"), "\u{feff}".to_owned() + &SHADER.replace('\n', "\r\n")).unwrap();
    fs::write(path.join("cr.hlsl"), "// a comment\r".to_owned() + &SHADER.replace('\n', "\r")).unwrap();
    fs::write(
        path.join("wide.hlsl"),
        format!("\u{feff}{SHADER}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    fs::write(path.join("latin.hlsl"), SHADER.chars().map(|each| each as u8).collect::<Vec<_>>()).unwrap();
    let expected = run(path, &format!("{FLAGS} a.hlsl"));
    assert!(expected.1.contains("LocalSize 8 1 1"), "{expected:?}");
    let others = [
        "compile -spirv a.hlsl -Tcs_6_0 -EMain -Iinclude -DVALUE=7 -O3 -nologo",
        "/T cs_6_0 /EMain /Iinclude /D VALUE=7 a.hlsl",
        "@flags.rsp a.hlsl",
    ];
    for line in others
        .map(str::to_owned)
        .into_iter()
        .chain(["crlf", "cr", "wide", "latin"].map(|name| format!("{FLAGS} {name}.hlsl")))
    {
        assert_eq!(run(path, &line), expected, "{line}");
    }
}

#[test]
fn every_output_is_written() {
    let folder = project();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        run(
            folder.path(),
            &format!("{FLAGS} a.hlsl -Fo a.spv -Fc a.txt -Fh a.h -Vn code -MD -fspv-entrypoint-name=run")
        ),
        (0, String::new(), String::new())
    );
    varispv_testkit::validate(&varispv_testkit::read_words(folder.path().join("a.spv")), "vulkan1.0").unwrap();
    assert!(read("a.txt").contains("\"run\""));
    assert!(read("a.h").starts_with("const unsigned char code[] = {\n  0x03, 0x02, 0x23, 0x07,"));
    assert_eq!(read("a.d"), "a.spv: a.hlsl \\\n  include/sub\\ dir/size.hlsli\n");
    assert_eq!(run(folder.path(), &format!("{FLAGS} -P a.hlsl -Fi a.i")).0, 0);
    assert_eq!(run(folder.path(), "-T cs_6_0 -E Main a.i"), run(folder.path(), &format!("{FLAGS} a.hlsl")));
}

#[test]
fn a_failed_run_leaves_the_old_output() {
    let folder = project();
    fs::write(folder.path().join("a.spv"), "old").unwrap();
    fs::write(folder.path().join("case.hlsl"), "#include \"Sub Dir/Size.hlsli\"").unwrap();
    let (status, _, errors) = run(folder.path(), "-T cs_6_0 -E Main -I include a.hlsl -Fo a.spv --format short");
    assert_eq!((status, errors.trim_end()), (1, "a.hlsl:3:47: error: use of undeclared identifier `VALUE` [V1101]"));
    assert_eq!(fs::read_to_string(folder.path().join("a.spv")).unwrap(), "old");
    let (_, _, errors) = run(folder.path(), "-T cs_6_0 -I include case.hlsl");
    // Where the file system ignores case the include is found, and the entry point is what is missing.
    assert!(errors.contains("size.hlsli") || errors.contains("`main` is not defined"), "{errors}");
}

#[test]
fn a_wrong_call_is_named() {
    let folder = project();
    fs::write(folder.path().join("whole.hlsl"), "#include \"a.hlsl\"").unwrap();
    fs::write(folder.path().join("open.rsp"), r#"-T cs_6_0 -I "include\" -Zpr"#).unwrap();
    fs::write(folder.path().join("twice.rsp"), "@twice.rsp @twice.rsp").unwrap();
    let calls = [
        ("a.hlsl", "no profile is given"),
        ("-T cs_6_0", "no source file"),
        ("-T cs_7_0 a.hlsl", "unknown profile"),
        ("-T cs_6_0 a.hlsl -fvk-use-dx-layuot", "did you mean `-fvk-use-dx-layout`"),
        ("-T cs_6_0 a.hlsl -fspv-target-env=vulkan2", "unknown SPIR-V target environment 'vulkan2'"),
        ("-T cs_6_0 a.hlsl -fspv-extension=SPV_KHR_nothing", "unknown SPIR-V extension 'SPV_KHR_nothing'"),
        ("-T cs_6_0 a.hlsl -Fd a.pdb", "for DXIL alone"),
        ("-T cs_6_0 a.hlsl -fvk-b-shift 1", "must be followed by SHIFT SPACE"),
        ("-T cs_6_0 a.hlsl -enable-16bit-types", "shader model 6.2"),
        ("-T cs_6_0 a.hlsl -Fo ./a.hlsl", "is the source file"),
        ("-T cs_6_0 -E Main -I include -D VALUE=1 whole.hlsl -Fc a.hlsl", "one that it includes"),
        ("-T cs_6_0 a.hlsl -Fo a.spv -Fh a.spv", "two outputs"),
        ("-T cs_6_0 a.hlsl -Fo a.d -MD", "two outputs"),
        ("-P a.hlsl a.i", "would preprocess a.i into a.hlsl"),
        ("buidl", "did you mean `build`"),
        ("specialise a.spv -o b.spv", "did you mean `specialize`"),
        ("specialize a.spv --all -o -", "names a folder"),
        ("check a.spv b.spv --trim -o -", "names a folder"),
        ("@open.rsp a.hlsl", "is not closed"),
        ("@twice.rsp a.hlsl", "names itself"),
    ];
    for (line, wanted) in calls {
        let (status, _, errors) = run(folder.path(), line);
        assert!(status == 2 && errors.contains(wanted), "{line}: {status} {errors}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.hlsl")).unwrap(), SHADER);
}

#[test]
fn a_wrong_call_is_reported_in_the_format_asked_for() {
    let folder = project();
    for line in ["check", "check a.spv --bogus", "list extension", "build -j 0", "buidl", "a.hlsl -bogus", "@none.rsp"]
    {
        let (status, output, errors) = run(folder.path(), &format!("{line} --format=JSON"));
        let said: serde_json::Value = serde_json::from_str(&output).unwrap();
        assert!(status > 0 && errors.is_empty() && said["diagnostics"][0]["severity"] == "error", "{line}: {errors}");
    }
}

#[test]
fn response_files_serve_every_command_and_quote_as_windows_does() {
    let folder = project();
    fs::write(folder.path().join("text.hlsl"), "#include \"sub dir/size.hlsli\"\nA SIZE").unwrap();
    fs::write(folder.path().join("a.rsp"), r#"-D "A=\"x\y z\"" -I "inc"lude -MT "dir\\" -M -P text.hlsl"#).unwrap();
    let (_, output, errors) = run(folder.path(), "@a.rsp");
    assert!(output.contains(r#""x\y z" 8"#) && output.contains(r"dir\: text.hlsl"), "{output}{errors}");
    fs::write(folder.path().join("b.rsp"), "# a comment\rcodes --format short").unwrap();
    assert!(run(folder.path(), "list @b.rsp").1.starts_with("V0001\n"));
    assert!(run(folder.path(), "help compile").1.contains("-fvk-invert-y"));
}

#[test]
fn outputs_are_replaced_together_or_not_at_all() {
    let folder = project();
    fs::write(folder.path().join("a.h"), "old").unwrap();
    for module in ["none/a.spv", "include"] {
        assert_eq!(run(folder.path(), &format!("{FLAGS} a.hlsl -Fh a.h -MF a.d -Fo {module}")).0, 1);
        assert_eq!(fs::read_to_string(folder.path().join("a.h")).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }
}

#[test]
fn the_depfile_is_named_after_whichever_output_is_a_file() {
    let folder = project();
    run(folder.path(), &format!("{FLAGS} a.hlsl -Fo - -Fh code.h -MD"));
    assert!(fs::read_to_string(folder.path().join("code.d")).unwrap().starts_with("code.h: a.hlsl"));
    assert!(run(folder.path(), &format!("{FLAGS} a.hlsl -P -Fo a.i")).2.contains("`-Fo` is ignored"));
}

#[test]
#[cfg(unix)]
fn a_link_does_not_hide_the_source_and_a_name_does_not_steer_the_terminal() {
    let folder = project();
    std::os::unix::fs::symlink("a.hlsl", folder.path().join("link.spv")).unwrap();
    assert_eq!(run(folder.path(), &format!("{FLAGS} a.hlsl -Fo link.spv")).0, 2);
    fs::write(folder.path().join("\x1b[2J.h"), "").unwrap();
    fs::write(folder.path().join("b.hlsl"), "#include \"\x1b[2J.h\"").unwrap();
    let (_, output, errors) = run(folder.path(), "b.hlsl -M -H");
    assert!(output.ends_with("?[2J.h\n") && errors == "?[2J.h\n", "{output:?} {errors:?}");
}

#[test]
fn errors_can_be_written_as_msvc_writes_them() {
    let folder = project();
    let (status, _, said) =
        run(folder.path(), "a.hlsl -T cs_6_0 -E Main -I include -fdiagnostics-format=msvc -Fo a.spv");
    assert_eq!((status, said.as_str()), (1, "a.hlsl(3,47): error V1101: use of undeclared identifier `VALUE`\n"));
    let (status, _, said) = run(folder.path(), &format!("a.hlsl {FLAGS} -fdiagnostics-format=vi -Fo a.spv"));
    assert!(status == 0 && said.contains("is ignored"), "{said}");
    assert!(varispv::Compiler::new(["-fdiagnostics-format=msvc"]).is_ok());
}
