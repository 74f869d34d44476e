// Kernels whose threads work together through shuffles, shared memory and atomics.
#include "case.h"

FN float small(u32 x) { return (int)(x % 17) - 8; } // sums of their products are exact in any order

#if DEVICE
KERNEL(gemm) {
  const int N = 32, T = 16;
  __shared__ float a[T][T], b[T][T];
  int x = threadIdx.x % T, y = threadIdx.x / T, column = blockIdx.x % 2 * T + x, row = blockIdx.x / 2 * T + y;
  float sum = 0;
  for (int k = 0; k < N; k += T) {
    a[y][x] = small(in[row * N + k + x]), b[y][x] = small(in[N * N + (k + y) * N + column]);
    __syncthreads();
    for (int i = 0; i < T; i++) sum += a[y][i] * b[i][x];
    __syncthreads();
  }
  out[row * N + column] = (int)sum;
}

KERNEL(bitonic_sort) {
  extern __shared__ u32 keys[];
  u32 t = threadIdx.x;
  keys[t] = in[TID];
  for (u32 size = 2; size <= blockDim.x; size *= 2) {
    for (u32 step = size / 2; step; step /= 2) {
      __syncthreads();
      u32 other = t ^ step, a = keys[t], b = keys[other];
      __syncthreads();
      keys[t] = (t < other) == ((t & size) == 0) ? min(a, b) : max(a, b);
    }
  }
  out[TID] = keys[t];
}

// Each block waits for the total of those before it.
KERNEL(chained_scan) {
  u32 x = in[TID], before = 0;
  for (int step = 1; step < 32; step *= 2) {
    u32 lower = __shfl_up_sync(~0u, x, step);
    if (threadIdx.x >= step) x += lower;
  }
  volatile u64 *totals = (u64 *)(out + 1024);
  if (threadIdx.x == 31) {
    while (blockIdx.x > 0 && totals[blockIdx.x - 1] == 0) __nanosleep(10);
    before = blockIdx.x > 0 ? totals[blockIdx.x - 1] : 0;
    totals[blockIdx.x] = 1ull << 32 | (before + x);
  }
  out[TID] = x + __shfl_sync(~0u, before, 31);
}

KERNEL(histogram) {
  __shared__ u32 bins[16];
  if (threadIdx.x < 16) bins[threadIdx.x] = 0;
  __syncthreads();
  uint4 v = __ldg((const uint4 *)in + TID);
  u32 words[] = {v.x, v.y, v.z, v.w};
  for (u32 x : words) atomicAdd(bins + x % 16, 1);
  __syncthreads();
  if (threadIdx.x < 16) atomicAdd(out + threadIdx.x, bins[threadIdx.x]);
}

KERNEL(exchanges) {
  u32 x = in[TID], odd = __ballot_sync(~0u, x & 1), *o = out + 16 * TID;
  o[0] = odd, o[1] = __shfl_xor_sync(~0u, x, 5), o[2] = __shfl_down_sync(~0u, x, 3, 8), o[3] = __shfl_sync(~0u, x, x, 16);
  o[4] = __match_any_sync(~0u, x % 3), o[5] = __match_any_sync(~0u, (u64)(x % 2) << 40);
  int same;
  o[6] = __match_all_sync(~0u, TID / 32, &same), o[7] = same;
  if (x & 1) {
    o[8] = __shfl_sync(odd, x, __ffs(odd) - 1), o[9] = __any_sync(odd, x & 2) + 2 * __all_sync(odd, x & 1);
  } else {
    o[8] = __shfl_sync(~odd, x, 31 - __clz(~odd));
  }
}

#if SINCE(80)
KERNEL(reductions) {
  u32 x = in[TID], half = threadIdx.x & 16 ? 0xffff0000 : 0xffff, *o = out + 8 * TID;
  o[0] = __reduce_add_sync(~0u, x), o[1] = __reduce_min_sync(~0u, (int)x), o[2] = __reduce_max_sync(half, x);
  o[3] = __reduce_xor_sync(half, x), o[4] = __reduce_and_sync(~0u, x | 0xff00), o[5] = __reduce_or_sync(half, x & x >> 9);
}
#endif
#else
EXPECT(gemm, 4, 256) {
  FOR(i, 32) FOR(j, 32) FOR(k, 32) out[i * 32 + j] += (int)(small(in[i * 32 + k]) * small(in[1024 + k * 32 + j]));
}
EXPECT(bitonic_sort, 2, 128) {
  std::copy(in, in + 256, out);
  std::sort(out, out + 128), std::sort(out + 128, out + 256);
}
EXPECT(chained_scan, 6, 32) {
  std::partial_sum(in, in + 192, out);
  FOR(b, 6) out[1024 + 2 * b] = out[32 * b + 31], out[1025 + 2 * b] = 1;
}
EXPECT(histogram, 3, 96) { FOR(i, 3 * 96 * 4) out[in[i] % 16]++; }
EXPECT(exchanges, 1, 64) {
  FOR(t, 64) {
    const u32 *warp = in + t / 32 * 32;
    u32 x = in[t], *o = out + 16 * t;
    FOR(i, 32) {
      o[0] |= (warp[i] & 1) << i, o[4] |= (warp[i] % 3 == x % 3) << i, o[5] |= (warp[i] % 2 == x % 2) << i;
      if (x & warp[i] & 1) o[9] |= 2 | (warp[i] >> 1 & 1);
    }
    o[1] = in[t ^ 5], o[2] = t % 8 < 5 ? in[t + 3] : x, o[3] = in[t / 16 * 16 + x % 16], o[6] = ~0u, o[7] = 1;
    o[8] = warp[x & 1 ? __builtin_ctz(o[0]) : 31 - __builtin_clz(~o[0])];
  }
}
EXPECT(reductions, 1, 64) {
  FOR(t, 64) {
    u32 *o = out + 8 * t;
    o[1] = in[t], o[4] = ~0u;
    FOR(i, 64) {
      u32 x = in[i];
      if (i / 32 == t / 32) o[0] += x, o[1] = std::min<int>(o[1], x), o[4] &= x | 0xff00;
      if (i / 16 == t / 16) o[2] = std::max(o[2], x), o[3] ^= x, o[5] |= x & x >> 9;
    }
  }
}
#endif
