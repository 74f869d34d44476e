// Kernels for the tests of annotations, loops and comparisons. build_read.sh compiles them with line tables.
#ifndef STEP
#define STEP 0.123
#endif
#ifndef BLOCKS
#define BLOCKS 2
#endif

__device__ unsigned counter;
__constant__ float weights[4] = {0.5f, 1.5f, 2.5f, 3.5f};

__device__ __forceinline__ float product(float a, float b, float sum) {
    return a * b + sum;
}

// A tiled SGEMM in which each thread computes 4 by 4 results.
extern "C" __global__ void __launch_bounds__(256) sgemm(int n, const float *a, const float *b, float *c) {
    __shared__ float left[8][64], right[8][64];
    int x = threadIdx.x % 16, y = threadIdx.x / 16;
    float sum[4][4] = {};
#pragma unroll 1
    for (int tile = 0; tile < n; tile += 8) {
#pragma unroll 1
        for (int i = threadIdx.x; i < 8 * 64; i += blockDim.x) {
            left[i % 8][i / 8] = a[(blockIdx.y * 64 + i / 8) * n + tile + i % 8];
            right[i / 64][i % 64] = b[(tile + i / 64) * n + blockIdx.x * 64 + i % 64];
        }
        __syncthreads();
#pragma unroll
        for (int k = 0; k < 8; k++)
            for (int i = 0; i < 4; i++)
                for (int j = 0; j < 4; j++)
                    sum[i][j] = product(left[k][4 * y + i], right[k][4 * x + j], sum[i][j]);
        __syncthreads();
    }
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            c[(blockIdx.y * 64 + 4 * y + i) * n + blockIdx.x * 64 + 4 * x + j] = sum[i][j];
}

// With two blocks, its launch bounds leave too few registers for its sums.
extern "C" __global__ void __launch_bounds__(1024, BLOCKS) spills(float *data, int rounds) {
    float sum[36];
    for (int i = 0; i < 36; i++) sum[i] = data[i * 32 + threadIdx.x];
#pragma unroll 1
    for (int round = 0; round < rounds; round++)
        for (int i = 0; i < 36; i++) sum[i] = sum[i] * sum[(i + 1) % 36] + 1;
    for (int i = 0; i < 36; i++) data[i * 32 + threadIdx.x] = sum[i];
}

// Its array is local because of its index, and is no spill.
extern "C" __global__ void indexed(int *data, int at) {
    int table[64];
    table[data[1]] = 1;
    data[0] = table[at];
}

namespace {
__global__ void constants(double *data) {
    data[threadIdx.x] = data[threadIdx.x] * weights[1] + STEP;
    atomicAdd(&counter, blockDim.x);
}
} // namespace

void launch(double *data) { constants<<<1, 32>>>(data); }
