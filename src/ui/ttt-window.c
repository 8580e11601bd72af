#include "config.h"

#include "ttt-window.h"

#include <glib/gi18n.h>

#include "ttt-dialog.h"
#include "ttt-header.h"
#include "ttt-play-page.h"
#include "ttt-prose.h"
#include "ttt-speech.h"
#include "ttt-widget.h"

struct _TttWindow
{
  GtkApplicationWindow parent_instance;

  TttSession *session;
  TttProfile *profile; /* The one that the pages are about */
  GPtrArray *stack;    /* Of TttPage, bottom first */
  TttPage *page;       /* The top one, or NULL once the window is closing */
  char *failure;       /* The one that the player has been told of */
  TttDay today;
  guint clock;

  TttHeader *header;
  GtkWidget *pages;
};

G_DEFINE_FINAL_TYPE (TttWindow, ttt_window, GTK_TYPE_APPLICATION_WINDOW)

static guint page_changed_signal;
static guint restyled_signal;

static void
on_place_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (TTT_WINDOW (widget)->page != NULL)
    ttt_page_place_focus (TTT_WINDOW (widget)->page);
}

void
ttt_window_update (TttWindow *self)
{
  if (self->page == NULL)
    return;
  ttt_header_show_wish (self->header,
                        ttt_window_can_go_back (self) ? ttt_window_get_visit (self) : NULL);
  g_signal_emit (self, page_changed_signal, 0);
}

static void
show_header (TttWindow *self)
{
  ttt_header_show (self->header, self->page, !ttt_window_can_go_back (self),
                   self->session->household);
  ttt_window_update (self);
}

static void check_date (gpointer data);

/* Away from the game, pages show the date. A timer for midnight itself would be late after the
 * computer has slept, so this one is for the next whole minute. */
static void
watch_date (TttWindow *self)
{
  g_clear_handle_id (&self->clock, g_source_remove);
  if (self->page != ttt_window_get_root_page (self))
    self->clock = g_timeout_add_once (
        1 + (G_TIME_SPAN_MINUTE - g_get_real_time () % G_TIME_SPAN_MINUTE) / 1000, check_date,
        self);
}

static void
refresh_if_new_day (TttWindow *self)
{
  if (self->page == NULL || self->today == ttt_day_today ())
    return;
  self->today = ttt_day_today ();
  if (self->page != ttt_window_get_root_page (self))
    ttt_page_refresh (self->page);
  show_header (self);
}

static void
check_date (gpointer data)
{
  TTT_WINDOW (data)->clock = 0;
  refresh_if_new_day (data);
  watch_date (data);
}

/* For X11 task bars. Giving the icon by name would load the SVG library. */
static void
set_icon (TttWindow *self)
{
  g_autoptr (GdkTexture) logo = gdk_texture_new_from_resource (APP_PATH "/icons/logo.png");
  GList icons = { logo };

  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (self))), &icons);
}

static void
ttt_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ttt_window_parent_class)->realize (widget);
  ttt_widget_set_class (widget, "cairo",
                        GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (widget))));
  set_icon (TTT_WINDOW (widget));
}

static void
ttt_window_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (ttt_window_parent_class)->css_changed (widget, change);
  g_signal_emit (widget, restyled_signal, 0);
}

static void
withdraw_notification (TttWindow *self)
{
  if (self->page != NULL)
    ttt_page_notify (self->page, NULL, NULL, NULL);
}

static void
ttt_window_dispose (GObject *object)
{
  TttWindow *self = TTT_WINDOW (object);

  withdraw_notification (self);
  if (self->page != NULL)
    ttt_page_leave (g_steal_pointer (&self->page));
  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->session->household, self);
      g_signal_handlers_disconnect_by_data (self->profile->progress->store, self);
    }
  g_clear_handle_id (&self->clock, g_source_remove);
  g_clear_object (&self->session);
  g_clear_pointer (&self->profile, ttt_profile_unref);
  g_clear_pointer (&self->failure, g_free);
  g_clear_pointer (&self->stack, g_ptr_array_unref);
  G_OBJECT_CLASS (ttt_window_parent_class)->dispose (object);
}

