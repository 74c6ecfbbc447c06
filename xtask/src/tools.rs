//! The peers and drivers that tests and benchmarks compare with.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::{Result, run};

/// Two conda prefixes. PoCL has its own, since it pins an older SPIRV-Tools.
pub struct Tools {
    /// SPIRV-Tools, glslang, lavapipe, the Khronos headers and validation layer, build systems and a schema validator.
    pub prefix: PathBuf,
    pocl: PathBuf,
}

/// The prefix that `variable` names, or else one in the cache. It is created unless it has the file `proof`.
pub fn prefix(variable: &str, name: &str, proof: &str, packages: &str) -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    let chosen = env::var_os(variable).map(PathBuf::from);
    let prefix = chosen.or_else(|| Some(cache?.join("varispv").join(name))).ok_or(format!("set {variable}"))?;
    if !prefix.join(proof).exists() {
        let verb = if prefix.join("conda-meta").exists() { "install" } else { "create" };
        let mut command = Command::new("micromamba");
        command.args([verb, "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]).arg(&prefix);
        run(command.args(packages.split(' ')).stdout(std::io::stderr()))?;
    }
    Ok(prefix)
}

/// The prefix with Neovim, code-server and Node, which is installed if it is missing.
pub fn editors() -> Result<PathBuf> {
    prefix("VARISPV_EDITORS", "editors", "bin/code-server", "nvim code-server nodejs")
}

impl Tools {
    /// Installs what is missing.
    pub fn set_up() -> Result<Tools> {
        let packages = "spirv-tools>=2025.4 glslang mesa-lavapipe libvulkan-loader spirv-headers libvulkan-headers \
            cmake ninja jsonschema vulkan-validation-layers vulkan-tools buildifier actionlint";
        Ok(Tools {
            prefix: prefix("VARISPV_TOOLS", "tools", "bin/actionlint", packages)?,
            pocl: prefix("VARISPV_POCL", "pocl", "bin/llvm-spirv-19", "pocl llvm-spirv-19")?,
        })
    }

    /// The variables under which programs find the tools and the drivers.
    pub fn environment(&self) -> Result<Vec<(&'static str, String)>> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path =
            [self.prefix.join("bin")].into_iter().chain(env::split_paths(&inherited)).chain([self.pocl.join("bin")]);
        let variables = [
            ("PATH", env::join_paths(path)?.into()),
            ("LD_LIBRARY_PATH", self.prefix.join("lib")),
            ("VK_DRIVER_FILES", self.prefix.join(format!("share/vulkan/icd.d/lvp_icd.{}.json", env::consts::ARCH))),
            ("VK_LAYER_PATH", self.prefix.join("share/vulkan/explicit_layer.d")),
            ("VARISPV_TOOLS", self.prefix.clone()),
            ("OCL_ICD_VENDORS", self.pocl.join("etc/OpenCL/vendors")),
            ("VARISPV_OPENCL", self.pocl.join("lib/libOpenCL.so.1")),
        ];
        Ok(variables.map(|(name, value)| (name, value.display().to_string())).into())
    }

    /// A Cargo setting that gives the environment to tests and benchmarks alone: the compilers must not see it.
    pub fn runner(&self) -> Result<String> {
        let settings = self.environment()?.into_iter().map(|(name, value)| format!("{name}={value}"));
        let words: serde_json::Value = ["env".to_owned()].into_iter().chain(settings).collect();
        Ok(format!("target.'cfg(all())'.runner = {words}"))
    }
}
