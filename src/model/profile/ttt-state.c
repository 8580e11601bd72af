#include "ttt-state.h"

#include "ttt-key-file.h"
#include "ttt-record-format.h"
#include "ttt-score-format.h"

#define GAME "Game"
#define REPLACED "Replaced Game"

static gboolean
holds_game (GKeyFile *file, const char *group)
{
  return g_str_has_prefix (group, GAME) || g_str_has_prefix (group, REPLACED) ||
         g_key_file_has_key (file, group, "moves", NULL);
}

static void
read_game (TttState *self, GKeyFile *file, const char *group)
{
  g_autoptr (TttRecord) record = ttt_record_format_read (file, group);
  TttRulesId rules = record != NULL ? ttt_record_get_position (record)->rules : 0;
  gboolean is_replaced = g_str_has_prefix (group, REPLACED) || self->open.games[rules] != NULL;
  TttRecord **place = is_replaced ? &self->open.replaced[rules] : &self->open.games[rules];

  if (record == NULL || *place != NULL)
    {
      self->lost_game = TRUE;
      return;
    }
  *place = g_steal_pointer (&record);
  if (g_str_equal (group, GAME))
    ttt_open_games_show (&self->open, rules);
  /* Version 1 kept one replaced game, of any rule set. */
  else if (g_str_equal (group, REPLACED))
    self->open.came_from = rules;
}

/* Leaves nothing that leads to a game which is not there. */
static void
link_games (TttOpenGames *open, GKeyFile *file)
{
  g_autofree char *came_from = g_key_file_get_value (file, GAME, "came-from", NULL);

  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    if (open->games[rules] == NULL)
      open->games[rules] = g_steal_pointer (&open->replaced[rules]);
  if (came_from != NULL)
    ttt_rules_find (came_from, &open->came_from);
  if (open->games[open->came_from] == NULL)
    open->came_from = open->shown;
}

/* A key file that is cut short is often still a valid one. Version 1 had the score last. */
static void
note_cut (TttState *self, GKeyFile *file)
{
  gboolean has_game = g_key_file_has_group (file, GAME);

  if (g_key_file_get_boolean (file, "End", "complete", NULL))
    return;
  self->lost_game |= self->version != 1 || !g_key_file_has_group (file, TTT_SCORE_GROUP);
  self->lost_score |= self->version == 1 || !has_game;
}

TttState
ttt_state_read (const char *text, gsize length)
{
  g_autoptr (GKeyFile) file = ttt_key_file_salvage (text, length);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  TttState self = { .version = g_key_file_get_integer (file, "Format", "version", NULL) };

  if (self.version > TTT_STATE_VERSION)
    return self;
  for (char **group = groups; *group != NULL; group++)
    {
      self.lost_score |= !ttt_score_format_read (file, *group, &self.score);
      if (holds_game (file, *group))
        read_game (&self, file, *group);
    }
  if (self.version == 1)
    ttt_score_format_infer_stars (&self.score);
  link_games (&self.open, file);
  note_cut (&self, file);
  return self;
}

static void
add_older_tally (TttTally *tally, const TttTally *older)
{
  if (ttt_tally_is_empty (tally))
    {
      *tally = *older;
      return;
    }
  for (TttColumn column = 0; column < TTT_N_COLUMNS; column++)
    tally->points[column] += MIN (older->points[column], G_MAXINT - tally->points[column]);
  tally->has_star |= older->has_star;
}

void
ttt_state_add_older (TttState *self, TttState *older)
{
  if (self->open.games[self->open.shown] == NULL)
    {
      self->open.shown = older->open.shown;
      self->open.came_from = older->open.came_from;
    }
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      if (self->open.games[rules] == NULL)
        self->open.games[rules] = g_steal_pointer (&older->open.games[rules]);
      else if (self->open.replaced[rules] == NULL &&
               !ttt_record_is_played_in (self->open.games[rules]))
        self->open.replaced[rules] = g_steal_pointer (&older->open.games[rules]);
    }
  for (int i = 0; i < TTT_N_PAIRINGS; i++)
    add_older_tally (&self->score.tallies[i], &older->score.tallies[i]);
  memcpy (self->score.rivalries, older->score.rivalries, sizeof older->score.rivalries);
}

void
ttt_state_clear (TttState *self)
{
  ttt_open_games_clear (&self->open);
}

/* The groups of the rule sets that are not shown carry their ids. */
static void
write_games (GKeyFile *file, const TttOpenGames *open, TttRulesId rules)
{
  const char *id = rules == open->shown ? NULL : ttt_rules[rules].id;
  g_autofree char *game_group = g_strjoin (" ", GAME, id, NULL);
  g_autofree char *replaced_group = g_strjoin (" ", REPLACED, id, NULL);

  if (open->games[rules] != NULL)
    ttt_record_format_write (file, game_group, open->games[rules]);
  if (open->replaced[rules] != NULL)
    ttt_record_format_write (file, replaced_group, open->replaced[rules]);
}

char *
ttt_state_write (const TttOpenGames *open, const TttScore *score)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, "Format", "version", TTT_STATE_VERSION);
  ttt_score_format_write (file, score);
  write_games (file, open, open->shown);
  if (open->came_from != open->shown)
    g_key_file_set_value (file, GAME, "came-from", ttt_rules[open->came_from].id);
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    if (rules != open->shown)
      write_games (file, open, rules);
  g_key_file_set_boolean (file, "End", "complete", TRUE);
  return g_key_file_to_data (file, NULL, NULL);
}
