// curand_kernel.h, whose generators also compile for the host.
#include "case.h"
#if !DEVICE
#include <vector_functions.h>
#define QUALIFIERS static inline
#endif
#include <curand_kernel.h>

template <class State> FN void draw(const u32 *in, Results &put) {
  State state;
  curand_init((u64)in[0] << 32 | in[1], in[2] % 5, in[3] % 40, &state);
  for (int i = 0; i < 6; i++) put(curand(&state));
}

EXACT(xorwow) { draw<curandStateXORWOW_t>(in, put); }
EXACT(philox) { draw<curandStatePhilox4_32_10_t>(in, put); }

APPROXIMATE(distributions, 4, 4096) {
  curandStatePhilox4_32_10_t state;
  curand_init(in[0], in[1], 0, &state);
  put(curand_uniform(&state)), put(curand_normal(&state) + 8), put(curand_log_normal(&state, 1, 0.5f));
  put((float)curand_uniform_double(&state)), put((float)curand_normal_double(&state) + 8);
}
