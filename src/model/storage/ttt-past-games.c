#include "ttt-past-games.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-key-file.h"
#include "ttt-notation.h"
#include "ttt-record-format.h"

#define CLEARED "Cleared"

enum
{
  MAX_CLEARED = 5 * TTT_MAX_PAST_GAMES,
};

static void
free_game (TttPastGame *game)
{
  g_clear_pointer (&game->history, ttt_history_free);
  g_clear_pointer (&game->time, g_date_time_unref);
  g_free (game);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttPastGame, free_game)

static gboolean
has_id (gconstpointer game, gconstpointer id)
{
  return ((const TttPastGame *) game)->id == GPOINTER_TO_UINT (id);
}

TttPastGame *
ttt_past_games_find (TttPastGames *self, TttGameId id)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (self->finished, GUINT_TO_POINTER (id), has_id, &index))
    return self->finished->pdata[index];
  if (g_ptr_array_find_with_equal_func (self->unfinished, GUINT_TO_POINTER (id), has_id, &index))
    return self->unfinished->pdata[index];
  return NULL;
}

/* Returns whether there was such a game. */
static gboolean
drop (TttPastGames *self, TttGameId id)
{
  TttPastGame *game = ttt_past_games_find (self, id);

  return g_ptr_array_remove (self->finished, game) || g_ptr_array_remove (self->unfinished, game);
}

static void
add_take (TttPastGames *self, TttPastGame *game)
{
  const TttPosition *position = ttt_history_get_position (game->history);
  GPtrArray *list = ttt_position_is_over (position) ? self->finished : self->unfinished;

  game->pairing.rules = position->rules;
  if (ttt_pairing_has_computer (game->pairing))
    game->rival = (TttPlayer){ TTT_GUEST };
  else if (game->rival.id == TTT_GUEST)
    game->person = TTT_MARK_NONE;
  drop (self, game->id);
  g_ptr_array_insert (list, 0, game);
  g_ptr_array_set_size (list, MIN ((int) list->len, TTT_MAX_PAST_GAMES));
}

gboolean
ttt_past_games_knows (TttPastGames *self, TttGameId id)
{
  return ttt_past_games_find (self, id) != NULL ||
         g_queue_find (&self->cleared, GUINT_TO_POINTER (id)) != NULL;
}

static void
note_cleared (TttPastGames *self, TttGameId id)
{
  drop (self, id);
  if (!ttt_past_games_knows (self, id))
    g_queue_push_tail (&self->cleared, GUINT_TO_POINTER (id));
  if (self->cleared.length > MAX_CLEARED)
    g_queue_pop_head (&self->cleared);
}

static void
read_cleared (TttPastGames *self, GKeyFile *file)
{
  g_autofree char *text = g_key_file_get_value (file, CLEARED, "ids", NULL);
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", ";", MAX_CLEARED + 1);
  guint64 id;

  for (char **word = words; *word != NULL; word++)
    if (g_ascii_string_to_unsigned (*word, 16, 0, G_MAXUINT32, &id, NULL))
      note_cleared (self, id);
}

/* A game with no id gets the same one in every copy of the program that reads this file. */
static TttGameId
read_id (TttReader *reader)
{
  g_autofree char *lines = ttt_key_file_join_group (reader->file, reader->group);
  g_autofree char *whole = g_strconcat (reader->group, lines, NULL);

  return ttt_reader_get_game_id (reader, "id", g_str_hash (whole));
}

static gboolean
read_group (gpointer self, GKeyFile *file, const char *group)
{
  TttReader reader = { file, group };
  gboolean is_unfinished = ttt_reader_has_key (&reader, "left");
  g_autofree char *time = ttt_reader_get_text (&reader, is_unfinished ? "left" : "finished");
  g_autoptr (TttPastGame) game = g_new0 (TttPastGame, 1);

  if (!ttt_reader_has_key (&reader, "opponent") && !ttt_reader_has_key (&reader, "moves"))
    return !g_str_has_prefix (group, "Game") && !g_str_has_prefix (group, "Unfinished");
  game->id = read_id (&reader);
  game->history = ttt_reader_get_moves (&reader);
  game->time = g_date_time_new_from_iso8601 (time, NULL);
  game->counts = ttt_reader_has_value (&reader, "counts", "true");
  game->helped = ttt_reader_has_value (&reader, "helped", "true");
  ttt_reader_get_opponent (&reader, &game->pairing);
  game->rival.id = ttt_reader_get_player_id (&reader, "rival");
  ttt_reader_get_player (&reader, &game->rival);
  reader.failed |= ttt_reader_has_key (&reader, "rival") && game->rival.id == TTT_GUEST;
  if (ttt_pairing_has_computer (game->pairing) || game->rival.id != TTT_GUEST)
    game->person = ttt_reader_get_mark (&reader, "person");
  if (reader.failed || game->history == NULL || game->time == NULL ||
      ttt_position_is_over (ttt_history_get_position (game->history)) == is_unfinished)
    return FALSE;
  if (!ttt_past_games_knows (self, game->id))
    add_take (self, g_steal_pointer (&game));
  return TRUE;
}

