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

/* It is empty if the key is missing. */
char *ttt_reader_get_text (const TttReader *self, const char *key);
gboolean ttt_reader_has_key (const TttReader *self, const char *key);
gboolean ttt_reader_has_value (const TttReader *self, const char *key, const char *value);

/* The value's place among @ids, which end in NULL. */
int ttt_reader_get_choice (TttReader *self, const char *key, const char *const *ids);
gboolean ttt_reader_get_boolean (TttReader *self, const char *key);
TttMark ttt_reader_get_mark (TttReader *self, const char *key);
void ttt_reader_get_opponent (TttReader *self, TttPairing *pairing);

/* A missing or damaged id is no failure. A player's is then TTT_GUEST. */
TttGameId ttt_reader_get_game_id (TttReader *self, const char *key, TttGameId fallback);
TttPlayerId ttt_reader_get_player_id (TttReader *self, const char *key);

/* Reads a name and a picture. A missing or damaged name is no failure, but returns FALSE. */
gboolean ttt_reader_get_player (TttReader *self, TttPlayer *player);

/* Leaves @counts as they are unless all are valid. */
void ttt_reader_get_counts (TttReader *self, const char *key, int counts[TTT_N_CARDS]);

/* Reads @key into its tally of @table. Returns FALSE if it is no key of a tally. */
gboolean ttt_reader_get_tally (TttReader *self, const char *key, TttTable *table);

/* The group's “moves” alone, or NULL. */
TttHistory *ttt_reader_get_moves (TttReader *self);

/* Returns NULL unless all of the game is valid. */
TttRecord *ttt_record_format_read (GKeyFile *file, const char *group);
void ttt_record_format_write (GString *text, const TttRecord *record);

void ttt_record_format_write_tallies (GString *text, const TttTable *table);

/* As files spell them. An opponent is a level or “person”. */
const char *ttt_pairing_get_opponent_id (TttPairing self);
extern const char *const ttt_first_move_ids[];
