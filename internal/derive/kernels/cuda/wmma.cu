// mma.h. The elements are small whole numbers, so the sums are exact in any order.
#include "case.h"

FN int small(u32 x) { return (int)(x % 9) - 4; }

#if DEVICE
#include <mma.h>
using namespace nvcuda::wmma;

// product gives A * B + C, where A is in row-major order and B in column-major order.
template <int M, int N, int K, class Element, class Sum, class Fragment = Element>
FN void product(const u32 *in, u32 *out) {
  __shared__ alignas(32) Element a[M * K], b[K * N];
  __shared__ alignas(32) Sum c[M * N];
  for (int i = TID; i < M * K; i += 32) a[i] = Element((float)small(in[i]));
  for (int i = TID; i < K * N; i += 32) b[i] = Element((float)small(in[1024 + i]));
  for (int i = TID; i < M * N; i += 32) c[i] = Sum((float)small(in[2048 + i]));
  __syncwarp();
  fragment<matrix_a, M, N, K, Fragment, row_major> left;
  fragment<matrix_b, M, N, K, Fragment, col_major> right;
  fragment<accumulator, M, N, K, Sum> sum;
  load_matrix_sync(left, a, K), load_matrix_sync(right, b, K), load_matrix_sync(sum, c, N, mem_row_major);
  mma_sync(sum, left, right, sum);
  store_matrix_sync(c, sum, N, mem_row_major);
  __syncwarp();
  for (int i = TID; i < M * N; i += 32) out[i] = (int)(float)c[i];
}

KERNEL(halves_to_singles) { product<16, 16, 16, __half, float>(in, out); }
KERNEL(halves_to_halves) { product<32, 8, 16, __half, __half>(in, out); }
#if SINCE(75)
KERNEL(bytes_to_words) { product<16, 16, 16, signed char, int>(in, out); }
#endif
#if SINCE(80)
KERNEL(bfloats_to_singles) { product<8, 32, 16, __nv_bfloat16, float>(in, out); }
KERNEL(tf32_to_singles) { product<16, 16, 8, float, float, precision::tf32>(in, out); }
KERNEL(doubles_to_doubles) { product<8, 8, 4, double, double>(in, out); }
#endif
#else
static void product(const u32 *in, u32 *out, int M, int N, int K) {
  FOR(i, M) FOR(j, N) {
    out[i * N + j] = small(in[2048 + i * N + j]);
    FOR(k, K) out[i * N + j] += small(in[i * K + k]) * small(in[1024 + j * K + k]);
  }
}

EXPECT(halves_to_singles, 1, 32) { product(in, out, 16, 16, 16); }
EXPECT(halves_to_halves, 1, 32) { product(in, out, 32, 8, 16); }
EXPECT(bytes_to_words, 1, 32) { product(in, out, 16, 16, 16); }
EXPECT(bfloats_to_singles, 1, 32) { product(in, out, 8, 32, 16); }
EXPECT(tf32_to_singles, 1, 32) { product(in, out, 16, 16, 8); }
EXPECT(doubles_to_doubles, 1, 32) { product(in, out, 8, 8, 4); }
#endif
