//! The manifest's `[devices]`.

use varispv_features::FeatureManager;
use varispv_variants::{Device, Property};

use super::document::{Document, Table, Text, mistake};
use super::{Manifest, NamedDevice, check_name, read_profile};

/// A flag's key in the manifest: `--fnvar-arch` is `arch`.
fn key(flag: &str) -> &str {
    flag.trim_start_matches("fnvar-")
}

pub fn read(document: &mut Document, top: &Table<'_>, manifest: &Manifest) -> Vec<NamedDevice> {
    let mut devices: Vec<NamedDevice> = Vec::new();
    for (name, table) in document.named_tables(top, "devices") {
        check_name(document, "device", &name.value, name.origin);
        if devices.iter().any(|other| other.name.to_lowercase() == name.value.to_lowercase()) {
            document.push(mistake(name.origin, "two devices' names differ only in letter case"));
            continue;
        }
        devices.push(read_one(document, name, &table, manifest));
    }
    devices
}

fn read_one(document: &mut Document, name: Text, table: &Table<'_>, manifest: &Manifest) -> NamedDevice {
    let keys =
        ["file", "modules", "keep-options", "flags"].into_iter().chain(Property::FLAGS.map(|(flag, _)| key(flag)));
    document.allow_keys(table, &Vec::from_iter(keys));
    let file = document.text(table, "file").and_then(|text| read_profile(document, &manifest.folder, &text));
    let mut device = file.as_ref().map_or_else(Device::new, |file| Device::from(&*file.profile));
    let mut flags = Vec::new();
    for (flag, property) in Property::FLAGS {
        let values = match property {
            Property::Features | Property::Capabilities | Property::SpecConstants => document.texts(table, key(flag)),
            Property::SubgroupSize => Vec::from_iter(document.integer(table, key(flag))),
            _ => Vec::from_iter(document.text(table, key(flag))),
        };
        for text in values {
            device.state(property, &text.value, text.origin).unwrap_or_else(|error| document.push(error));
            flags.push(format!("--{flag}={}", text.value));
        }
    }
    NamedDevice {
        name: name.value,
        device: device.meeting(&manifest.with_baseline(FeatureManager::default())),
        file,
        flags,
        compiler_flags: document.words(table, "flags"),
        keeps_options: document.boolean(table, "keep-options").unwrap_or(false),
        wants_modules: document.boolean(table, "modules").unwrap_or(false),
    }
}
