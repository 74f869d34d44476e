// cuda_fp16.h, cuda_bf16.h, cuda_fp8.h, cuda_fp6.h and cuda_fp4.h, which also have code for the host.
#include "case.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>

template <class H> FN u32 bits(H x) { return __hisnan(x) ? 0x7fff : as<u16>(x); }
template <class P> FN u32 pair(P x) { return bits(x.y) << 16 | bits(x.x); }
template <class H> FN H fused(H a, H b, H c) { return H(fma((double)(float)a, (double)(float)b, (double)(float)c)); }

// The host's code for bfloat16 does not always take -0 to be below +0, as PTX does.
template <class H> FN H plus_zero(H x) { return __hadd_rn(x, H(0.f)); }

// near keeps some exponents close, so that sums are more than their larger term.
FN u32 near(u32 x, u32 other) { return other & 1 ? x : (x & 0x83ff83ff) | 0x3c003c00; }

template <class H, class P> FN void arithmetic(const u32 *in, Results put) {
  P p = as<P>(near(in[0], in[3])), q = as<P>(near(in[1], in[3])), r = as<P>(near(in[2], in[3]));
  H a = p.x, b = q.y, c = r.x;
  put(bits(__hadd_rn(a, b))), put(bits(__hsub_rn(a, b))), put(bits(__hmul_rn(a, b))), put(bits(__hneg(a)));
  put(bits(__habs(b))), put(bits(__hmax(a, b))), put(bits(plus_zero(__hmin_nan(a, b)))), put(bits(__hadd_sat(a, c)));
  put(bits(__hmul_sat(b, c))), put(bits(ON(__hfma(a, b, c), fused(a, b, c))));
  put(bits(ON(__hfma_relu(a, b, c), plus_zero(__hmax_nan(fused(a, b, c), H(0.f))))));
  put(__heq(a, b)), put(__hlt(a, b)), put(__hgeu(a, c)), put(__hne(b, c)), put(__hisinf(a));
  put(pair(__hadd2_rn(p, q))), put(pair(__hsub2_rn(p, __lowhigh2highlow(q)))), put(pair(__hmul2_rn(p, P(r.y, r.y))));
  put(pair(ON(__hfma2(p, q, r), P(fused(p.x, q.x, r.x), fused(p.y, q.y, r.y))))), put(pair(__habs2(p))), put(pair(__hneg2(q)));
  put(pair(__hmax2(p, q))), put(pair(__hmin2(__hmin2(p, q), r))), put(pair(__hsub2_sat(p, q)));
  put(bits(plus_zero(__hmax2_nan(p, r).y)));
  put(pair(__hlt2(p, q))), put(pair(__hgeu2(p, r))), put(__hle2_mask(p, q)), put(__hneu2_mask(q, r));
  put(__hbgt2(p, q)), put(__hbleu2(p, r)), put(pair(__hisnan2(p))), put(pair(__hadd2_rn(p, P(H(1.5f), H(-2.f)))));
  put((float)a + (float)b), put(fmaf((float)a, (float)b, as<float>(in[4]))), put((float)c + as<float>(in[4]));
}

EXACT(half_arithmetic) { arithmetic<__half, __half2>(in, put); }
#if SINCE(80)
EXACT(bfloat_arithmetic) { arithmetic<__nv_bfloat16, __nv_bfloat162>(in, put); }
#endif

// modest gives floats on both sides of the range of the short formats.
FN float modest(u32 x, u32 other) { return as<float>(other & 3 ? (x & 0x87ffffff) + 0x38000000 + (other & 4) * 0x2000000 : x); }

