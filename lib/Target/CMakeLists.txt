# The hostcall buffer is the host's memory, which Clang assumes no atomic meets.
ptx2ir_embed_bitcode(Device
  SOURCES AMDGPU/Device/Hostcall.cpp AMDGPU/Device/Print.cpp AMDGPU/Device/Stack.cpp
    AMDGPU/Device/Trap.cpp
  FLAGS --target=amdgcn-amd-amdhsa -nogpulib -Os -fconvergent-functions
    -fno-strict-aliasing -fatomic-fine-grained-memory -fatomic-remote-memory)

ptx2ir_add_library(Target
  SOURCES
    Device.inc
    Target.cpp
    AMDGPU/AMDGPUTarget.cpp
    AMDGPU/Atomics.cpp
    AMDGPU/Barriers.cpp
    AMDGPU/Bystanders.cpp
    AMDGPU/Chip.cpp
    AMDGPU/DeviceRoutines.cpp
    AMDGPU/Divergence.cpp
    AMDGPU/Exits.cpp
    AMDGPU/IndirectCalls.cpp
    AMDGPU/LDSBarriers.cpp
    AMDGPU/Lockstep.cpp
    AMDGPU/LowerPrimitives.cpp
    AMDGPU/Roles.cpp
    AMDGPU/SharedSize.cpp
    AMDGPU/Stacks.cpp
    AMDGPU/Syncs.cpp
    AMDGPU/Traps.cpp
    AMDGPU/Turns.cpp
    AMDGPU/Waits.cpp
    AMDGPU/WaveBuilder.cpp
    AMDGPU/Windows.cpp
    AMDGPU/Workarounds.cpp
    CPU/Atomics.cpp
    CPU/Blocking.cpp
    CPU/ConvertedNaNs.cpp
    CPU/CPUTarget.cpp
    CPU/CutBlocks.cpp
    CPU/CutFunctions.cpp
    CPU/DebugVariables.cpp
    CPU/Descriptor.cpp
    CPU/Environment.cpp
    CPU/Extrema.cpp
    CPU/KernelCompiler.cpp
    CPU/LowerPrimitives.cpp
    CPU/MachineOperations.cpp
    CPU/Machines.cpp
    CPU/ThreadParameter.cpp
    CPU/Truncations.cpp
    CPU/Variants.cpp
    CPU/WidenMasks.cpp
    CPU/Routines.cpp
    CPU/Sites.cpp
    CPU/Stack.cpp
    CPU/X86Builder.cpp
    Flat/ConstantLayout.cpp
    Flat/FlattenPointers.cpp
    Flat/Indivisible.cpp
    Flat/Layout.cpp
    Flat/Structs.cpp
    Flat/Windows.cpp
    Generic/GenericTarget.cpp
    Generic/Hooks.cpp
    NVPTX/Assembly.cpp
    NVPTX/Chip.cpp
    NVPTX/Images.cpp
    NVPTX/Interface.cpp
    NVPTX/LowerNatives.cpp
    NVPTX/LowerPrimitives.cpp
    NVPTX/Memory.cpp
    NVPTX/NaNBits.cpp
    NVPTX/NVPTXTarget.cpp
  LINK ptx2irAnalysis ptx2irFold ptx2irIR ptx2irSema ptx2irTransforms)
set_property(SOURCE AMDGPU/DeviceRoutines.cpp PROPERTY INCLUDE_DIRECTORIES
  "${CMAKE_CURRENT_BINARY_DIR}")
