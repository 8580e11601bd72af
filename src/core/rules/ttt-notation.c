#include "ttt-notation.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-token.h"

G_DEFINE_QUARK (ttt_notation_error, ttt_notation_error)

typedef struct
{
  const char *cursor;
  const char *end;
  const char *word; /* The latest word as it was typed; it ends at the cursor */
} Reader;

static char *
read_word (Reader *reader)
{
  reader->word = ttt_token_next (&reader->cursor, reader->end);
  return reader->word != NULL ? ttt_token_fold (reader->word, reader->cursor - reader->word) : NULL;
}

static gboolean
read_rules (Reader *reader, TttRulesId *rules, GError **error)
{
  const char *colon = memchr (reader->cursor, ':', reader->end - reader->cursor);
  Reader prefix = { .cursor = reader->cursor, .end = colon };
  g_autofree char *name = NULL;
  g_autofree char *surplus = NULL;
  g_autofree char *quoted = NULL;

  *rules = TTT_RULES_CLASSIC;
  if (colon == NULL)
    return TRUE;

  name = read_word (&prefix);
  quoted = name != NULL ? ttt_token_quote (prefix.word, colon - prefix.word) : g_strdup ("");
  surplus = read_word (&prefix);
  reader->cursor = colon + 1;
  if (name != NULL && surplus == NULL && ttt_rules_find (name, rules))
    return TRUE;

  /* Translators: %s is what was typed. The four names must stay in English. */
  g_set_error (error, TTT_NOTATION_ERROR, TTT_NOTATION_ERROR_UNKNOWN_RULES,
               _ ("Unknown rules “%s”: use classic, misere, vanishing or ultimate"), quoted);
  return FALSE;
}

static char *
describe_refusal (const Reader *reader, const TttHistory *history, TttRefusal refusal)
{
  g_autofree char *word = ttt_token_quote (reader->word, reader->cursor - reader->word);
  int number = ttt_history_get_cursor (history) + 1;

  switch (refusal)
    {
    case TTT_MOVE_GAME_OVER:
      /* Translators: in these errors, the first %d counts the moves of a pasted game. */
      return g_strdup_printf (_ ("Move %d: the game is already over"), number);
    case TTT_MOVE_TAKEN:
      return g_strdup_printf (_ ("Move %d: that square is taken"), number);
    case TTT_MOVE_WRONG_BOARD:
      return g_strdup_printf (_ ("Move %d: wrong board, it must be in board %d"), number,
                              ttt_position_get_forced_board (ttt_history_get_position (history)) +
                                  1);
    case TTT_MOVE_CLOSED_BOARD:
      return g_strdup_printf (_ ("Move %d: wrong board, that one is closed"), number);
    default:
      return g_strdup_printf (_ ("Move %d: no such square as “%s”"), number, word);
    }
}

static gboolean
play_word (
    const Reader *reader, TttHistory *history, TttMark mark, const char *digits, GError **error)
{
  const TttPosition *position = ttt_history_get_position (history);
  TttMove move = ttt_notation_read_place (position, digits);
  g_autofree char *message = NULL;
  TttRefusal refusal;

  if (mark == ttt_mark_other (position->turn) && move != TTT_NO_MOVE &&
      !ttt_position_is_over (position))
    {
      /* Translators: %s is X or O. */
      g_set_error (error, TTT_NOTATION_ERROR, TTT_NOTATION_ERROR_WRONG_PLAYER,
                   _ ("Move %d: it is %s’s turn"), ttt_history_get_cursor (history) + 1,
                   ttt_mark_letter (position->turn));
      return FALSE;
    }

  refusal = ttt_history_play (history, move);
  if (refusal == TTT_MOVE_ALLOWED)
    return TRUE;
  message = describe_refusal (reader, history, refusal);
  g_set_error_literal (error, TTT_NOTATION_ERROR, TTT_NOTATION_ERROR_ILLEGAL_MOVE, message);
  return FALSE;
}

