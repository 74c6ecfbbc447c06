//! Target environments: a client API and the newest SPIR-V that it takes.

use std::fmt;

use varispv_binary::{Capability, Version};
use varispv_diagnostics::{Diagnostic, Origin, codes, suggest};

/// The API that consumes a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Api {
    /// None: only SPIR-V's own rules apply.
    Universal,
    /// Vulkan 1.x, with the minor number.
    Vulkan(u8),
    /// OpenCL.
    OpenCl {
        /// The major and the minor number.
        version: (u8, u8),
        /// Whether it is the embedded profile.
        embedded: bool,
    },
    /// OpenGL 4.x, with the minor number.
    OpenGl(u8),
}

/// What `-fspv-target-env` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TargetEnv {
    api: Api,
    version: Version,
}

const VULKAN: [(u8, Version); 6] = [
    (0, Version::V1_0),
    (1, Version::V1_3),
    (1, Version::V1_4),
    (2, Version::V1_5),
    (3, Version::V1_6),
    (4, Version::V1_6),
];

/// Each OpenCL 3.0 device states its own SPIR-V versions, so that environment rules none out.
const OPENCL: [((u8, u8), Version); 5] = [
    ((1, 2), Version::V1_0),
    ((2, 0), Version::V1_0),
    ((2, 1), Version::V1_0),
    ((2, 2), Version::V1_2),
    ((3, 0), Version::LATEST),
];

impl TargetEnv {
    /// What `compile` targets unless told otherwise.
    pub const VULKAN_1_0: TargetEnv = TargetEnv { api: Api::Vulkan(0), version: Version::V1_0 };

    /// A version of SPIR-V with no API's rules.
    #[doc(hidden)]
    pub const fn universal(version: Version) -> TargetEnv {
        TargetEnv { api: Api::Universal, version }
    }

    /// Every environment; within an API, oldest first.
    pub fn all() -> impl Iterator<Item = TargetEnv> {
        let vulkan = VULKAN.into_iter().map(|(minor, version)| (Api::Vulkan(minor), version));
        let universal = (0..).map_while(|minor| Version::new(1, minor)).map(|version| (Api::Universal, version));
        let opencl = |embedded| OPENCL.map(|(version, spirv)| (Api::OpenCl { version, embedded }, spirv));
        let opengl = [0, 1, 2, 3, 5].map(|minor| (Api::OpenGl(minor), Version::V1_0));
        let all = vulkan.chain(universal).chain(opencl(false)).chain(opencl(true)).chain(opengl);
        all.map(|(api, version)| TargetEnv { api, version })
    }

    /// Reads DXC's and SPIRV-Tools' spellings: `vulkan1.2`, `vulkan1.1spirv1.4`, `universal1.5`, `spv1.5`, `opencl2.0`.
    pub fn parse(text: &str) -> Result<TargetEnv, Diagnostic> {
        let name = text.trim().to_ascii_lowercase();
        let name =
            name.strip_prefix("spv").map_or_else(|| name.replace("spv", "spirv"), |rest| format!("universal{rest}"));
        TargetEnv::all().find(|each| each.to_string() == name).ok_or_else(|| {
            let names: Vec<String> = TargetEnv::all().map(|each| each.to_string()).collect();
            let message = format!("unknown SPIR-V target environment '{text}'");
            Diagnostic::error(codes::gate::UNKNOWN_ENVIRONMENT, Origin::NONE, message)
                .suggestion(suggest(text, names.iter().map(String::as_str)))
                .note("the usual ones are vulkan1.0 to vulkan1.4, vulkan1.1spirv1.4 and universal1.0 to universal1.6")
                .help("`varispv list environments` shows them all")
        })
    }

    /// The client API.
    pub fn api(self) -> Api {
        self.api
    }

    /// The newest SPIR-V that it takes, which is the one that we write for it.
    #[doc(hidden)]
    pub fn version(self) -> Version {
        self.version
    }

    /// The numbers of [`TargetEnv::version`].
    pub fn spirv_version(self) -> (u8, u8) {
        self.version.numbers()
    }

