# find_package(varispv) gives these, as far as the folder holds them:
#
#   varispv::varispv     the shared C library, with varispv.h
#   varispv::static      the same, static
#   varispv::dxcompiler  the stand-in for DXC's library; its header is DXC's own
#   varispv::program     the program
#   varispv_LAYER_PATH   the folder to name in VK_ADD_LAYER_PATH
#   varispv_add_shader   see varispvAddShader.cmake
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)
get_filename_component(_varispv_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(varispv_LAYER_PATH "${_varispv_root}/share/vulkan/explicit_layer.d")

function(_varispv_import_shared target file import_library)
  if(NOT TARGET "${target}" AND EXISTS "${_varispv_root}/${file}")
    add_library("${target}" SHARED IMPORTED)
    set_target_properties("${target}" PROPERTIES IMPORTED_LOCATION "${_varispv_root}/${file}")
    if(import_library)
      set_target_properties("${target}" PROPERTIES IMPORTED_IMPLIB "${_varispv_root}/${import_library}")
    endif()
  endif()
endfunction()

_varispv_import_shared(varispv::varispv "@SHARED@" "@SHARED_IMPORT@")
_varispv_import_shared(varispv::dxcompiler "@DXC@" "@DXC_IMPORT@")
if(NOT TARGET varispv::static)
  add_library(varispv::static STATIC IMPORTED)
  set_target_properties(varispv::static PROPERTIES
    IMPORTED_LOCATION "${_varispv_root}/@STATIC@"
    INTERFACE_LINK_LIBRARIES "@SYSTEM_LIBRARIES@")
endif()
set_target_properties(varispv::varispv varispv::static PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${_varispv_root}/include")
if(NOT TARGET varispv::program AND EXISTS "${_varispv_root}/@PROGRAM@")
  add_executable(varispv::program IMPORTED GLOBAL)
  set_target_properties(varispv::program PROPERTIES IMPORTED_LOCATION "${_varispv_root}/@PROGRAM@")
endif()
unset(_varispv_root)

include("${CMAKE_CURRENT_LIST_DIR}/varispvAddShader.cmake")
cmake_policy(POP)
