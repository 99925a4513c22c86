//===- Engine.cpp - The translator, loaded when it is first needed --------===//

#include "Engine.h"
#include "Queue.h"

#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>

using namespace ptx2ir::cuda;

namespace {
struct EngineState {
  std::mutex Mutex;
  const ptx2ir_engine *Functions = nullptr;
  bool IsClosed = false;
};
} // namespace

/// The engine lies beside the shared runtime. A program that contains the
/// runtime has that folder in its run path.
static std::string locateEngine() {
  Dl_info Runtime;
  if (!dladdr(reinterpret_cast<void *>(&locateEngine), &Runtime))
    return PTX2IR_ENGINE_LIBRARY;
  std::error_code Error;
  std::filesystem::path Beside =
      std::filesystem::canonical(Runtime.dli_fname, Error)
          .replace_filename(PTX2IR_ENGINE_LIBRARY);
  return std::filesystem::exists(Beside, Error) ? Beside.string()
                                                : PTX2IR_ENGINE_LIBRARY;
}

static const ptx2ir_engine *openEngine(std::string *Log) {
  // Binding later could need the loader's lock on the engine's threads, while
  // a library's constructor holds it and waits for them.
  void *Library = dlopen(locateEngine().c_str(), RTLD_NOW | RTLD_LOCAL);
  void *Table = Library ? dlsym(Library, PTX2IR_ENGINE_SYMBOL) : nullptr;
  if (!Table)
    writeLog(Log, std::string("ptx2ir: error: can't load the translator: ") +
                      dlerror() + "\n");
  return static_cast<const ptx2ir_engine *>(Table);
}

static void closeEngine() {
  // Kernels that are still running may launch others.
  global<Queue>().finish();
  std::scoped_lock Lock(global<EngineState>().Mutex);
  global<EngineState>().IsClosed = true;
}

void ptx2ir::cuda::writeLog(std::string *Log, std::string_view Text) {
  if (Log)
    *Log += Text;
  else
    std::fwrite(Text.data(), 1, Text.size(), stderr);
}

ptx2ir_sink ptx2ir::cuda::sinkOf(std::string *Log) {
  auto Write = [](void *Context, const char *Start, size_t Size) {
    writeLog(static_cast<std::string *>(Context), {Start, Size});
  };
  return {Write, Log};
}

cudaError_t ptx2ir::cuda::withEngine(
    std::string *Log,
    const std::function<bool(const ptx2ir_engine &, ptx2ir_sink)> &Body) {
  auto &State = global<EngineState>();
  std::scoped_lock Lock(State.Mutex);
  if (State.IsClosed) {
    writeLog(
        Log,
        "ptx2ir: error: nothing can be translated while the program exits\n");
    return cudaErrorCudartUnloading;
  }
  if (!State.Functions)
    State.Functions = openEngine(Log);
  if (!State.Functions)
    return cudaErrorJitCompilerNotFound;
  bool Succeeded = Body(*State.Functions, sinkOf(Log));
  // Any call may have constructed more of LLVM's static objects. A handler that
  // is added after those runs before they are destroyed.
  std::atexit(closeEngine);
  return require(Succeeded, cudaErrorInvalidPtx);
}
