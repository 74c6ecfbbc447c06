//! Vulkan's structures, laid out by C's rules from the generated table.

use std::ffi::c_void;

use serde_json::{Map, Value};
use varispv_features::names;

use crate::generated::{ENUMERANTS, STRUCTURES};

/// What every structure of a chain starts with.
#[repr(C)]
pub(crate) struct Header {
    pub tag: u32,
    pub next: *const Header,
}

/// What the table leaves out of a structure's name, where it has that.
const PREFIX: &str = "VkPhysicalDevice";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Features,
    Properties,
    /// It extends a shader stage.
    Stage,
    /// It is in no chain.
    Part,
}

/// One line of the table.
#[derive(Clone, Copy)]
pub(crate) struct Structure {
    short_name: &'static str,
    pub role: Role,
    /// Its `sType`.
    pub tag: u32,
    offered_by: &'static str,
    members: &'static str,
}

struct Member {
    name: &'static str,
    /// A structure's or an enumeration's name, or a letter: `b` for a boolean; `u`, `i` and `f` for numbers, in upper
    /// case for 64 bits; `z` for `size_t`; `p` for a pointer; or the bytes of something that no one asks about.
    kind: &'static str,
    count: usize,
    offset: usize,
    element: Extent,
}

#[derive(Clone, Copy)]
struct Extent {
    size: usize,
    alignment: usize,
}

impl Extent {
    fn of<T>() -> Extent {
        Extent { size: size_of::<T>(), alignment: align_of::<T>() }
    }

    fn of_kind(kind: &str) -> Extent {
        match kind {
            "1" => Extent::of::<u8>(),
            "U" | "I" | "8" => Extent::of::<u64>(),
            "z" | "p" => Extent::of::<usize>(),
            _ => Structure::named(kind).map_or(Extent::of::<u32>(), |inner| inner.lay_out().1),
        }
    }
}

/// The enumerants of a type, with their values.
pub(crate) fn enumerants(of: &str) -> impl Iterator<Item = (&'static str, u32)> {
    ENUMERANTS.lines().filter_map(move |line| {
        let (name, value) = line.strip_prefix(of)?.strip_prefix(' ')?.split_once(' ')?;
        Some((name, value.parse().ok()?))
    })
}

impl Structure {
    fn parse(line: &'static str) -> Structure {
        let mut fields = line.splitn(5, ' ');
        let [name, role, tag, offered_by, members] = std::array::from_fn(|_| fields.next().expect("five fields"));
        let role = match role {
            "f" => Role::Features,
            "p" => Role::Properties,
            "s" => Role::Stage,
            _ => Role::Part,
        };
        Structure { short_name: name, role, tag: tag.parse().expect("a number"), offered_by, members }
    }

    pub fn all() -> impl Iterator<Item = Structure> {
        STRUCTURES.lines().map(Structure::parse)
    }

    pub fn named(name: &str) -> Option<Structure> {
        name.starts_with("Vk")
            .then(|| Structure::all().find(|each| each.short_name == name.trim_start_matches(PREFIX)))?
    }

    pub fn name(self) -> String {
        format!("{}{}", if self.short_name.starts_with("Vk") { "" } else { PREFIX }, self.short_name)
    }

    /// Whether a device with a minor version of Vulkan and some extensions knows it.
    pub fn is_offered(self, minor: u32, extensions: &[String]) -> bool {
        self.offered_by.split(',').any(|offer| match offer.strip_prefix("1.") {
            Some(since) => since.parse().is_ok_and(|since: u32| since <= minor),
            None => extensions.iter().any(|each| each == offer),
        })
    }

