#include "ttt-notation.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-token.h"

#define DIGITS "0123456789"
/* A line with two bars in it, or with nothing but marks and signs for empty squares. */
#define PICTURE_ROW "^(?:[^|│┃║\\v]*[|│┃║]){2}|^(?:\\h*[-xo0._*·\\p{So}\\p{Mn}]){3,}\\h*$"
/* Before a number, these might be its sign or its mark. */
#define SIGNS "-−×✕✖✗✘❌❎⭕○◯🅾"

enum
{
  MAX_GUESS_WORDS = 100,
  MAX_PICTURE_BYTES = 2000,
};

typedef struct
{
  const char *cursor;
  const char *end;
  const char *word;     /* The latest word as it was typed; it ends at the cursor */
  gboolean is_numbered; /* As in “1. X5 O1 2. X9” */
  TttRulesId meant;     /* The rules that a refusal gives an example of */
} Reader;

static const char *const examples[TTT_N_RULES] = {
  [TTT_RULES_CLASSIC] = "X5 O1 X9",
  [TTT_RULES_MISERE] = "misere: X5 O1 X9",
  [TTT_RULES_VANISHING] = "vanishing: X5 O1 X9",
  [TTT_RULES_ULTIMATE] = "ultimate: X55 O51",
};

static char *
read_word (Reader *reader)
{
  reader->word = ttt_token_next (&reader->cursor, reader->end);
  return reader->word != NULL ? ttt_token_fold (reader->word, reader->cursor - reader->word) : NULL;
}

/* Sets @error, in place of any earlier one, and returns FALSE. */
G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  g_clear_error (error);
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (g_quark_from_static_string ("ttt-notation-error"),
                                                0, format, arguments));
  va_end (arguments);
  return FALSE;
}

/* Leaves *@rules as it is if the text names none. */
static gboolean
read_rules (Reader *reader, TttRulesId *rules, GError **error)
{
  const char *colon = memchr (reader->cursor, ':', reader->end - reader->cursor);
  Reader prefix = { .cursor = reader->cursor, .end = colon };
  g_autofree char *name = colon != NULL ? read_word (&prefix) : NULL;
  g_autofree char *quoted =
      name != NULL ? ttt_token_quote (prefix.word, prefix.cursor - prefix.word) : NULL;

  if (colon == NULL)
    return TRUE;
  reader->cursor = colon + 1;
  if (name == NULL || !g_unichar_isalpha (g_utf8_get_char (name)) ||
      ttt_token_next (&prefix.cursor, colon) != NULL ||
      memchr (reader->cursor, ':', reader->end - reader->cursor) != NULL)
    return refuse (error,
                   /* Translators: in these errors, the last %s is an example, such as X5 O1 X9. */
                   _ ("Some of those words are not moves. Write only the game, like this: %s"),
                   examples[reader->meant]);
  return ttt_rules_find (name, rules) ||
         refuse (error,
                 /* Translators: %s is what was typed. The four names must stay in English. */
                 _ ("Unknown rules “%s”: use classic, misere, vanishing or ultimate."), quoted);
}

static gboolean
refuse_square (const Reader *reader, const TttHistory *history, GError **error)
{
  g_autofree char *word = ttt_token_quote (reader->word, reader->cursor - reader->word);
  const char *format =
      /* Translators: in these errors, %1$d counts the moves of a pasted game, %2$s is what was
       * typed, and %3$s is an example, such as X5 O1 X9. */
      _ ("Move %1$d: no such square as “%2$s”. Write squares from 1 to 9, like this: %3$s");

  if (ttt_position_is_nested (ttt_history_get_position (history)))
    format = _ ("Move %1$d: no such square as “%2$s”. Write a board and a square, like this: %3$s");
  else if (reader->meant == TTT_RULES_ULTIMATE)
    format = _ ("Move %1$d: no such square as “%2$s”. An Ultimate game begins like this: %3$s");
  return refuse (error, format, ttt_history_get_cursor (history) + 1, word,
                 examples[reader->meant]);
}