#define CONVERSIONS(H, name)                                                                                           \
  float f = modest(in[0], in[2]);                                                                                      \
  H h = as<H>((u16)in[1]), number = __hisnan(h) ? H(1.f) : h;                                                          \
  i64 l = (i64)((u64)in[3] << 32 | in[4]) >> (in[5] & 63);                                                             \
  put(bits(__float2##name##_rn(f))), put(bits(__float2##name##_rz(f))), put(bits(__float2##name##_rd(f)));             \
  put(bits(__float2##name##_ru(f))), put(bits(__double2##name(f * 1.0000001))), put(__##name##2float(h));              \
  put(pair(__floats2##name##2_rn(f, -f * 3))), put(bits(__int2##name##_rn(l))), put(bits(__uint2##name##_rn(l)));      \
  put(bits(__ll2##name##_rn(l))), put(bits(__ull2##name##_rn(l))), put(bits(__short2##name##_rn(l)));                  \
  put(bits(ON(__ushort2##name##_rz(l), __float2##name##_rz((u16)l)))), put(__##name##2int_rz(h));                      \
  put(__##name##2uint_rz(h)), put(__##name##2short_rz(h)), put(__##name##2ushort_rz(h)), put(__##name##2ll_rz(h));     \
  put(__##name##2ull_rz(h)), put(__##name##2char_rz(h)), put(__##name##2uchar_rz(h));                                  \
  put(bits(ON(hfloor(number), H(floorf(number))))), put(bits(ON(hrint(number), H(rintf(number)))));                    \
  put(bits(ON(htrunc(number), H(truncf(number))))), put(bits(ON(hceil(number), H(ceilf(number)))));

EXACT(half_conversions) { CONVERSIONS(__half, half) }
EXACT(bfloat_conversions) { CONVERSIONS(__nv_bfloat16, bfloat16) }

FN float number(float x) { return x == x ? x : 0.75f; }

template <class One, class Two> FN void tiny(const u32 *in, Results &put, u32 mask) {
  float2 f = {number(modest(in[0], in[2])), number(modest(in[1], in[3]))};
  Two two;
  two.__x = in[4] & mask;
  float2 back = (float2)two;
  put(One(f.x).__x), put(One((double)f.y).__x), put(One(__half(f.x)).__x), put(One(__nv_bfloat16(f.y)).__x);
  put(Two(f).__x), put(Two(__float22half2_rn(f)).__x), put(back.x), put(back.y), put((float)One(f.y));
}

EXACT(eight_bits) {
  tiny<__nv_fp8_e4m3, __nv_fp8x2_e4m3>(in, put, 0xffff);
  tiny<__nv_fp8_e5m2, __nv_fp8x2_e5m2>(in, put, 0xffff);
  float f = number(modest(in[0], in[2]));
  put(__nv_fp8x4_e4m3(float4{f, -f, f * 2, f / 8}).__x), put(__nv_cvt_float_to_fp8(f, __NV_NOSAT, __NV_E5M2));
}

EXACT(fewer_bits) {
  tiny<__nv_fp6_e3m2, __nv_fp6x2_e3m2>(in, put, 0x3f3f);
  tiny<__nv_fp6_e2m3, __nv_fp6x2_e2m3>(in, put, 0x3f3f);
  tiny<__nv_fp4_e2m1, __nv_fp4x2_e2m1>(in, put, 0xff);
}

EXACT(scale_factors) {
  float f = fabsf(as<float>(in[0]));
  put(__nv_cvt_float_to_e8m0(f, __NV_SATFINITE, cudaRoundZero)), put(__nv_cvt_float_to_e8m0(f, __NV_NOSAT, cudaRoundPosInf));
  put(__nv_cvt_float_to_e8m0(f, __NV_SATFINITE, cudaRoundPosInf)), put(bits(__nv_bfloat16(__nv_cvt_e8m0_to_bf16raw(in[1]))));
  put(__nv_cvt_bfloat162raw_to_e8m0x2(as<__nv_bfloat162_raw>(in[2] & 0x7fff7fff), __NV_NOSAT, cudaRoundZero));
}

// One unit of a half is 2**13 of a single, and one of a bfloat16 is 2**16.
#define FUNCTIONS(H)                                                                                                   \
  H x = H(in[0] % 4000 / 1000.f + 0.25f), y = H(in[1] % 1000 / 100.f + 1.5f);                                          \
  put((float)ON(hexp(x), H(expf(x)))), put((float)ON(hlog(y), H(logf(y)))), put((float)ON(hsqrt(x), H(sqrtf(x))));     \
  put((float)ON(hrcp(x), H(1 / (float)x))), put((float)ON(hrsqrt(y), H(1 / sqrtf(y)))), put((float)(x / y));           \
  put((float)ON(hsin(x), H(sinf(x)))), put((float)ON(h2exp2({x, y}).y, H(exp2f(y))));                                  \
  put((float)ON(htanh_approx(x), H(tanhf(x)))), put((float)ON(h2tanh_approx({y, x}).y, H(tanhf(x))));

#if SINCE(75)
APPROXIMATE(half_functions, 4, 1 << 13) { FUNCTIONS(__half) }
APPROXIMATE(bfloat_functions, 4, 1 << 16) { FUNCTIONS(__nv_bfloat16) }
#endif
