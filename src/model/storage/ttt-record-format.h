/* A game as a group of a key file, and a tally as its keys. See docs/formats.md. */
#pragma once

#include "ttt-table.h"

/* Reads the keys of one group. It remembers a failure, so that no key needs a check of its own. */
typedef struct
{
  GKeyFile *file;
  const char *group;
  gboolean failed;
} TttReader;

gboolean ttt_reader_has_key (const TttReader *self, const char *key);
gboolean ttt_reader_has_value (const TttReader *self, const char *key, const char *value);

/* The value's place among @ids, which end in NULL. */
int ttt_reader_get_choice (TttReader *self, const char *key, const char *const *ids);
gboolean ttt_reader_get_boolean (TttReader *self, const char *key);
TttMark ttt_reader_get_mark (TttReader *self, const char *key);
TttFirstMove ttt_reader_get_first_move (TttReader *self);
void ttt_reader_get_opponent (TttReader *self, TttPairing *pairing);

/* A missing or damaged id is no failure. */
TttGameId ttt_reader_get_game_id (TttReader *self, const char *key, TttGameId fallback);

/* Leaves @counts as they are unless all are valid. */
void ttt_reader_get_counts (TttReader *self, const char *key, int counts[TTT_N_CARDS]);

/* Reads @key into its tally of @table. Returns FALSE if it is no key of a tally. */
gboolean ttt_reader_get_tally (TttReader *self, const char *key, TttTable *table);

/* The group's “moves” alone, or NULL. */
TttHistory *ttt_record_format_read_moves (GKeyFile *file, const char *group);

/* Returns NULL unless all of the game is valid. */
TttRecord *ttt_record_format_read (GKeyFile *file, const char *group);
void ttt_record_format_write (GString *text, const TttRecord *record);

void ttt_record_format_write_tallies (GString *text, const TttTable *table);

/* As files spell them. An opponent is a level or “person”. */
const char *ttt_pairing_get_opponent_id (TttPairing self);
const char *ttt_first_move_get_id (TttFirstMove self);
