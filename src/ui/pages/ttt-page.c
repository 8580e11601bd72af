#include "config.h"

#include "ttt-page.h"

#include "ttt-columns.h"
#include "ttt-prose.h"
#include "ttt-sound.h"
#include "ttt-speech.h"
#include "ttt-text.h"
#include "ttt-widget.h"

#define NOTIFICATION "friend"

G_DEFINE_ABSTRACT_TYPE (TttPage, ttt_page, GTK_TYPE_BOX)

static void
enter_list (TttPage *self)
{
  ttt_page_refresh (self);
  ttt_page_place_focus (self);
  ttt_page_say_take (self, ttt_prose_end_heading_take (g_strdup (self->title)));
}

static void
ttt_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, TTT_PAGE (object)->title);
}

static void
ttt_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TttPage *self = TTT_PAGE (object);

  if (g_strcmp0 (self->title, g_value_get_string (value)) == 0)
    return;
  g_free (self->title);
  self->title = g_value_dup_string (value);
  g_object_notify_by_pspec (object, pspec);
}

static void
ttt_page_finalize (GObject *object)
{
  TttPage *self = TTT_PAGE (object);

  g_clear_weak_pointer (&self->left_at);
  g_object_unref (self->actions);
  g_object_unref (self->session);
  g_free (self->title);
  G_OBJECT_CLASS (ttt_page_parent_class)->finalize (object);
}

static void
ttt_page_class_init (TttPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  klass->enter = enter_list;
  object_class->get_property = ttt_page_get_property;
  object_class->set_property = ttt_page_set_property;
  object_class->finalize = ttt_page_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("title", NULL, NULL, NULL,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  g_type_ensure (TTT_TYPE_BOARD);
  g_type_ensure (TTT_TYPE_COLUMNS);
  g_type_ensure (TTT_TYPE_TOAST);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_page_init (TttPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->actions = G_ACTION_GROUP (g_simple_action_group_new ());
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", self->actions);
}

static void
make_list (TttPage *self)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", self->columns, "scroll-to-focus", TRUE, NULL);

  self->toast = g_object_new (TTT_TYPE_TOAST, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->toast), "below-page");
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vexpand", TRUE,
                                "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->toast));
  for (int i = 0; i < TTT_N_STORES && !self->is_for_everyone; i++)
    g_signal_connect_object (self->session->household->profile->stores[i], "changed",
                             G_CALLBACK (ttt_page_refresh), self, G_CONNECT_SWAPPED);
}

gpointer
ttt_page_new (GType type, TttSession *session)
{
  TttPage *self = g_object_new (type, NULL);

  self->session = g_object_ref (session);
  if (self->columns != NULL)
    make_list (self);
  return self;
}

GtkBox *
ttt_page_add_section (TttPage *self, const char *title, GtkWidget *aside)
{
  GtkWidget *section = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *heading = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                   "wrap", TRUE, NULL);
  GtkWidget *rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  gtk_widget_add_css_class (heading, "section-title");
  gtk_widget_add_css_class (label, "strong");
  gtk_widget_add_css_class (rows, "sheet");
  ttt_widget_set_name (section, title);
  gtk_box_append (GTK_BOX (heading), label);
  if (aside != NULL)
    gtk_box_append (GTK_BOX (heading), aside);
  gtk_box_append (GTK_BOX (section), heading);
  gtk_box_append (GTK_BOX (section), rows);
  gtk_widget_set_parent (section, self->columns);
  return GTK_BOX (rows);
}

static GtkWidget *
get_focus (TttPage *self)
{
  return gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
}

void
ttt_page_enter (TttPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  TTT_PAGE_GET_CLASS (self)->enter (self);
  g_clear_weak_pointer (&self->left_at);
}

void
ttt_page_leave (TttPage *self)
{
  if (self->board == NULL)
    g_set_weak_pointer (&self->left_at, get_focus (self));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (TTT_PAGE_GET_CLASS (self)->leave != NULL)
    TTT_PAGE_GET_CLASS (self)->leave (self);
}

