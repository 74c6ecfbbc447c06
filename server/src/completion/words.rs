//! The words that come from tables and from the disk, and need no checked program.

use std::path::Path;

use varispv_binary::Extension;
use varispv_features::names;
use varispv_hlsl_sema::Attr;
use varispv_variants::registry::{self, Names};

use super::{Kind, List, Probe};
use crate::text;
use crate::unit::Unit;

/// The semantics that are no system values, and are in common use.
const USUAL_SEMANTICS: [&str; 8] =
    ["POSITION", "NORMAL", "TANGENT", "BINORMAL", "TEXCOORD", "COLOR", "BLENDINDICES", "BLENDWEIGHT"];

pub fn directives(list: &mut List) {
    list.offer_all(varispv_hlsl_syntax::DIRECTIVES, Kind::Keyword);
}

/// The entries of the folder that a path so far names, beside the file and in each `-I` folder.
pub fn files(list: &mut List, unit: &Unit, file: &Path, so_far: &str, is_angled: bool) {
    let inner = so_far[..so_far.rfind(['/', '\\']).map_or(0, |at| at + 1)].replace('\\', "/");
    let given = unit.compiler.include_folders().iter().map(|folder| unit.folder.join(folder));
    let mut folders = Vec::from_iter(file.parent().map(Path::to_owned).into_iter().chain(given));
    if is_angled {
        folders.rotate_left(1);
    }
    for folder in folders {
        let mut paths =
            Vec::from_iter(folder.join(&inner).read_dir().into_iter().flatten().flatten().map(|each| each.path()));
        paths.sort_by_key(|path| (path.extension().is_some_and(|ending| ending == "hlsl"), path.clone()));
        for path in paths.iter().filter(|path| *path != file) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if !name.starts_with('.') {
                list.offer(&name, if path.is_dir() { Kind::Folder } else { Kind::File });
            }
        }
    }
}

/// `scope` is `vk::`, `fnvar::` or nothing.
pub fn attributes(list: &mut List, scope: &str) {
    list.offer_all(Attr::all().filter_map(|attr| attr.name().strip_prefix(scope)), Kind::Keyword);
}

pub fn semantics(list: &mut List) {
    for value in varispv_hlsl_ir::system_values() {
        if let Some(item) = list.offer(value.name, Kind::Property) {
            item.detail = value.built_in.map_or(String::new(), |built_in| format!("{built_in:?}"));
            item.probe = Some(Probe::Semantic(value.name));
        }
    }
    list.offer_all(USUAL_SEMANTICS, Kind::Property);
    list.offer_all(["register", "packoffset"], Kind::Keyword);
}

/// What can follow the start of a condition. `options` gives the names of the specialization constants.
pub fn conditions(list: &mut List, so_far: &str, options: &dyn Fn() -> Vec<String>) {
    let open = text::open_bracket(so_far).map(|(at, _)| (text::last_word(so_far[..at].trim_end()), &so_far[at + 1..]));
    let Some((test, arguments)) = open.filter(|(test, _)| !test.is_empty()) else {
        return list.offer_all(varispv_variants::TESTS, Kind::Function);
    };
    let words = Vec::from_iter(arguments.split(|each| !text::is_in_name(each)).filter(|word| !word.is_empty()));
    let listed =
        |names: Option<Names>| Vec::from_iter(names.into_iter().flat_map(Names::entries).map(|(name, _)| name));
    let category = words.first().and_then(|word| Names::Categories.find(word));
    let found: Vec<&str> = match (test, &words[..]) {
        ("capability", _) => listed(Some(Names::Capabilities)),
        ("target", []) => listed(Some(Names::Targets)),
        ("target", [target, ..]) => {
            let has_features = |target: &u32| registry::targets_with_features().any(|each| each == *target);
            listed(Names::Targets.find(target).filter(has_features).map(Names::Features))
        }
        ("arch", []) => listed(Some(Names::Categories)),
        ("arch", [_]) => listed(category.map(Names::Families)),
        ("arch", [_, family]) => listed(
            category.and_then(|category| Some(Names::Architectures(category, Names::Families(category).find(family)?))),
        ),
        ("limit", []) => names::limits().collect(),
        ("feature", []) => names::features().collect(),
        ("extension", []) => names::device_extensions().chain(Extension::all().map(Extension::name)).collect(),
        ("vendor", []) => names::vendors().map(|(name, _)| name).collect(),
        ("driver", []) => names::drivers().map(|(name, _)| name).collect(),
        ("option", []) => return list.offer_all(options(), Kind::Constant),
        _ => Vec::new(),
    };
    list.offer_all(found, Kind::Value);
}
