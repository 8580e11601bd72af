#include "ttt-open-games.h"

static void
put (TttRecord **place, TttRecord *record)
{
  g_clear_pointer (place, ttt_record_free);
  *place = record;
}

static gboolean
is_played_in (const TttRecord *record)
{
  return record != NULL && ttt_record_is_played_in (record);
}

static TttRecord *
copy (const TttRecord *record)
{
  return record != NULL ? ttt_record_copy (record) : NULL;
}

TttOpenGames
ttt_open_games_copy (const TttOpenGames *self)
{
  TttOpenGames twin = *self;

  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      twin.games[rules] = copy (self->games[rules]);
      twin.replaced[rules] = copy (self->replaced[rules]);
    }
  return twin;
}

void
ttt_open_games_clear (TttOpenGames *self)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      put (&self->games[rules], NULL);
      put (&self->replaced[rules], NULL);
    }
}

void
ttt_open_games_replace_take (TttOpenGames *self, TttRecord *record)
{
  TttRulesId rules = ttt_record_get_position (record)->rules;

  if (!ttt_open_games_can_bring_back (self) && !is_played_in (self->games[self->shown]))
    self->came_from = rules;
  if (is_played_in (self->games[rules]))
    put (&self->replaced[rules], g_steal_pointer (&self->games[rules]));
  put (&self->games[rules], record);
  self->shown = rules;
}

void
ttt_open_games_show (TttOpenGames *self, TttRulesId rules)
{
  self->shown = self->came_from = rules;
}

gboolean
ttt_open_games_can_bring_back (const TttOpenGames *self)
{
  return self->replaced[self->shown] != NULL || self->came_from != self->shown;
}

void
ttt_open_games_bring_back (TttOpenGames *self)
{
  g_return_if_fail (ttt_open_games_can_bring_back (self));

  put (&self->games[self->shown], g_steal_pointer (&self->replaced[self->shown]));
  self->shown = self->came_from;
  if (self->replaced[self->shown] != NULL)
    put (&self->games[self->shown], g_steal_pointer (&self->replaced[self->shown]));
}

void
ttt_open_games_keep_shown (TttOpenGames *self)
{
  put (&self->replaced[self->shown], NULL);
  self->came_from = self->shown;
}
