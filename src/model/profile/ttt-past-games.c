#include "ttt-past-games.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-notation.h"
#include "ttt-record-format.h"

struct _TttPastGames
{
  TttCollection parent_instance;

  GPtrArray *games; /* The oldest comes first */
};

G_DEFINE_FINAL_TYPE (TttPastGames, ttt_past_games, TTT_TYPE_COLLECTION)

static void
free_game (gpointer data)
{
  TttPastGame *game = data;

  g_clear_pointer (&game->history, ttt_history_free);
  g_clear_pointer (&game->time, g_date_time_unref);
  g_free (game->text);
  g_free (game);
}

static void
add_take (TttPastGames *self, TttPastGame *game)
{
  game->pairing.rules = ttt_history_get_position (game->history)->rules;
  game->rival.id = ttt_pairing_get_rival (game->pairing);
  if (ttt_pairing_has_guest (game->pairing))
    game->person = TTT_MARK_NONE;
  if (self->games->len == TTT_MAX_PAST_GAMES)
    g_ptr_array_remove_index (self->games, 0);
  g_ptr_array_add (self->games, game);
}

static gboolean
read_group (TttCollection *collection, GKeyFile *file, const char *group)
{
  g_autofree char *name = g_key_file_get_value (file, group, "name", NULL);
  g_autofree char *picture = g_key_file_get_value (file, group, "picture", NULL);
  g_autofree char *person = g_key_file_get_value (file, group, "person", NULL);
  g_autofree char *time = g_key_file_get_value (file, group, "finished", NULL);
  TttPastGame *game;

  if (!g_key_file_has_key (file, group, "opponent", NULL) &&
      !g_key_file_has_key (file, group, "moves", NULL))
    return !g_str_has_prefix (group, "Game");
  game = g_new0 (TttPastGame, 1);
  game->history = ttt_record_format_read_moves (file, group);
  game->text = g_key_file_get_value (file, group, "moves", NULL);
  game->person = ttt_mark_find (person);
  game->time = time != NULL ? g_date_time_new_from_iso8601 (time, NULL) : NULL;
  if (game->history == NULL || !ttt_position_is_over (ttt_history_get_position (game->history)) ||
      game->time == NULL ||
      !ttt_record_format_read_opponent (file, group, &game->pairing.opponent) ||
      (!ttt_pairing_has_guest (game->pairing) && game->person == TTT_MARK_NONE))
    {
      free_game (game);
      return FALSE;
    }
  if (name != NULL)
    ttt_player_set_name (&game->rival, name);
  game->rival.picture = ttt_animal_find (picture);
  add_take (TTT_PAST_GAMES (collection), game);
  return TRUE;
}

static void
write_games (TttCollection *collection, GKeyFile *file)
{
  GPtrArray *games = TTT_PAST_GAMES (collection)->games;

  for (guint i = 0; i < games->len; i++)
    {
      const TttPastGame *game = games->pdata[i];
      g_autofree char *group = g_strdup_printf ("Game %u", i + 1);
      g_autofree char *time = g_date_time_format (game->time, "%C%y-%m-%dT%H:%M:%S%:z");

      g_key_file_set_value (file, group, "moves", game->text);
      ttt_record_format_write_opponent (file, group, game->pairing);
      if (*game->rival.name != '\0')
        g_key_file_set_value (file, group, "name", game->rival.name);
      if (game->rival.picture != NULL)
        g_key_file_set_value (file, group, "picture", game->rival.picture->id);
      if (game->person != TTT_MARK_NONE)
        g_key_file_set_value (file, group, "person", ttt_mark_get_id (game->person));
      g_key_file_set_value (file, group, "finished", time);
    }
}

static void
ttt_past_games_finalize (GObject *object)
{
  g_ptr_array_unref (TTT_PAST_GAMES (object)->games);
  G_OBJECT_CLASS (ttt_past_games_parent_class)->finalize (object);
}

static void
ttt_past_games_class_init (TttPastGamesClass *klass)
{
  TttCollectionClass *collection_class = TTT_COLLECTION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_past_games_finalize;
  TTT_STORE_CLASS (klass)->name = "games.ini";
  collection_class->loss = N_ ("Some of your past games could not be read.");
  collection_class->read_group = read_group;
  collection_class->write_groups = write_games;
}

static void
ttt_past_games_init (TttPastGames *self)
{
  self->games = g_ptr_array_new_with_free_func (free_game);
}

void
ttt_past_games_add (TttPastGames *self, const TttRecord *record, const TttPlayer *rival)
{
  TttPastGame *game = g_new0 (TttPastGame, 1);

  game->text = ttt_notation_write_latest (record->history, TTT_MAX_PAST_MOVES);
  game->history = ttt_notation_read (game->text, strlen (game->text), NULL);
  game->pairing = record->pairing;
  game->person = record->person;
  game->time = g_date_time_new_now_utc ();
  if (rival != NULL)
    game->rival = *rival;
  add_take (self, game);
  ttt_store_save (TTT_STORE (self));
}

gboolean
ttt_past_games_remove (TttPastGames *self, TttRecord *record)
{
  g_autofree char *text = ttt_notation_write_latest (record->history, TTT_MAX_PAST_MOVES);
  int found = -1;
  gboolean is_exact = FALSE;

  for (int i = 0; i < ttt_past_games_count (self) && !is_exact; i++)
    if (g_str_equal (ttt_past_games_get (self, i)->text, text))
      {
        is_exact = ttt_pairing_equal (ttt_past_games_get (self, i)->pairing, record->pairing) &&
                   ttt_past_games_get (self, i)->person != ttt_mark_other (record->person);
        found = found < 0 || is_exact ? i : found;
      }
  if (found < 0)
    return FALSE;
  record->pairing = ttt_past_games_get (self, found)->pairing;
  g_ptr_array_remove_index (self->games, self->games->len - 1 - found);
  ttt_store_save (TTT_STORE (self));
  return TRUE;
}

const TttPlayer *
ttt_past_game_get_rival (const TttPastGame *self, const TttRoster *roster)
{
  const TttPlayer *present = ttt_roster_find (roster, self->rival.id);

  if (self->rival.id == TTT_GUEST)
    return NULL;
  return present != NULL ? present : &self->rival;
}

int
ttt_past_games_count (TttPastGames *self)
{
  return (int) self->games->len;
}

const TttPastGame *
ttt_past_games_get (TttPastGames *self, int index)
{
  g_return_val_if_fail (index >= 0 && index < ttt_past_games_count (self), NULL);

  return self->games->pdata[self->games->len - 1 - index];
}

void
ttt_past_games_clear (TttPastGames *self)
{
  g_ptr_array_remove_range (self->games, 0, ttt_past_games_count (self));
  ttt_store_save (TTT_STORE (self));
}
