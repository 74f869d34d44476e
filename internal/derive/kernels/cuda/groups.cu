// Cooperative groups, from parts of a warp to clusters and the grid.
#include "case.h"

#if DEVICE
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
namespace cg = cooperative_groups;

template <class Group> FN void summarise(Group g, u32 x, u32 *o) {
  o[0] = cg::reduce(g, x, cg::plus<u32>()), o[1] = cg::reduce(g, (float)x, cg::greater<float>()) / 4;
  o[2] = cg::inclusive_scan(g, x), o[3] = g.shfl(x, 0), o[4] = g.thread_rank(), o[5] = g.size();
  g.sync();
  o[6] = cg::invoke_one_broadcast(g, [&] { return 42u; });
}

KERNEL(small_tiles) { summarise(cg::tiled_partition<8>(cg::this_thread_block()), in[TID], out + 8 * TID); }
KERNEL(warp_tiles) { summarise(cg::tiled_partition<32>(cg::this_thread_block()), in[TID], out + 8 * TID); }
KERNEL(large_tiles) {
  __shared__ cg::block_tile_memory<128> memory;
  summarise(cg::tiled_partition<64>(cg::this_thread_block(memory)), in[TID], out + 8 * TID);
}
KERNEL(labelled_groups) {
  summarise(cg::labeled_partition(cg::tiled_partition<32>(cg::this_thread_block()), in[TID] % 3), in[TID], out + 8 * TID);
}
KERNEL(coalesced_groups) {
  if (in[TID] % 3 == 0) summarise(cg::coalesced_threads(), in[TID], out + 8 * TID);
}

KERNEL(grid_barrier) {
  cg::grid_group grid = cg::this_grid();
  out[TID] = in[TID];
  for (int round = 1; round < 3; round++) {
    grid.sync();
    out[256 * round + TID] = out[256 * (round - 1) + (TID + 70) % grid.size()] + 1;
  }
}

#if SINCE(90)
extern "C" __global__ void __cluster_dims__(2) clusters(const u32 *in, u32 *out) {
  __shared__ u32 mine[64], total;
  cg::cluster_group cluster = cg::this_cluster();
  mine[threadIdx.x] = in[TID], total = 0;
  cluster.sync();
  atomicAdd(cluster.map_shared_rank(&total, 0), in[TID]);
  out[TID] = cluster.map_shared_rank(mine, cluster.block_rank() ^ 1)[threadIdx.x];
  cluster.sync();
  out[256 + TID] = total, out[512 + TID] = cluster.thread_rank() + 1000 * cg::this_grid().cluster_rank();
}
#endif
#else
// summarise takes threads with equal labels for a group, and leaves out those with a negative one.
template <class F> static void summarise(const u32 *in, u32 *out, F label) {
  FOR(t, 128) {
    u32 *o = out + 8 * t;
    FOR(i, 128) {
      if (label(t) < 0 || label(i) != label(t)) continue;
      o[0] += in[i], o[1] = std::max<u32>(o[1], (float)in[i] / 4), o[2] += i <= t ? in[i] : 0, o[4] += i < t, o[6] = 42;
      if (o[5]++ == 0) o[3] = in[i];
    }
  }
}

EXPECT(small_tiles, 2, 64) { summarise(in, out, [](int t) { return t / 8; }); }
EXPECT(warp_tiles, 2, 64) { summarise(in, out, [](int t) { return t / 32; }); }
EXPECT(large_tiles, 1, 128) { summarise(in, out, [](int t) { return t / 64; }); }
EXPECT(labelled_groups, 2, 64) { summarise(in, out, [&](int t) { return int(t / 32 * 3 + in[t] % 3); }); }
EXPECT(coalesced_groups, 2, 64) { summarise(in, out, [&](int t) { return in[t] % 3 ? -1 : t / 32; }); }
EXPECT(grid_barrier, 4, 64) { FOR(round, 3) FOR(t, 256) out[256 * round + t] = in[(t + 70 * round) % 256] + round; }
EXPECT(clusters, 4, 64) {
  FOR(t, 256) {
    out[t] = in[t ^ 64], out[512 + t] = t % 128 + 1000 * (t / 128);
    if (t % 128 < 64) FOR(i, 128) out[256 + t] += in[t / 128 * 128 + i];
  }
}
#endif
