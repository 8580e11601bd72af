#include "ttt-players-file.h"

#include <glib/gi18n.h>

#include "ttt-disk.h"
#include "ttt-key-file.h"
#include "ttt-opponent.h"
#include "ttt-player-folder.h"

#define SEATS "Seats"
#define PLAYER "Player"

enum
{
  MAX_LABEL_BYTES = 4096,
};

G_DEFINE_FINAL_TYPE (TttPlayersFile, ttt_players_file, TTT_TYPE_COLLECTION)

static TttPlayerId
read_id (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);

  return ttt_player_id_read (text);
}

/* Takes what is valid, and returns whether that was everything. */
static gboolean
read_player (GKeyFile *file, const char *group, TttPlayer *player)
{
  g_autofree char *name = g_key_file_get_value (file, group, "name", NULL);
  g_autofree char *picture = g_key_file_get_value (file, group, "picture", NULL);
  g_autofree char *level = g_key_file_get_value (file, group, "level", NULL);
  gboolean has_level = level != NULL && ttt_level_find (level, &player->level);

  player->picture = ttt_animal_find (picture);
  return name != NULL &&
         (*name == '\0' ? player->id == TTT_FIRST_PLAYER
                        : ttt_player_set_name (player, name) == NULL) &&
         has_level;
}

/* Only the first player may go without a name or a picture. */
static gboolean
admit (TttPlayersFile *self, TttPlayer player)
{
  if (player.id != TTT_FIRST_PLAYER ||
      (*player.name != '\0' && ttt_roster_try_name (&self->roster, &player, player.name) != NULL))
    ttt_roster_fill_in (&self->roster, &player);
  return ttt_roster_put (&self->roster, &player);
}

static gboolean
read_group (TttCollection *collection, GKeyFile *file, const char *group)
{
  TttPlayersFile *self = TTT_PLAYERS_FILE (collection);
  TttPlayer player = { read_id (file, group, "id") };

  if (g_str_equal (group, SEATS))
    {
      self->home = read_id (file, group, "home");
      self->second = read_id (file, group, "second");
    }
  if (player.id == TTT_GUEST)
    return !g_str_has_prefix (group, PLAYER) && !g_key_file_has_key (file, group, "name", NULL);
  return read_player (file, group, &player) && admit (self, player);
}

static void
write_id (GKeyFile *file, const char *group, const char *key, TttPlayerId id)
{
  g_autofree char *text = ttt_player_id_write (id);

  if (id != TTT_GUEST)
    g_key_file_set_value (file, group, key, text);
}

static void
write_player (GKeyFile *file, const char *group, const TttPlayer *player)
{
  g_key_file_set_value (file, group, "name", player->name);
  if (player->picture != NULL)
    g_key_file_set_value (file, group, "picture", player->picture->id);
  g_key_file_set_value (file, group, "level", ttt_level_get_id (player->level));
}

static void
write_groups (TttCollection *collection, GKeyFile *file)
{
  TttPlayersFile *self = TTT_PLAYERS_FILE (collection);

  write_id (file, SEATS, "home", self->home);
  write_id (file, SEATS, "second", self->second);
  for (int i = 0; i < self->roster.count; i++)
    {
      g_autofree char *group = g_strdup_printf (PLAYER " %d", i + 1);

      write_id (file, group, "id", self->roster.players[i].id);
      write_player (file, group, &self->roster.players[i]);
    }
}

static void
ttt_players_file_class_init (TttPlayersFileClass *klass)
{
  TttCollectionClass *collection_class = TTT_COLLECTION_CLASS (klass);

  TTT_STORE_CLASS (klass)->name = "players.ini";
  collection_class->loss = N_ ("The list of players could not be read, so it was made again. "
                               "Everyone’s games and stars are safe.");
  collection_class->read_group = read_group;
  collection_class->write_groups = write_groups;
}

static void
ttt_players_file_init (TttPlayersFile *self)
{
}

static char *
get_label_path (const char *root, TttPlayerId id)
{
  g_autofree char *folder = ttt_player_folder_get (root, id);

  return g_build_filename (folder, TTT_PLAYER_LABEL, NULL);
}

static TttPlayer
read_label (const char *root, TttPlayerId id)
{
  g_autofree char *path = get_label_path (root, id);
  g_autoptr (GBytes) bytes = ttt_disk_read (path, MAX_LABEL_BYTES, NULL);
  g_autoptr (GKeyFile) file = NULL;
  TttPlayer player = { id, .level = TTT_LEVEL_MEDIUM };

  if (bytes == NULL)
    return player;
  file = ttt_key_file_salvage (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  read_player (file, PLAYER, &player);
  return player;
}

void
ttt_players_file_open (TttPlayersFile *self, const char *root)
{
  g_autoptr (GArray) ids = ttt_player_folder_list (root);

  ttt_store_open (TTT_STORE (self), root);
  for (guint i = 0; i < ids->len && self->roster.count < TTT_MAX_PLAYERS; i++)
    if (ttt_roster_find (&self->roster, g_array_index (ids, TttPlayerId, i)) == NULL)
      admit (self, read_label (root, g_array_index (ids, TttPlayerId, i)));
  if (self->roster.count == 0)
    admit (self, read_label (root, TTT_FIRST_PLAYER));
}

/* It is only a spare, and whatever stops it will stop the list too, which says so. */
void
ttt_players_file_write_label (const char *root, const TttPlayer *player)
{
  g_autofree char *path = get_label_path (root, player->id);
  g_autoptr (GBytes) known = ttt_disk_read (path, MAX_LABEL_BYTES, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GBytes) bytes = NULL;
  gsize length;
  char *text;

  write_player (file, PLAYER, player);
  text = g_key_file_to_data (file, &length, NULL);
  bytes = g_bytes_new_take (text, length);
  ttt_disk_replace (path, known, bytes, NULL);
}
