/* A player's name and picture, and the list of those who play here. Both are plain values. */
#pragma once

#include "ttt-rules.h"

typedef guint32 TttPlayerId;

enum
{
  TTT_GUEST = 0, /* Has no name and no files */
  TTT_FIRST_PLAYER = 1,
  TTT_MAX_PLAYERS = 12,
  TTT_ROSTER_SIZE = 24, /* The list of removed players may be longer */
  TTT_MAX_NAME_CHARACTERS = 24,
  TTT_N_ANIMALS = 12,
  TTT_RANDOM_ID_LENGTH = 32,
};

/* Whoever is on another computer, and is not remembered. */
#define TTT_VISITOR G_MAXUINT32

typedef struct
{
  const char *id;
  const char *name; /* Untranslated */
} TttAnimal;

extern const TttAnimal ttt_animals[TTT_N_ANIMALS];

typedef enum
{
  TTT_HELPER_UNKNOWN, /* It has never been offered or used */
  TTT_HELPER_OFF,
  TTT_HELPER_ON,
} TttHelper;

typedef struct
{
  TttPlayerId id;
  char name[4 * TTT_MAX_NAME_CHARACTERS + 1]; /* Empty for “You”, who has not taken one */
  const TttAnimal *picture;                   /* NULL for a plain figure */
  char network_id[TTT_RANDOM_ID_LENGTH + 1];  /* Empty until they first play a friend elsewhere */
  TttHelper helper;
} TttPlayer;

typedef struct
{
  TttPlayer players[TTT_ROSTER_SIZE];
  int count;
} TttRoster;

/* NULL for an @id that is unknown or NULL. */
const TttAnimal *ttt_animal_find (const char *id);

/* Takes any bytes as a name: on one line, without what cannot be seen, and cut to length. Returns
 * a sentence for the player if that leaves nothing or cuts something, and otherwise NULL. */
const char *ttt_player_set_name (TttPlayer *self, const char *text);

/* It is never empty. */
const char *ttt_player_get_name (const TttPlayer *self);

/* As files and folders spell an id. Reading gives TTT_GUEST for anything else, and for NULL. */
char *ttt_player_id_write (TttPlayerId id);
TttPlayerId ttt_player_id_read (const char *text);

/* Hexadecimal digits that nobody can guess. Reading returns FALSE for anything else, and for NULL.
 */
void ttt_random_id_make (char id[TTT_RANDOM_ID_LENGTH + 1]);
gboolean ttt_random_id_read (char id[TTT_RANDOM_ID_LENGTH + 1], const char *text);

/* These return NULL if there is none. Names match in any letter case. */
const TttPlayer *ttt_roster_find (const TttRoster *self, TttPlayerId id);
const TttPlayer *ttt_roster_find_name (const TttRoster *self, const char *text);

/* What a card or a list calls @player: “You” if they have no name and nobody else plays here. */
const char *ttt_roster_get_label (const TttRoster *self, const TttPlayer *player);

/* Another player who has the same name, or NULL. */
const TttPlayer *ttt_roster_find_namesake (const TttRoster *self, const TttPlayer *player);

gboolean ttt_roster_has_animal (const TttRoster *self, const TttAnimal *animal);

/* Names @player as ttt_player_set_name() does, and also objects to another player's name. */
const char *ttt_roster_try_name (const TttRoster *self, TttPlayer *player, const char *text);

/* Gives @player what they lack: an unused animal, best of all that of their name, and its name. A
 * name that another player has gets a number. */
void ttt_roster_fill_in (const TttRoster *self, TttPlayer *player);

/* Replaces the player with the same id, or adds one. Returns FALSE if there is no room. */
gboolean ttt_roster_put (TttRoster *self, const TttPlayer *player);
void ttt_roster_remove (TttRoster *self, TttPlayerId id);
