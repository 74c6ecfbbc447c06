# Compiles each shader with a command of its own, which runs again when the shader or one of its includes changes.
cmake_minimum_required(VERSION 3.21)
project(shaders NONE)
find_program(VARISPV varispv REQUIRED)

# add_shader(SOURCE FLAG...) builds STEM.spv as part of the default target.
function(add_shader source)
  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  cmake_path(GET source STEM stem)
  set(module "${CMAKE_CURRENT_BINARY_DIR}/${stem}.spv")
  add_custom_command(
    OUTPUT "${module}"
    COMMAND "${VARISPV}" "${source}" -Fo "${module}" -MF "${module}.d" --format short ${ARGN}
    DEPENDS "${source}" "${VARISPV}"
    DEPFILE "${module}.d"
    COMMENT "Compiling ${stem}"
    VERBATIM)
  add_custom_target("shader_${stem}" ALL DEPENDS "${module}")
endfunction()

add_shader(../project/shaders/clear.hlsl -T cs_6_0)
add_shader(../project/shaders/count.hlsl -T cs_6_0 -fspv-target-env=vulkan1.2 -fspv-extension=SPV_INTEL_function_variants)