static const char *
read_games (gpointer self, GKeyFile *file)
{
  read_cleared (self, file);
  return ttt_key_file_read_groups (file, 1, read_group, self)
             ? NULL
             : _ ("Some of your past games could not be read.");
}

static void
write_game (GString *text, const TttPastGame *game, guint number)
{
  gboolean is_over = ttt_position_is_over (ttt_history_get_position (game->history));
  g_autofree char *moves = ttt_notation_write_latest (game->history, G_MAXINT);
  g_autofree char *time = g_date_time_format (game->time, "%C%y-%m-%dT%H:%M:%S%:z");
  g_autofree char *rival = ttt_player_id_write (game->rival.id);

  g_string_append_printf (text, "\n[%s %u]\nmoves=%s\nid=%08x\nopponent=%s\n",
                          is_over ? "Game" : "Unfinished", number, moves, game->id,
                          ttt_pairing_get_opponent_id (game->pairing));
  if (game->rival.id != TTT_GUEST)
    g_string_append_printf (text, "rival=%s\n", rival);
  if (*game->rival.name != '\0')
    g_string_append_printf (text, "name=%s\n", game->rival.name);
  if (game->rival.picture != NULL)
    g_string_append_printf (text, "picture=%s\n", game->rival.picture->id);
  if (game->person != TTT_MARK_NONE)
    g_string_append_printf (text, "person=%s\n", ttt_mark_get_id (game->person));
  if (!is_over && game->counts)
    g_string_append (text, "counts=true\n");
  if (!is_over && game->helped)
    g_string_append (text, "helped=true\n");
  g_string_append_printf (text, "%s=%s\n", is_over ? "finished" : "left", time);
}

static void
write_games (gpointer data, GString *text)
{
  TttPastGames *self = data;
  const GPtrArray *lists[] = { self->finished, self->unfinished };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (guint number = 1; number <= lists[i]->len; number++)
      write_game (text, lists[i]->pdata[lists[i]->len - number], number);
  if (self->cleared.length == 0)
    return;
  g_string_append (text, "\n[" CLEARED "]\nids=");
  for (GList *each = self->cleared.head; each != NULL; each = each->next)
    g_string_append_printf (text, "%08x;", GPOINTER_TO_UINT (each->data));
  g_string_append_c (text, '\n');
}

const TttFormat ttt_past_games_format = {
  "games.ini", 1, TTT_LEARNING_FILE_MAX_BYTES, TRUE, read_games, write_games,
};

TttPastGames *
ttt_past_games_new (void)
{
  TttPastGames *self = g_new0 (TttPastGames, 1);

  self->store = ttt_store_new (&ttt_past_games_format, self);
  self->finished = g_ptr_array_new_with_free_func ((GDestroyNotify) free_game);
  self->unfinished = g_ptr_array_new_with_free_func ((GDestroyNotify) free_game);
  return self;
}

void
ttt_past_games_free (TttPastGames *self)
{
  g_object_unref (self->store);
  g_ptr_array_unref (self->finished);
  g_ptr_array_unref (self->unfinished);
  g_queue_clear (&self->cleared);
  g_free (self);
}

void
ttt_past_games_add (TttPastGames *self, const TttRecord *record, const TttPlayer *rival)
{
  g_autofree char *text = ttt_notation_write_latest (record->history, TTT_MAX_PAST_MOVES);
  TttPastGame *game = g_new (TttPastGame, 1);

  *game = (TttPastGame){
    .id = record->id,
    .history = ttt_notation_read (text, strlen (text), NULL),
    .pairing = record->pairing,
    .person = record->person,
    .rival = rival != NULL ? *rival : (TttPlayer){ TTT_GUEST },
    .time = g_date_time_new_now_utc (),
    .counts = ttt_record_counts (record),
    .helped = record->helped,
  };
  /* Afterwards a visit's game is one between two people like any other. */
  if (game->pairing.opponent == TTT_SEAT_FRIEND)
    game->pairing.opponent = TTT_SEAT_PERSON;
  g_queue_remove (&self->cleared, GUINT_TO_POINTER (record->id));
  add_take (self, game);
  ttt_store_save (self->store);
}

void
ttt_past_games_remove (TttPastGames *self, TttGameId id)
{
  if (drop (self, id))
    ttt_store_save (self->store);
}

void
ttt_past_games_clear (TttPastGames *self)
{
  while (self->finished->len > 0)
    note_cleared (self, ((TttPastGame *) self->finished->pdata[self->finished->len - 1])->id);
  ttt_store_save (self->store);
}

TttRecord *
ttt_past_game_to_record (const TttPastGame *self)
{
  TttRecord *record = ttt_record_new_take (
      ttt_history_copy (self->history), self->counts ? TTT_ORIGIN_PLAYED : TTT_ORIGIN_PASTED,
      self->person != TTT_MARK_NONE ? self->person : TTT_MARK_X,
      ttt_history_get_starter (self->history));

  record->id = self->id;
  record->start = record->joined_at = 0;
  record->pairing = self->pairing;
  record->helped = self->helped;
  return record;
}
