//===- SkipSystemHeaders.cpp - A plug-in that makes clang-tidy quick ------===//
//
// clang-tidy reports nothing in system headers. Yet the naming check, and any
// that asks for a node's parent, walk all that those declare, and first load it
// from the precompiled header. That takes most of the time. So this narrows the
// tree to the project's own declarations before the checks see it, as clangd
// does.
//
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace {
class Narrower : public ASTConsumer {
  void HandleTranslationUnit(ASTContext &Context) override {
    std::vector<Decl *> Own;
    // The precompiled headers have only system headers in them.
    for (Decl *D : Context.getTranslationUnitDecl()->noload_decls())
      if (!Context.getSourceManager().isInSystemHeader(D->getLocation()))
        Own.push_back(D);
    Context.setTraversalScope(Own);
  }
};

class SkipSystemHeaders : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<Narrower>();
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};
} // namespace

static FrontendPluginRegistry::Add<SkipSystemHeaders>
    Registration("skip-system-headers", "Hides them from clang-tidy");
