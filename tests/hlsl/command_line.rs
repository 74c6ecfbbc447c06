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
    assert_eq!(
        read("a.d").replace("include\\sub", "include/sub"),
        "a.spv: a.hlsl \\\n  include/sub\\ dir/size.hlsli\n"
    );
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
    ];
    for (line, wanted) in calls {
        let (status, _, errors) = run(folder.path(), line);
        assert!(status == 2 && errors.contains(wanted), "{line}: {status} {errors}");
    }
}
