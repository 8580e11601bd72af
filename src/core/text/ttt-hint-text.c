#include "ttt-hint-text.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"
#include "ttt-reason-text.h"
#include "ttt-text.h"

static const char *
word_nudge (TttAdvice nudge)
{
  switch (nudge.reason)
    {
    case TTT_REASON_WINS_NOW:
      return _ ("You can win right now. Can you see where?");
    case TTT_REASON_AIMS_AT_LEAVING:
      return _ ("Watch your opponent’s mark that is about to leave. Can you aim at it?");
    case TTT_REASON_BLOCKS:
      /* Translators: a threat is a line that needs one more mark. */
      return _ ("Your opponent has a threat. Can you block it?");
    case TTT_REASON_FORKS:
      return _ ("You can make a fork: two ways to win at once. Can you see where?");
    case TTT_REASON_STOPS_FORK:
      return _ ("Your opponent could make a fork: two ways to win at once. What can you do?");
    case TTT_REASON_MIRRORS:
      return _ ("You have the center. Can you play opposite the last move, like a mirror?");
    case TTT_REASON_WINS_BOARD:
      return _ ("You can win a board. Can you see where?");
    case TTT_REASON_SENDS_SAFELY:
      return _ ("Watch where you send your opponent. Most moves give something away.");
    default:
      g_return_val_if_reached ("");
    }
}

char *
ttt_hint_text (const TttPosition *position, TttAdvice advice)
{
  char *reason = NULL;

  if (advice.rating.move == TTT_NO_MOVE)
    return g_strdup (word_nudge (advice));
  if (advice.reason != TTT_REASON_LOOKS_GOOD)
    reason = ttt_reason_text (position, advice, position->turn);
  if (advice.rating.exact || advice.reason == TTT_REASON_ONLY_MOVE)
    return reason;
  /* Translators: in Ultimate, where the coach can only estimate. */
  return ttt_prose_join_take (g_strdup (_ ("This looks best.")), reason);
}

char *
ttt_hint_text_for_place (const TttPosition *position, TttAdvice advice)
{
  g_autofree char *place = NULL;

  if (advice.rating.move == TTT_NO_MOVE)
    return NULL;
  place = ttt_text_name_move (position, advice.rating.move);
  /* Translators: %s is a square. */
  return g_strdup_printf (_ ("Hint: %s."), place);
}
