// The maths library against the host's. The bounds are wide enough for the errors that both libraries allow.
#include "case.h"

template <class T> FN void elementary(T any, T x, T unit, Results put) {
  put(sin(any)), put(cos(any)), put(tan(any)), put(exp(any)), put(log(any)), put(atan(any)), put(cbrt(any));
  put(tanh(any)), put(exp(x)), put(exp2(x)), put(expm1(unit)), put(log2(any)), put(log10(any)), put(log1p(unit));
  put(asin(unit)), put(acos(unit)), put(atan2(x, any)), put(sinh(x)), put(cosh(x)), put(asinh(any)), put(atanh(unit));
  put(pow(fabs(x), unit * 9)), put(hypot(x, any)), put(erf(x)), put(erfc(unit * 5)), put(tgamma(fabs(x) + (T)0.5));
  put(lgamma(fabs(x) + 4)), put(ON(rsqrt(fabs(any)), 1 / sqrt(fabs(any))));
}

APPROXIMATE(single_functions, 4, 8) {
  elementary(as<float>(in[0]), (i32)in[1] / 1e8f, (i32)in[2] / 2147483648.f, put);
}

APPROXIMATE(double_functions, 8, 12) {
  elementary(as<double>((u64)in[0] << 32 | in[3]), (i32)in[1] / 1e8, (i32)in[2] / 2147483648., put);
}

APPROXIMATE(fast_functions, 4, 32) {
  float x = in[0] % 1000 / 1000.f + 0.25f, y = in[1] % 1000 / 10.f + 2;
  put(ON(__sinf(x), sinf(x))), put(ON(__cosf(x), cosf(x))), put(ON(__expf(x), expf(x))), put(ON(__logf(y), logf(y)));
  put(ON(__fdividef(x, y), x / y)), put(ON(__powf(y, x), powf(y, x))), put(ON(__frsqrt_rn(y), 1 / sqrtf(y)));
}
