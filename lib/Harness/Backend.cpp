//===- Backend.cpp - What all back ends share -----------------------------===//

#include "Backends.h"
#include "ptx2ir/Driver/Kernels.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace ptx2ir;

ArrayRef<BackendInfo> ptx2ir::getBackends() {
  static constexpr BackendInfo All[] = {
#define BACKEND(Id, Name, Triple, Description)                                 \
  {Name, Triple, Description, create##Id##Backend},
#include "Backends.def"
  };
  return All;
}

const BackendInfo *ptx2ir::findBackend(StringRef Name) {
  if (Name == FormerEmulatorName)
    Name = "amdgpu-emu";
  for (const BackendInfo &Info : getBackends())
    if (Info.Name == Name)
      return &Info;
  return nullptr;
}

bool BackendInfo::knowsCPU(const BackendContext &Context) const {
  return Triple &&
         expectedToOptional(Target::create({.Triple = Triple,
                                            .CPU = Context.Options.Target.CPU,
                                            .Source = &Context.Source}));
}

static std::string show(Dim3 D) {
  return formatv("{0},{1},{2}", D.X, D.Y, D.Z);
}

ptx2ir_launch_config ptx2ir::configure(const KernelLaunch &Launch) {
  auto Convert = [](Dim3 D) { return ptx2ir_dim3{D.X, D.Y, D.Z}; };
  return {.size = sizeof(ptx2ir_launch_config),
          .grid = Convert(Launch.Grid),
          .block = Convert(Launch.Block),
          .shared_bytes = Launch.SharedBytes,
          .cluster = Convert(Launch.Cluster.value_or(Dim3{0, 0, 0}))};
}

static Error checkCluster(const ptx::Function &Kernel,
                          const KernelLaunch &Launch) {
  std::optional<Dim3> Cluster = getCluster(Kernel, Launch);
  if (!Cluster && Kernel.IsExplicitCluster)
    return createStringError("kernel " + Kernel.Name +
                             " requires a cluster (.explicitcluster)");
  if (Kernel.RequiredCluster && Cluster != Kernel.RequiredCluster)
    return createStringError(
        "kernel " + Kernel.Name + " requires a cluster of " +
        show(*Kernel.RequiredCluster) + " (.reqnctapercluster)");
  if (Cluster && Kernel.MaxClusterBlocks &&
      Cluster->volume() > Kernel.MaxClusterBlocks)
    return createStringError(formatv(
        "a cluster of {0} blocks is over the limit of {1} for kernel {2}",
        Cluster->volume(), Kernel.MaxClusterBlocks, Kernel.Name));
  return Error::success();
}

/// Every back end has the CPU's limits on shapes, and its own on memory.
static Error checkShape(const ptx::Function &Kernel,
                        const KernelLaunch &Launch) {
  if (Error E = checkCluster(Kernel, Launch))
    return E;
  ptx2ir_launch_config Shape =
      configure({.Grid = Launch.Grid,
                 .Block = Launch.Block,
                 .Cluster = getCluster(Kernel, Launch)});
  if (ptx2ir_check_launch(nullptr, &Shape) != PTX2IR_SUCCESS)
    return createStringError(Twine(ptx2ir_last_error()->message));
  Dim3 Block = Launch.Block;
  if (Kernel.RequiredBlock && Block != *Kernel.RequiredBlock)
    return createStringError("kernel " + Kernel.Name + " requires a block of " +
                             show(*Kernel.RequiredBlock) + " (.reqntid)");
  if (Kernel.MaxBlock && Block.volume() > Kernel.MaxBlock->volume())
    return createStringError(formatv(
        "a block of {0} threads is over the limit of {1} for kernel {2}",
        Block.volume(), Kernel.MaxBlock->volume(), Kernel.Name));
  return Error::success();
}

Bytes KernelArgument::getParameter(uint64_t Address) const {
  if (Kind == Value)
    return Data;
  // A tensor map starts with its address.
  Bytes Parameter = Map.empty() ? Bytes(sizeof(Address)) : Map;
  std::memcpy(Parameter.data(), &Address, sizeof(Address));
  return Parameter;
}

Error ptx2ir::checkLaunch(const ptx::Function &Kernel,
                          const KernelLaunch &Launch) {
  auto Mismatch = [&](const Twine &Problem) {
    return createStringError(Problem + "\n  " + describeSignature(Kernel));
  };
  const std::vector<ptx::Parameter> &Params = Kernel.Sig.Parameters;
  if (Launch.Arguments.size() != Params.size())
    return Mismatch(formatv(
        "wrong number of arguments: {0} given, but the kernel takes {1}",
        Launch.Arguments.size(), Params.size()));
  for (auto [I, Arg, Param] : enumerate(Launch.Arguments, Params)) {
    StringRef What = Arg.Kind == KernelArgument::Value ? "value"
                     : Arg.Map.empty()                 ? "pointer"
                                                       : "tensor map";
    size_t Size = Arg.getParameter(0).size();
    if (Size != Param.Size)
      return Mismatch(formatv("argument {0} is a {1} of {2} bytes, but "
                              "parameter {3} has {4}",
                              I + 1, What, Size, Param.Name, Param.Size));
  }
  return checkShape(Kernel, Launch);
}

Backend::~Backend() = default;

Outcome Backend::run(const KernelLaunch &Launch, LaunchResult &Result) {
  Result = {.Outputs = std::vector<Bytes>(Launch.Arguments.size())};
  if (Error E = checkLaunch(Context.Kernel, Launch))
    return fail(Outcome::Refused, toString(std::move(E)));
  for (const KernelArgument &Arg : Launch.Arguments)
    if (!Arg.Map.empty() && !takesTensorMaps())
      return fail(Outcome::Refused,
                  "tensor maps are not supported by this back end");
  if (!hasClusters() && Launch.Cluster && Launch.Cluster->volume() > 1)
    return fail(Outcome::Refused,
                "this target has no clusters of several blocks");
  return execute(Launch, Result);
}

Outcome Backend::fail(Outcome Why, const Twine &Message) {
  Context.Diags.error(Context.Kernel.Loc, Message);
  return Why;
}
