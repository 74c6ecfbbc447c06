//! The device registry, version 0: the names of targets, features, categories, families and architectures.

use varispv_binary::{Capability, OperandKind};
use varispv_diagnostics::{Diagnostic, Origin, codes, suggest};

/// The version that the names belong to.
pub const VERSION: u32 = 0;

// In each list, a word's position is its number, and `/` separates the names of one number.
const TARGETS: &str = "unknown arm/arm32 arm64/aarch64 x86 x86_64 riscv32 riscv64 nvptx nvptx64 amdgcn";
const X86_FEATURES: &str = "none fma fma4 mmx sse sse2 sse3 sse4.1 sse4.2 sse4a avx avx2 avx512f";
/// By target.
const FEATURES: &[&str] = &["none", "none neon", "none fp8 fp8dot2 fp8dot4 neon sve", X86_FEATURES, X86_FEATURES];
const CATEGORIES: &str = "unknown cpu gpu npu";
/// By category.
const FAMILIES: &[&str] = &[
    "generic",
    "generic intel intel_atom amd arm_a arm_m arm_r",
    "generic intel amd nvidia",
    "generic intel amd_xdna",
];
/// By category and family. The other families have only `any`.
const ARCHITECTURES: &[((u32, u32), &str)] = &[
    ((1, 1), "any nhm wsm sdb ivb hsw bdw skl pmc snc wlc cpc gdc rpc rdc lnc"),
    ((1, 2), "any bnl slw svm aim gdm gdm_p trm gcm csm skm"),
    (
        (1, 4),
        "any a8 a9 a5 a15 a7 a53 a57 a12 a17 a32 a34 a73 a55 a75 a65 a76 a77 a78 a78ae a510 a710 a510r a715 a520 a720 \
         a520ae a720ae a725 a320 a530 a730",
    ),
    ((1, 5), "any m3 m1 m0 m4 m0p m7 m23 m33 m35p m55 m85 m52"),
    ((1, 6), "any r4 r5 r7 r8 r52 r82 r52p"),
    (
        (2, 1),
        "any bdw/v8_0_0 skl/v9_0_9 kbl/v9_1_9 cfl/v9_2_9 apl/v9_3_0/bxt glk/v9_4_0 whl/v9_5_0 aml/v9_6_0 cml/v9_7_0 \
         icllp/icl/v11_0_0 ehl/v11_2_0/jsl tgllp/tgl/v12_0_0 rkl/v12_1_0 adl_s/v12_2_0/rpl_s adl_p/v12_3_0 \
         adl_n/v12_4_0 dg1/v12_10_0 acm_g10/dg2_g10/v12_55_8 acm_g11/dg2_g11/v12_56_5 acm_g12/dg2_g12/v12_57_0 \
         pvc/v12_60_7 pvc_vg/v12_61_7 mtl_u/mtl_s/arl_u/arl_s/v12_70_4 mtl_h/v12_71_4 arl_h/v12_74_4 bmg_g21/v20_1_4 \
         lnl_m/v20_4_4 ptl_h/v30_0_4 ptl_u/v30_1_1",
    ),
    (
        (2, 2),
        "any gfx700/gfx701/gfx702/gfx703/gfx704/gfx705 gfx801/gfx802 gfx803 gfx805/gfx810 gfx900/gfx902/gfx904 gfx906 \
         gfx908 gfx909 gfx90a gfx90c gfx940/gfx941/gfx942 gfx1010/gfx1011/gfx1012/gfx1013 \
         gfx1030/gfx1031/gfx1032/gfx1033/gfx1034/gfx1035/gfx1036 gfx1100/gfx1101/gfx1102/gfx1103 gfx1150/gfx1151 \
         gfx1200/gfx1201",
    ),
    ((2, 3), "any sm50 sm52 sm53 sm60 sm61 sm70/sm62 sm72 sm75 sm80 sm86 sm87 sm89 sm90/sm90a"),
    ((3, 1), "any mtl lnl"),
];

/// One list of names. A number is accepted wherever a name is, even one that is newer than the registry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    /// Instruction sets, such as `x86_64`.
    Targets,
    /// The features of a target.
    Features(u32),
    /// `cpu`, `gpu` and `npu`.
    Categories,
    /// The families of a category.
    Families(u32),
    /// The architectures of a category and a family, oldest first.
    Architectures(u32, u32),
    /// SPIR-V's capabilities.
    Capabilities,
}

