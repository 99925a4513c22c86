//===- Device.cpp - What all the waves of a dispatch share ----------------===//
//
// This plays the runtime and the command processor, by "Kernel Dispatch" and
// "Initial Kernel Execution State" in LLVM's AMDGPUUsage. What the descriptor
// and the metadata don't ask for stays garbage.
//
//===----------------------------------------------------------------------===//

#include "Device.h"
#include "Wave.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::amdhsa;
using namespace llvm::support::endian;

namespace ptx2ir::emu {

/// The least that HIP gives each lane if the stack has no known size.
static constexpr uint32_t DefaultStackBytes = 1024;

Error Device::checkResources() {
  const kernel_descriptor_t &Descriptor = TheKernel.Descriptor;
  constexpr uint32_t Rounding = COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32 |
                                COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_16_64,
                     Subnormals = COMPUTE_PGM_RSRC1_FLOAT_DENORM_MODE_32 |
                                  COMPUTE_PGM_RSRC1_FLOAT_DENORM_MODE_16_64;
  if ((Descriptor.compute_pgm_rsrc1 & (Rounding | Subnormals)) != Subnormals)
    return createStringError(
        "the emulator only rounds to nearest and keeps subnormals");
  if (Descriptor.kernarg_preload)
    return createStringError("the emulator doesn't preload arguments");
  if (Work.Group.volume() > TheKernel.MaxGroupSize)
    return createStringError(formatv("the kernel takes at most {0} threads",
                                     TheKernel.MaxGroupSize));

  uint64_t Total =
      uint64_t(Descriptor.group_segment_fixed_size) + Work.DynamicLDSBytes;
  if (Total > machine().MaxLDSBytes)
    return createStringError(
        formatv("{0} bytes of shared memory are over the limit of {1}", Total,
                machine().MaxLDSBytes));
  LDSBytes = Total;

  if (Descriptor.compute_pgm_rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT)
    ScratchBytes = Descriptor.private_segment_fixed_size;
  if (TheKernel.has(KERNEL_CODE_PROPERTY_USES_DYNAMIC_STACK))
    ScratchBytes = std::max(ScratchBytes, DefaultStackBytes);
  return Error::success();
}

std::optional<uint64_t> Device::getHiddenArgument(StringRef Kind) {
  Kind.consume_front("hidden_");
  if (Kind == "dynamic_lds_size")
    return Work.DynamicLDSBytes;
  if (Kind == "hostcall_buffer")
    return Host.createBuffer();
  if (Kind == "grid_dims")
    return 3;
  auto [Name, Axis] = Kind.rsplit('_');
  if (Name == "block_count")
    return Work.Grid[Axis[0] - 'x'];
  if (Name == "group_size")
    return Work.Group[Axis[0] - 'x'];
  if (Name == "remainder" || Name == "global_offset")
    return 0;
  return std::nullopt;
}

Error Device::passArguments() {
  if (Work.Arguments.size() != TheKernel.Explicit.size())
    return createStringError(
        formatv("the kernel takes {0} arguments", TheKernel.Explicit.size()));
  Bytes Segment = makeGarbage(TheKernel.Descriptor.kernarg_size);
  auto Place = [&](const Kernel::Argument &Slot, const void *Data) {
    Segment.resize(std::max<size_t>(Segment.size(), Slot.Offset + Slot.Size));
    std::memcpy(Segment.data() + Slot.Offset, Data, Slot.Size);
  };
  for (auto [Slot, Given] : zip_equal(TheKernel.Explicit, Work.Arguments)) {
    const auto *Value = std::get_if<ByValue>(&Given);
    if (Slot.Size != (Value ? Value->Data.size() : sizeof(uint64_t)))
      return createStringError(formatv(
          "the argument at offset {0} has {1} bytes", Slot.Offset, Slot.Size));
    if (Value) {
      Place(Slot, Value->Data.data());
      continue;
    }
    Buffer Host = std::get<Buffer>(Given);
    uint64_t Address = Memory.allocate(Host.Data, /*IsWritable=*/true);
    Buffers.emplace_back(Address, Host);
    Place(Slot, &Address);
  }
  for (const Kernel::Argument &Slot : TheKernel.Hidden)
    if (std::optional<uint64_t> Value = getHiddenArgument(Slot.Kind))
      Place(Slot, &*Value);
  Kernargs = Memory.allocate(Segment, /*IsWritable=*/false);
  return Error::success();
}

/// An hsa_kernel_dispatch_packet_t.
void Device::writePacket() {
  uint8_t Fields[64] = {};
  for (unsigned Axis : seq(3)) {
    write16le(Fields + 4 + 2 * Axis, Work.Group[Axis]);
    write32le(Fields + 12 + 4 * Axis, Work.Grid[Axis] * Work.Group[Axis]);
  }
  write32le(Fields + 24, ScratchBytes);
  write32le(Fields + 28, LDSBytes);
  write64le(Fields + 40, Kernargs);
  Packet = Memory.allocate(Fields, /*IsWritable=*/false);
}

Error Device::load(StringRef CodeObject, StringRef Name) {
  if (Error E = loadKernel(CodeObject, Name, Memory).moveInto(TheKernel))
    return E;
  Code = std::make_unique<Decoder>(TheKernel, Memory);
  if (Error E = checkResources())
    return E;
  if (Error E = passArguments())
    return E;
  writePacket();
  return Error::success();
}

void Device::unload() {
  for (auto [Address, Host] : Buffers)
    std::copy_n(Memory.find(Address, Host.Data.size()), Host.Data.size(),
                Host.Data.begin());
}

void Device::startScalars(Wave &W) const {
  const struct {
    uint32_t Property;
    unsigned Count;
    uint64_t Value;
  } UserRegisters[] = {
      // Only the address is kept of the buffer's description.
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER, 4, ScratchBase},
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_PTR, 2, Packet},
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_QUEUE_PTR, 2, 0},
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR, 2, Kernargs},
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_ID, 2, 0},
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT, 2, ScratchBase},
      {KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE, 1, ScratchBytes}};
  unsigned Next = 0;
  auto Append = [&](uint64_t Value, unsigned Count = 1) {
    W.writeScalar(Operand::scalar(Next, Count), Value);
    Next += Count;
  };
  for (auto [Property, Count, Value] : UserRegisters)
    if (TheKernel.has(Property))
      Append(Value, Count);

  uint32_t Resources = TheKernel.Descriptor.compute_pgm_rsrc2;
  Next =
      Kernel::field(Resources, COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT);
  Dim3 Id = W.Group.Id;
  auto AsksFor = [&](unsigned Axis) -> bool {
    return Resources & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X << Axis;
  };
  if (machine().HasArchitectedSGPRs) {
    W.writeScalar(Operand::scalar(TTMP0 + 9), Id.X);
    if (AsksFor(1) || AsksFor(2))
      W.writeScalar(Operand::scalar(TTMP0 + 7),
                    Id.Y | (AsksFor(2) ? Id.Z << 16 : 0));
  } else {
    for (unsigned Axis : seq(3))
      if (AsksFor(Axis))
        Append(Id[Axis]);
  }
  if (Resources & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_INFO)
    ++Next;
  if (machine().HasArchitectedScratch)
    W.writeScalar(Operand::scalar(FlatScratch, 2), ScratchBase);
  else if (Resources & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT)
    Append(0); // The wave's offset from ScratchBase
}

void Device::start(Wave &W, unsigned FirstItem) const {
  startScalars(W);
  unsigned Items = std::min<uint64_t>(W.Size, Work.Group.volume() - FirstItem);
  W.writeScalar(Operand::scalar(EXEC, 2), maskTrailingOnes<LaneMask>(Items));

  unsigned Axes = 1 + Kernel::field(TheKernel.Descriptor.compute_pgm_rsrc2,
                                    COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID);
  for (unsigned Lane : seq(Items)) {
    unsigned Rest = FirstItem + Lane;
    for (unsigned Axis : seq(Axes)) {
      unsigned Coordinate = Rest % Work.Group[Axis];
      Rest /= Work.Group[Axis];
      if (Axis && machine().PacksWorkItemId)
        W.State.Vectors[Lane] |= Coordinate << 10 * Axis;
      else
        W.State.Vectors[Axis * W.Size + Lane] = Coordinate;
    }
  }
}

} // namespace ptx2ir::emu
