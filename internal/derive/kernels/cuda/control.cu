// Calls, divergence, stacks and the module's variables.
#include "case.h"

CALLED u32 fibonacci(u32 n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
CALLED u32 twice(u32 x) { return 2 * x; }
CALLED u32 scramble(u32 x) { return x * 2654435761u ^ x >> 15; }
CALLED void add_to(u32 *place, u32 x) { *place += x; }

struct Shape {
  u32 size;
  METHOD virtual u32 area() const = 0;
};
struct Square : Shape {
  METHOD u32 area() const override { return size * size; }
};
struct Triangle : Shape {
  METHOD u32 area() const override { return size * (size + 1) / 2; }
};
CALLED u32 area_of(const Shape *s) { return s->area(); }

#if DEVICE
#define GLOBAL __device__
#define CONSTANT __constant__
#else
#define GLOBAL
#define CONSTANT
#endif
CONSTANT u16 primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
CONSTANT double weights[] = {0.5, -1.25, 3, 1e100};
GLOBAL u32 squares[] = {0, 1, 4, 9};
GLOBAL u32 *last_square = &squares[3];
GLOBAL u32 (*functions[])(u32) = {twice, scramble, fibonacci};
CALLED u32 second(const u16 *p) { return p[1]; }

EXACT(calls) {
  Square square;
  Triangle triangle;
  square.size = triangle.size = in[2];
  u32 own[4] = {in[0], in[1], in[2], in[3]};
  add_to(own + in[4] % 4, 7);
  put(fibonacci(in[0] % 7)), put(functions[in[1] % 3](in[0] % 6)), put(own[in[5] % 4]);
  put(area_of(in[3] & 1 ? (Shape *)&square : &triangle)), put((in[4] & 1 ? twice : scramble)(in[5]));
}

EXACT(variables) {
  put(primes[in[0] % 8]), put(weights[in[1] % 4]), put(squares[in[2] % 4]), put(*last_square);
  put(second(primes + in[3] % 7)), put("some text"[in[4] % 9]);
}

EXACT(branches) {
  u32 x = in[0];
  for (u32 i = 0; i < in[1] % 9; i++) {
    switch ((x >> i) % 11) {
    case 0: x += in[2]; break;
    case 1: x ^= x >> 3; continue;
    case 2: x = scramble(x); break;
    case 3: put(i); return;
    case 4: goto done;
    case 5: while (x % 5) x = x / 2; break;
    case 6: x = ~x; break;
    case 7: x *= in[3]; break;
    default: x -= i;
    }
    x += 3;
  }
done:
  put(x);
}

#if DEVICE
KERNEL(heap) {
  u32 count = in[TID] % 9 + 1, *p = (u32 *)malloc(4 * count);
  for (u32 i = 0; i < count; i++) p[i] = in[TID + i];
  out[TID] = p[count - 1] + p[0];
  free(p);
}

KERNEL(spaces) {
  __shared__ u32 shared[64];
  u32 own = 0;
  shared[threadIdx.x] = 0;
  u32 *places[] = {&own, shared + threadIdx.x, out + 128 + TID}, *p = places[in[TID] % 3];
  add_to(p, TID);
  out[TID] = own + 1000 * shared[threadIdx.x] + (__isLocal(p) << 20 | __isShared(p) << 21 | __isGlobal(p) << 22);
}

// The threads of a warp take one lock in turn.
KERNEL(lock) {
  while (atomicCAS(out, 0, 1) != 0) {}
  __threadfence();
  *(volatile u32 *)(out + 1) += in[TID];
  __threadfence();
  atomicExch(out, 0);
}

// The same in a function, which saves the caller's convergence barriers while some threads are past them.
CALLED void locked_add(u32 *lock, u32 x) {
  while (atomicCAS(lock, 0, 1) != 0) {}
  *(volatile u32 *)(lock + 1) += x & 1 ? fibonacci(x % 5) : scramble(x);
  __threadfence();
  atomicExch(lock, 0);
}

KERNEL(lock_in_calls) {
  if (in[TID] % 3) locked_add(out, in[TID]);
  __syncthreads();
  out[2 + TID] = __shfl_xor_sync(~0u, *(volatile u32 *)(out + 1) + TID, 1);
}

// One warp fills a buffer and another empties it, with a named barrier for each direction.
KERNEL(named_barriers) {
  __shared__ u32 buffer[32];
  u32 lane = threadIdx.x % 32, sum = 0;
  for (int i = 0; i < 4; i++) {
    if (threadIdx.x < 32) {
      buffer[lane] = in[32 * i + lane];
      asm volatile("bar.arrive 1, 64; bar.sync 2, 64;" ::: "memory");
    } else {
      asm volatile("bar.sync 1, 64;" ::: "memory");
      sum += buffer[31 - lane];
      asm volatile("bar.arrive 2, 64;" ::: "memory");
    }
  }
  out[TID] = sum;
}

KERNEL(barrier_votes) {
  if (threadIdx.x >= 80) return;
  out[TID] = __syncthreads_count(in[TID] & 1);
  out[128 + TID] = 2 * !!__syncthreads_or(TID == 70) + !!__syncthreads_and(TID != 3);
}
#else
EXPECT(heap, 2, 40) { FOR(t, 80) out[t] = in[t + in[t] % 9] + in[t]; }
EXPECT(spaces, 2, 64) {
  FOR(t, 128) {
    u32 k = in[t] % 3;
    out[t] = (k == 0 ? t : k == 1 ? 1000 * t : 0) + (1 << (20 + k)), out[128 + t] = k == 2 ? t : 0;
  }
}
EXPECT(lock, 2, 40) { FOR(t, 80) out[1] += in[t]; }
EXPECT(lock_in_calls, 1, 64) {
  FOR(t, 64) if (in[t] % 3) out[1] += in[t] & 1 ? fibonacci(in[t] % 5) : scramble(in[t]);
  FOR(t, 64) out[2 + t] = out[1] + (t ^ 1);
}
EXPECT(named_barriers, 1, 64) { FOR(lane, 32) FOR(i, 4) out[32 + lane] += in[32 * i + 31 - lane]; }
EXPECT(barrier_votes, 1, 96) {
  FOR(t, 80) {
    FOR(other, 80) out[t] += in[other] & 1;
    out[128 + t] = 2;
  }
}
#endif
