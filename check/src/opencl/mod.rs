//! The OpenCL C built-ins that kernel instructions stand for, in versions 1.2 and 2.0 of that language.

mod lower;
mod special;
mod table;
mod types;

use std::fmt;

use varispv_binary::Word;
use varispv_features::{Api, TargetEnv};

pub(crate) use self::lower::Lowering;
use crate::Input;
use crate::blame::Blame;

/// A version of OpenCL C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// OpenCL C 1.2: `atomic_inc`, `barrier`, `mem_fence`.
    V1_2,
    /// OpenCL C 2.0, whose built-ins 3.0 keeps: `atomic_*_explicit`, `work_group_barrier`.
    V2_0,
}

impl Language {
    /// The language of an environment; 2.0 for one that is not OpenCL.
    pub fn of(env: TargetEnv) -> Language {
        if matches!(env.api(), Api::OpenCl { version: (1, _), .. }) { Language::V1_2 } else { Language::V2_0 }
    }
}

/// One argument of a built-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// The value with this id.
    Value(Word),
    /// A pointer to a copy of the value with this id.
    AddressOf(Word),
    /// One component of the vector, or element of the array, with this id.
    Component(Word, u32),
    /// A number that the instruction implies.
    Literal(u32),
    /// A `memory_scope` or a `memory_order`, by its name and its value in clang's headers.
    Named(&'static str, u32),
    /// `cl_mem_fence_flags`: local is 1, global 2 and image 4.
    Fences(u32),
    /// The `memory_scope` for the SPIR-V scope with this id, which is not a constant.
    ScopeOf(Word),
    /// The `memory_order` for the memory semantics with this id, which is not a constant.
    OrderOf(Word),
    /// The `cl_mem_fence_flags` for the memory semantics with this id, which is not a constant.
    FencesOf(Word),
}

impl fmt::Display for Argument {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Argument::Value(id) => write!(out, "%{id}"),
            Argument::AddressOf(id) => write!(out, "&%{id}"),
            Argument::Component(id, index) => write!(out, "%{id}[{index}]"),
            Argument::Literal(value) | Argument::Fences(value @ 0) => write!(out, "{value}"),
            Argument::Named(name, _) => out.write_str(name),
            Argument::Fences(bits) => {
                let names = ["CLK_LOCAL_MEM_FENCE", "CLK_GLOBAL_MEM_FENCE", "CLK_IMAGE_MEM_FENCE"];
                let set = names.into_iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, name)| name);
                out.write_str(&Vec::from_iter(set).join(" | "))
            }
            Argument::ScopeOf(id) => write!(out, "scope(%{id})"),
            Argument::OrderOf(id) => write!(out, "order(%{id})"),
            Argument::FencesOf(id) => write!(out, "flags(%{id})"),
        }
    }
}

/// A call of a built-in that does what an instruction does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// The name that an author writes, such as `read_pipe`.
    pub name: String,
    /// The function that clang calls for it, where that has another name, such as `__read_pipe_2`.
    pub symbol: Option<String>,
    /// The arguments of `symbol` if there is one, else of `name`.
    pub arguments: Vec<Argument>,
    /// Whether the chosen version of the language has it, if need be through an extension.
    pub is_available: bool,
    /// The instruction's offset in words.
    pub offset: usize,
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments = Vec::from_iter(self.arguments.iter().map(Argument::to_string));
        write!(out, "{}({})", self.symbol.as_ref().unwrap_or(&self.name), arguments.join(", "))
    }
}

impl Input<'_> {
    /// The built-ins that the module's kernels call, in order. A shader has none.
    pub fn builtin_calls(&self, language: Language) -> Vec<Call> {
        let lowering = Lowering::new(&self.module, language);
        self.module.instructions().filter(|_| self.needs.is_kernel).flat_map(|each| lowering.calls(each)).collect()
    }

    /// The id and the OpenCL C name of each image, pipe and other opaque type of a kernel module.
    pub fn builtin_types(&self) -> Vec<(Word, String)> {
        let lowering = Lowering::new(&self.module, Language::V2_0);
        let all = self.module.instructions().filter(|_| self.needs.is_kernel);
        all.filter_map(|each| Some((each.result()?, lowering.type_name(each)?))).collect()
    }

    /// For each of some calls, its source line, or else its function.
    pub fn places_of<'c>(&self, calls: impl IntoIterator<Item = &'c Call>) -> Vec<Option<String>> {
        let blame = Blame::new(self, TargetEnv::VULKAN_1_0, Default::default());
        calls.into_iter().map(|call| blame.whereabouts(call.offset)).collect()
    }
}
