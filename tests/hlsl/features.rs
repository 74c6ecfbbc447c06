//! The least capabilities and extensions, for the shaders in `features/`. Each says in its head what must hold.

use crate::{compile, listing, rendered};

#[test]
fn each_shader_declares_the_least() {
    let files: Vec<_> =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/hlsl/features")).unwrap().flatten().collect();
    assert!(files.len() >= 29);
    for file in files {
        let (source, name) = (std::fs::read_to_string(file.path()).unwrap(), file.file_name());
        let field =
            |key: &str| source.lines().find_map(|line| line.strip_prefix(&format!("// {key}: "))).unwrap_or_default();
        let compilation = compile(field("args"), &source);
        let (text, errors) = (listing(&compilation), rendered(&compilation));
        assert_eq!(compilation.output.is_some(), field("expect") == "ok", "{name:?}: {errors}");
        let declares = |feature: &str| {
            text.contains(&format!("OpCapability {feature}\n")) || text.contains(&format!("OpExtension \"{feature}\""))
        };
        assert!(field("declares").split_whitespace().all(declares), "{name:?}\n{text}");
        assert!(!field("omits").split_whitespace().any(declares), "{name:?}\n{text}");
        assert!(errors.contains(field("names")), "{name:?}: {errors}");
        assert!(
            field("line").is_empty() || errors.contains(&format!("shader.hlsl:{}:", field("line"))),
            "{name:?}: {errors}"
        );
    }
}