static void
ttt_window_class_init (TttWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_window_dispose;
  widget_class->realize = ttt_window_realize;
  widget_class->css_changed = ttt_window_css_changed;
  page_changed_signal = g_signal_new ("page-changed", TTT_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  restyled_signal = g_signal_new ("restyled", TTT_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "window.place-focus", NULL, on_place_focus);

  g_type_ensure (TTT_TYPE_HEADER);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ttt-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TttWindow, header);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, pages);
  gtk_widget_class_bind_template_callback (widget_class, refresh_if_new_day);
}

static void
ttt_window_init (TttWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->stack = g_ptr_array_new ();
  ttt_header_attach (self->header, GTK_WINDOW (self));
  ttt_speech_introduce (GTK_WINDOW (self));
  g_signal_connect (self, "notify::is-active", G_CALLBACK (withdraw_notification), NULL);
}

static void
take_profile (TttWindow *self)
{
  if (self->profile != NULL)
    g_signal_handlers_disconnect_by_data (self->profile->progress->store, self);
  g_clear_pointer (&self->profile, ttt_profile_unref);
  self->profile = ttt_profile_ref (self->session->household->profile);
  g_signal_connect_swapped (self->profile->progress->store, "changed", G_CALLBACK (show_header),
                            self);
}

/* The other pages were about the player before. */
static void
change_player (TttWindow *self)
{
  const TttPlayer *player = ttt_session_get_player (self->session, TTT_CARD_FIRST);
  g_autofree char *name = ttt_prose_isolate (player->name);

  take_profile (self);
  ttt_window_end_visit (self);
  if (!self->page->is_for_everyone)
    ttt_window_pop_to (self, ttt_window_get_root_page (self));
  if (*player->name != '\0')
    /* Translators: read aloud after a change of player. %s is a name. */
    ttt_page_say_take (self->page, g_strdup_printf (_ ("%s is playing now."), name));
}

static void
show_players (TttWindow *self)
{
  ttt_page_refresh (self->page);
  show_header (self);
}

static void
on_session_changed (TttWindow *self, TttChange change)
{
  if (change != TTT_CHANGE_SEATED)
    return;
  /* A question would be about the table before. */
  ttt_dialog_close (GTK_WINDOW (self));
  if (self->profile != self->session->household->profile)
    change_player (self);
  show_players (self);
}

static void
show_trouble (TttWindow *self)
{
  g_autofree char *losses = ttt_household_steal_losses (self->session->household);
  g_autofree char *told = self->failure;

  if (losses != NULL)
    ttt_toast_warn (self->page->toast, losses);
  self->failure = g_strdup (ttt_household_get_failure (self->session->household));
  if (g_strcmp0 (told, self->failure) == 0)
    return;
  if (told != NULL)
    ttt_toast_withdraw (self->page->toast, told);
  if (self->failure != NULL)
    ttt_toast_warn (self->page->toast, self->failure);
}

TttWindow *
ttt_window_new (GtkApplication *application, TttSession *session)
{
  TttWindow *self = g_object_new (TTT_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  take_profile (self);
  ttt_window_push (self, ttt_play_page_new (session), NULL);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_session_changed), self);
  g_signal_connect_swapped (session->household, "changed", G_CALLBACK (show_players), self);
  g_signal_connect_swapped (session->household, "trouble", G_CALLBACK (show_trouble), self);
  /* Translators: read aloud when the game opens. The keys B and F1 stay as they are. */
  ttt_speech_say (GTK_WIDGET (self), _ ("Press B to read the board, or F1 for help."));
  show_trouble (self);
  return self;
}

TttHousehold *
ttt_window_get_household (TttWindow *self)
{
  return self->session->household;
}

