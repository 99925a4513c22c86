//===- Calls.cpp - What the functions of the C API share ------------------===//

#include "Calls.h"

#include "ptx2ir/Launcher/LoadedModule.h"

using namespace llvm;
using namespace ptx2ir;

namespace {
/// A message, and the view of it that C gets.
struct KeptMessage {
  explicit KeptMessage(Message Given) : M(std::move(Given)) {
    raw_string_ostream AsText(Printed), AsJSON(JSON);
    M.print(AsText);
    M.printJSON(AsJSON);
    View = {.level = getName(M.Level).data(),
            .file = M.File.c_str(),
            .line = M.Line,
            .column = M.Column,
            .text = M.Text.c_str(),
            .source_line = M.SourceLine.c_str(),
            .kind = getName(M.Kind).data(),
            .kernel = M.Kernel.c_str(),
            .reason = M.Reason.c_str(),
            .printed = Printed.c_str(),
            .json = JSON.c_str()};
  }
  KeptMessage(const KeptMessage &) = delete;

  Message M;
  std::string Printed, JSON;
  ptx2ir_message View;
};
} // namespace

static thread_local std::deque<KeptMessage> Latest;

const char *ptx2ir_version() { return PTX2IR_VERSION; }

const ptx2ir_message *ptx2ir_get_message(size_t Index) {
  return Index < Latest.size() ? &Latest[Index].View : nullptr;
}

/// Moves the messages of \p E to \p Said.
static ptx2ir_result conclude(Error E, capi::Messages &Said) {
  if (!E)
    return PTX2IR_DONE;
  ptx2ir_result Result =
      E.isA<OptionError>() ? PTX2IR_BAD_REQUEST : PTX2IR_BAD_INPUT;
  E = handleErrors(std::move(E), [&](std::unique_ptr<LaunchError> Launch) {
    Result = Launch->Kind == LaunchError::Refused   ? PTX2IR_BAD_REQUEST
             : Launch->Kind == LaunchError::Stopped ? PTX2IR_STOPPED
                                                    : PTX2IR_FAULTED;
    return Error(std::move(Launch));
  });
  append_range(Said, toMessages(std::move(E)));
  return Result;
}

ptx2ir_result capi::call(function_ref<Error(Messages &)> Body) {
  Messages Said;
  ptx2ir_result Result = PTX2IR_BAD_INPUT;
  try {
    Result = conclude(Body(Said), Said);
  } catch (const std::bad_alloc &) {
    Said = {{.Text = "out of memory"}};
  }
  // Only now, as an argument may have pointed into an earlier message.
  Latest.clear();
  for (Message &M : Said)
    Latest.emplace_back(std::move(M));
  return Result;
}

Error capi::require(
    std::initializer_list<std::pair<const char *, const void *>> Arguments) {
  for (auto [Name, Value] : Arguments)
    if (!Value)
      return refuse(Twine(Name) + " is null");
  return Error::success();
}

Expected<CompileOptions> capi::readOptions(const ptx2ir_options *From) {
  ptx2ir_options Given;
  if (Error E = readSized("options", From, sizeof Given, Given))
    return E;
  if (Given.flags &
      ~(PTX2IR_DEBUG_INFO | PTX2IR_FMAD | PTX2IR_RELAXED | PTX2IR_REMARKS))
    return refuse("options->flags has an unknown bit");
  CompileOptions Options = {{.DebugInfo = bool(Given.flags & PTX2IR_DEBUG_INFO),
                             .Relaxed = bool(Given.flags & PTX2IR_RELAXED),
                             .Fmad = bool(Given.flags & PTX2IR_FMAD),
                             .TensorSM = Given.tensor_cores,
                             .Block = readExtent(Given.block),
                             .LLVMVersion = Given.llvm_version,
                             .Threads = Given.jobs,
                             .Explain = bool(Given.flags & PTX2IR_REMARKS)}};
  if (Given.opt)
    Options.Target.OptLevel = Given.opt - PTX2IR_O0;
  for (auto [Name, Value] : {std::pair("mcpu", Given.mcpu),
                             {"target", Given.target},
                             {"emit", Given.emit},
                             {"simt", Given.simt}})
    if (Value)
      if (Error E = Options.set(Name, Value))
        return E;
  for (size_t I : seq(Given.kernel_count)) {
    if (!Given.kernels || !Given.kernels[I])
      return refuse("options->kernels lacks a name");
    Options.Kernels.emplace_back(Given.kernels[I]);
  }
  if (Error E = Options.check())
    return E;
  return Options;
}
