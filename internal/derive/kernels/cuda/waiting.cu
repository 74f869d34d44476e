// Barriers, latches, semaphores and pipelines of libcu++, and asynchronous copies.
#include "case.h"

#if DEVICE
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cuda/barrier>
#include <cuda/latch>
#include <cuda/pipeline>
#include <cuda/semaphore>
#include <cuda_pipeline.h>
namespace cg = cooperative_groups;
typedef cuda::barrier<cuda::thread_scope_block> Barrier;

KERNEL(barrier_phases) {
  __shared__ Barrier barrier;
  __shared__ u32 values[64];
  if (threadIdx.x == 0) init(&barrier, blockDim.x);
  __syncthreads();
  u32 x = in[TID];
  for (int i = 0; i < 3; i++) {
    values[threadIdx.x] = x;
    barrier.wait(barrier.arrive());
    x += values[63 - threadIdx.x] >> 1;
    barrier.arrive_and_wait();
  }
  out[TID] = x;
}

KERNEL(latch_and_semaphore) {
  typedef cuda::latch<cuda::thread_scope_block> Latch;
  typedef cuda::binary_semaphore<cuda::thread_scope_block> Semaphore;
  __shared__ u64 room[2][4];
  __shared__ u32 total;
  if (threadIdx.x == 0) new (room[0]) Latch(blockDim.x), new (room[1]) Semaphore(1), total = 0;
  __syncthreads();
  ((Semaphore *)room[1])->acquire();
  total += in[TID];
  ((Semaphore *)room[1])->release();
  ((Latch *)room[0])->arrive_and_wait();
  out[TID] = total;
}

// Each of these adds up four rows of 64 words, mirrored, which it first copies to shared memory.

KERNEL(copy_with_barrier) {
  __shared__ Barrier barrier;
  __shared__ alignas(16) u32 rows[256];
  if (threadIdx.x == 0) init(&barrier, blockDim.x);
  __syncthreads();
  cuda::memcpy_async(cg::this_thread_block(), rows, in, cuda::aligned_size_t<16>(sizeof rows), barrier);
  barrier.arrive_and_wait();
  for (int i = 0; i < 4; i++) out[TID] += rows[64 * i + 63 - TID];
}

KERNEL(copy_with_group) {
  __shared__ alignas(16) u32 rows[256];
  cg::memcpy_async(cg::this_thread_block(), rows, in, sizeof rows);
  cg::wait(cg::this_thread_block());
  for (int i = 0; i < 4; i++) out[TID] += rows[64 * i + 63 - TID];
}

KERNEL(copy_with_primitives) {
  __shared__ alignas(16) u32 rows[256];
  __pipeline_memcpy_async(rows + 4 * TID, in + 4 * TID, 16);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __syncthreads();
  for (int i = 0; i < 4; i++) out[TID] += rows[64 * i + 63 - TID];
}

KERNEL(copy_with_pipeline) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  __shared__ alignas(16) u32 rows[2][64];
  cg::thread_block block = cg::this_thread_block();
  auto pipeline = cuda::make_pipeline(block, &state);
  for (int i = 0, fetched = 0; i < 4; i++) {
    for (; fetched < 4 && fetched < i + 2; fetched++) {
      pipeline.producer_acquire();
      cuda::memcpy_async(block, rows[fetched % 2], in + 64 * fetched, sizeof rows[0], pipeline);
      pipeline.producer_commit();
    }
    pipeline.consumer_wait();
    out[TID] += rows[i % 2][63 - TID];
    pipeline.consumer_release();
  }
}
#else
EXPECT(barrier_phases, 2, 64) {
  std::copy(in, in + 128, out);
  FOR(i, 3) {
    std::vector<u32> values(out, out + 128);
    FOR(t, 128) out[t] += values[t ^ 63] >> 1;
  }
}
EXPECT(latch_and_semaphore, 1, 40) { FOR(t, 40) FOR(i, 40) out[t] += in[i]; }

static void mirrored(const u32 *in, u32 *out) { FOR(t, 64) FOR(i, 4) out[t] += in[64 * i + 63 - t]; }
EXPECT(copy_with_barrier, 1, 64) { mirrored(in, out); }
EXPECT(copy_with_group, 1, 64) { mirrored(in, out); }
EXPECT(copy_with_primitives, 1, 64) { mirrored(in, out); }
EXPECT(copy_with_pipeline, 1, 64) { mirrored(in, out); }
#endif
