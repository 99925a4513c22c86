//===- Chip.cpp - The processor that a target ID names --------------------===//

#include "Chip.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace ptx2ir::amdgpu {

Expected<Chip> Chip::parse(StringRef TargetID) {
  SmallVector<StringRef, 3> Parts;
  TargetID.split(Parts, ':');
  StringRef Name = Parts.front();
  AMDGPU::GPUKind Kind = AMDGPU::parseArchAMDGCN(Name);
  if (Kind == AMDGPU::GK_NONE || AMDGPU::getIsaVersion(Name).Major < 9)
    return createStringError("unknown CPU '" + Name +
                             "' for amdgcn-amd-amdhsa; use gfx900 or later");

  unsigned Has = AMDGPU::getArchAttrAMDGCN(Kind), Seen = 0;
  unsigned WaveSize = Has & AMDGPU::FEATURE_WAVE32 ? 32 : 64;
  std::string Features = ("+wavefrontsize" + Twine(WaveSize)).str();
  for (StringRef Setting : drop_begin(Parts)) {
    auto Refuse = [&](const Twine &Why) {
      return createStringError("in the target ID '" + TargetID + "', " + Why);
    };
    unsigned Feature =
        StringSwitch<unsigned>(Setting)
            .Cases({"xnack+", "xnack-"}, AMDGPU::FEATURE_XNACK)
            .Cases({"sramecc+", "sramecc-"}, AMDGPU::FEATURE_SRAMECC)
            .Default(0);
    if (!Feature)
      return Refuse("'" + Setting +
                    "' is not xnack+, xnack-, sramecc+ or sramecc-");
    StringRef FeatureName = Setting.drop_back();
    if (!(Has & Feature) || (Feature == AMDGPU::FEATURE_XNACK &&
                             Has & AMDGPU::FEATURE_XNACK_ALWAYS))
      return Refuse(Name + " has no setting for " + FeatureName);
    if (Seen & Feature)
      return Refuse(FeatureName + " is set twice");
    Seen |= Feature;
    Features += ("," + Setting.take_back() + FeatureName).str();
  }
  // Version 5 has no way to name a generic processor, and 6 needs a later ROCm.
  unsigned Version = Name.ends_with("-generic") ? 600 : 500;
  return Chip{Name.str(), Features, WaveSize, Version};
}

} // namespace ptx2ir::amdgpu
