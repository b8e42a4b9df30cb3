/* The few vector operations that wz-kernels.c needs, for the instruction set that it is compiled
 * for. All of them give the same integers. */
#pragma once

#include <glib.h>

#ifdef WZ_PLAIN_VECTORS
#define WZ_VECTOR_BYTES 16
#elif defined(__AVX512VNNI__)
#include <immintrin.h>
#define WZ_VECTOR_BYTES 64
#elif defined(__AVX2__)
#include <immintrin.h>
#define WZ_VECTOR_BYTES 32
#else
#include <arm_neon.h>
#define WZ_VECTOR_BYTES 16
#endif

/* The lanes hold signed numbers, but are unsigned so that sums may wrap round. */
typedef guint16 WzShorts __attribute__ ((vector_size (WZ_VECTOR_BYTES), may_alias));
typedef guint32 WzInts __attribute__ ((vector_size (WZ_VECTOR_BYTES), may_alias));

#define WZ_N_SHORTS (WZ_VECTOR_BYTES / 2)
#define WZ_N_INTS (WZ_VECTOR_BYTES / 4)

/* wz_vector_positive() makes negative lanes 0.
 * wz_vector_scale() is a × b / 32768, rounded.
 * wz_vector_add_products() adds the products of each two neighbouring lanes to one of @sums.
 * wz_vector_total() adds up the lanes. */

#ifdef WZ_PLAIN_VECTORS

typedef gint16 WzSignedShorts __attribute__ ((vector_size (WZ_VECTOR_BYTES)));

static inline WzShorts
wz_vector_positive (WzShorts a)
{
  return a & (WzShorts) ((WzSignedShorts) a > 0);
}

static inline WzShorts
wz_vector_scale (WzShorts a, WzShorts b)
{
  for (int i = 0; i < WZ_N_SHORTS; i++)
    a[i] = (guint16) (((gint16) a[i] * (gint16) b[i] + (1 << 14)) >> 15);
  return a;
}

static inline WzInts
wz_vector_add_products (WzInts sums, WzShorts a, WzShorts b)
{
  for (int i = 0; i < WZ_N_SHORTS; i++)
    sums[i / 2] += (guint32) ((gint16) a[i] * (gint16) b[i]);
  return sums;
}

static inline gint32
wz_vector_total (WzInts sums)
{
  return (gint32) (sums[0] + sums[1] + sums[2] + sums[3]);
}

#elif defined(__AVX2__)

static inline gint32
wz_vector_total_of_eight (__m256i sums)
{
  __m128i half = _mm_add_epi32 (_mm256_castsi256_si128 (sums), _mm256_extracti128_si256 (sums, 1));

  half = _mm_add_epi32 (half, _mm_unpackhi_epi64 (half, half));
  return _mm_cvtsi128_si32 (_mm_add_epi32 (half, _mm_srli_epi64 (half, 32)));
}

#ifdef __AVX512VNNI__

static inline WzShorts
wz_vector_positive (WzShorts a)
{
  return (WzShorts) _mm512_max_epi16 ((__m512i) a, _mm512_setzero_si512 ());
}

static inline WzShorts
wz_vector_scale (WzShorts a, WzShorts b)
{
  return (WzShorts) _mm512_mulhrs_epi16 ((__m512i) a, (__m512i) b);
}

static inline WzInts
wz_vector_add_products (WzInts sums, WzShorts a, WzShorts b)
{
  return (WzInts) _mm512_dpwssd_epi32 ((__m512i) sums, (__m512i) a, (__m512i) b);
}

static inline gint32
wz_vector_total (WzInts sums)
{
  return wz_vector_total_of_eight (_mm256_add_epi32 (
      _mm512_castsi512_si256 ((__m512i) sums), _mm512_extracti64x4_epi64 ((__m512i) sums, 1)));
}

#else

static inline WzShorts
wz_vector_positive (WzShorts a)
{
  return (WzShorts) _mm256_max_epi16 ((__m256i) a, _mm256_setzero_si256 ());
}

static inline WzShorts
wz_vector_scale (WzShorts a, WzShorts b)
{
  return (WzShorts) _mm256_mulhrs_epi16 ((__m256i) a, (__m256i) b);
}

static inline WzInts
wz_vector_add_products (WzInts sums, WzShorts a, WzShorts b)
{
  return sums + (WzInts) _mm256_madd_epi16 ((__m256i) a, (__m256i) b);
}

static inline gint32
wz_vector_total (WzInts sums)
{
  return wz_vector_total_of_eight ((__m256i) sums);
}

#endif

#else

static inline WzShorts
wz_vector_positive (WzShorts a)
{
  return (WzShorts) vmaxq_s16 ((int16x8_t) a, vdupq_n_s16 (0));
}

static inline WzShorts
wz_vector_scale (WzShorts a, WzShorts b)
{
  return (WzShorts) vqrdmulhq_s16 ((int16x8_t) a, (int16x8_t) b);
}

static inline WzInts
wz_vector_add_products (WzInts sums, WzShorts a, WzShorts b)
{
  const int32x4_t low = vmull_s16 (vget_low_s16 ((int16x8_t) a), vget_low_s16 ((int16x8_t) b));

  return sums + (WzInts) vpaddq_s32 (low, vmull_high_s16 ((int16x8_t) a, (int16x8_t) b));
}

static inline gint32
wz_vector_total (WzInts sums)
{
  return vaddvq_s32 ((int32x4_t) sums);
}

#endif
