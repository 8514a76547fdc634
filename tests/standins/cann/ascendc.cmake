# A stand-in for CANN's CMake module: the kernel becomes a plain shared library, and its launch a loop over blocks.
if(NOT SOC_VERSION MATCHES "^Ascend910" OR NOT RUN_MODE STREQUAL "npu" OR NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    message(FATAL_ERROR "SOC_VERSION, RUN_MODE and CMAKE_BUILD_TYPE must be set first")
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O0 -Wall -Werror")  # the tests' time goes into compiling

add_library(host_intf_pub INTERFACE)
target_include_directories(host_intf_pub INTERFACE "${ASCEND_CANN_PACKAGE_PATH}/include")
target_compile_definitions(host_intf_pub INTERFACE _GLIBCXX_USE_CXX11_ABI=0)
target_link_libraries(host_intf_pub INTERFACE "${ASCEND_CANN_PACKAGE_PATH}/lib64/libascendcl.so")

function(ascendc_library name kind source)
    file(READ "${source}" text)
    string(REGEX MATCH "extern \"C\" __global__ __aicore__ void ([a-z_]+)\\(([^)]*)\\)" entry "${text}")
    set(kernel ${CMAKE_MATCH_1})
    set(parameters "${CMAKE_MATCH_2}")
    string(REPLACE "GM_ADDR" "void*" pointers "${parameters}")
    string(REPLACE "GM_ADDR" "" names "${parameters}")
    string(REGEX REPLACE "GM_ADDR [A-Za-z]+" "static_cast<GM_ADDR>(all[__COUNTER__])" unpacked "${parameters}")
    set(folder "${CMAKE_BINARY_DIR}/include/${name}")
    set(launcher "uint32_t aclrtlaunch_${kernel}(uint32_t blocks, void* stream, ${pointers})")
    file(WRITE "${folder}/aclrtlaunch_${kernel}.h"
        "#include <stdint.h>\n#define ACLRT_LAUNCH_KERNEL(kernel) aclrtlaunch_##kernel\n${launcher};\n")
    file(WRITE "${folder}/stub.cpp"
        "#include \"${source}\"\n${launcher} {\n    void* given[] = {${names}};\n"
        "    const auto run = [](void** all) { ${kernel}(${unpacked}); };\n"
        "    return standin::Launch(blocks, stream, run, given, sizeof(given) / sizeof(void*));\n}\n")

    add_library(${name} ${kind} "${folder}/stub.cpp")
    target_include_directories(${name} PUBLIC "${folder}")
    target_link_libraries(${name} PRIVATE host_intf_pub)
    target_compile_options(${name} PRIVATE -std=c++17 -nostdinc++)  # a kernel has no standard library
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib")
endfunction()

function(ascendc_compile_definitions name)
    target_compile_definitions(${name} ${ARGN})
endfunction()
