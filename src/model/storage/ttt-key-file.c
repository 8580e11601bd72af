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
  char *end_of_heading = strchr (line, ']');

  if (*line == '\0' || *line == '#')
    return;
  if (*line == '[' && end_of_heading != NULL)
    {
      *end_of_heading = '\0';
      begin_group (self, line + 1);
      /* The line break after a heading may be what is damaged. */
      if (end_of_heading[1] != '[')
        add_line (self, end_of_heading + 1);
    }
  else if (*line == '[')
    begin_group (self, NULL);
  else if (sides[1] != NULL && is_name (g_strstrip (sides[0])))
    add_key (self, sides[0], g_strstrip (sides[1]));
  else
    g_key_file_set_boolean (self->file, self->group, TTT_KEY_DAMAGED, TRUE);
}

GKeyFile *
ttt_key_file_salvage (GBytes *bytes)
{
  gsize length = bytes != NULL ? g_bytes_get_size (bytes) : 0;
  g_autofree char *valid =
      g_utf8_make_valid (length > 0 ? g_bytes_get_data (bytes, NULL) : "", (gssize) length);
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

int
ttt_key_file_get_version (GKeyFile *file)
{
  return g_key_file_get_integer (file, "Format", "version", NULL);
}

gboolean
ttt_key_file_is_complete (GKeyFile *file)
{
  return g_key_file_get_boolean (file, "End", "complete", NULL);
}

gboolean
ttt_key_file_read_groups (GKeyFile *file, int version, TttGroupReader read_group, gpointer data)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  /* A later version may hold more than is understood here. */
  gboolean is_whole = ttt_key_file_is_complete (file) && ttt_key_file_get_version (file) == version;

  for (char **group = groups; *group != NULL; group++)
    is_whole &= read_group (data, file, *group) &&
                !g_key_file_has_key (file, *group, TTT_KEY_DAMAGED, NULL);
  return is_whole;
}

char *
ttt_key_file_join_group (GKeyFile *file, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  GString *lines = g_string_new (NULL);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (file, group, *key, NULL);

      g_string_append_printf (lines, "%s=%s\n", *key, value);
    }
  return g_string_free (lines, FALSE);
}

void
ttt_key_file_remove_known (GKeyFile *file, GBytes *earlier)
{
  g_autoptr (GKeyFile) known_file = ttt_key_file_salvage (earlier);
  g_auto (GStrv) known_groups = g_key_file_get_groups (known_file, NULL);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (char **group = known_groups; *group != NULL; group++)
    if (!g_str_equal (*group, "Format") && !g_str_equal (*group, "End"))
      g_hash_table_add (known, ttt_key_file_join_group (known_file, *group));
  for (char **group = groups; *group != NULL; group++)
    {
      g_autofree char *lines = ttt_key_file_join_group (file, *group);

      if (g_hash_table_contains (known, lines))
        g_key_file_remove_group (file, *group, NULL);
    }
}
