// Arithmetic within one thread: wide integers, packed integers, conversions and division.
#include "case.h"

typedef unsigned __int128 u128;
typedef __int128 i128;

template <class T> FN T lesser(T a, T b) { return a < b ? a : b; }
template <class T> FN T greater(T a, T b) { return a < b ? b : a; }
FN int clamped(int x, int low, int high) { return lesser(greater(x, low), high); }

// lanes applies f to the elements of type T in three words.
template <class T, class F> FN u32 lanes(u32 a, u32 b, u32 c, F f) {
  u32 r = 0;
  for (int i = 0; i < 32; i += 8 * sizeof(T)) {
    r |= ((u32)f((T)(a >> i), (T)(b >> i), (T)(c >> i)) & ((1 << 8 * sizeof(T)) - 1)) << i;
  }
  return r;
}
#define LANES(T, result) lanes<T>(a, b, c, [](int x, int y, int z) { return result; })

EXACT(wide_integers) {
  u64 a = (u64)in[0] << 32 | in[1], b = (u64)in[2] << 32 | in[3], c = (i32)in[4];
  u128 x = (u128)a << 64 | b, y = (u128)c << 64 | a;
  u128 all[] = {x + y, x - y, x * y, -x, x << (in[5] & 127), (u128)((i128)x >> (in[5] & 127)), x / (y | 1), x % (b | 1)};
  for (u128 r : all) put((u64)r), put((u64)(r >> 64));
  put(x < y), put((i128)x >= (i128)y), put(a + b + c), put(a - b - c), put(-a + b), put(a - (u64)in[6] * in[7]);
  put((i64)(((i128)(i64)a * (i64)b) >> 64)), put((i64)a / 1000), put(a % 97), put((i64)c < 0 ? -c : c);
  put(lesser(a, b)), put(greater<i64>(a, c)), put(a << 7 | a >> 57), put(a * 8 - b), put(b + (i64)(i32)in[6] * 4);
}

EXACT(short_integers) {
  i16 a = in[0], b = in[1] | 1;
  u8 c = in[2], d = in[3] | 1;
  put(a / b), put(a % b), put((i16)(a * b)), put(c / d), put((i8)(c + d)), put(lesser(a, b)), put((u16)a >> (c & 15));
  put(abs(a)), put(clamped(in[0], 0, 255)), put(clamped(in[1], -32768, 32767)), put(in[0] << 24 | in[1] >> 8);
  put(ON(__mul24(in[0], in[1]), (i32)((i64)((i32)(in[0] << 8) >> 8) * ((i32)(in[1] << 8) >> 8))));
  put(ON(__hadd((int)in[0], (int)in[1]), (i32)(((i64)(i32)in[0] + (i32)in[1]) >> 1)));
  put(ON(__sad(in[0], in[1], in[2]), (u32)(llabs((i64)(i32)in[0] - (i32)in[1]) + in[2])));
  put(ON(__dp2a_hi((i32)in[0], (i32)in[1], 5), (i16)in[0] * (i8)(in[1] >> 16) + ((i32)in[0] >> 16) * ((i32)in[1] >> 24) + 5));
  u32 flags = 0;
  for (int i = 0; i < 8; i++) flags |= (in[i] > in[(i + 3) & 7]) << i;
  for (int i = 0; i < 8; i++) put(flags >> i & 1 ? in[i] + 1 : in[7 - i] * 3);
}