gboolean
ttt_page_is_on_show (TttPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) &&
         gtk_widget_get_root (GTK_WIDGET (self)) != NULL;
}

void
ttt_page_refresh (TttPage *self)
{
  if (ttt_page_is_on_show (self))
    TTT_PAGE_GET_CLASS (self)->refresh (self);
}

static gboolean
is_usable (GtkWidget *focus)
{
  for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      if (GTK_IS_ROOT (widget))
        return gtk_widget_is_sensitive (focus);
      if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
        break;
    }
  return FALSE;
}

void
ttt_page_place_focus (TttPage *self)
{
  if (is_usable (self->left_at) && gtk_widget_is_ancestor (self->left_at, GTK_WIDGET (self)))
    gtk_widget_grab_focus (self->left_at);
  else
    gtk_widget_grab_focus (TTT_PAGE_GET_CLASS (self)->get_focus_target (self));
}

void
ttt_page_keep_focus (TttPage *self, gboolean moved_on)
{
  GtkWidget *focus = get_focus (self);

  if (!is_usable (focus) || (moved_on && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) == NULL))
    ttt_page_place_focus (self);
}

void
ttt_page_remove_row (TttPage *self, GtkWidget *row)
{
  /* GTK 4.8 never frees a widget that is removed with the focus inside. */
  if (gtk_widget_get_focus_child (gtk_widget_get_parent (row)) == row)
    gtk_widget_grab_focus (TTT_PAGE_GET_CLASS (self)->get_focus_target (self));
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (row)), row);
}

void
ttt_page_add_actions (TttPage *self, const TttPageAction *table, gpointer target)
{
  for (; table->name != NULL; table++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (table->name, (const GVariantType *) table->parameter_type);

      g_signal_connect_swapped (action, "activate", table->activate, target);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
    }
}

void
ttt_page_enable (TttPage *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), action)), enabled);
}

gboolean
ttt_page_can (TttPage *self, const char *action)
{
  return g_action_group_has_action (self->actions, action) &&
         g_action_group_get_action_enabled (self->actions, action);
}

void
ttt_page_say_take (TttPage *self, char *text)
{
  if (text != NULL && *text != '\0')
    ttt_speech_say (GTK_WIDGET (self), text);
  g_free (text);
}

void
ttt_page_notify (TttPage *self, const TttPlayer *sender, const char *title, const char *body)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GApplication *application = g_application_get_default ();
  g_autoptr (GNotification) notification = NULL;

  if (title == NULL || gtk_window_is_active (window))
    {
      /* Withdrawing asks the desktop, which a player who has no friend there need not wait for. */
      if (g_object_steal_data (G_OBJECT (application), NOTIFICATION) != NULL)
        g_application_withdraw_notification (application, NOTIFICATION);
      return;
    }
  notification = g_notification_new (title);
  if (body != NULL)
    g_notification_set_body (notification, body);
  if (sender->picture != NULL)
    {
      g_autofree char *path = g_strconcat (APP_PATH "/animals/", sender->picture->id, ".png", NULL);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
      g_autoptr (GIcon) icon = g_bytes_icon_new (bytes);

      g_notification_set_icon (notification, icon);
    }
  g_notification_set_default_action (notification, "app.show-visit");
  g_application_send_notification (application, NOTIFICATION, notification);
  g_object_set_data (G_OBJECT (application), NOTIFICATION, application);
}

void
ttt_page_refuse (TttPage *self, const TttPosition *position, TttRefusal refusal)
{
  ttt_sound_play ("refusal");
  ttt_speech_say (GTK_WIDGET (self), ttt_text_describe_refusal (position, refusal));
}

TttMove
ttt_page_get_told_square (TttPage *self)
{
  /* Orca 50 drops a new name that is much like the old one. It comes with a GTK that announces. */
  return ttt_speech_can_announce () ? TTT_NO_MOVE : ttt_board_get_lasting_focus (self->board);
}
