/* The few things that C11 has no plain spelling for. */
#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#define NEVER_NULL __attribute__((returns_nonnull))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define PREFETCH(address) __builtin_prefetch(address)
#define UNROLLED _Pragma("GCC unroll 8")
#define UNROLLED_BY_2 _Pragma("GCC unroll 2")
#define UNROLLED_BY_4 _Pragma("GCC unroll 4")
#else
#define PRINTF_LIKE(format_at, values_at)
#define NEVER_NULL
#define ALWAYS_INLINE inline
#define PREFETCH(address) ((void)(address))
#define UNROLLED
#define UNROLLED_BY_2
#define UNROLLED_BY_4
#endif

#endif
