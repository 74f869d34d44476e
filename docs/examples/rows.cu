#include <cstdio>

// Each thread adds up one row of bytes.
extern "C" __global__ void row_sums(const unsigned char *bytes, int *sums, int columns) {
    const unsigned char *row = bytes + threadIdx.x * columns;
    int sum = 0;
#pragma unroll 1
    for (int i = 0; i < columns; i++)
        sum += row[i];
    sums[threadIdx.x] = sum;
}

int main() {
    unsigned char *bytes;
    int *sums;
    if (cudaMallocManaged(&bytes, 8) || cudaMallocManaged(&sums, 8)) return 1;
    for (int i = 0; i < 8; i++) bytes[i] = i + 1;
    row_sums<<<1, 2>>>(bytes, sums, 4);
    if (cudaDeviceSynchronize()) return 1;
    printf("%d %d\n", sums[0], sums[1]);
}
