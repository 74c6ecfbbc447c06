//! Reads what a condition asks of a Vulkan device.

use varispv_binary::Extension;
use varispv_diagnostics::{Diagnostic, Origin, codes, suggest};
use varispv_features::names::{self, Format, Stage};
use varispv_features::{BlockLayout, Comparison, Dotted, FormatUse, Independence, MeshOutput, Profile, Question, Way};

use super::{Parser, Result};
use crate::Atom;
use crate::registry::Names;

/// The spelling of a condition that has a name which was given to another.
pub(super) fn elsewhere(name: &str) -> Option<String> {
    if let Some(feature) = names::features().find(|each| each.eq_ignore_ascii_case(name)) {
        let capability = Way::all().find(|way| way.member == feature);
        let or = capability.map_or(String::new(), |way| format!(", or `capability({})`", way.enables));
        return Some(format!("`{feature}` is a feature of Vulkan: write `feature({feature})`{or}"));
    }
    if names::limits().any(|each| each == name) {
        return Some(format!("`{name}` is a limit: write `limit({name} >= NUMBER)`"));
    }
    if names::device_extensions().any(|each| each == name) || Extension::from_name(name).is_some() {
        return Some(format!("`{name}` is an extension: write `extension({name})`"));
    }
    if names::vendors().any(|each| each.0 == name) {
        return Some(format!("`{name}` is a vendor: write `vendor({name})`"));
    }
    let is_capability =
        !name.starts_with(|first: char| first.is_ascii_digit()) && Names::Capabilities.find(name).is_some();
    is_capability.then(|| format!("`{name}` is a capability of SPIR-V: write `capability({name})`"))
}

/// The entry of a list that has a name, in any letter case.
fn look_up<T, I: Iterator<Item = (&'static str, T)>>(
    what: &str,
    (name, origin): (&str, Origin),
    all: impl Fn() -> I,
) -> Result<T> {
    const SHORT_LIST: usize = 32;
    all().find(|each| each.0.eq_ignore_ascii_case(name)).map(|each| each.1).ok_or_else(|| {
        let known = Vec::from_iter(all().map(|each| each.0));
        let error = Diagnostic::error(codes::variants::UNKNOWN_DEVICE_NAME, origin, format!("unknown {what} `{name}`"));
        // People leave out an index, or a driver's kind.
        let longer = known
            .iter()
            .copied()
            .find(|each| each.strip_prefix(name).is_some_and(|rest| rest.starts_with(['[', '.', '_'])));
        let mut error = error.suggestion(longer.or_else(|| suggest(name, known.iter().copied())));
        error.helps.extend(elsewhere(name));
        if known.len() <= SHORT_LIST { error.note(format!("known: {}", known.join(", "))) } else { error }
    })
}

fn by_itself(all: impl IntoIterator<Item = &'static str>) -> impl Iterator<Item = (&'static str, &'static str)> {
    all.into_iter().map(|name| (name, name))
}