impl Names {
    fn list(self) -> &'static str {
        match self {
            Names::Targets => TARGETS,
            Names::Features(target) => FEATURES.get(target as usize).unwrap_or(&"none"),
            Names::Categories => CATEGORIES,
            Names::Families(category) => FAMILIES.get(category as usize).unwrap_or(&"generic"),
            Names::Architectures(category, family) => {
                ARCHITECTURES.iter().find(|(key, _)| *key == (category, family)).map_or("any", |(_, list)| list)
            }
            Names::Capabilities => "",
        }
    }

    /// Each name with its number; the main name of a number comes first.
    pub fn entries(self) -> Vec<(&'static str, u32)> {
        if self == Names::Capabilities {
            let names = |each: varispv_binary::Entry| {
                [each.name()].into_iter().chain(each.aliases()).map(move |name| (name, each.value()))
            };
            return OperandKind::Capability.enumerants().flat_map(names).collect();
        }
        self.list()
            .split(' ')
            .zip(0..)
            .flat_map(|(word, number)| word.split('/').map(move |name| (name, number)))
            .collect()
    }

    /// The name of a number, or else the number.
    pub fn name(self, number: u32) -> String {
        let name = match self {
            Names::Capabilities => Capability::from_value(number).map(Capability::name),
            _ => self.list().split(' ').nth(number as usize).and_then(|word| word.split('/').next()),
        };
        name.map_or_else(|| number.to_string(), str::to_owned)
    }

    /// The number for a name in any letter case, or for an unsigned decimal.
    pub fn find(self, text: &str) -> Option<u32> {
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            return text.parse().ok();
        }
        let exact = Capability::from_name(text).filter(|_| self == Names::Capabilities).map(Capability::value);
        exact.or_else(|| self.entries().iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|entry| entry.1))
    }

    /// [`Names::find`], with an error at `origin`.
    pub fn parse(self, text: &str, origin: Origin) -> Result<u32, Diagnostic> {
        self.find(text).ok_or_else(|| {
            let (what, of) = match self {
                Names::Targets => ("target", String::new()),
                Names::Features(0) => ("feature", String::new()),
                Names::Features(target) => ("feature", format!(" of {}", Names::Targets.name(target))),
                Names::Categories => ("category", String::new()),
                Names::Families(category) => ("family", format!(" of {}", Names::Categories.name(category))),
                Names::Architectures(category, family) => {
                    ("architecture", format!(" of {}", family_name(category, family)))
                }
                Names::Capabilities => ("capability", String::new()),
            };
            let error = |message| Diagnostic::error(codes::variants::UNKNOWN_DEVICE_NAME, origin, message);
            if text.is_empty() {
                return error(format!("the {what} is missing"));
            }
            if text.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
                return error(format!("the {what} `{text}` is not an unsigned 32-bit decimal"));
            }
            // With no owner stated, any owner's name may have been meant.
            let (lists, of) = match self {
                Names::Families(0) => (Vec::from_iter(categories().map(Names::Families)), String::new()),
                Names::Architectures(category, 0) => {
                    let owners = families_with_architectures().filter(|owner| category == 0 || owner.0 == category);
                    (owners.map(|(category, family)| Names::Architectures(category, family)).collect(), String::new())
                }
                _ => (vec![self], of),
            };
            let names =
                indexmap::IndexSet::<&str>::from_iter(lists.into_iter().flat_map(Names::entries).map(|entry| entry.0));
            let names = Vec::from_iter(names);
            let error = error(format!("unknown {what} `{text}`{of}")).suggestion(suggest(text, names.iter().copied()));
            match self {
                Names::Capabilities => error,
                Names::Architectures(_, 0) => error.help("`varispv list architectures` shows the names"),
                Names::Features(0) => error.help("feature names belong to a target: state that too"),
                _ => error.note(format!("known: {}", names.join(", "))),
            }
        })
    }
}

/// Such as `gpu.nvidia`.
pub(crate) fn family_name(category: u32, family: u32) -> String {
    format!("{}.{}", Names::Categories.name(category), Names::Families(category).name(family))
}

/// Each category but the unknown one.
pub(crate) fn categories() -> impl Iterator<Item = u32> {
    1..CATEGORIES.split(' ').count() as u32
}

/// Each target that has features.
pub fn targets_with_features() -> impl Iterator<Item = u32> {
    1..FEATURES.len() as u32
}

/// Each category and family that has architectures.
pub fn families_with_architectures() -> impl Iterator<Item = (u32, u32)> {
    ARCHITECTURES.iter().map(|(key, _)| *key)
}

/// A capability, then all that it implies.
pub(crate) fn with_implied(capability: u32) -> Vec<u32> {
    let mut all = vec![capability];
    let mut next = 0;
    while let Some(&each) = all.get(next) {
        all.extend(
            Capability::from_value(each).iter().flat_map(|known| known.implies()).map(|implied| implied.value()),
        );
        next += 1;
    }
    all
}
