#include "engine/wz-kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__ ((target ("avx2")))
#define N_VECTORS ((int) (sizeof (WzChannels) / sizeof (__m256i)))
#define N_OUTPUT_VECTORS ((int) (sizeof (WzInputPair) / sizeof (__m256i)))

AVX2 static inline __m256i
load (const void *base, int index)
{
  return _mm256_loadu_si256 ((const __m256i *) base + index);
}

AVX2 static inline void
store (void *base, int index, __m256i value)
{
  _mm256_storeu_si256 ((__m256i *) base + index, value);
}

AVX2 static inline __m256i
positive (__m256i value)
{
  return _mm256_max_epi16 (value, _mm256_setzero_si256 ());
}

AVX2 static void
apply (WzPointChannels *restrict points,
       const WzGridChange *changes,
       int first,
       int end,
       WzPoint move,
       const WzChannels *old_sum,
       WzChannels *sum)
{
  __m256i total[N_VECTORS];

  for (int i = 0; i < N_VECTORS; i++)
    total[i] = load (old_sum, i);
  if (move != WZ_PASS)
    for (int i = 0; i < N_VECTORS; i++)
      total[i] =
          _mm256_sub_epi16 (total[i], positive (load (&points->slots[points->slot_of[move]], i)));
  for (int index = first; index < end; index++)
    {
      const WzChannelUpdate update = wz_point_channels_advance (points, &changes[index], index);

      for (int i = 0; i < N_VECTORS; i++)
        {
          const __m256i before = load (update.from, i);
          const __m256i added =
              _mm256_add_epi16 (load (update.added[0], i), load (update.added[1], i));
          const __m256i removed =
              _mm256_add_epi16 (load (update.removed[0], i), load (update.removed[1], i));
          const __m256i after = _mm256_add_epi16 (before, _mm256_sub_epi16 (added, removed));

          store (update.to, i, after);
          total[i] =
              _mm256_add_epi16 (total[i], _mm256_sub_epi16 (positive (after), positive (before)));
        }
    }
  for (int i = 0; i < N_VECTORS; i++)
    store (sum, i, total[i]);
}

AVX2 static void
multiply (const WzInputPair *weights, const gint16 *inputs, int n_inputs, gint32 *outputs)
{
  __m256i total[N_OUTPUT_VECTORS];

  for (int i = 0; i < N_OUTPUT_VECTORS; i++)
    total[i] = load (outputs, i);
  for (int input = 0; input < n_inputs; input += 2, weights++)
    {
      gint32 pair;

      memcpy (&pair, inputs + input, sizeof pair);
      for (int i = 0; i < N_OUTPUT_VECTORS; i++)
        total[i] = _mm256_add_epi32 (
            total[i], _mm256_madd_epi16 (_mm256_set1_epi32 (pair), load (weights, i)));
    }
  for (int i = 0; i < N_OUTPUT_VECTORS; i++)
    store (outputs, i, total[i]);
}

AVX2 static void
rate (const WzPointChannels *points,
      const WzChannels *query,
      const WzPoint *moves,
      int n,
      gint32 *restrict products)
{
  __m256i weights[N_VECTORS];

  for (int i = 0; i < N_VECTORS; i++)
    weights[i] = load (query, i);
  for (int move = 0; move < n; move++)
    {
      const WzChannels *channels = &points->slots[points->slot_of[moves[move]]];
      __m256i total = _mm256_setzero_si256 ();
      __m128i half;

      for (int i = 0; i < N_VECTORS; i++)
        total =
            _mm256_add_epi32 (total, _mm256_madd_epi16 (positive (load (channels, i)), weights[i]));
      half = _mm_add_epi32 (_mm256_castsi256_si128 (total), _mm256_extracti128_si256 (total, 1));
      half = _mm_add_epi32 (half, _mm_unpackhi_epi64 (half, half));
      half = _mm_add_epi32 (half, _mm_srli_epi64 (half, 32));
      products[move] = _mm_cvtsi128_si32 (half);
    }
}

const WzKernels *
wz_kernels_avx2 (void)
{
  static const WzKernels kernels = { apply, multiply, rate };

  return __builtin_cpu_supports ("avx2") ? &kernels : NULL;
}

#else

const WzKernels *
wz_kernels_avx2 (void)
{
  return NULL;
}

#endif
