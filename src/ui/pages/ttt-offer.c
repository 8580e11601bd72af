#include "ttt-offer.h"

#include <glib/gi18n.h>

#include "ttt-next-step.h"
#include "ttt-puzzles.h"

static TttOffer
offer (const char *text, const char *action)
{
  return (TttOffer){ g_strdup (text), g_strdup (action) };
}

static TttOffer
offer_lesson_take (char *text, const TttLesson *lesson)
{
  return (TttOffer){ text, g_strconcat ("win.lesson::", lesson->id, NULL) };
}

static gboolean
has_finished_a_game (TttProfile *profile, TttRulesId rules)
{
  for (int i = 0; i < TTT_N_PAIRINGS; i++)
    if (ttt_pairing_from_index (i).rules == rules &&
        !ttt_tally_is_empty (ttt_game_get_tally (profile->game, ttt_pairing_from_index (i))))
      return TRUE;
  return FALSE;
}

static TttOffer
offer_learning (TttProfile *profile, TttRulesId rules)
{
  const TttLesson *lesson = ttt_progress_find_lesson (profile->progress, rules);
  gboolean is_first = lesson != NULL && lesson > ttt_lessons && lesson[-1].rules != rules;

  if (is_first && !has_finished_a_game (profile, rules))
    return offer_lesson_take (
        /* Translators: a link to a lesson. %s is a rule set, such as Ultimate. */
        g_strdup_printf (_ ("Learn %s in a minute"), _ (ttt_rules[rules].name)), lesson);
  if (!ttt_progress_has (profile->progress, ttt_puzzles_get_daily (ttt_day_today ()).id) &&
      (lesson == NULL || ttt_progress_has_any_daily_puzzle (profile->progress)))
    return offer (_ ("Today’s Puzzle"), "win.puzzle(0)");
  if (lesson == NULL)
    return (TttOffer){ NULL };
  /* Translators: a link. %s is the title of a lesson. */
  return offer_lesson_take (g_strdup_printf (_ ("Lesson: %s"), _ (lesson->title)), lesson);
}

TttOffer
ttt_offer_find (TttProfile *profile, TttSession *session)
{
  TttPairing pairing = ttt_session_get_pairing (session);
  const TttOpenGames *open = ttt_game_get_open_games (profile->game);
  const TttRecord *record = open->games[open->shown];
  char *next_step = ttt_next_step_describe (session);

  if (next_step != NULL)
    return (TttOffer){ next_step, g_strdup ("win.next-step") };
  if (ttt_game_has_new_star (profile->game))
    /* Translators: a link to the page with the stars. */
    return offer (_ ("You earned a star!"), "win.my-games");
  if (record->origin != TTT_ORIGIN_PLAYED || ttt_record_is_played_in (record))
    return (TttOffer){ NULL };
  return offer_learning (profile, pairing.rules);
}

void
ttt_offer_clear (TttOffer *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->action, g_free);
}
