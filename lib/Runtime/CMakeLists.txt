find_package(Threads REQUIRED)
find_package(OpenMP COMPONENTS C)

# Plain C. Compiling every .c and .S file here is all that a cross build takes.
add_library(ptx2ir-rt STATIC
  barrier_set.c
  barriers.c
  census.c
  claims.c
  cluster.c
  code.c
  collectives.c
  cpus.c
  dispatch.c
  error.c
  format.c
  functions.c
  handlers.c
  host.c
  launch.c
  limits.c
  locks.c
  lockstep.c
  map_fields.c
  map_rules.c
  meeting.c
  mma.c
  observed.c
  parking.c
  pool.c
  product.c
  product_avx2.c
  product_avx512.c
  product_portable.c
  scheduler.c
  settings.c
  shared.c
  shared_matrix.c
  signals.c
  switch.S
  system.c
  tensor_copy.c
  tensor_reduce.c
  tensor_rows.c
  tensor_walk.c
  ticks.c
  tmem.c
  tmem_descriptor.c
  tmem_mma.c
  waiting.c
  worker.c)
target_include_directories(ptx2ir-rt PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(ptx2ir-rt PRIVATE Threads::Threads m)
ptx2ir_enable_warnings(ptx2ir-rt)

# Naming OpenMP's library, not -fopenmp, lets any compiler link the runtime.
set(openmp_flags "")
if(OpenMP_C_FOUND)
  target_link_libraries(ptx2ir-rt PRIVATE
    "$<BUILD_INTERFACE:OpenMP::OpenMP_C>" ${OpenMP_C_LIBRARIES})
  list(GET OpenMP_C_LIB_NAMES 0 openmp_name)
  cmake_path(GET OpenMP_${openmp_name}_LIBRARY PARENT_PATH openmp_directory)
  set(openmp_flags "-L${openmp_directory} -l${openmp_name}")
  set_target_properties(ptx2ir-rt PROPERTIES
    OPENMP_LIBRARY "${OpenMP_${openmp_name}_LIBRARY}")
else()
  message(WARNING "OpenMP was not found, so kernels will run on one core.")
endif()

set_target_properties(ptx2ir-rt PROPERTIES EXPORT_NAME rt)
install(TARGETS ptx2ir-rt EXPORT Tools
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
ptx2ir_install_pkg_config(ptx2ir-rt)
