#include "ttt-calendar.h"

#include <glib/gi18n.h>

#include "ttt-icon.h"
#include "ttt-widget.h"

enum
{
  MAX_DAYS = 31,
};

struct _TttCalendar
{
  GtkWidget parent_instance;

  GtkWidget *days[MAX_DAYS];
  GtkWidget *latest; /* The last day that can be opened */
};

G_DEFINE_FINAL_TYPE (TttCalendar, ttt_calendar, GTK_TYPE_WIDGET)

/* Left and Right go from day to day, across the ends of the weeks too. */
static gboolean
ttt_calendar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *day = gtk_widget_get_focus_child (widget);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  if (day == NULL)
    return gtk_widget_grab_focus (widget);
  if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN)
    return GTK_WIDGET_CLASS (ttt_calendar_parent_class)->focus (widget, direction);
  if (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT)
    return FALSE;
  if ((direction == GTK_DIR_LEFT) != is_mirrored)
    gtk_widget_grab_focus (gtk_widget_get_prev_sibling (day));
  else if (day != TTT_CALENDAR (widget)->latest)
    gtk_widget_grab_focus (gtk_widget_get_next_sibling (day));
  return TRUE;
}

static gboolean
ttt_calendar_grab_focus (GtkWidget *widget)
{
  return TTT_CALENDAR (widget)->latest != NULL &&
         gtk_widget_grab_focus (TTT_CALENDAR (widget)->latest);
}

static void
ttt_calendar_class_init (TttCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  widget_class->focus = ttt_calendar_focus;
  widget_class->grab_focus = ttt_calendar_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "ttt-calendar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_GRID_LAYOUT);
}

/* @cell counts from the first weekday's name. */
static void
place (TttCalendar *self, GtkWidget *child, int cell)
{
  g_object_set (gtk_layout_manager_get_layout_child (
                    gtk_widget_get_layout_manager (GTK_WIDGET (self)), child),
                "column", cell % TTT_DAYS_IN_WEEK, "row", cell / TTT_DAYS_IN_WEEK, NULL);
}

static void
ttt_calendar_init (TttCalendar *self)
{
  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self)), "column-homogeneous", TRUE,
                NULL);
  /* Weeks start on Monday, as the puzzles do: they grow longer from then on. */
  for (int i = 0; i < TTT_DAYS_IN_WEEK; i++)
    {
      g_autofree char *name = ttt_day_format (1 + i, "%a");
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, NULL);

      gtk_widget_add_css_class (label, "summary");
      gtk_widget_set_parent (label, GTK_WIDGET (self));
      place (self, label, i);
    }
  for (int i = 0; i < MAX_DAYS; i++)
    {
      self->days[i] =
          g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "halign", GTK_ALIGN_CENTER, NULL);
      gtk_widget_set_parent (self->days[i], GTK_WIDGET (self));
    }
}

static GtkWidget *
new_day_content (int number, TttTick tick)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  if (tick == TTT_TICK_NONE)
    return gtk_label_new (text);
  return ttt_icon_new (tick == TTT_TICK_FULL ? TTT_ICON_DONE : TTT_ICON_HELPED);
}

static void
show_day (GtkWidget *button, TttDay day, int number, TttDay today, TttTick tick)
{
  /* Translators: a day in the calendar, as for strftime.
     xgettext:no-c-format */
  g_autofree char *date = ttt_day_format (day, _ ("%A, %B %-d"));
  /* Translators: what the tick on a day means. */
  const char *ticks[] = { NULL, _ ("Solved, after a hint or a wrong move"), _ ("Solved") };
  g_autofree char *name = g_strjoin ("\n", date, ticks[tick], NULL);

  gtk_button_set_child (GTK_BUTTON (button), new_day_content (number, tick));
  if (day == today)
    ttt_widget_set_name_and_detail (button, _ ("Today"), name);
  else
    ttt_widget_set_name (button, name);
  ttt_widget_set_unspoken_tooltip (gtk_button_get_child (GTK_BUTTON (button)), name);
  ttt_widget_set_class (button, "today", day == today);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", day);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), day <= today ? "go.day" : NULL);
  gtk_widget_set_sensitive (button, day <= today);
}

void
ttt_calendar_show (TttCalendar *self, TttDay first, TttDay today, TttProgress *progress)
{
  GDate date = { 0 };
  int n_days;

  g_date_set_julian (&date, first);
  n_days = g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date));
  self->latest = NULL;
  for (int i = 0; i < MAX_DAYS; i++)
    {
      gtk_widget_set_visible (self->days[i], i < n_days);
      place (self, self->days[i],
             TTT_DAYS_IN_WEEK + (int) g_date_get_weekday (&date) - G_DATE_MONDAY + i);
      show_day (self->days[i], first + i, i + 1, today,
                ttt_progress_get_tick (progress, first + i));
      if (i < n_days && first + i <= today)
        self->latest = self->days[i];
    }
}