impl Parser<'_> {
    /// What stands between the parentheses of one of Vulkan's tests.
    pub(super) fn question(&mut self, test: &str) -> Result<Atom> {
        Ok(Atom::Question(match test {
            "feature" => {
                Question::Feature(look_up("feature", self.word("a feature's name")?, || by_itself(names::features()))?)
            }
            "extension" if self.peek().starts_with("SPV_") => return self.spirv_extension(),
            "extension" => {
                let name = self.word("an extension's name")?;
                Question::Extension(look_up("device extension", name, || by_itself(names::device_extensions()))?)
            }
            "limit" => Question::Limit(self.limit()?, self.comparison()?, self.number()?),
            "subgroup_size" => Question::SubgroupSize(self.comparison_or_equal(), self.unsigned()?),
            "vulkan" => Question::Vulkan(self.comparison_or_equal(), self.vulkan_version()?),
            "vendor" => Question::Vendor(self.numbered("vendor", "", names::vendors)?),
            "driver" => {
                let id = self.numbered("driver", "VK_DRIVER_ID_", names::drivers)?;
                Question::Driver(id, if self.peek() == ")" { None } else { Some((self.comparison()?, self.dotted()?)) })
            }
            _ => self.inferred_question(test)?,
        }))
    }

    /// The tests that the compiler infers, and few people write.
    fn inferred_question(&mut self, test: &str) -> Result<Question> {
        Ok(match test {
            "descriptors" => {
                let limit =
                    look_up("limit on descriptors", self.word("a limit")?, || by_itself(Profile::descriptor_limits()))?;
                self.expect(">=")?;
                Question::Descriptors(limit, self.number()?.get() as u64)
            }
            "layout" => Question::Layout(look_up("layout", self.word("a layout")?, || BlockLayout::ALL.into_iter())?),
            "stage" => {
                let mask = look_up("mask of stages", self.word("a property")?, || by_itself(names::STAGE_MASKS))?;
                Question::Stage(mask, self.after_comma("stage", || Stage::all().map(|each| (each.name(), each)))?)
            }
            "format" => {
                let format = look_up("format", self.word("a format")?, || Format::all().map(|each| (each.name, each)))?;
                Question::Format(format, self.after_comma("use of a format", || FormatUse::ALL.into_iter())?)
            }
            "independence" => {
                let property = look_up("property", self.word("a property")?, || by_itself(names::INDEPENDENCES))?;
                Question::Independence(property, self.after_comma("independence", || Independence::ALL.into_iter())?)
            }
            _ => {
                let vertices = self.unsigned()?;
                let mut next = || self.expect(",").and_then(|()| self.unsigned());
                let (vertex_bytes, primitives, primitive_bytes, payload_bytes) = (next()?, next()?, next()?, next()?);
                Question::MeshOutput(MeshOutput { vertices, vertex_bytes, primitives, primitive_bytes, payload_bytes })
            }
        })
    }

    fn after_comma<T, I: Iterator<Item = (&'static str, T)>>(&mut self, what: &str, all: impl Fn() -> I) -> Result<T> {
        self.expect(",")?;
        look_up(what, self.word("a name")?, all)
    }

    /// Inline SPIR-V may name an extension that is newer than the tables, so only a near miss is an error.
    fn spirv_extension(&mut self) -> Result<Atom> {
        let (name, origin) = self.word("an extension's name")?;
        let known = || by_itself(Extension::all().map(Extension::name));
        match look_up("extension", (name, origin), known) {
            Ok(known) => Ok(Atom::Extension(known.to_owned())),
            Err(error) if !origin.is_none() && error.replacement.is_some() => Err(error),
            Err(_) => Ok(Atom::Extension(name.to_owned())),
        }
    }

    fn limit(&mut self) -> Result<&'static str> {
        let (name, origin) = self.word("a limit's name")?;
        let mut name = name.to_owned();
        if self.eat("[") {
            name += &format!("[{}]", self.unsigned()?);
            self.expect("]")?;
        }
        look_up("limit", (&name, origin), || by_itself(names::limits()))
    }

    /// A name, in any letter case and with its prefix or without, or a number.
    fn numbered<I: Iterator<Item = (&'static str, u32)>>(
        &mut self,
        what: &str,
        prefix: &str,
        all: fn() -> I,
    ) -> Result<u32> {
        if self.peek().starts_with(|first: char| first.is_ascii_digit()) {
            return self.unsigned();
        }
        let (name, origin) = self.word("a name or a number")?;
        look_up(what, (name.strip_prefix(prefix).unwrap_or(name), origin), all)
    }

    fn comparison_or_equal(&mut self) -> Comparison {
        self.comparison().unwrap_or(Comparison::Equal)
    }

    fn dotted(&mut self) -> Result<Dotted> {
        let version =
            Dotted::parse(self.peek()).ok_or_else(|| self.expected("a version of up to four numbers with dots"))?;
        self.advance();
        Ok(version)
    }

    fn vulkan_version(&mut self) -> Result<Dotted> {
        match Dotted::parse(self.peek()) {
            Some(version) if matches!(version.parts(), [1, _] | [1, _, _]) => self.dotted(),
            _ => Err(self.expected("a version of Vulkan, such as `1.3`,")),
        }
    }
}
