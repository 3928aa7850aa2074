/* Code for processors with AVX2 is compiled beside the portable code, and chosen at run time. */
#ifndef WL_PROCESSOR_H
#define WL_PROCESSOR_H

#if defined(__x86_64__) && defined(__GNUC__)
#define WL_X86
/* Compiles a function, and all that it calls, for AVX2. */
#define WL_AVX2 __attribute__((target("avx2,popcnt"), flatten))
#define WL_HAS_AVX2() __builtin_cpu_supports("avx2")
#else
#define WL_AVX2
#define WL_HAS_AVX2() 0
#endif

#endif
