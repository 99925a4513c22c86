# The simulator runs the .approx routines on the host.
add_library(ptx2irApprox STATIC ApproxTables.cpp Routines/Approx.cpp)
target_include_directories(ptx2irApprox PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_options(ptx2irApprox PRIVATE -ffp-contract=off)
ptx2ir_enable_warnings(ptx2irApprox)

# The routines take and return only scalars, so one bitcode serves all targets.
# The triple is fixed so that it doesn't depend on the build machine either.
# A routine that uses another must have it inlined, whatever its size.
set(routines Approx Formats Integer Relaxed Rounded Tensor Texel Texture)
list(TRANSFORM routines REPLACE ".+" "Routines/\\0.cpp")
ptx2ir_embed_bitcode(Routines SOURCES ${routines}
  FLAGS --target=x86_64-unknown-none -O2 -ffp-contract=off -fno-math-errno
    -mllvm -inline-threshold=10000)

ptx2ir_add_library(Builtins SOURCES Builtins.cpp Routines.inc
  LINK ptx2irApprox ptx2irIR)
target_include_directories(ptx2irBuiltins PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