TttProfile *
ttt_window_get_profile (TttWindow *self)
{
  return self->profile;
}

TttSession *
ttt_window_get_session (TttWindow *self)
{
  return self->session;
}

TttPage *
ttt_window_get_page (TttWindow *self)
{
  return self->page;
}

TttPage *
ttt_window_get_root_page (TttWindow *self)
{
  guint index = self->stack->len - 1;

  while (index > 0 && !TTT_PAGE (self->stack->pdata[index])->is_root)
    index--;
  return self->stack->pdata[index];
}

gboolean
ttt_window_can_go_back (TttWindow *self)
{
  return self->page != ttt_window_get_root_page (self) || self->page->mode == TTT_PAGE_REVIEWING;
}

TttPage *
ttt_window_find_page (TttWindow *self, GType type)
{
  for (guint i = self->stack->len; i-- > 0;)
    if (G_OBJECT_TYPE (self->stack->pdata[i]) == type)
      return self->stack->pdata[i];
  return NULL;
}

/* Takes the pages over @page off the stack, and returns them. The bottom one always stays. */
static GList *
take_pages_over (TttWindow *self, TttPage *page)
{
  GList *pages = NULL;

  while (self->stack->len > 1 && self->stack->pdata[self->stack->len - 1] != page)
    pages = g_list_append (pages, g_ptr_array_steal_index (self->stack, self->stack->len - 1));
  return pages;
}

static void
show_top_page (TttWindow *self, GList *dropped)
{
  TttPage *left = self->page;

  self->page = self->stack->pdata[self->stack->len - 1];
  if (left != NULL)
    {
      ttt_page_leave (left);
      ttt_toast_hand_over (left->toast, self->page->toast);
    }
  ttt_page_enter (self->page);
  if (left != NULL && left->farewell != NULL)
    ttt_toast_show (self->page->toast, left->farewell, TTT_TOAST_LONG_SECONDS);
  show_header (self);
  self->today = ttt_day_today ();
  watch_date (self);
  /* Only now: GTK 4.8 never frees a widget that is hidden and removed with the focus inside. */
  for (GList *each = dropped; each != NULL; each = each->next)
    gtk_box_remove (GTK_BOX (self->pages), each->data);
}

static void
add_page (TttWindow *self, TttPage *page, guint index)
{
  g_ptr_array_insert (self->stack, (int) index, page);
  gtk_box_append (GTK_BOX (self->pages), GTK_WIDGET (page));
  g_signal_connect_object (page, "notify::title", G_CALLBACK (show_header), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page->actions, "action-enabled-changed", G_CALLBACK (ttt_window_update),
                           self, G_CONNECT_SWAPPED);
}

void
ttt_window_insert (TttWindow *self, TttPage *page)
{
  guint index = 0;

  g_ptr_array_find (self->stack, ttt_window_get_root_page (self), &index);
  add_page (self, page, index + 1);
}

void
ttt_window_push (TttWindow *self, TttPage *page, TttPage *over)
{
  g_autoptr (GList) dropped = take_pages_over (self, over);

  add_page (self, page, self->stack->len);
  show_top_page (self, dropped);
}

void
ttt_window_pop_to (TttWindow *self, TttPage *page)
{
  g_autoptr (GList) dropped =
      take_pages_over (self, page != NULL ? page : self->stack->pdata[self->stack->len - 2]);

  if (dropped != NULL)
    show_top_page (self, dropped);
}

TttVisit *
ttt_window_get_visit (TttWindow *self)
{
  return ttt_play_page_get_session (TTT_PLAY_PAGE (ttt_window_get_root_page (self)))->visit;
}

void
ttt_window_end_visit (TttWindow *self)
{
  if (ttt_window_get_visit (self) == NULL)
    return;
  ttt_visit_leave (ttt_window_get_visit (self));
  ttt_window_pop_to (self, self->stack->pdata[0]);
}
