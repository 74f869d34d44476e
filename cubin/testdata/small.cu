// The smallest useful kernel, to fill containers with.
extern "C" __global__ void increment(int *data) { data[threadIdx.x] += 1; }
