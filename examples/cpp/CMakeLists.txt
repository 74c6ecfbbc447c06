# cmake -B build -DCMAKE_PREFIX_PATH=PATH/target/dist && cmake --build build && build/scale build/scale.spv
cmake_minimum_required(VERSION 3.21)
project(scale CXX)
find_package(varispv 0.1 REQUIRED)
find_package(Vulkan REQUIRED)

varispv_add_shader(scale_shader scale.hlsl OUTPUT scale.spv -T cs_6_0 -fspv-extension=SPV_INTEL_function_variants)

add_executable(scale main.cpp compute.cpp)
target_compile_features(scale PRIVATE cxx_std_20)
target_link_libraries(scale PRIVATE varispv::varispv Vulkan::Vulkan)
