// CUB's warp and block primitives, and Thrust's algorithms within a thread. A block has 64 threads of 4 items.
#include "case.h"

#if DEVICE
#include <cub/block/block_discontinuity.cuh>
#include <cub/block/block_histogram.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_merge_sort.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <thrust/binary_search.h>
#include <thrust/execution_policy.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

// USE(name, type) makes a primitive with its own storage.
#define USE(name, ...)                                                                                                 \
  __shared__ typename __VA_ARGS__::TempStorage name##_storage;                                                         \
  __VA_ARGS__ name(name##_storage)

template <class T, class F> FN void on_items(const u32 *in, u32 *out, F f) {
  USE(loader, cub::BlockLoad<T, 64, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>);
  USE(storer, cub::BlockStore<T, 64, 4, cub::BLOCK_STORE_TRANSPOSE>);
  T items[4];
  loader.Load((const T *)in, items);
  f(items);
  storer.Store((T *)out, items);
}

KERNEL(block_scans) {
  USE(raking, cub::BlockScan<u32, 64>);
  USE(warps, cub::BlockScan<u64, 64, cub::BLOCK_SCAN_WARP_SCANS>);
  on_items<u32>(in, out, [&](u32(&items)[4]) { raking.InclusiveSum(items, items); });
  on_items<u64>(in, out + 256, [&](u64(&items)[4]) { warps.ExclusiveSum(items, items); });
}

KERNEL(block_reductions) {
  USE(ints, cub::BlockReduce<i32, 64>);
  USE(doubles, cub::BlockReduce<double, 64, cub::BLOCK_REDUCE_RAKING>);
  USE(floats, cub::BlockReduce<float, 64>);
  i32 largest = ints.Reduce((i32)in[TID], cuda::maximum<>());
  double sum = doubles.Sum((double)in[TID], 50);
  float count = floats.Sum(in[TID] % 100);
  if (TID == 0) out[0] = largest, out[1] = count, out[2] = sum / 64;
}

KERNEL(warp_primitives) {
  typedef cub::WarpScan<u32, 8> Scan;
  typedef cub::WarpReduce<u32> Reduce;
  __shared__ Scan::TempStorage scans[8];
  __shared__ Reduce::TempStorage reductions[2];
  Scan(scans[TID / 8]).ExclusiveSum(in[TID], out[TID]);
  u32 segment = Reduce(reductions[TID / 32]).HeadSegmentedSum(in[TID], TID % 4 == 0);
  if (TID % 4 == 0) out[64 + TID] = segment;
  u32 sum = Reduce(reductions[TID / 32]).Sum(in[TID]);
  if (TID % 32 == 0) out[128 + TID] = sum;
}

KERNEL(block_sorts) {
  USE(radix, cub::BlockRadixSort<i32, 64, 4>);
  USE(merge, cub::BlockMergeSort<u64, 64, 4>);
  on_items<i32>(in, out, [&](i32(&items)[4]) { radix.SortDescending(items); });
  on_items<u64>(in, out + 256, [&](u64(&items)[4]) { merge.Sort(items, [](u64 a, u64 b) { return a < b; }); });
}

KERNEL(block_histogram) {
  USE(histogram, cub::BlockHistogram<u8, 64, 4, 256, cub::BLOCK_HISTO_SORT>);
  __shared__ u32 bins[256];
  on_items<u8>(in, out + 256, [&](u8(&items)[4]) {
    u8 copy[4] = {items[0], items[1], items[2], items[3]};
    histogram.Histogram(copy, bins);
  });
  __syncthreads();
  for (int i = TID; i < 256; i += 64) out[i] = bins[i];
}

KERNEL(thrust_in_threads) {
  u32 *mine = out + 16 * TID;
  for (int i = 0; i < 12; i++) mine[i] = in[16 * TID + i] % 20;
  thrust::sort(thrust::seq, mine, mine + 12);
  mine[12] = thrust::lower_bound(thrust::seq, mine, mine + 12, 10) - mine;
  mine[13] = thrust::unique_count(thrust::seq, mine, mine + 12);
}
#else
EXPECT(block_scans, 1, 64) {
  std::partial_sum(in, in + 256, out);
  std::partial_sum((u64 *)in, (u64 *)in + 255, (u64 *)(out + 256) + 1);
}
EXPECT(block_reductions, 1, 64) {
  out[0] = *std::max_element((i32 *)in, (i32 *)in + 64), out[2] = std::accumulate(in, in + 50, 0.0) / 64;
  FOR(t, 64) out[1] += in[t] % 100;
}
EXPECT(warp_primitives, 1, 64) {
  FOR(t, 64) {
    out[t] = std::accumulate(in + t / 8 * 8, in + t, 0u);
    out[64 + t / 4 * 4] += in[t], out[128 + t / 32 * 32] += in[t];
  }
}
EXPECT(block_sorts, 1, 64) {
  std::copy(in, in + 256, out), std::copy(in, in + 512, out + 256);
  std::sort((i32 *)out, (i32 *)out + 256, std::greater<i32>()), std::sort((u64 *)out + 128, (u64 *)out + 384);
}
EXPECT(block_histogram, 1, 64) {
  FOR(i, 256) out[((u8 *)in)[i]]++;
  std::copy(in, in + 64, out + 256);
}
EXPECT(thrust_in_threads, 1, 40) {
  FOR(t, 40) {
    u32 *mine = out + 16 * t;
    FOR(i, 12) mine[i] = in[16 * t + i] % 20;
    std::sort(mine, mine + 12);
    FOR(i, 12) mine[12] += mine[i] < 10, mine[13] += i == 0 || mine[i] != mine[i - 1];
  }
}
#endif
