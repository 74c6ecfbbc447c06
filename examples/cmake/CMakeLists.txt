# Compiles each shader with a command of its own, which runs again when the shader or one of its includes changes.
cmake_minimum_required(VERSION 3.21)
project(shaders NONE)

# This needs only the program. With the folder of `cargo xtask dist`, find_package(varispv) does the same.
find_program(VARISPV varispv REQUIRED)
add_executable(varispv::program IMPORTED)
set_target_properties(varispv::program PROPERTIES IMPORTED_LOCATION "${VARISPV}")
include(../../embed/package/varispvAddShader.cmake)

varispv_add_shader(clear ../project/shaders/clear.hlsl -T cs_6_0)
varispv_add_shader(clear_debug ../project/shaders/clear.hlsl OUTPUT debug/clear.spv -T cs_6_0 -Zi)
varispv_add_shader(count ../project/shaders/count.hlsl
  -T cs_6_0 -fspv-target-env=vulkan1.2 -fspv-extension=SPV_INTEL_function_variants)
