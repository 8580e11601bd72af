#include "ttt-player.h"

#include <glib/gi18n.h>
#include <string.h>
#include <unistd.h>

/* What draws nothing, or turns the text around it. Joiners and tags stay, since some scripts and
 * flags are spelt with them. */
#define UNSEEN "(?![\\x{200C}\\x{200D}\\x{E0020}-\\x{E007F}])\\p{Cf}"
#define GAPS "[\\p{Z}\\p{Cc}\\x{115F}\\x{1160}\\x{2800}\\x{3164}\\x{FFA0}]+"

enum
{
  /* More is not looked at. */
  MAX_TYPED_BYTES = 1024,
};

const TttAnimal ttt_animals[TTT_N_ANIMALS] = {
  /* Translators: an animal, which is also the name of a player who picks its picture. */
  { "fox", N_ ("Fox") },         { "owl", N_ ("Owl") },           { "frog", N_ ("Frog") },
  { "panda", N_ ("Panda") },     { "cat", N_ ("Cat") },           { "rabbit", N_ ("Rabbit") },
  { "lion", N_ ("Lion") },       { "elephant", N_ ("Elephant") }, { "bear", N_ ("Bear") },
  { "penguin", N_ ("Penguin") }, { "chick", N_ ("Chick") },       { "koala", N_ ("Koala") },
};

const TttAnimal *
ttt_animal_find (const char *id)
{
  for (int i = 0; i < TTT_N_ANIMALS; i++)
    if (g_strcmp0 (id, ttt_animals[i].id) == 0)
      return &ttt_animals[i];
  return NULL;
}

static char *
replace_take (char *text, const char *pattern, const char *replacement)
{
  g_autofree char *owned = text;
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace_literal (regex, owned, -1, 0, replacement, 0, NULL);
}

const char *
ttt_player_set_name (TttPlayer *self, const char *text)
{
  gsize length = strnlen (text, MAX_TYPED_BYTES);
  g_autofree char *line = replace_take (
      replace_take (g_utf8_make_valid (text, (gssize) length), UNSEEN, ""), GAPS, " ");
  g_autofree char *name = g_utf8_normalize (g_strstrip (line), -1, G_NORMALIZE_NFC);

  g_strchomp (g_utf8_strncpy (self->name, name, TTT_MAX_NAME_CHARACTERS));
  if (!g_regex_match_simple ("[^\\p{Cf}\\p{M} ]", self->name, 0, 0))
    *self->name = '\0';
  if (text[length] != '\0' || g_utf8_strlen (name, -1) > TTT_MAX_NAME_CHARACTERS)
    return _ ("That name is too long. A name can have up to 24 letters.");
  return *self->name == '\0' ? _ ("The name is empty. Type at least one letter.") : NULL;
}

const char *
ttt_player_get_name (const TttPlayer *self)
{
  /* Translators: the player who was there first, until they choose a name. */
  return *self->name != '\0' ? self->name : _ ("Player 1");
}

char *
ttt_player_id_write (TttPlayerId id)
{
  return id == TTT_FIRST_PLAYER ? g_strdup ("first") : g_strdup_printf ("%08x", id);
}

TttPlayerId
ttt_player_id_read (const char *text)
{
  TttPlayerId id = text != NULL ? g_ascii_strtoull (text, NULL, 16) : TTT_GUEST;
  g_autofree char *spelt = ttt_player_id_write (id);

  if (g_strcmp0 (text, "first") == 0)
    return TTT_FIRST_PLAYER;
  return g_strcmp0 (text, spelt) == 0 ? id : TTT_GUEST;
}

void
ttt_random_id_make (char id[TTT_RANDOM_ID_LENGTH + 1])
{
  guint8 bytes[TTT_RANDOM_ID_LENGTH / 2];

  if (getentropy (bytes, sizeof bytes) != 0)
    g_error ("The system has no random numbers");
  for (gsize i = 0; i < sizeof bytes; i++)
    g_snprintf (id + 2 * i, 3, "%02x", bytes[i]);
}

