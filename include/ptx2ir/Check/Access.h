//===- Access.h - What the checks need to know of an access ---------------===//

#ifndef PTX2IR_CHECK_ACCESS_H
#define PTX2IR_CHECK_ACCESS_H

#include <cstdint>

namespace ptx2ir::ptx {
struct Instruction;
} // namespace ptx2ir::ptx

namespace ptx2ir::check {

enum class AccessKind : uint8_t { Read, Write, Update };

/// The threads with which an access is atomic, or that a fence orders it for. A
/// weak access has only its own.
enum class Scope : uint8_t { Thread, Warp, Block, Cluster, Device };

/// It fits a register, as compiled code passes it with each access.
struct Access {
  /// See Program.h.
  uint32_t Site : 18 = 0;
  AccessKind Kind : 2 = AccessKind::Read;
  Scope Within : 3 = Scope::Thread;
  bool Acquires : 1 = false;
  bool Releases : 1 = false;
  /// A volatile load, an exchange or a compare-and-swap. Code from before PTX
  /// had a memory model waits with those.
  bool Polls : 1 = false;
  /// An exchange, which may well be the first write.
  bool Replaces : 1 = false;
  /// It becomes a constant, so no bit is left undefined.
  uint32_t Unused : 5 = 0;
  uint32_t Size = 0;

  bool reads() const { return Kind != AccessKind::Write; }
  bool writes() const { return Kind != AccessKind::Read; }
  bool isStrong() const { return Within != Scope::Thread; }
};

/// An access that \p I makes. The caller fills in the site.
Access describeAccess(const ptx::Instruction &I, AccessKind Kind,
                      uint32_t Size);

/// The scope of \p I if it is a fence between threads, or else Scope::Thread.
Scope describeFence(const ptx::Instruction &I);

} // namespace ptx2ir::check

#endif // PTX2IR_CHECK_ACCESS_H
