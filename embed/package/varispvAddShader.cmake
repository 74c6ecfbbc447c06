# varispv_add_shader(NAME SOURCE [OUTPUT FILE] FLAG...)
#
# Adds the target NAME to the default build. It compiles SOURCE with DXC's flags into FILE, which is NAME.spv in the
# current binary folder by default, and again whenever the source or one of its includes changes.
# It runs the target varispv::program.
function(varispv_add_shader name source)
  if(NOT TARGET varispv::program)
    message(FATAL_ERROR "varispv_add_shader needs the program, and this is the run-time build of varispv")
  endif()
  cmake_parse_arguments(PARSE_ARGV 2 given "" OUTPUT "")
  set(module "${name}.spv")
  if(DEFINED given_OUTPUT)
    set(module "${given_OUTPUT}")
  endif()
  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  cmake_path(ABSOLUTE_PATH module BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  cmake_path(GET module PARENT_PATH folder)
  # An output whose bytes have not changed is left as it is. Ninja then skips what follows, but Make would run this for ever.
  set(touch "")
  if(NOT CMAKE_GENERATOR MATCHES "Ninja")
    set(touch COMMAND "${CMAKE_COMMAND}" -E touch_nocreate "${module}")
  endif()
  add_custom_command(
    OUTPUT "${module}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND varispv::program "${source}" -Fo "${module}" -MF "${module}.d" --format short ${given_UNPARSED_ARGUMENTS}
    ${touch}
    DEPENDS "${source}" varispv::program
    DEPFILE "${module}.d"
    COMMENT "Compiling ${name}"
    VERBATIM)
  add_custom_target("${name}" ALL DEPENDS "${module}")
endfunction()
