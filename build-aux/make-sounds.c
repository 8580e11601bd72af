/* Writes one of the game's sounds as a WAV file. Each is a few notes on a soft mallet instrument.
 *
 * Usage: make-sounds NAME FILE */

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  RATE = 44100,
  MAX_NOTES = 10,
  /* A note has died away after this many times its ring. */
  RINGS = 6,
};

static const double ATTACK = 0.004;
static const double FULL_SCALE = 0.24 * INT16_MAX;

typedef struct
{
  int key;      /* As MIDI counts them: 60 is middle C */
  double start; /* In seconds */
  double ring;  /* The seconds in which it falls to a third */
  double level;
} Note;

typedef struct
{
  const char *name;
  Note notes[MAX_NOTES];
} Sound;

/* All are in C major, so that sounds which overlap still agree. */
static const Sound sounds[] = {
  { "move-x", { { 76, 0, 0.035, 0.8 } } },
  { "move-o", { { 69, 0, 0.045, 0.9 } } },
  { "refusal", { { 55, 0, 0.022, 0.8 }, { 55, 0.09, 0.022, 0.6 } } },
  { "board", { { 72, 0, 0.04, 0.7 }, { 79, 0.08, 0.07, 0.8 } } },
  { "win",
    { { 72, 0, 0.07, 0.7 },
      { 76, 0.11, 0.07, 0.75 },
      { 79, 0.22, 0.07, 0.8 },
      { 84, 0.33, 0.15, 0.8 },
      { 76, 0.33, 0.15, 0.3 },
      { 91, 0.44, 0.11, 0.25 } } },
  { "match",
    { { 67, 0, 0.05, 0.65 },
      { 72, 0.12, 0.05, 0.7 },
      { 76, 0.24, 0.05, 0.7 },
      { 79, 0.36, 0.1, 0.75 },
      { 76, 0.62, 0.05, 0.7 },
      { 79, 0.74, 0.06, 0.7 },
      { 84, 0.9, 0.2, 0.6 },
      { 79, 0.9, 0.2, 0.3 },
      { 72, 0.9, 0.22, 0.3 },
      { 96, 1.06, 0.12, 0.15 } } },
  { "loss", { { 67, 0, 0.07, 0.55 }, { 64, 0.19, 0.11, 0.5 } } },
  { "draw", { { 74, 0, 0.06, 0.6 }, { 74, 0.16, 0.1, 0.5 }, { 67, 0.16, 0.1, 0.35 } } },
};

/* A wooden bar: its overtone is two octaves up, and dies first. */
static double
strike (const Note *note, double time)
{
  double since = time - note->start;
  double angle = 2 * M_PI * 440 * pow (2, (note->key - 69) / 12.0) * since;

  if (note->level == 0 || since < 0)
    return 0;
  return note->level * fmin (since / ATTACK, 1) * exp (-since / note->ring) *
         (sin (angle) + 0.2 * exp (-3 * since / note->ring) * sin (4 * angle));
}

static uint32_t
count_samples (const Sound *sound)
{
  double seconds = 0;

  for (int i = 0; i < MAX_NOTES; i++)
    seconds = fmax (seconds, sound->notes[i].start + RINGS * sound->notes[i].ring);
  return (uint32_t) (seconds * RATE);
}

static void
put (FILE *file, uint32_t number, int n_bytes)
{
  for (int i = 0; i < n_bytes; i++)
    fputc ((int) (number >> 8 * i & 0xFF), file);
}

/* One channel of 16-bit samples. */
static void
write_wave (FILE *file, const Sound *sound)
{
  uint32_t n_samples = count_samples (sound);

  fputs ("RIFF", file);
  put (file, 36 + 2 * n_samples, 4);
  fputs ("WAVEfmt ", file);
  put (file, 16, 4);
  put (file, 1, 2);
  put (file, 1, 2);
  put (file, RATE, 4);
  put (file, 2 * RATE, 4);
  put (file, 2, 2);
  put (file, 16, 2);
  fputs ("data", file);
  put (file, 2 * n_samples, 4);
  for (uint32_t i = 0; i < n_samples; i++)
    {
      double sample = 0;

      for (int j = 0; j < MAX_NOTES; j++)
        sample += strike (&sound->notes[j], (double) i / RATE);
      put (file, (uint32_t) lround (FULL_SCALE * sample), 2);
    }
}

int
main (int argc, char **argv)
{
  for (size_t i = 0; argc == 3 && i < sizeof sounds / sizeof *sounds; i++)
    if (strcmp (argv[1], sounds[i].name) == 0)
      {
        FILE *file = fopen (argv[2], "wb");

        if (file != NULL)
          write_wave (file, &sounds[i]);
        if (file != NULL && fclose (file) == 0)
          return EXIT_SUCCESS;
        perror (argv[2]);
        return EXIT_FAILURE;
      }
  fputs ("Usage: make-sounds NAME FILE\n", stderr);
  return EXIT_FAILURE;
}