/* Reads a move's mark, if it has one, and returns the rest of it. Returns NULL at the end. */
static char *
read_move (Reader *reader, TttMark *mark)
{
  g_autofree char *word = read_word (reader);
  const char *rest = word;
  Reader ahead = *reader;
  char *next_word;

  *mark = word != NULL ? ttt_notation_read_mark (&rest) : TTT_MARK_NONE;
  if (word == NULL || *rest != '\0')
    return g_strdup (rest);

  /* A space may follow the mark. */
  next_word = read_word (&ahead);
  if (next_word == NULL)
    return g_strdup ("");
  *reader = ahead;
  return next_word;
}

static TttHistory *
read_moves (Reader *reader, TttRulesId rules, GError **error)
{
  TttMark mark;
  g_autofree char *digits = read_move (reader, &mark);
  g_autoptr (TttHistory) history =
      ttt_history_new (rules, mark == TTT_MARK_NONE ? TTT_MARK_X : mark);

  /* A lone mark only says who starts. */
  if (digits != NULL && *digits == '\0')
    return g_steal_pointer (&history);

  while (digits != NULL)
    {
      if (!play_word (reader, history, mark, digits, error))
        return NULL;
      g_free (digits);
      digits = read_move (reader, &mark);
    }
  return g_steal_pointer (&history);
}

TttHistory *
ttt_notation_read_unlimited (const char *text, gsize length, GError **error)
{
  Reader reader = { .cursor = text, .end = text + length };
  TttRulesId rules;

  if (!g_utf8_validate_len (text, length, NULL))
    {
      g_set_error_literal (error, TTT_NOTATION_ERROR, TTT_NOTATION_ERROR_NOT_TEXT,
                           _ ("That is not UTF-8 text"));
      return NULL;
    }
  return read_rules (&reader, &rules, error) ? read_moves (&reader, rules, error) : NULL;
}

TttHistory *
ttt_notation_read (const char *text, gsize length, GError **error)
{
  if (length <= TTT_NOTATION_MAX_BYTES)
    return ttt_notation_read_unlimited (text, length, error);

  g_set_error_literal (error, TTT_NOTATION_ERROR, TTT_NOTATION_ERROR_TOO_LONG,
                       _ ("The text is too long: the limit is 1 MiB"));
  return NULL;
}

TttMove
ttt_notation_read_place (const TttPosition *position, const char *digits)
{
  gsize n_digits = ttt_position_is_nested (position) ? 2 : 1;

  if (strspn (digits, "123456789") != n_digits || digits[n_digits] != '\0')
    return TTT_NO_MOVE;
  return n_digits == 2 ? ttt_move_new (digits[0] - '1', digits[1] - '1') : digits[0] - '1';
}

TttMark
ttt_notation_read_mark (const char **word)
{
  if (**word != 'x' && **word != 'o')
    return TTT_MARK_NONE;
  return *(*word)++ == 'x' ? TTT_MARK_X : TTT_MARK_O;
}

char *
ttt_notation_write (const TttHistory *history, int n_moves)
{
  const TttPosition *position = ttt_history_get_position (history);
  TttMark mark = ttt_history_get_starter (history);
  GString *text = g_string_new (NULL);

  if (position->rules != TTT_RULES_CLASSIC)
    g_string_printf (text, "%s: ", ttt_position_get_rules (position)->id);
  if (n_moves == 0 && mark == TTT_MARK_O)
    g_string_append (text, ttt_mark_letter (mark));
  for (int i = 0; i < n_moves; i++, mark = ttt_mark_other (mark))
    g_string_append_printf (text, "%s%d ", ttt_mark_letter (mark),
                            ttt_notation_get_number (position, ttt_history_get_move (history, i)));
  return g_strchomp (g_string_free (text, FALSE));
}

int
ttt_notation_get_number (const TttPosition *position, TttMove move)
{
  int tens = ttt_position_is_nested (position) ? ttt_move_board (move) + 1 : 0;

  return 10 * tens + ttt_move_square (move) + 1;
}
