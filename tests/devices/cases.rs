//! The shaders in `choice/` and `limits/`, on the devices in `files/`. Each states its model-labelled expectation in its head.

use varispv_testkit::validate_scalar_layout;

use crate::common::{Folder, VARIANTS, assert_checks, fixture, folder_with, tags};

/// Visits each shader of a folder, with a way to read the fields of its head.
fn for_each_case(name: &str, visit: impl Fn(&Folder, &str, &dyn Fn(&str) -> String)) {
    let (folder, files) = (folder_with(&[name, "files"]), Vec::from_iter(fixture(name).read_dir().unwrap().flatten()));
    assert!(files.len() >= 24);
    for file in files {
        let source = std::fs::read_to_string(file.path()).unwrap();
        let field = |key: &str| {
            source.lines().find_map(|line| line.strip_prefix(&format!("// {key}: "))).unwrap_or_default().to_owned()
        };
        visit(&folder, file.file_name().to_str().unwrap(), &field);
    }
}

#[test]
fn each_device_gets_the_first_variant_that_it_can_run() {
    for_each_case("choice", |folder, name, field| {
        let compile = format!("{name} {}", field("args"));
        folder.ok(&format!("{compile} {VARIANTS} -Fo all.spv"));
        assert_checks(&folder.words("all.spv"));
        for each in field("gets").split(' ') {
            let (stated, wanted) = each.rsplit_once('=').unwrap();
            let (device, flags) = stated.split_once(',').unwrap_or((stated, ""));
            for command in ["specialize all.spv -o".to_owned(), format!("{compile} -Fo")] {
                let run = folder.run(&format!("{command} out.spv --device {device}.json {}", flags.replace(',', " ")));
                assert_eq!(run.status != 0, wanted == "error", "{name}, {each}: {}", run.err);
                if run.status == 0 {
                    let words = folder.words("out.spv");
                    assert_eq!(
                        Vec::from_iter(tags(&words).iter().map(u32::to_string)).join("+"),
                        wanted,
                        "{name}, {each}"
                    );
                    validate_scalar_layout(&words, "vulkan1.3").unwrap();
                    folder.ok(&format!("check out.spv --profile {device}.json"));
                }
            }
        }
    });
}

#[test]
fn a_shader_at_a_limit_passes_and_one_past_it_is_refused_at_its_line() {
    for_each_case("limits", |folder, name, field| {
        let run = folder.run(&format!("{name} {} -Fo out.spv", field("args")));
        assert_eq!(run.status == 0, field("expect") == "ok", "{name}: {}", run.err);
        assert!(field("names").split('|').any(|word| run.err.contains(word.trim())), "{name}: {}", run.err);
        assert!(
            field("line").is_empty() || run.err.contains(&format!("{name}:{}:", field("line"))),
            "{name}: {}",
            run.err
        );
    });
}
