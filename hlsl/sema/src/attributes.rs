//! The attributes that the compiler knows.

use varispv_diagnostics::Origin;

use crate::hir::Expr;

bitflags::bitflags! {
    /// What an attribute may stand on.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct On: u8 {
        const FUNCTION = 1;
        const GLOBAL = 2;
        const LOCAL = 4;
        const PARAMETER = 8;
        const FIELD = 16;
        const STATEMENT = 32;
        const TYPE = 64;
        const STAGE_VARIABLE = Self::FUNCTION.bits() | Self::PARAMETER.bits() | Self::FIELD.bits();
        const ANYTHING = !0;
    }
}

/// One attribute's grammar.
pub(crate) struct Rule {
    pub attr: Attr,
    pub name: &'static str,
    /// A letter an argument: `i` a constant integer, `s` a string, `e` any expression, `n` a name. A capital may be
    /// left out, and `*` repeats the letter before it.
    pub arguments: &'static str,
    pub on: On,
}

macro_rules! attributes {
    ($($attr:ident $name:literal $arguments:literal $on:ident,)*) => {
        /// Which attribute.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Attr { $(#[doc = concat!("`", $name, "`")] $attr),* }
        pub(crate) static RULES: &[Rule] = &[$(Rule { attr: Attr::$attr, name: $name, arguments: $arguments, on: On::$on }),*];
    };
}

attributes! {
    Variant "fnvar::variant" "nS" FUNCTION,
    Shader "shader" "s" FUNCTION,
    NumThreads "numthreads" "eee" FUNCTION,
    EarlyDepthStencil "earlydepthstencil" "" FUNCTION,
    Domain "domain" "s" FUNCTION,
    Partitioning "partitioning" "s" FUNCTION,
    OutputTopology "outputtopology" "s" FUNCTION,
    OutputControlPoints "outputcontrolpoints" "i" FUNCTION,
    PatchConstantFunction "patchconstantfunc" "s" FUNCTION,
    MaxTessFactor "maxtessfactor" "e" FUNCTION,
    MaxVertexCount "maxvertexcount" "i" FUNCTION,
    Instance "instance" "i" FUNCTION,
    RootSignature "rootsignature" "s" FUNCTION,
    WaveSize "wavesize" "iII" FUNCTION,
    ClipPlanes "clipplanes" "eE*" FUNCTION,
    IncludeHelperLanes "waveopsincludehelperlanes" "" FUNCTION,
    GroupSharedLimit "groupsharedlimit" "i" FUNCTION,
    NoInline "noinline" "" FUNCTION,
    RayPayload "raypayload" "" TYPE,
    Unroll "unroll" "I" STATEMENT,
    Loop "loop" "" STATEMENT,
    FastOpt "fastopt" "" STATEMENT,
    AllowUavCondition "allow_uav_condition" "" STATEMENT,
    Branch "branch" "" STATEMENT,
    Flatten "flatten" "" STATEMENT,
    ForceCase "forcecase" "" STATEMENT,
    Call "call" "" STATEMENT,
    MaybeUnused "maybe_unused" "" ANYTHING,
    Fallthrough "fallthrough" "" STATEMENT,
    Location "vk::location" "i" STAGE_VARIABLE,
    Index "vk::index" "i" STAGE_VARIABLE,
    BuiltIn "vk::builtin" "s" STAGE_VARIABLE,
    Binding "vk::binding" "iI" GLOBAL,
    CounterBinding "vk::counter_binding" "i" GLOBAL,
    PushConstant "vk::push_constant" "" GLOBAL,
    ConstantId "vk::constant_id" "i" GLOBAL,
    InputAttachmentIndex "vk::input_attachment_index" "i" GLOBAL,
    CombinedImageSampler "vk::combinedImageSampler" "" GLOBAL,
    ShaderRecordNv "vk::shader_record_nv" "" GLOBAL,
    ShaderRecord "vk::shader_record_ext" "" GLOBAL,
    ImageFormat "vk::image_format" "s" ANYTHING,
    Offset "vk::offset" "i" ANYTHING,
    AliasedPointer "vk::aliased_pointer" "" ANYTHING,
    PostDepthCoverage "vk::post_depth_coverage" "" FUNCTION,
    EarlyAndLateTests "vk::early_and_late_tests" "" FUNCTION,
    DepthUnchanged "vk::depth_unchanged" "" FUNCTION,
    StencilUnchangedFront "vk::stencil_ref_unchanged_front" "" FUNCTION,
    StencilGreaterFront "vk::stencil_ref_greater_equal_front" "" FUNCTION,
    StencilLessFront "vk::stencil_ref_less_equal_front" "" FUNCTION,
    StencilUnchangedBack "vk::stencil_ref_unchanged_back" "" FUNCTION,
    StencilGreaterBack "vk::stencil_ref_greater_equal_back" "" FUNCTION,
    StencilLessBack "vk::stencil_ref_less_equal_back" "" FUNCTION,
    ExecutionMode "vk::spvexecutionmode" "i" FUNCTION,
    Instruction "vk::ext_instruction" "iS" FUNCTION,
    TypeDefinition "vk::ext_type_def" "ii" FUNCTION,
    Capability "vk::ext_capability" "i" ANYTHING,
    Extension "vk::ext_extension" "s" ANYTHING,
    Literal "vk::ext_literal" "" PARAMETER,
    Reference "vk::ext_reference" "" PARAMETER,
    Decorate "vk::ext_decorate" "iI*" ANYTHING,
    DecorateId "vk::ext_decorate_id" "iE*" ANYTHING,
    DecorateString "vk::ext_decorate_string" "iS*" ANYTHING,
    StorageClass "vk::ext_storage_class" "i" ANYTHING,
    BuiltInInput "vk::ext_builtin_input" "i" GLOBAL,
    BuiltInOutput "vk::ext_builtin_output" "i" GLOBAL,
}

