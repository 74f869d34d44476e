// A source here compiles twice: with nvcc to kernels, and with the host's compiler to a program that writes what
// each kernel must give. A kernel reads `in` and writes `out`, which have WORDS words each; `out` starts as zeros.
#include <math.h>
#include <stdint.h>
#include <string.h>

typedef uint8_t u8;
typedef int8_t i8;
typedef uint16_t u16;
typedef int16_t i16;
typedef uint32_t u32;
typedef int32_t i32;
typedef unsigned long long u64;
typedef long long i64;

const int WORDS = 16384;
const int THREADS = 128; // of a case that is the same source on both sides

#ifdef __CUDACC__
#define DEVICE 1
#define FN static __device__ __forceinline__
#define METHOD __device__
#define CALLED static __device__ __noinline__
#define KERNEL(name) extern "C" __global__ void name(const u32 *in, u32 *out)
#define SINCE(sm) (TARGET >= sm) // __CUDA_ARCH__ cannot be below 750
#define TID (int)(blockIdx.x * blockDim.x + threadIdx.x)
#define ON(device, host) (device)
#else
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>
#define DEVICE 0
#define FN static inline
#define METHOD
#define CALLED static
#define SINCE(sm) 1
#define ON(device, host) (host)
#endif

template <class T, class U> FN T as(U x) {
  T r;
  memcpy((void *)&r, &x, sizeof r);
  return r;
}

// A Results takes one thread's values. The chip's NaNs are not the host's, so all are written alike.
struct Results {
  u32 *next;
  METHOD void operator()(u32 x) { *next++ = x; }
  METHOD void operator()(i32 x) { *next++ = x; }
  METHOD void operator()(u64 x) { *next++ = x, *next++ = x >> 32; }
  METHOD void operator()(i64 x) { (*this)((u64)x); }
  METHOD void operator()(float x) { (*this)(x == x ? as<u32>(x) : 0x7fffffffu); }
  METHOD void operator()(double x) { (*this)(x == x ? as<u64>(x) : ~0ull >> 1); }
};

// APPROXIMATE(name, size, ulps) { ... } is one source for both sides, whose results are floats of `size` bytes that
// may differ by `ulps` units in the last place. Each thread has eight words at `in`, and calls `put` on its results.
#define EXACT(name) APPROXIMATE(name, 4, 0)
#if DEVICE
#define APPROXIMATE(name, size, ulps)                                                                                  \
  FN void name##_thread(const u32 *in, Results put);                                                                   \
  KERNEL(name) { name##_thread(in + 8 * TID, {out + WORDS / THREADS * TID}); }                                         \
  FN void name##_thread(const u32 *in, Results put)
#else
#define APPROXIMATE(name, size, ulps)                                                                                  \
  FN void name##_thread(const u32 *in, Results put);                                                                   \
  EXPECT_NEAR(name, 2, THREADS / 2, size, ulps) {                                                                      \
    for (int t = 0; t < THREADS; t++) name##_thread(in + 8 * t, {out + WORDS / THREADS * t});                          \
  }                                                                                                                    \
  FN void name##_thread(const u32 *in, Results put)

// EXPECT(name, grid, block) { ... } computes on the host what KERNEL(name) must, in a launch of that size.
#define EXPECT(name, grid, block) EXPECT_NEAR(name, grid, block, 4, 0)
#define EXPECT_NEAR(name, grid, block, size, ulps)                                                                     \
  static void name##_host(const u32 *in, u32 *out);                                                                    \
  static int name##_place = (cases.push_back({#name, grid, block, size, ulps, name##_host}), 0);                       \
  static void name##_host(const u32 *in, u32 *out)
#define FOR(i, n) for (int i = 0; i < (n); i++)

struct Case {
  const char *name;
  int grid, block, size, ulps;
  void (*compute)(const u32 *, u32 *);
};
static std::vector<Case> cases;

// The input comes on standard input. Each case is then written as a line of text and its output.
int main() {
  static u32 in[WORDS];
  if (!fread(in, sizeof in, 1, stdin)) return 1;
  for (const Case &c : cases) {
    std::vector<u32> out(WORDS);
    c.compute(in, out.data());
    printf("%s %d %d %d %d\n", c.name, c.grid, c.block, c.size, c.ulps);
    fwrite(out.data(), sizeof(u32), WORDS, stdout);
  }
}
#endif
