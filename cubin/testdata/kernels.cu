// Kernels that between them use what a cubin can say about code.

__device__ int counter;

__device__ __noinline__ int collatz(int n) {
  int steps = 0;
  for (; n > 1; steps++) n = n & 1 ? 3 * n + 1 : n / 2;
  return steps;
}

// A loop, shared memory, a warp shuffle, a call and a global's address.
extern "C" __global__ void reduce(int *data, int n) {
  __shared__ int partial[64];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  partial[threadIdx.x] = collatz(data[i]);
  __syncthreads();
  int sum = partial[63 - threadIdx.x];
#pragma unroll 1
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(~0u, sum, step);
  atomicAdd(&counter, sum);
}

// An indirect branch.
extern "C" __global__ void choose(int *data, unsigned way) {
  int x = data[0];
  asm volatile(
      "{ ways: .branchtargets a, b, c; brx.idx %1, ways;"
      "a: mul.lo.s32 %0, %0, %0; st.volatile.global.s32 [%2+4], %0; bra done;"
      "b: popc.b32 %0, %0; st.volatile.global.s32 [%2+8], %0; bra done;"
      "c: brev.b32 %0, %0; st.volatile.global.s32 [%2+12], %0;"
      "done: }"
      : "+r"(x) : "r"(way), "l"(data));
  data[0] = x;
}

#if __CUDA_ARCH__ >= 900
// An mbarrier.
extern "C" __global__ void arrive(unsigned long long *out) {
  __shared__ unsigned long long barrier;
  unsigned at = __cvta_generic_to_shared(&barrier);
  asm volatile("mbarrier.init.shared.b64 [%0], 32;" ::"r"(at));
  asm volatile("mbarrier.arrive.shared.b64 %0, [%1];" : "=l"(*out) : "r"(at));
}
#endif
