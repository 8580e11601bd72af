#include "config.h"

#include "ttt-puzzles-page.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "ttt-board-row.h"
#include "ttt-exercise-runner.h"
#include "ttt-exercise-text.h"
#include "ttt-icon.h"
#include "ttt-text.h"
#include "ttt-widget.h"

enum
{
  MAX_DAYS = 31,
};

/* A month of daily puzzles, each day a button that opens its own. It is one stop for the Tab key.
 * GtkCalendar cannot draw ticks, and does not tell a screen reader of its days. */
#define TTT_TYPE_CALENDAR (ttt_calendar_get_type ())
G_DECLARE_FINAL_TYPE (TttCalendar, ttt_calendar, TTT, CALENDAR, GtkWidget)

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

/* The locale gives a date, as YYYYMMDD, and counts the week's first day from there. */
static TttDay
get_week_start (void)
{
  guint origin = (guint) GPOINTER_TO_SIZE (nl_langinfo (_NL_TIME_WEEK_1STDAY));
  GDate date = { 0 };

  g_date_set_dmy (&date, origin % 100, origin / 100 % 100, origin / 10000);
  return g_date_get_julian (&date) + *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1;
}

/* @cell counts from the first weekday's name. */
static void
place_in_grid (TttCalendar *self, GtkWidget *child, int cell)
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
  for (int i = 0; i < TTT_DAYS_IN_WEEK; i++)
    {
      g_autofree char *name = ttt_day_format (get_week_start () + i, "%a");
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, NULL);

      gtk_widget_add_css_class (label, "summary");
      gtk_widget_set_parent (label, GTK_WIDGET (self));
      place_in_grid (self, label, i);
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
  GtkWidget *content = g_object_new (GTK_TYPE_OVERLAY, "child", gtk_label_new (text), NULL);
  GtkWidget *icon;

  if (tick == TTT_TICK_NONE)
    return content;
  icon = ttt_icon_new (tick == TTT_TICK_FULL ? TTT_ICON_DONE : TTT_ICON_HELPED);
  g_object_set (icon, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (content), icon);
  return content;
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

/* @first is the first day of a month. */
static void
ttt_calendar_show (TttCalendar *self, TttDay first, TttDay today, TttProgress *progress)
{
  GDate date = { 0 };
  int column =
      (int) ((first + TTT_DAYS_IN_WEEK - get_week_start () % TTT_DAYS_IN_WEEK) % TTT_DAYS_IN_WEEK);
  int n_days;

  g_date_set_julian (&date, first);
  n_days = g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date));
  self->latest = NULL;
  for (int i = 0; i < MAX_DAYS; i++)
    {
      gtk_widget_set_visible (self->days[i], i < n_days);
      place_in_grid (self, self->days[i], TTT_DAYS_IN_WEEK + column + i);
      show_day (self->days[i], first + i, i + 1, today,
                ttt_progress_get_tick (progress, first + i));
      if (i < n_days && first + i <= today)
        self->latest = self->days[i];
    }
}

struct _TttPuzzlesPage
{
  TttPage page;

  int months_ago;
  TttBoardRow *rows[TTT_N_RULES];

  GtkLabel *streak_label;
  GtkLabel *month_label;
  TttCalendar *calendar;
  TttIcon *done_icon;
  TttIcon *helped_icon;
  GtkBox *practice;
};

G_DEFINE_FINAL_TYPE (TttPuzzlesPage, ttt_puzzles_page, TTT_TYPE_PAGE)

static TttDay
get_first_of_month (TttDay today, int months_ago)
{
  GDate date = { 0 };

  g_date_set_julian (&date, today);
  g_date_set_day (&date, 1);
  g_date_subtract_months (&date, months_ago);
  return g_date_get_julian (&date);
}

