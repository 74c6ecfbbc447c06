//! Code actions: quick fixes, and picking the shader, the permutation and the device that a file is judged by.

mod manifest;

use std::path::Path;

use serde_json::{Value, json};

use crate::transport::{ErrorCode, Refusal};
use crate::unit::Unit;
use crate::workspace::Workspace;
use crate::{Answer, Request, diagnostics, places};

/// Takes a file's URI, one of `shader`, `permutation`, `options` and `device`, and a name; without the name, it undoes the pick.
const PICK: &str = "varispv.pick";
/// Takes a flag, and adds it to those of the editor's settings.
const ADD_FLAG: &str = "varispv.addFlag";
pub const COMMANDS: [&str; 2] = [PICK, ADD_FLAG];

pub fn answer(workspace: &mut Workspace, request: &Request) -> Answer {
    let only = request.parameters["context"]["only"].as_array();
    // Finding every shader that includes a header takes time, so picks are listed only when they are asked for.
    if only.is_some_and(|kinds| kinds.contains(&json!("source"))) {
        return Ok(picks(workspace, request.path).into());
    }
    Ok(fixes(workspace, request).into())
}

/// The fixes for some lines. They come from the text as it is now, which may be newer than what was published.
fn fixes(workspace: &mut Workspace, request: &Request) -> Vec<Value> {
    let units = workspace.units(request.path);
    let published = workspace.findings.get(request.path).map(|found| found.diagnostics.clone());
    // An editor asks at each keystroke, and shows nothing unless it has a diagnostic there.
    let is_idle = request.parameters["context"]["diagnostics"] == json!([]);
    let fresh = || Some(diagnostics::of_file(request.path, &units, &workspace.documents, &|| !is_idle)?.diagnostics);
    let (line, wanted) = (|range: &Value, end: &str| range[end]["line"].as_u64(), &request.parameters["range"]);
    let mut actions = Vec::new();
    for diagnostic in published.or_else(fresh).unwrap_or_default() {
        let (own, data) = (&diagnostic["range"], &diagnostic["data"]);
        if line(own, "start") > line(wanted, "end") || line(wanted, "start") > line(own, "end") {
            continue;
        }
        let fix = |title: String| json!({ "title": title, "kind": "quickfix", "diagnostics": [diagnostic] });
        if let Some(name) = data["replacement"].as_str() {
            let mut action = fix(format!("Change to `{name}`"));
            action["isPreferred"] = true.into();
            action["edit"] = json!({ "changes": { workspace.uri(request.path): [{ "range": own, "newText": name }] } });
            actions.push(action);
        }
        let unit = data["unit"].as_u64().and_then(|at| units.get(at as usize));
        for (flag, unit) in data["flags"].as_array().into_iter().flatten().filter_map(|flag| flag.as_str().zip(unit)) {
            let mut action = fix(format!("Pass `{flag}`"));
            match &unit.listing {
                Some(_) => action["edit"] = manifest::add_flag(unit, flag).into(),
                None => action["command"] = json!({ "title": "Pass a flag", "command": ADD_FLAG, "arguments": [flag] }),
            }
            actions.push(action);
        }
    }
    actions
}

/// What a shader is picked by.
fn shader_name(unit: &Unit) -> String {
    match &unit.listing {
        Some(listing) => listing.manifest.shaders[listing.shader].name.clone(),
        None => unit.path().to_string_lossy().into_owned(),
    }
}

fn picks(workspace: &mut Workspace, file: &Path) -> Vec<Value> {
    let (units, all) = (workspace.units(file), workspace.all_units(file));
    let mut shaders = Vec::from_iter(workspace.readers(file, all).iter().map(shader_name));
    shaders.dedup();
    let (mut permutations, mut options, mut devices) = (Vec::new(), Vec::new(), Vec::new());
    if let Some(listing) = &units[0].listing {
        let shader = &listing.manifest.shaders[listing.shader];
        permutations.extend(shader.permutations.iter().map(|each| each.name.clone()));
        options.extend(shader.options.iter().flat_map(|each| each.matrix.samples()).map(|(name, _)| name));
        devices.extend(shader.devices.iter().map(|at| listing.manifest.devices[*at].name.clone()));
    }
    let (pick, uri) = (workspace.picks.get(file).cloned().unwrap_or_default(), workspace.uri(file));
    let action = |title: String, what: &str, name: Option<&String>| {
        let arguments = Vec::from_iter([&uri, what].into_iter().chain(name.map(String::as_str)));
        json!({ "title": title, "kind": "source", "command": { "title": title, "command": PICK, "arguments": arguments } })
    };
    let mut actions = Vec::new();
    for (what, names, least, picked) in [
        ("device", devices, 1, pick.device),
        ("permutation", permutations, 2, pick.permutation),
        ("options", options, 2, pick.options),
        ("shader", shaders, 2, pick.shader),
    ] {
        if let Some(picked) = &picked {
            actions.push(action(format!("Stop using {what} `{picked}`"), what, None));
        }
        let offered = names.iter().filter(|name| names.len() >= least && Some(*name) != picked.as_ref());
        actions.extend(offered.map(|name| action(format!("Use {what} `{name}`"), what, Some(name))));
    }
    actions
}

pub fn execute(workspace: &mut Workspace, request: &Request) -> Answer {
    let arguments = request.parameters["arguments"].as_array().into_iter().flatten();
    let arguments = Vec::from_iter(arguments.filter_map(Value::as_str));
    match (request.parameters["command"].as_str(), &arguments[..]) {
        (Some(ADD_FLAG), [flag]) => workspace.set_flags([&workspace.flags[..], &[flag.to_string()]].concat()),
        (Some(PICK), [uri, what @ ("shader" | "permutation" | "options" | "device"), name @ ..]) => {
            let pick = workspace.picks.entry(places::path(uri)).or_default();
            let picked = match *what {
                "shader" => &mut pick.shader,
                "permutation" => &mut pick.permutation,
                "options" => &mut pick.options,
                _ => &mut pick.device,
            };
            *picked = name.first().map(|name| name.to_string());
            workspace.change_context();
        }
        _ => return Err(Refusal(ErrorCode::InvalidParams, "no command takes these arguments".to_owned())),
    }
    Ok(Value::Null)
}
