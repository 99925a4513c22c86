//===- Task.cpp - A launch, a copy or a fill ------------------------------===//

#include "ptx2ir/Check/Task.h"

namespace ptx2ir::check {

static Dim3 unflatten(uint64_t Index, Dim3 Extent) {
  return {uint32_t(Index % Extent.X), uint32_t(Index / Extent.X % Extent.Y),
          uint32_t(Index / Extent.X / Extent.Y)};
}

Dim3 Task::placeOfBlock(uint32_t Number) const {
  uint32_t Index = Number - FirstBlock;
  Dim3 Inner = unflatten(Index % Cluster.volume(), Cluster);
  Dim3 Outer =
      unflatten(Index / Cluster.volume(),
                {Grid.X / Cluster.X, Grid.Y / Cluster.Y, Grid.Z / Cluster.Z});
  return {Outer.X * Cluster.X + Inner.X, Outer.Y * Cluster.Y + Inner.Y,
          Outer.Z * Cluster.Z + Inner.Z};
}

Dim3 Task::placeOfThread(unsigned Index) const {
  return unflatten(Index, Block);
}

Actor findActor(const TaskRef &Work, uint32_t Block, unsigned Thread,
                uint32_t Site) {
  if (!Work->Kernel)
    return {Work};
  return {Work, Work->placeOfBlock(Block), Work->placeOfThread(Thread),
          Work->Code->at(*Work->Kernel, Site)};
}

} // namespace ptx2ir::check