gboolean
ttt_random_id_read (char id[TTT_RANDOM_ID_LENGTH + 1], const char *text)
{
  return text != NULL && strspn (text, "0123456789abcdefABCDEF") == TTT_RANDOM_ID_LENGTH &&
         text[TTT_RANDOM_ID_LENGTH] == '\0' && g_stpcpy (id, text) != NULL;
}

const TttPlayer *
ttt_roster_find (const TttRoster *self, TttPlayerId id)
{
  for (int i = 0; i < self->count; i++)
    if (self->players[i].id == id)
      return &self->players[i];
  return NULL;
}

static char *
fold (const char *name)
{
  g_autofree char *plain = g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);

  return g_utf8_casefold (plain, -1);
}

static gboolean
names_match (const char *a, const char *b)
{
  g_autofree char *first = fold (a);
  g_autofree char *second = fold (b);

  return g_str_equal (first, second);
}

const TttPlayer *
ttt_roster_find_namesake (const TttRoster *self, const TttPlayer *player)
{
  for (const TttPlayer *each = self->players; each < self->players + self->count; each++)
    if (each->id != player->id &&
        names_match (ttt_player_get_name (each), ttt_player_get_name (player)))
      return each;
  return NULL;
}

const char *
ttt_roster_get_label (const TttRoster *self, const TttPlayer *player)
{
  gboolean is_alone = self->count == 1 && self->players[0].id == player->id;

  return *player->name == '\0' && is_alone ? _ ("You") : ttt_player_get_name (player);
}

const TttPlayer *
ttt_roster_find_name (const TttRoster *self, const char *text)
{
  TttPlayer sought = { TTT_GUEST };

  return ttt_player_set_name (&sought, text) == NULL ? ttt_roster_find_namesake (self, &sought)
                                                     : NULL;
}

const char *
ttt_roster_try_name (const TttRoster *self, TttPlayer *player, const char *text)
{
  const char *problem = ttt_player_set_name (player, text);

  if (problem == NULL && ttt_roster_find_namesake (self, player) != NULL)
    return _ ("Another player has that name. Choose a different one.");
  return problem;
}

gboolean
ttt_roster_has_animal (const TttRoster *self, const TttAnimal *animal)
{
  for (int i = 0; i < self->count; i++)
    if (self->players[i].picture == animal)
      return TRUE;
  return FALSE;
}

static const TttAnimal *
choose_animal (const TttRoster *self, const char *name)
{
  int choice = 0;

  for (int i = TTT_N_ANIMALS - 1; i >= 0; i--)
    {
      if (ttt_roster_has_animal (self, &ttt_animals[i]))
        continue;
      if (names_match (name, _ (ttt_animals[i].name)))
        return &ttt_animals[i];
      choice = i;
    }
  return &ttt_animals[choice];
}

void
ttt_roster_fill_in (const TttRoster *self, TttPlayer *player)
{
  const int room_for_number = sizeof " 12" - 1;
  char stem[sizeof player->name];

  if (player->picture == NULL)
    player->picture = choose_animal (self, player->name);
  if (*player->name == '\0')
    ttt_player_set_name (player, _ (player->picture->name));
  g_strchomp (g_utf8_strncpy (stem, player->name, TTT_MAX_NAME_CHARACTERS - room_for_number));
  for (int number = 2; ttt_roster_find_namesake (self, player) != NULL; number++)
    g_snprintf (player->name, sizeof player->name, "%s %d", stem, number);
}

gboolean
ttt_roster_put (TttRoster *self, const TttPlayer *player)
{
  const TttPlayer *known = ttt_roster_find (self, player->id);

  if (known == NULL && self->count == TTT_ROSTER_SIZE)
    return FALSE;
  self->players[known != NULL ? known - self->players : self->count++] = *player;
  return TRUE;
}

void
ttt_roster_remove (TttRoster *self, TttPlayerId id)
{
  int n_kept = 0;

  for (int i = 0; i < self->count; i++)
    if (self->players[i].id != id)
      self->players[n_kept++] = self->players[i];
  self->count = n_kept;
}
