cmake_minimum_required(VERSION 3.25)
project(consumer C CXX)

if(PTX2IR_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(ptx2ir GIT_REPOSITORY "${PTX2IR_REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(ptx2ir)
else()
  find_package(ptx2ir 0.1 REQUIRED COMPONENTS Driver)
endif()

add_executable(launch ../caller.c)
ptx2ir_add_kernels(launch "${KERNELS}/sq.cu" "${KERNELS}/vadd.ptx")

add_executable(embed embed.cpp)
target_link_libraries(embed PRIVATE ptx2ir::Driver)

# The examples of docs/library.md, which the test has written out.
if(NOT EXAMPLES)
  return()
endif()
foreach(example transform.cpp=Driver walk.cpp=Driver launch.cpp=Launcher run.c=CApi)
  string(REGEX MATCH "^((.*)\\..*)=(.*)$" _ ${example})
  add_executable(example-${CMAKE_MATCH_2} "${EXAMPLES}/${CMAKE_MATCH_1}")
  target_link_libraries(example-${CMAKE_MATCH_2} PRIVATE ptx2ir::${CMAKE_MATCH_3})
endforeach()

# Every installed header compiles, and all of its library links.
set(root "${CMAKE_PREFIX_PATH}/include")
file(GLOB_RECURSE headers RELATIVE "${root}" "${root}/*.h")
list(JOIN headers ">\n#include <" lines)
file(WRITE "${CMAKE_BINARY_DIR}/all.cpp" "#include <${lines}>\nint main() {}\n")
list(FILTER headers INCLUDE REGEX "^ptx2ir/.*/")
list(TRANSFORM headers REPLACE "^ptx2ir/([^/]*)/.*" "ptx2ir::\\1"
  OUTPUT_VARIABLE libraries)
list(TRANSFORM libraries REPLACE "::Runtime" "::rt")
list(REMOVE_DUPLICATES libraries)
add_executable(all-headers "${CMAKE_BINARY_DIR}/all.cpp")
target_link_libraries(all-headers PRIVATE ${libraries})
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>")
target_link_options(all-headers PRIVATE
  -Wl,--whole-archive ${libraries} -Wl,--no-whole-archive)
