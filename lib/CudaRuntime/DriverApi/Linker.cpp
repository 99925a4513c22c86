//===- Linker.cpp - Linking PTX before it is loaded -----------------------===//
//
// Where a GPU's driver would make a cubin, this makes a bundle of the inputs,
// which any function that loads a module takes.
//
//===----------------------------------------------------------------------===//

#include "Engine.h"
#include "JitOptions.h"
#include "Modules.h"

#include <cstring>

using namespace ptx2ir::cuda;

namespace {
struct Link {
  JitOptions Options;
  std::vector<std::string> Names, Texts;
  std::string Bundle;
};
} // namespace

template <typename Function>
static CUresult withLink(CUlinkState Handle, Function Body) {
  return inContext([&] {
    std::shared_ptr<Link> L = global<Handles<Link>>().find(Handle);
    if (!L)
      return cudaErrorInvalidResourceHandle;
    cudaError_t Error = Body(*L);
    L->Options.finish();
    return Error;
  });
}

/// The type that the caller gives counts for little, since what ptx2ir-cc
/// writes in place of machine code is PTX too.
static cudaError_t add(Link &L, CUjitInputType Type, std::string Text,
                       const char *Name) {
  if (unsigned(Type) >= CU_JIT_NUM_INPUT_TYPES)
    return cudaErrorInvalidValue;
  // The archive that programs link is the device runtime, which is built in.
  if (Type == CU_JIT_INPUT_LIBRARY && std::strstr(Name, "cudadevrt"))
    return cudaSuccess;
  if (cudaError_t Error = checkImage(Text.c_str(), Name, L.Options.log()))
    return Error;
  if (cudaError_t Error = withEngine(
          L.Options.log(), [&](const ptx2ir_engine &Engine, ptx2ir_sink Sink) {
            return Engine.read(Text.c_str(), Name, Sink);
          }))
    return Error;
  L.Names.emplace_back(Name);
  L.Texts.push_back(std::move(Text));
  return cudaSuccess;
}

static std::vector<const char *> pointersTo(const std::vector<std::string> &L) {
  std::vector<const char *> Pointers;
  for (const std::string &Text : L)
    Pointers.push_back(Text.c_str());
  return Pointers;
}

static cudaError_t complete(Link &L) {
  L.Bundle.clear();
  return withEngine(L.Options.log(), [&](const ptx2ir_engine &Engine,
                                         ptx2ir_sink Sink) {
    return Engine.link(pointersTo(L.Texts).data(), pointersTo(L.Names).data(),
                       L.Texts.size(), sinkOf(&L.Bundle), Sink);
  });
}

CUresult cuLinkCreate(unsigned Count, CUjit_option *Options, void **Values,
                      CUlinkState *Result) {
  return inContext([&] {
    Link L;
    cudaError_t Error = L.Options.read(Count, Options, Values);
    return Error ? Error : global<Handles<Link>>().create(Result, std::move(L));
  });
}

CUresult cuLinkAddData(CUlinkState Handle, CUjitInputType Type, void *Data,
                       size_t Size, const char *Name, unsigned Count,
                       CUjit_option *Options, void **Values) {
  return withLink(Handle, [&](Link &L) {
    if (cudaError_t Error = JitOptions().read(Count, Options, Values))
      return Error;
    return Data ? add(L, Type, {static_cast<const char *>(Data), Size},
                      Name ? Name : "input")
                : cudaErrorInvalidValue;
  });
}

CUresult cuLinkAddFile(CUlinkState Handle, CUjitInputType Type,
                       const char *Path, unsigned Count, CUjit_option *Options,
                       void **Values) {
  return withLink(Handle, [&](Link &L) {
    std::string Text;
    cudaError_t Error = JitOptions().read(Count, Options, Values);
    if (!Error)
      Error = readFile(Path, Text);
    return Error ? Error : add(L, Type, std::move(Text), Path);
  });
}

CUresult cuLinkComplete(CUlinkState Handle, void **Image, size_t *Size) {
  return withLink(Handle, [&](Link &L) {
    if (cudaError_t Error =
            L.Texts.empty() ? cudaErrorInvalidValue : complete(L))
      return Error;
    give(Size, L.Bundle.size() + 1);
    return give(Image, L.Bundle.data());
  });
}

CUresult cuLinkDestroy(CUlinkState Handle) {
  return afterInit([&] { return global<Handles<Link>>().destroy(Handle); });
}