impl Attr {
    /// Every attribute.
    pub fn all() -> impl Iterator<Item = Attr> {
        RULES.iter().map(|rule| rule.attr)
    }

    /// The attribute of a name, in any letter case.
    pub fn named(name: &str) -> Option<Attr> {
        RULES.iter().find(|rule| rule.name.eq_ignore_ascii_case(name)).map(|rule| rule.attr)
    }

    /// Its name as written.
    pub fn name(self) -> &'static str {
        RULES[self as usize].name
    }
}

/// One checked argument.
#[derive(Clone, Copy, Debug)]
pub enum AttributeValue<'a> {
    /// A constant.
    Integer(u32),
    /// A string, with the place of its text.
    Text(&'a str, Origin),
    /// An expression.
    Expr(&'a Expr<'a>),
}

/// One checked attribute.
#[derive(Clone, Copy, Debug)]
pub struct Attribute<'a> {
    /// Which.
    pub attr: Attr,
    /// Its arguments, without names.
    pub values: &'a [AttributeValue<'a>],
    /// The place of its name.
    pub origin: Origin,
}

impl<'a> Attribute<'a> {
    /// The argument at `index`, if it is there and is an integer.
    pub fn integer(&self, index: usize) -> Option<u32> {
        if let Some(AttributeValue::Integer(value)) = self.values.get(index) { Some(*value) } else { None }
    }

    /// Its first string.
    pub fn text(&self) -> Option<(&'a str, Origin)> {
        self.values
            .iter()
            .find_map(|value| if let AttributeValue::Text(text, at) = value { Some((*text, *at)) } else { None })
    }
}

/// The attributes of one declaration.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attributes<'a>(pub &'a [Attribute<'a>]);

impl<'a> Attributes<'a> {
    /// The first of a kind.
    pub fn get(self, attr: Attr) -> Option<&'a Attribute<'a>> {
        self.0.iter().find(|each| each.attr == attr)
    }

    /// Whether there is one of a kind.
    pub fn has(self, attr: Attr) -> bool {
        self.get(attr).is_some()
    }

    /// The first argument of the first of a kind.
    pub fn integer(self, attr: Attr) -> Option<u32> {
        self.get(attr)?.integer(0)
    }

    /// The string of the first of a kind.
    pub fn text(self, attr: Attr) -> Option<(&'a str, Origin)> {
        self.get(attr)?.text()
    }
}
