#include "ttt-invitation-list.h"

#include <glib/gi18n.h>

#include "ttt-discovery.h"
#include "ttt-face.h"
#include "ttt-prose.h"
#include "ttt-speech.h"
#include "ttt-text.h"
#include "ttt-visit-text.h"
#include "ttt-widget.h"

struct _TttInvitationList
{
  GtkBox parent_instance;
  TttBrowser *browser;
  GPtrArray *found;
  const char *own;
  GHashTable *rows; /* By the invitation's id */
  GtkLabel *empty_label;
};

G_DEFINE_FINAL_TYPE (TttInvitationList, ttt_invitation_list, GTK_TYPE_BOX)

static guint join_signal;

static const TttInvitation *
find (TttInvitationList *self, const char *id)
{
  for (guint i = 0; i < self->found->len && g_strcmp0 (id, self->own) != 0; i++)
    if (g_str_equal (((TttInvitation *) self->found->pdata[i])->id, id))
      return self->found->pdata[i];
  return NULL;
}

static void
on_join (TttInvitationList *self, GtkWidget *button)
{
  g_auto (GStrv) addresses =
      g_strdupv ((GStrv) find (self, gtk_widget_get_name (button))->addresses->pdata);

  g_signal_emit (self, join_signal, 0, addresses);
}

static GtkWidget *
new_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){ css_class, NULL },
                       NULL);
}

static void
add_row (TttInvitationList *self, const TttInvitation *invitation)
{
  g_autofree char *name = ttt_prose_isolate (ttt_visit_text_name (&invitation->host));
  const char *rules = ttt_text_introduce_rules (invitation->rules);
  /* Translators: read aloud. %1$s is a player’s name, and %2$s a rule set, such as Classic. */
  g_autofree char *news = g_strdup_printf (_ ("%1$s invites you to play %2$s."), name, rules);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "css-classes",
                              (const char *[]){ "padded", NULL }, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  TttFace *face = g_object_new (TTT_TYPE_FACE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Join"), "name", invitation->id,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  ttt_face_show (face, (TttFaceLook){ .is_person = TRUE, .animal = invitation->host.picture });
  gtk_box_append (words, new_label (name, "strong"));
  gtk_box_append (words, new_label (rules, "summary"));
  gtk_widget_add_css_class (button, "suggested-action");
  ttt_widget_set_name_and_detail (button, _ ("Join"), news);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_join), self);
  gtk_box_append (row, GTK_WIDGET (face));
  gtk_box_append (row, GTK_WIDGET (words));
  gtk_box_append (row, button);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (row));
  g_hash_table_insert (self->rows, g_strdup (invitation->id), row);
  ttt_speech_say (GTK_WIDGET (self), news);
}

static gboolean
remove_if_gone (gpointer id, gpointer row, gpointer self)
{
  if (find (self, id) != NULL)
    return FALSE;
  if (gtk_widget_get_focus_child (row) != NULL)
    gtk_widget_activate_action (row, "window.place-focus", NULL);
  gtk_box_remove (self, row);
  return TRUE;
}

/* Rows that stay are left alone, since one may have the focus. */
static void
refresh (gpointer owner)
{
  TttInvitationList *self = owner;
  gboolean is_avahi_missing = ttt_browser_is_avahi_missing (self->browser);

  g_clear_pointer (&self->found, g_ptr_array_unref);
  self->found = ttt_browser_list (self->browser);
  g_hash_table_foreach_remove (self->rows, remove_if_gone, self);
  for (guint i = 0; i < self->found->len; i++)
    {
      const TttInvitation *each = self->found->pdata[i];

      if (!g_hash_table_contains (self->rows, each->id) && g_strcmp0 (each->id, self->own) != 0)
        add_row (self, each);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->empty_label), g_hash_table_size (self->rows) == 0);
  if (ttt_widget_set_text (self->empty_label, is_avahi_missing ? ttt_visit_text_for_no_avahi ()
                                                               : ttt_visit_text_for_nobody ()) &&
      is_avahi_missing)
    ttt_speech_say (GTK_WIDGET (self), ttt_visit_text_for_no_avahi ());
}

static void
ttt_invitation_list_finalize (GObject *object)
{
  TttInvitationList *self = TTT_INVITATION_LIST (object);

  g_clear_pointer (&self->found, g_ptr_array_unref);
  g_hash_table_unref (self->rows);
  G_OBJECT_CLASS (ttt_invitation_list_parent_class)->finalize (object);
}

static void
ttt_invitation_list_class_init (TttInvitationListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_invitation_list_finalize;
  join_signal = g_signal_new ("join", TTT_TYPE_INVITATION_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_STRV);
}

static void
ttt_invitation_list_init (TttInvitationList *self)
{
  self->rows = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->empty_label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "css-classes",
                                    (const char *[]){ "padded", NULL }, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->empty_label));
}

void
ttt_invitation_list_start (TttInvitationList *self)
{
  self->browser = ttt_browser_new (refresh, self);
  refresh (self);
}

void
ttt_invitation_list_stop (TttInvitationList *self)
{
  g_clear_pointer (&self->browser, ttt_browser_free);
}

void
ttt_invitation_list_set_own (TttInvitationList *self, const char *own)
{
  self->own = own;
}
