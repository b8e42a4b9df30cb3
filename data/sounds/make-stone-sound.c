/* Writes the sound of a stone on wood as a WAV file: a few modes that die away, the high ones
 * (the stone) at once and the low ones (the board) more slowly. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>

enum
{
  RATE = 44100,
  N_SAMPLES = RATE / 8,
  SAMPLE_BYTES = 2,
  FORMAT_BYTES = 16,
  HEADER_BYTES = 36
};

#define TWO_PI 6.283185307179586
#define PEAK 9000
#define ATTACK 0.0003

static void
put (FILE *file, uint32_t value, int n_bytes)
{
  for (int i = 0; i < n_bytes; i++)
    fputc ((int) (value >> (8 * i)) & 0xff, file);
}

static double
sample (double time)
{
  static const struct
  {
    double hertz;
    double gain;
    double seconds;
  } modes[] = { { 310, 0.2, 0.022 },
                { 740, 0.3, 0.014 },
                { 1290, 0.28, 0.009 },
                { 2350, 0.22, 0.005 },
                { 3900, 0.14, 0.0025 } };
  double sum = 0;

  for (size_t i = 0; i < sizeof modes / sizeof *modes; i++)
    sum += modes[i].gain * sin (TWO_PI * modes[i].hertz * time) * exp (-time / modes[i].seconds);
  return sum * fmin (1, time / ATTACK);
}

int
main (int argc, char **argv)
{
  FILE *file = argc == 2 ? fopen (argv[1], "wb") : NULL;

  if (file == NULL)
    return 1;
  fputs ("RIFF", file);
  put (file, HEADER_BYTES + N_SAMPLES * SAMPLE_BYTES, 4);
  fputs ("WAVEfmt ", file);
  put (file, FORMAT_BYTES, 4);
  put (file, 1, 2); /* PCM */
  put (file, 1, 2); /* one channel */
  put (file, RATE, 4);
  put (file, RATE * SAMPLE_BYTES, 4);
  put (file, SAMPLE_BYTES, 2);
  put (file, 8 * SAMPLE_BYTES, 2);
  fputs ("data", file);
  put (file, N_SAMPLES * SAMPLE_BYTES, 4);
  for (int i = 0; i < N_SAMPLES; i++)
    put (file, (uint32_t) lround (PEAK * sample ((double) i / RATE)), SAMPLE_BYTES);
  return fclose (file) != 0;
}
