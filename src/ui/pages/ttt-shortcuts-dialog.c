#include "config.h"

#include "ttt-shortcuts-dialog.h"

#include <glib/gi18n.h>

#include "ttt-reading-list.h"
#include "ttt-shortcuts.h"

struct _TttShortcutsDialog
{
  TttDialog parent_instance;

  TttReadingList *list;
};

G_DEFINE_FINAL_TYPE (TttShortcutsDialog, ttt_shortcuts_dialog, TTT_TYPE_DIALOG)

static void
ttt_shortcuts_dialog_class_init (TttShortcutsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_READING_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/ttt-shortcuts-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TttShortcutsDialog, list);
}

static void
ttt_shortcuts_dialog_init (TttShortcutsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const TttShortcut *shortcut = ttt_shortcuts; shortcut->purpose != NULL; shortcut++)
    {
      g_autofree char *keys = ttt_shortcut_name_keys (shortcut);

      ttt_reading_list_add_keys (self->list, _ (shortcut->purpose), keys);
    }
}

void
ttt_shortcuts_dialog_present (GtkWindow *parent)
{
  TttShortcutsDialog *self = ttt_dialog_new_unless_open (TTT_TYPE_SHORTCUTS_DIALOG, parent);

  if (self == NULL)
    return;
  ttt_reading_list_start_at (self->list, 0);
  gtk_window_present (GTK_WINDOW (self));
}
