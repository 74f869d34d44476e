// Kernels that between them use every way in which a cubin refers to a place in its code.
#include <cassert>
#include <cstdio>

__device__ int counter;
__device__ int table[4] = {1, 2, 3, 4};

// Return addresses, as an immediate or from LEPC.
extern "C" __global__ void say(int *p) {
  printf("%d\n", p[0]);
  assert(p[1]);
  p[2] = 5;
}

// Pointers to functions.
__device__ __noinline__ int twice(int x) { return 2 * x + counter; }
__device__ __noinline__ int thrice(int x) { return 3 * x + table[x & 3]; }
__device__ int (*functions[2])(int) = {twice, thrice};

extern "C" __global__ void pointer(int *p) {
  p[0] = functions[p[1] & 1](p[2]);
  p[4] = (p[3] ? twice : thrice)(p[5]);
}

// Inlining two deep, a division's slow path, a barrier, a shuffle and launch bounds.
__device__ __forceinline__ float inner(float x) { return x * x + 1; }
__device__ __forceinline__ float outer(float x) { return inner(x) * inner(x + 2) / x; }

extern "C" __global__ void __launch_bounds__(512) inlined(float *p) {
  __shared__ float s[512];
  s[threadIdx.x] = outer(p[threadIdx.x]);
  __syncthreads();
  if (p[0] > 3) return;
  p[1] = s[511 - threadIdx.x] + __shfl_down_sync(~0u, p[2], 1);
  atomicAdd(&counter, 1);
}

// A jump table and a stack frame.
extern "C" __global__ void choose(int *data, unsigned way) {
  int x = data[0];
  asm volatile(
      "{ ways: .branchtargets a, b, c; brx.idx %1, ways;"
      "a: mul.lo.s32 %0, %0, %0; st.volatile.global.s32 [%2+4], %0; bra done;"
      "b: popc.b32 %0, %0; st.volatile.global.s32 [%2+8], %0; bra done;"
      "c: brev.b32 %0, %0; st.volatile.global.s32 [%2+12], %0;"
      "done: }"
      : "+r"(x) : "r"(way), "l"(data));
  int local[6];
  for (int i = 0; i < 6; i++) local[i] = data[i];
  data[0] = x + local[way % 6];
}

#if __CUDA_ARCH__ >= 800
extern "C" __global__ void arrive(unsigned long long *out) {
  __shared__ unsigned long long barrier[2];
  unsigned at = __cvta_generic_to_shared(&barrier);
  asm volatile("mbarrier.init.shared.b64 [%0], 32;" ::"r"(at));
  asm volatile("mbarrier.arrive.shared.b64 %0, [%1];" : "=l"(*out) : "r"(at));
}
#endif