    fn lay_out(self) -> (Vec<Member>, Extent) {
        let mut whole = if self.role == Role::Part { Extent { size: 0, alignment: 1 } } else { Extent::of::<Header>() };
        let place = |text: &'static str| {
            // A number is a boolean's place among all.
            let flag = || (names::features().nth(text.parse().expect("a number")).expect("a flag"), "b");
            let (name, kind) = text.split_once(':').unwrap_or_else(flag);
            let (kind, count) = kind.split_once('*').unwrap_or((kind, "1"));
            let (element, count) = (Extent::of_kind(kind), count.parse().expect("a number"));
            let offset = whole.size.next_multiple_of(element.alignment);
            whole = Extent { size: offset + element.size * count, alignment: whole.alignment.max(element.alignment) };
            Member { name, kind, count, offset, element }
        };
        let members = self.members.split(' ').map(place).collect();
        (members, Extent { size: whole.size.next_multiple_of(whole.alignment), ..whole })
    }

    pub fn size(self) -> usize {
        self.lay_out().1.size
    }

    /// Zeroed and aligned room for one.
    pub fn zeroed(self) -> Vec<u64> {
        vec![0; self.size().div_ceil(8)]
    }

    /// Its members as a profile file has them.
    ///
    /// # Safety
    /// `at` points to such a structure.
    pub unsafe fn read(self, at: *const c_void) -> Value {
        let mut all = Map::new();
        for Member { name, kind, count, offset, element } in self.lay_out().0 {
            // SAFETY: the element is within the structure, at the offset that C gives it.
            let one = |index: usize| unsafe { read_kind(kind, at.byte_add(offset + index * element.size)) };
            let value = if count == 1 { one(0) } else { (0..count).map(one).collect() };
            all.extend(value.map(|value| (name.to_owned(), value)));
        }
        all.into()
    }
}

/// # Safety
/// `at` points to a value of that kind.
unsafe fn read_kind(kind: &str, at: *const c_void) -> Option<Value> {
    // SAFETY: each arm reads the type that its kind stands for.
    Some(unsafe {
        match kind {
            "b" => (*at.cast::<u32>() != 0).into(),
            "u" => (*at.cast::<u32>()).into(),
            "i" => (*at.cast::<i32>()).into(),
            "f" => (*at.cast::<f32>()).into(),
            "U" => (*at.cast::<u64>()).into(),
            "I" => (*at.cast::<i64>()).into(),
            "z" => (*at.cast::<usize>()).into(),
            "p" | "1" | "4" | "8" => return None,
            _ if let Some(inner) = Structure::named(kind) => inner.read(at),
            _ if kind.ends_with("FlagBits") => {
                enumerants(kind).filter(|(_, bit)| *at.cast::<u32>() & bit != 0).map(|(name, _)| name).collect()
            }
            _ => enumerants(kind).find(|(_, value)| *value == *at.cast::<u32>())?.0.into(),
        }
    })
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use super::Structure;

    #[test]
    #[ignore = "needs Vulkan's headers"]
    fn every_member_is_where_the_c_compiler_puts_it() {
        let mut source = "#define VK_ENABLE_BETA_EXTENSIONS\n#include <vulkan/vulkan.h>\n".to_owned();
        // These are declared only beside another system's headers.
        let is_declared =
            |each: &Structure| !["ANDROID", "OHOS", "QNX", "SEC"].iter().any(|end| each.short_name.ends_with(end));
        for each in Structure::all().filter(is_declared) {
            let (members, name) = (each.lay_out().0, each.name());
            source += &format!("_Static_assert(sizeof({name}) == {}, \"\");\n", each.size());
            let offsets = members
                .iter()
                .filter(|it| !it.name.is_empty())
                .map(|it| format!("offsetof({name}, {}) == {}", it.name, it.offset));
            source.extend(offsets.map(|test| format!("_Static_assert({test}, \"\");\n")));
        }
        let headers = format!("-I{}/include", std::env::var("VARISPV_TOOLS").unwrap());
        let mut cc =
            Command::new("cc").args([&headers, "-fsyntax-only", "-xc", "-"]).stdin(Stdio::piped()).spawn().unwrap();
        cc.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
        assert!(cc.wait().unwrap().success() && source.lines().count() > 1500);
    }
}