static void
show_month (TttPuzzlesPage *self)
{
  TttProgress *progress = self->page.session->household->profile->progress;
  TttDay today = ttt_day_today ();
  TttDay first = get_first_of_month (today, self->months_ago);
  int streak = ttt_progress_count_streak (progress, today);
  g_autofree char *title =
      streak > 1 ? ttt_exercise_text_for_streak (streak) : g_strdup (_ ("A puzzle for every day"));
  /* Translators: a month and its year, as for g_date_time_format().
     xgettext:no-c-format */
  g_autofree char *month = ttt_day_format (first, _ ("%OB %Y"));

  ttt_widget_set_text (self->streak_label, title);
  ttt_widget_set_text (self->month_label, month);
  ttt_widget_set_name (GTK_WIDGET (self->calendar), month);
  ttt_calendar_show (self->calendar, first, today, progress);
  ttt_page_enable (&self->page, "later-month", self->months_ago > 0);
  ttt_page_keep_focus (&self->page, FALSE);
}

static void
refresh (TttPage *page)
{
  TttPuzzlesPage *self = TTT_PUZZLES_PAGE (page);
  TttProgress *progress = page->session->household->profile->progress;

  show_month (self);
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      TttExercise next =
          ttt_puzzles_get_practice (ttt_exercise_cursor_for_practice (rules, -1, progress).index);
      g_autofree char *task = ttt_exercise_text_for_task (&next, next.length);

      ttt_board_row_show (self->rows[rules], &next.position, ttt_text_introduce_rules (rules),
                          task);
    }
}

static GtkWidget *
get_focus_target (TttPage *page)
{
  return GTK_WIDGET (TTT_PUZZLES_PAGE (page)->rows[0]);
}

static void
enter (TttPage *page)
{
  TTT_PAGE_CLASS (ttt_puzzles_page_parent_class)->enter (page);
  ttt_page_say_take (page, g_strdup (gtk_label_get_text (TTT_PUZZLES_PAGE (page)->streak_label)));
}

static void
change_month (TttPuzzlesPage *self, GVariant *months_back)
{
  self->months_ago += g_variant_get_int32 (months_back);
  show_month (self);
  ttt_page_say_take (&self->page, g_strdup (gtk_label_get_text (self->month_label)));
}

static void
ttt_puzzles_page_class_init (TttPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TTT_PAGE_CLASS (klass)->refresh = refresh;
  TTT_PAGE_CLASS (klass)->enter = enter;
  TTT_PAGE_CLASS (klass)->get_focus_target = get_focus_target;
  g_type_ensure (TTT_TYPE_CALENDAR);
  g_type_ensure (TTT_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/ttt-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TttPage, columns);
  gtk_widget_class_bind_template_child (widget_class, TttPuzzlesPage, streak_label);
  gtk_widget_class_bind_template_child (widget_class, TttPuzzlesPage, month_label);
  gtk_widget_class_bind_template_child (widget_class, TttPuzzlesPage, calendar);
  gtk_widget_class_bind_template_child (widget_class, TttPuzzlesPage, done_icon);
  gtk_widget_class_bind_template_child (widget_class, TttPuzzlesPage, helped_icon);
  gtk_widget_class_bind_template_child (widget_class, TttPuzzlesPage, practice);
}

static void
ttt_puzzles_page_init (TttPuzzlesPage *self)
{
  static const TttPageAction actions[] = {
    { "earlier-month", G_CALLBACK (change_month), "i" },
    { "later-month", G_CALLBACK (change_month), "i" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_page_add_actions (&self->page, actions, self);
  ttt_widget_name_icon_buttons (self->page.columns);
  ttt_icon_show (self->done_icon, TTT_ICON_DONE);
  ttt_icon_show (self->helped_icon, TTT_ICON_HELPED);
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      self->rows[rules] =
          g_object_new (TTT_TYPE_BOARD_ROW, "action-target", g_variant_new_uint32 (rules),
                        "action-name", "go.practice", NULL);
      ttt_board_row_set_state (self->rows[rules], TTT_ROW_PLAIN);
      gtk_box_append (self->practice, GTK_WIDGET (self->rows[rules]));
    }
}