    /// The version of Vulkan, if that is the API.
    pub fn vulkan_version(self) -> Option<(u8, u8)> {
        if let Api::Vulkan(minor) = self.api { Some((1, minor)) } else { None }
    }

    /// The name in prose, such as `Vulkan 1.1`.
    pub fn title(self) -> String {
        match self.api {
            Api::Universal => format!("SPIR-V {}", self.version),
            Api::Vulkan(1) if self.version == Version::V1_4 => "Vulkan 1.1 with SPIR-V 1.4".to_owned(),
            Api::Vulkan(minor) => format!("Vulkan 1.{minor}"),
            Api::OpenCl { version: (major, minor), embedded } => {
                format!("OpenCL {major}.{minor}{}", if embedded { " Embedded" } else { "" })
            }
            Api::OpenGl(minor) => format!("OpenGL 4.{minor}"),
        }
    }

    /// The oldest environment of the same API that `accepts`; the full profile of OpenCL comes before the embedded.
    #[doc(hidden)]
    pub fn oldest_sibling(self, accepts: impl Fn(TargetEnv) -> bool) -> Option<TargetEnv> {
        let is_sibling = |each: &TargetEnv| std::mem::discriminant(&each.api) == std::mem::discriminant(&self.api);
        let is_embedded = |env: TargetEnv| matches!(env.api, Api::OpenCl { embedded: true, .. });
        let accepted = TargetEnv::all().filter(is_sibling).filter(|&each| accepts(each));
        accepted.min_by_key(|&each| is_embedded(each) != is_embedded(self))
    }

    /// Whether some device of this API may have a capability. One that comes from an extension passes unless it is
    /// meant for the other kind of API, since extensions appear faster than our tables.
    #[doc(hidden)]
    pub fn may_have(self, capability: Capability) -> bool {
        use Capability as C;
        fn rests_on(capability: Capability, base: Capability) -> bool {
            capability == base || capability.implies().iter().any(|&implied| rests_on(implied, base))
        }
        let is_graphics = !rests_on(capability, C::Kernel) && !rests_on(capability, C::Addresses);
        match (self.api, capability) {
            (Api::Universal, _) => true,
            (Api::Vulkan(_), C::Linkage | C::AtomicStorage | C::AtomicStorageOps | C::ImageRect | C::SampledRect) => {
                false
            }
            (Api::OpenGl(_), C::Linkage | C::InputAttachment) => false,
            (Api::Vulkan(_) | Api::OpenGl(_), _) => is_graphics,
            (Api::OpenCl { embedded, .. }, C::Int64 | C::Int64Atomics) => !embedded,
            (Api::OpenCl { version, .. }, C::DeviceEnqueue | C::GenericPointer | C::Groups | C::Pipes) => {
                version >= (2, 0)
            }
            (Api::OpenCl { version, .. }, C::ImageReadWrite | C::ImageMipmap) => version >= (2, 0),
            (Api::OpenCl { version, .. }, C::SubgroupDispatch | C::NamedBarrier) => version >= (2, 2),
            (Api::OpenCl { version, .. }, C::PipeStorage) => version == (2, 2),
            (Api::OpenCl { version, .. }, _) if rests_on(capability, C::GroupNonUniform) => version >= (2, 0),
            (Api::OpenCl { .. }, C::ShaderLayer | C::ShaderViewportIndex | C::VulkanMemoryModel) => false,
            (Api::OpenCl { .. }, _) => !rests_on(capability, C::Matrix),
        }
    }
}

impl fmt::Display for TargetEnv {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.api {
            Api::Universal => write!(out, "universal{}", self.version),
            Api::Vulkan(1) if self.version == Version::V1_4 => out.write_str("vulkan1.1spirv1.4"),
            Api::Vulkan(minor) => write!(out, "vulkan1.{minor}"),
            Api::OpenCl { version: (major, minor), embedded } => {
                write!(out, "opencl{major}.{minor}{}", if embedded { "embedded" } else { "" })
            }
            Api::OpenGl(minor) => write!(out, "opengl4.{minor}"),
        }
    }
}
