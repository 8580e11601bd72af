#include "ttt-message.h"

#include <string.h>

/* Each letter is a field: count, game, move, name, picture, rules, token, or x for a mark. A game
 * or a name takes the rest of the line. */
static const struct
{
  const char *word;
  const char *fields;
} verbs[TTT_N_VERBS] = {
  [TTT_VERB_UNKNOWN] = { "?", "" },
  [TTT_VERB_VERSION] = { "tictactoe", "c" },
  [TTT_VERB_HELLO] = { "hello", "tpn" },
  [TTT_VERB_RESUME] = { "resume", "tc" },
  [TTT_VERB_WELCOME] = { "welcome", "crpn" },
  [TTT_VERB_DECLINED] = { "declined", "" },
  [TTT_VERB_BUSY] = { "busy", "" },
  [TTT_VERB_GONE] = { "gone", "" },
  [TTT_VERB_LEAVE] = { "leave", "" },
  [TTT_VERB_QUIT] = { "quit", "" },
  [TTT_VERB_PING] = { "ping", "c" },
  [TTT_VERB_REMEMBER] = { "remember", "" },
  [TTT_VERB_FRIEND] = { "friend", "t" },
  [TTT_VERB_GAME] = { "game", "xcg" },
  [TTT_VERB_MOVE] = { "move", "m" },
  [TTT_VERB_UNDO] = { "undo", "c" },
  [TTT_VERB_NEW] = { "new", "cr" },
  [TTT_VERB_YES] = { "yes", "" },
  [TTT_VERB_NO] = { "no", "" },
  [TTT_VERB_CANCEL] = { "cancel", "" },
};

/* It is empty at the end of the line. */
static const char *
take_word (char **rest)
{
  char *word = *rest;

  *rest += strcspn (word, " ");
  if (**rest != '\0')
    *(*rest)++ = '\0';
  return word;
}

static gboolean
read_number (const char *word, int *number)
{
  guint64 value = 0;
  gboolean is_valid = g_ascii_string_to_unsigned (word, 10, 0, G_MAXINT, &value, NULL);

  *number = (int) value;
  return is_valid;
}

static gboolean
read_field (char field, char **rest, TttMessage *message)
{
  const char *word = field == 'n' ? *rest : take_word (rest);

  switch (field)
    {
    case 'c':
      return read_number (word, &message->count);
    case 'm':
      return g_strlcpy (message->move, word, sizeof message->move) < sizeof message->move &&
             g_str_is_ascii (word);
    case 'r':
      return ttt_rules_find (word, &message->rules);
    case 't':
      return ttt_random_id_read (message->token, word);
    case 'x':
      return (message->mark = ttt_mark_find (word)) != TTT_MARK_NONE;
    case 'p':
      message->player.picture = ttt_animal_find (word);
      return TRUE;
    default:
      ttt_player_set_name (&message->player, word);
      return TRUE;
    }
}

gboolean
ttt_message_read (const char *line, TttMessage *message)
{
  g_autofree char *text = g_strdelimit (g_utf8_make_valid (line, -1), "\t\r\n\f", ' ');
  char *rest = text;
  const char *word = take_word (&rest);

  *message = (TttMessage){ TTT_VERB_UNKNOWN };
  if (read_number (word, &message->number))
    word = take_word (&rest);
  for (TttVerb verb = 0; verb < TTT_N_VERBS; verb++)
    if (g_str_equal (word, verbs[verb].word) && (verb >= TTT_VERB_MOVE) == (message->number > 0))
      message->verb = verb;
  for (const char *field = verbs[message->verb].fields; *field != '\0'; field++)
    if (*field == 'g')
      message->game = line + (rest - text); /* The fields before it were ASCII. */
    else if (!read_field (*field, &rest, message))
      return FALSE;
  return TRUE;
}

static char *
write_field (const TttMessage *self, char field)
{
  switch (field)
    {
    case 'c':
      return g_strdup_printf ("%d", self->count);
    case 'm':
      return g_strdup (self->move);
    case 'r':
      return g_strdup (ttt_rules[self->rules].id);
    case 't':
      return g_strdup (self->token);
    case 'x':
      return g_strdup (ttt_mark_get_id (self->mark));
    case 'g':
      return g_strdup (self->game);
    case 'p':
      return g_strdup (self->player.picture != NULL ? self->player.picture->id : "-");
    default:
      return g_strdup (self->player.name);
    }
}

char *
ttt_message_write (const TttMessage *self)
{
  GString *line = g_string_new (NULL);

  if (self->number > 0)
    g_string_printf (line, "%d ", self->number);
  g_string_append (line, verbs[self->verb].word);
  for (const char *field = verbs[self->verb].fields; *field != '\0'; field++)
    {
      g_autofree char *word = write_field (self, *field);

      g_string_append_printf (line, " %s", word);
    }
  return g_string_free (g_string_append_c (line, '\n'), FALSE);
}
