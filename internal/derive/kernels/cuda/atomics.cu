// Atomics of every size in global and shared memory, as CUDA C++ and libcu++ spell them.
#include "case.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

struct alignas(16) Cells {
  u32 add, sub, min, max, all, any, odd, inc, dec, cas;
  i32 signed_min;
  float single;
  u64 wide_add, wide_max, wide_odd;
  i64 wide_min;
  double real;
  __half2 halves;
  __nv_bfloat162 bfloats;
  __half half[2];
  u16 shorts[2];
  u8 bytes[4];
};

#if DEVICE
#include <cuda/atomic>

FN void update(Cells *c, u32 x) {
  u64 wide = (u64)x * x;
  atomicAdd(&c->add, x), atomicSub(&c->sub, x), atomicMin(&c->min, x), atomicMax(&c->max, x), atomicAnd(&c->all, x);
  atomicOr(&c->any, x & x >> 7), atomicXor(&c->odd, x), atomicInc(&c->inc, 10), atomicDec(&c->dec, 12);
  for (u32 old = 0, seen; (seen = atomicCAS(&c->cas, old, old + x)) != old;) old = seen;
  atomicMin(&c->signed_min, (i32)x), atomicAdd(&c->single, x % 8), atomicAdd(&c->wide_add, wide);
  atomicMax(&c->wide_max, wide), atomicXor(&c->wide_odd, wide), atomicMin(&c->wide_min, (i64)wide), atomicAdd(&c->real, x);
  atomicAdd(&c->halves, __floats2half2_rn(1, x % 4)), atomicAdd(&c->bfloats, __floats2bfloat162_rn(x % 2, 1));
  atomicAdd(c->half + x % 2, __half(1));
  for (u16 old = 0, seen; (seen = atomicCAS(c->shorts + x % 2, old, u16(old + x))) != old;) old = seen;
  cuda::atomic_ref<u8>(c->bytes[x % 4]).fetch_add(x);
}

template <cuda::thread_scope scope> FN void update_by_references(Cells *c, u32 x) {
  using cuda::atomic_ref;
  atomic_ref<u32, scope>(c->add).fetch_add(x, cuda::memory_order_relaxed);
  atomic_ref<u32, scope>(c->max).fetch_max(x, cuda::memory_order_acq_rel);
  atomic_ref<u64, scope>(c->wide_odd) ^= (u64)x * x;
  atomic_ref<float, scope>(c->single).fetch_add(x % 8);
  atomic_ref<double, scope>(c->real).fetch_add(x, cuda::memory_order_release);
  atomic_ref<u16, scope>(c->shorts[x % 2]).fetch_add(x);
  atomic_ref<u32, scope> cas(c->cas);
  for (u32 old = cas.load(cuda::memory_order_acquire); !cas.compare_exchange_weak(old, old + x);) {}
  cuda::atomic_thread_fence(cuda::memory_order_seq_cst, scope);
}

template <class F> FN void in_shared(u32 *out, F f) {
  __shared__ uint4 room[sizeof(Cells) / 16];
  u32 *words = (u32 *)room;
  if (threadIdx.x < sizeof room / 4) words[threadIdx.x] = 0;
  __syncthreads();
  f((Cells *)room);
  __syncthreads();
  if (threadIdx.x < sizeof room / 4) out[threadIdx.x] = words[threadIdx.x];
}

CALLED void update_anywhere(Cells *c, u32 x) { update(c, x); }

KERNEL(global_atomics) { update((Cells *)out, in[TID]); }
KERNEL(shared_atomics) { in_shared(out, [&](Cells *c) { update(c, in[TID]); }); }
KERNEL(generic_atomics) {
  in_shared(out, [&](Cells *c) { update_anywhere(c, in[TID]), update_anywhere((Cells *)out + 1, in[TID]); });
}
KERNEL(device_references) { update_by_references<cuda::thread_scope_system>((Cells *)out, in[TID]); }
KERNEL(block_references) {
  in_shared(out, [&](Cells *c) { update_by_references<cuda::thread_scope_block>(c, in[TID]); });
}

KERNEL(tickets) { out[1 + atomicAdd(out, 1)] = 7; }

#if SINCE(90)
struct alignas(16) Two {
  u64 low, high;
};

KERNEL(vector_atomics) {
  u32 x = in[TID];
  atomicAdd((float4 *)out, float4{1, 2, float(x % 4), -1}), atomicAdd((float2 *)out + 2, float2{float(x % 8), 3});
  for (Two old = {};;) {
    Two seen = atomicCAS((Two *)out + 2, old, Two{old.low + 1, old.high + x});
    if (seen.low == old.low) break;
    old = seen;
  }
}
#endif
#else
static void common(Cells *c, u32 x) {
  c->add += x, c->max = std::max(c->max, x), c->wide_odd ^= (u64)x * x, c->single += x % 8, c->real += x;
  c->shorts[x % 2] += x, c->cas += x;
}

static void update(Cells *c, u32 x) {
  u64 wide = (u64)x * x;
  common(c, x);
  c->sub -= x, c->any |= x & x >> 7, c->odd ^= x, c->inc = (c->inc + 1) % 11, c->dec = (c->dec + 12) % 13;
  c->signed_min = std::min<i32>(c->signed_min, x), c->wide_add += wide, c->wide_max = std::max(c->wide_max, wide);
  c->wide_min = std::min<i64>(c->wide_min, wide), c->bytes[x % 4] += x, c->half[x % 2] += __half(1);
  c->halves += __floats2half2_rn(1, x % 4), c->bfloats += __floats2bfloat162_rn(x % 2, 1);
}

EXPECT(global_atomics, 2, 48) { FOR(t, 96) update((Cells *)out, in[t]); }
EXPECT(shared_atomics, 1, 64) { FOR(t, 64) update((Cells *)out, in[t]); }
EXPECT(generic_atomics, 1, 64) { FOR(t, 64) FOR(i, 2) update((Cells *)out + i, in[t]); }
EXPECT(device_references, 2, 48) { FOR(t, 96) common((Cells *)out, in[t]); }
EXPECT(block_references, 1, 64) { FOR(t, 64) common((Cells *)out, in[t]); }
EXPECT(tickets, 3, 50) { FOR(t, 150) out[0]++, out[1 + t] = 7; }
EXPECT(vector_atomics, 1, 48) {
  float *f = (float *)out;
  u64 *two = (u64 *)out + 4;
  FOR(t, 48) f[0] += 1, f[1] += 2, f[2] += in[t] % 4, f[3] -= 1, f[4] += in[t] % 8, f[5] += 3, two[0]++, two[1] += in[t];
}
#endif