EXACT(packed_integers) {
  u32 a = in[0], b = in[1], c = in[2];
  put(ON(__vadd2(a, b), LANES(u16, x + y))), put(ON(__vsub2(a, b), LANES(u16, x - y)));
  put(ON(__vadd4(a, b), LANES(u8, x + y))), put(ON(__vsub4(a, b), LANES(u8, x - y)));
  put(ON(__vaddss2(a, b), LANES(i16, clamped(x + y, -32768, 32767))));
  put(ON(__vaddus4(a, b), LANES(u8, lesser(x + y, 255)))), put(ON(__vsubus2(a, b), LANES(u16, greater(x - y, 0))));
  put(ON(__vsubss4(a, b), LANES(i8, clamped(x - y, -128, 127))));
  put(ON(__vabsdiffu4(a, b), LANES(u8, abs(x - y)))), put(ON(__vabsdiffs4(a, b), LANES(i8, abs(x - y))));
  put(ON(__vabsdiffs2(a, b), LANES(i16, abs(x - y)))), put(ON(__vavgu4(a, b), LANES(u8, (x + y + 1) / 2)));
  put(ON(__vmaxs2(a, b), LANES(i16, greater(x, y)))), put(ON(__vminu2(a, b), LANES(u16, lesser(x, y))));
  put(ON(__vmaxu4(a, b), LANES(u8, greater(x, y)))), put(ON(__vmins4(a, b), LANES(i8, lesser(x, y))));
  put(ON(__vcmpgtu4(a, b), LANES(u8, -(x > y)))), put(ON(__vcmples2(a, b), LANES(i16, -(x <= y))));
  put(ON(__vneg2(a), LANES(i16, -x))), put(ON(__vabs4(a), LANES(i8, abs(x))));
  put(ON(__vimax3_s16x2(a, b, c), LANES(i16, greater(x, greater(y, z)))));
  put(ON(__vimin3_s16x2_relu(a, b, c), LANES(i16, greater(0, lesser(x, lesser(y, z))))));
  put(ON(__viaddmax_s16x2(a, b, c), LANES(i16, greater<int>((i16)(x + y), z))));
  put(ON(__viaddmin_u16x2(a, b, c), LANES(u16, lesser<int>((u16)(x + y), z))));
  put(ON(__viaddmin_s32_relu(a, b, c), greater(0, lesser<i32>(a + b, c))));
  put(ON(__vimin3_u32(a, b, c), lesser(a, lesser(b, c)))), put(greater<i32>(a - b, c));
  bool low = (i16)a >= (i16)b, high = (i32)a >> 16 >= (i32)b >> 16, less = a <= c;
  put(ON(__vibmax_s16x2(a, b, &high, &low), LANES(i16, greater(x, y)))), put(high), put(low);
  put(ON(__vibmin_u32(a, c, &less), lesser(a, c))), put(less);
}

EXACT(conversions) {
  float f = as<float>(in[0]), small = (i32)in[1] / 65536.0f;
  double d = as<double>((u64)in[2] << 32 | in[3]);
  u64 l = (u64)in[4] << 32 | in[5];
  put((float)l), put((float)(i64)l), put((double)l), put((float)in[4]), put((double)in[4]), put((float)(i8)in[4]);
  put((float)(u8)(in[4] >> 16)), put((float)(i16)(in[4] >> 16)), put((double)(u16)in[5]), put((float)d), put((double)f);
  put((i16)small), put((u8)fabsf(small / 256)), put((i64)small), put((u64)fabs((double)small * small)), put((i32)rintf(small));
  put(roundf(f)), put(round(d)), put(ceil(d)), put(trunc(d)), put(llrintf(small)), put(ON(__saturatef(f), f > 0 ? fminf(f, 1) : 0));
  put(ON(__float2int_rd(f), f != f ? 0 : (i32)fmax(fmin(floor(f), 2147483647.), -2147483648.)));
  put(ON(__float2uint_ru(f), f != f ? 0 : (u32)fmax(fmin(ceil(f), 4294967295.), 0.)));
}

EXACT(float_arithmetic) {
  float a = as<float>(in[0]), b = as<float>(in[1]), c = (i32)in[2];
  double x = as<double>((u64)in[3] << 32 | in[4]), y = as<double>((u64)in[5] << 32 | in[6]);
  put(a / b), put(1 / a), put(sqrtf(a)), put(fmaf(a, b, c)), put(x / y), put(1 / x), put(sqrt(x)), put(fma(x, y, -x));
  put(fmodf(a, b)), put(remainder(x, y)), put(copysignf(a, b)), put(fdim(x, y)), put(ldexpf(a, (i8)in[7])), put(logb(x));
  put(fminf(a + 1, b + 1)), put(fmaxf(fmaxf(a + 1, b + 1), c)), put(fmin(x + 1, y + 1)), put(fmax(x + 1, y + 1));
  put(nextafterf(a, b)), put(isinf(a) != 0), put(isnan(x) != 0), put(a < b ? 1.0f : 0.0f), put(x >= y), put(a * 0.5f * b);
}