static gboolean
play_word (
    const Reader *reader, TttHistory *history, TttMark mark, const char *digits, GError **error)
{
  const TttPosition *position = ttt_history_get_position (history);
  TttMove move = ttt_notation_read_place (position, digits);
  int number = ttt_history_get_cursor (history) + 1;

  if (mark == ttt_mark_other (position->turn) && move != TTT_NO_MOVE &&
      !ttt_position_is_over (position))
    /* Translators: %s is X or O. */
    return refuse (error, _ ("Move %1$d: it is %2$s’s turn."), number,
                   ttt_mark_letter (position->turn));

  switch (ttt_history_play (history, move))
    {
    case TTT_MOVE_ALLOWED:
      return TRUE;
    case TTT_MOVE_NO_SUCH_SQUARE:
      return refuse_square (reader, history, error);
    case TTT_MOVE_GAME_OVER:
      /* Translators: in these errors, the first %d counts the moves of a pasted game. */
      return refuse (error, _ ("Move %d: the game is already over."), number);
    case TTT_MOVE_TAKEN:
      return refuse (error, _ ("Move %d: that square is taken."), number);
    case TTT_MOVE_WRONG_BOARD:
      return refuse (error, _ ("Move %1$d: wrong board, it must be in board %2$d."), number,
                     ttt_position_get_forced_board (position) + 1);
    default:
      return refuse (error, _ ("Move %d: wrong board, that one is closed."), number);
    }
}

/* The length of the “2.” or “2)” that @word begins with, or 0. */
static gsize
measure_number (const char *word)
{
  gsize n_digits = word != NULL ? strspn (word, DIGITS) : 0;
  gsize n_stops = n_digits > 0 ? strspn (word + n_digits, ".)") : 0;

  return n_stops > 0 ? n_digits + n_stops : 0;
}

/* The next word, or @fallback if there is none. */
static char *
read_word_or (Reader *reader, const char *fallback)
{
  Reader ahead = *reader;
  char *word = read_word (&ahead);

  if (word == NULL)
    return g_strdup (fallback);
  *reader = ahead;
  return word;
}

static char *
read_unnumbered_word (Reader *reader)
{
  g_autofree char *word = read_word (reader);
  gsize length = reader->is_numbered ? measure_number (word) : 0;

  if (length == 0)
    return g_steal_pointer (&word);
  return word[length] != '\0' ? g_strdup (word + length) : read_word_or (reader, word);
}

