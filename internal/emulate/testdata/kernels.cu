// Small kernels for the tests of launches and faults. The tests name some of these lines by number.
#include <assert.h>
#include <stdio.h>
#define KERNEL extern "C" __global__ void

KERNEL saxpy(int n, float a, const float *x, float *y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = a * x[i] + y[i];
}

const int TILE = 16;

KERNEL sgemm(int n, const float *a, const float *b, float *c) {
  __shared__ float left[TILE][TILE], right[TILE][TILE];
  int x = threadIdx.x, y = threadIdx.y, column = blockIdx.x * TILE + x, row = blockIdx.y * TILE + y;
  float sum = 0;
  for (int k = 0; k < n; k += TILE) {
    left[y][x] = a[row * n + k + x];
    right[y][x] = b[(k + y) * n + column];
    __syncthreads();
    for (int i = 0; i < TILE; i++) sum += left[y][i] * right[i][x];
    __syncthreads();
  }
  c[row * n + column] = sum;
}

// poke writes a word at an offset in bytes: of the buffer, of dynamic shared memory, or of the stack.
KERNEL poke(char *buffer, int space, int offset) {
  extern __shared__ char shared[];
  char own[16];
  char *base = space == 0 ? buffer : space == 1 ? shared : own;
  *(volatile int *)(base + offset) = 1;
}

KERNEL stuck(int *out) {
  if (threadIdx.x < 32) asm volatile("bar.sync 1;");
  else asm volatile("bar.sync 2;");
  *out = 1;
}

KERNEL endless(volatile int *flag) {
  while (*flag == 0) {}
}

KERNEL textured(cudaTextureObject_t texture, int wanted, float *out) { *out = wanted ? tex1Dfetch<float>(texture, 0) : 2; }

KERNEL talk(int n) {
  printf("%d: %5.2f %s %#llx %c %e %g%%\n", threadIdx.x, n / 8.0, "text", 1ull << 40, 'z', 1e-7, 1e6);
  assert(n > 0);
}

__constant__ int factor = 3;
__device__ int total;

KERNEL accumulate(int x) { atomicAdd(&total, factor * x); }

// ordered gives a result that shows in which order the blocks ran.
KERNEL ordered(unsigned *state) { *state = *state * 31 + blockIdx.x; }

struct Box {
  char low;
  double size;
  short high;
};

KERNEL __launch_bounds__(64) indexes(const __grid_constant__ Box box, int *out) {
  int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  out[block * blockDim.x * blockDim.y * blockDim.z + thread] = 1000 * block + thread + box.low + box.size + box.high;
}

// three has its words loaded by one instruction for four, which ends beyond shared memory.
KERNEL three(int *out) {
  extern __shared__ int words[];
  words[threadIdx.x] = 1 << threadIdx.x;
  __syncthreads();
  *out = words[0] + words[1] + words[2];
}
