#include "ttt-key-file.h"

#include <string.h>

#define BYTE_ORDER_MARK "\uFEFF"
#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "- "

typedef struct
{
  GKeyFile *file;
  char *group;
  int n_groups;
} Salvage;

static gboolean
is_name (const char *text)
{
  return *text != '\0' && text[strspn (text, NAME_CHARACTERS)] == '\0';
}

/* @name is NULL if it is not known. */
static void
begin_group (Salvage *self, const char *name)
{
  g_free (self->group);
  self->group = name != NULL && is_name (name) && !g_key_file_has_group (self->file, name)
                    ? g_strdup (name)
                    : g_strdup_printf ("?%d", self->n_groups);
  self->n_groups++;
}

static void
add_key (Salvage *self, const char *key, const char *value)
{
  if (g_key_file_has_key (self->file, self->group, key, NULL))
    begin_group (self, NULL);
  g_key_file_set_value (self->file, self->group, key, value);
}

static void
add_line (Salvage *self, char *line)
{
  g_auto (GStrv) sides = g_strsplit (line, "=", 2);

  if (*line == '\0' || *line == '#')
    return;
  if (*line == '[' && g_str_has_suffix (line, "]"))
    {
      line[strlen (line) - 1] = '\0';
      begin_group (self, line + 1);
    }
  else if (*line == '[')
    begin_group (self, NULL);
  else if (sides[1] != NULL && is_name (g_strstrip (sides[0])))
    add_key (self, sides[0], g_strstrip (sides[1]));
  else
    g_key_file_set_boolean (self->file, self->group, TTT_KEY_DAMAGED, TRUE);
}

GKeyFile *
ttt_key_file_salvage (const char *text, gsize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  gsize skipped = g_str_has_prefix (valid, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  Salvage self = { .file = g_key_file_new () };
  char *rest = NULL;

  begin_group (&self, NULL);
  for (char *line = strtok_r (valid + skipped, "\r\n", &rest);
       line != NULL && self.n_groups <= TTT_KEY_FILE_MAX_GROUPS;
       line = strtok_r (NULL, "\r\n", &rest))
    add_line (&self, g_strstrip (line));
  g_free (self.group);
  return self.file;
}