/* Reads a move's mark, if it has one, and returns the rest of it. Returns NULL at the end. */
static char *
read_move (Reader *reader, TttMark *mark)
{
  g_autofree char *word = read_unnumbered_word (reader);
  const char *rest = word;

  *mark = word != NULL ? ttt_notation_read_mark (&rest) : TTT_MARK_NONE;
  /* A space may follow the mark. */
  return word == NULL || *rest != '\0' ? g_strdup (rest) : read_word_or (reader, "");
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

static gboolean
begins_with_number (Reader reader)
{
  g_autofree char *word = read_word (&reader);

  return measure_number (word) > 0 && g_ascii_strtoull (word, NULL, 10) == 1;
}

static gboolean
is_place (TttRulesId rules, const char *digits)
{
  TttPosition start = ttt_position_start (rules, TTT_MARK_X);

  return ttt_notation_read_place (&start, digits) != TTT_NO_MOVE;
}

/* Goes by a rule set's name, or else by the first place. Where that leaves a choice, or there is
 * neither, it is @likely. */
static TttRulesId
guess_rules (Reader reader, TttRulesId likely)
{
  int n_places = 0;

  reader.is_numbered = begins_with_number (reader);
  for (int i = 0; i < MAX_GUESS_WORDS; i++)
    {
      TttMark mark;
      g_autofree char *word = read_move (&reader, &mark);
      g_autofree char *name = word != NULL ? g_strndup (word, strcspn (word, ":")) : NULL;

      if (word == NULL || ttt_rules_find (name, &likely))
        break;
      if (is_place (TTT_RULES_ULTIMATE, word) && n_places++ == 0)
        likely = TTT_RULES_ULTIMATE;
      if (is_place (TTT_RULES_CLASSIC, word) && n_places++ == 0 && likely == TTT_RULES_ULTIMATE)
        likely = TTT_RULES_CLASSIC;
    }
  return likely;
}

/* Three lines of three squares, each a mark or its own number as the game or a keypad has it. Such
 * a picture can also be read as moves, which would give another board than the one that it shows.
 */
static gboolean
is_numbered_picture (Reader reader)
{
  for (int square = 0; square < TTT_N_SQUARES; square++)
    {
      const char *gap = reader.cursor;
      g_autofree char *word = read_word (&reader);
      const char signs[] = { 'x', 'o', "123456789"[square], "789456123"[square], '\0' };

      if (word == NULL || strlen (word) != 1 || strchr (signs, *word) == NULL ||
          (square > 0 && (memchr (gap, '\n', reader.word - gap) != NULL) != (square % 3 == 0)))
        return FALSE;
    }
  return ttt_token_next (&reader.cursor, reader.end) == NULL;
}

static gboolean
is_drawn_picture (const char *text, gsize length)
{
  g_autofree char *start = g_utf8_make_valid (text, MIN (length, MAX_PICTURE_BYTES));
  g_auto (GStrv) around_rows =
      g_regex_split_simple (PICTURE_ROW, start, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0);

  return g_strv_length (around_rows) > 3;
}

/* The refusal of a picture, or of pairs such as “2,2 2,1”, as moves would name the wrong cause. */
static void
explain_form (const Reader *reader, const char *text, gboolean is_picture, GError **error)
{
  g_autofree char *start = g_utf8_make_valid (text, MIN (reader->end - text, MAX_PICTURE_BYTES));

  if (is_picture || is_drawn_picture (text, reader->end - text))
    refuse (error, _ ("That is a picture of a board. Write the moves in order, like this: %s"),
            examples[reader->meant]);
  else if (g_regex_match_simple ("^\\s*([0-3],[0-3](\\s+|$))+$", start, 0, 0))
    refuse (error, _ ("Those are rows and columns. Write a game like this: %s"),
            examples[reader->meant]);
}

static TttHistory *
read_game (const char *text, gsize length, TttRulesId shown, GError **error)
{
  Reader reader = { .cursor = text, .end = text + length };
  TttRulesId rules = TTT_RULES_CLASSIC;
  gboolean has_rules;
  gboolean is_picture;
  TttHistory *history;

  if (!g_utf8_validate_len (text, length, NULL))
    {
      refuse (error, _ ("That is not UTF-8 text."));
      return NULL;
    }
  reader.meant = guess_rules (reader, shown);
  if (shown == TTT_RULES_ULTIMATE && guess_rules (reader, rules) == shown)
    rules = shown;
  has_rules = read_rules (&reader, &rules, error);
  is_picture = is_numbered_picture (reader);
  reader.is_numbered = begins_with_number (reader);
  history = has_rules && !is_picture ? read_moves (&reader, rules, error) : NULL;
  if (history == NULL)
    explain_form (&reader, text, is_picture, error);
  return history;
}

static gboolean
check_length (gsize length, GError **error)
{
  return length <= TTT_NOTATION_MAX_BYTES ||
         refuse (error, _ ("The text is too long: the limit is 1 MiB."));
}

TttHistory *
ttt_notation_read (const char *text, gsize length, GError **error)
{
  return check_length (length, error) ? read_game (text, length, TTT_RULES_CLASSIC, error) : NULL;
}

/* Whether the character @at is neither a letter, a digit, nor one of @kept. */
static gboolean
is_wrapping (const char *at, const char *kept)
{
  g_autofree char *folded = ttt_token_fold (at, g_utf8_next_char (at) - at);
  gunichar c = g_utf8_get_char (folded);

  return !g_unichar_isalnum (c) && g_utf8_strchr (kept, -1, c) == NULL;
}

/* Leaves out what a message puts around a game: punctuation, emoji and each line's “>”. */
static char *
unwrap (const char *text, gsize length)
{
  const char *start = text;
  const char *end = text + length;
  const char *number;
  char *bare;

  while (start < end && is_wrapping (start, SIGNS))
    start = g_utf8_next_char (start);
  while (start < end && is_wrapping (g_utf8_prev_char (end), ":"))
    end = g_utf8_prev_char (end);
  /* The “2.” that ends “1. X5 O1 2.” is no square. */
  for (number = end; number > start && g_ascii_isdigit (number[-1]);)
    number--;
  if (number > start && g_ascii_isspace (number[-1]) && end < text + length &&
      (*end == '.' || *end == ')') && begins_with_number ((Reader){ start, end }))
    end++;
  if (start == end)
    return NULL;
  bare = g_strndup (start, end - start);
  for (char *at = strchr (bare, '\n'); at != NULL; at = strchr (at + 1, '\n'))
    memset (at + 1, ' ', strspn (at + 1, "> "));
  return bare;
}

TttHistory *
ttt_notation_read_pasted (const char *text, gsize length, TttRulesId shown, GError **error)
{
  const char *cursor = text;
  g_autofree char *bare = NULL;

  if (!check_length (length, error))
    return NULL;
  if (g_utf8_validate_len (text, length, NULL) && !is_drawn_picture (text, length))
    {
      if (ttt_token_next (&cursor, text + length) == NULL)
        {
          refuse (error, _ ("There is no text to paste."));
          return NULL;
        }
      bare = unwrap (text, length);
    }
  return bare != NULL ? read_game (bare, strlen (bare), shown, error)
                      : read_game (text, length, shown, error);
}

TttHistory *
ttt_notation_read_unlimited (const char *text, gsize length, GError **error)
{
  return read_game (text, length, TTT_RULES_CLASSIC, error);
}

static gboolean
is_square (char digit)
{
  return digit >= '1' && digit <= '9';
}

TttMove
ttt_notation_read_place (const TttPosition *position, const char *digits)
{
  static const char *const separators[] = { "", "-", "–", "/" };

  if (!is_square (digits[0]))
    return TTT_NO_MOVE;
  if (!ttt_position_is_nested (position))
    return digits[1] == '\0' ? digits[0] - '1' : TTT_NO_MOVE;

  for (guint i = 0; i < G_N_ELEMENTS (separators); i++)
    {
      const char *square =
          g_str_has_prefix (digits + 1, separators[i]) ? digits + 1 + strlen (separators[i]) : "";

      if (is_square (square[0]) && square[1] == '\0')
        return ttt_move_new (digits[0] - '1', square[0] - '1');
    }
  return TTT_NO_MOVE;
}

TttMark
ttt_notation_read_mark (const char **word)
{
  if (**word != 'x' && **word != 'o')
    return TTT_MARK_NONE;
  return *(*word)++ == 'x' ? TTT_MARK_X : TTT_MARK_O;
}

/* Without @all_marks, only the first move has its mark. */
static char *
write_moves (const TttHistory *history, int first, int end, gboolean all_marks)
{
  const TttPosition *position = ttt_history_get_position (history);
  GString *text = g_string_new (NULL);

  if (position->rules != TTT_RULES_CLASSIC)
    g_string_printf (text, "%s: ", ttt_position_get_rules (position)->id);
  if (end == 0 && ttt_history_get_starter (history) == TTT_MARK_O)
    g_string_append (text, ttt_mark_letter (TTT_MARK_O));
  /* A save writes every move of every open game, and with printf that would take a whole frame. */
  for (int i = first; i < end; i++)
    {
      int number = ttt_notation_get_number (position, ttt_history_get_move (history, i));

      if (all_marks || i == first)
        g_string_append_c (text, *ttt_mark_letter (ttt_history_get_mover (history, i)));
      if (number >= 10)
        g_string_append_c (text, '0' + number / 10);
      g_string_append_c (text, '0' + number % 10);
      g_string_append_c (text, ' ');
    }
  return g_strchomp (g_string_free (text, FALSE));
}

char *
ttt_notation_write (const TttHistory *history, int n_moves)
{
  return write_moves (history, 0, n_moves, TRUE);
}

char *
ttt_notation_write_latest (const TttHistory *history, int max_moves)
{
  int n_moves = ttt_history_get_cursor (history);

  return write_moves (history, MAX (n_moves - max_moves, 0), n_moves, TRUE);
}

char *
ttt_notation_write_for_pasting (const TttHistory *history, gboolean *is_whole)
{
  /* Only Vanishing can go on so long. A move then takes a digit and a space. */
  const int most_moves = (TTT_NOTATION_MAX_BYTES - (int) strlen ("vanishing: X") + 1) / 2;
  int n_moves = ttt_history_get_cursor (history);
  g_autofree char *usual = ttt_notation_write (history, n_moves);

  *is_whole = n_moves <= most_moves;
  if (*usual == '\0')
    return g_strdup (ttt_mark_letter (TTT_MARK_X));
  if (strlen (usual) <= TTT_NOTATION_MAX_BYTES)
    return g_steal_pointer (&usual);
  return write_moves (history, MAX (n_moves - most_moves, 0), n_moves, FALSE);
}

int
ttt_notation_get_number (const TttPosition *position, TttMove move)
{
  int tens = ttt_position_is_nested (position) ? ttt_move_board (move) + 1 : 0;

  return 10 * tens + ttt_move_square (move) + 1;
}
