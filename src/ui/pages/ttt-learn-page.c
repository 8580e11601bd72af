#include "config.h"

#include "ttt-learn-page.h"

#include <glib/gi18n.h>

#include "ttt-board-row.h"
#include "ttt-exercise-runner.h"
#include "ttt-exercise-text.h"
#include "ttt-text.h"
#include "ttt-widget.h"

struct _TttLearnPage
{
  TttPage page;

  TttBoardRow *lessons[TTT_N_LESSONS];
  GtkLabel *counts[TTT_N_RULES];
  GtkWidget *lesson_sections[TTT_N_RULES];

  TttBoardRow *puzzle_row;
  TttBoardRow *more_row;
  GtkWidget *mistakes_section;
  TttBoardRow *mistakes_row;
};

G_DEFINE_FINAL_TYPE (TttLearnPage, ttt_learn_page, TTT_TYPE_PAGE)

static const char *
name_section (TttRulesId rules)
{
  return rules == TTT_RULES_CLASSIC ? _ ("Never lose at Classic")
                                    : ttt_text_introduce_rules (rules);
}

static void
add_lessons (TttLearnPage *self, TttRulesId rules)
{
  GtkWidget *count = g_object_new (GTK_TYPE_LABEL, NULL);
  GtkBox *rows = ttt_page_add_section (&self->page, name_section (rules), count);

  gtk_widget_set_overflow (GTK_WIDGET (rows), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (count, "summary");
  self->counts[rules] = GTK_LABEL (count);
  self->lesson_sections[rules] = gtk_widget_get_parent (GTK_WIDGET (rows));
  for (int i = 0; i < TTT_N_LESSONS; i++)
    if (ttt_lessons[i].rules == rules)
      {
        /* The first exercise of some is an empty board. */
        TttExercise pictured = ttt_lesson_get_exercise (&ttt_lessons[i], 1);

        self->lessons[i] = g_object_new (TTT_TYPE_BOARD_ROW, "action-target",
                                         g_variant_new_string (ttt_lessons[i].id), "action-name",
                                         "win.lesson", NULL);
        ttt_board_row_show (self->lessons[i], &pictured.position, _ (ttt_lessons[i].title),
                            _ (ttt_lessons[i].summary));
        gtk_box_append (rows, GTK_WIDGET (self->lessons[i]));
      }
}

static void
show_puzzles (TttLearnPage *self, TttProgress *progress)
{
  static const TttRowState states[] = {
    [TTT_TICK_NONE] = TTT_ROW_PLAIN,
    [TTT_TICK_OPEN] = TTT_ROW_HELPED,
    [TTT_TICK_FULL] = TTT_ROW_DONE,
  };
  TttDay today = ttt_day_today ();
  TttExercise puzzle = ttt_puzzles_get_daily (today);
  TttExercise other = ttt_puzzles_get_practice (
      ttt_exercise_cursor_for_practice (TTT_RULES_CLASSIC, -1, progress).index);
  int streak = ttt_progress_count_streak (progress, today);
  g_autofree char *days = streak > 1 ? ttt_exercise_text_for_streak (streak) : NULL;
  g_autofree char *task = ttt_exercise_text_for_task (&puzzle, puzzle.length);
  g_autofree char *kind =
      g_strjoin (" · ", ttt_text_introduce_rules (puzzle.position.rules), task, NULL);
  g_autofree char *detail = g_strjoin ("\n", kind, days, NULL);

  ttt_board_row_show (self->puzzle_row, &puzzle.position, _ ("Today’s Puzzle"), detail);
  ttt_board_row_set_state (self->puzzle_row, states[ttt_progress_get_tick (progress, today)]);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->puzzle_row), "u", today);
  ttt_board_row_show (self->more_row, &other.position, _ ("More Puzzles"),
                      _ ("Easy puzzles, and earlier days"));
  ttt_board_row_set_state (self->more_row, TTT_ROW_PLAIN);
}

static void
show_mistakes (TttLearnPage *self, TttMistakes *mistakes)
{
  int count = ttt_mistakes_count (mistakes);
  /* Translators: how many of the player’s own mistakes there are to try again. */
  g_autofree char *detail = g_strdup_printf (ngettext ("%d waiting", "%d waiting", count), count);
  g_autofree char *title = ttt_exercise_text_for_title ((TttExerciseCursor){ TTT_CURSOR_MISTAKES });
  TttExercise first;

  gtk_widget_set_visible (self->mistakes_section, count > 0);
  if (count == 0)
    return;
  first = ttt_mistakes_get (mistakes, 0);
  ttt_board_row_show (self->mistakes_row, &first.position, title, detail);
}

static void
show_lessons (TttLearnPage *self, TttRulesId rules, TttProgress *progress)
{
  g_autofree char *count = NULL;
  g_autofree char *spoken = NULL;
  int n_lessons = 0;
  int n_done = 0;

  for (int i = 0; i < TTT_N_LESSONS; i++)
    if (ttt_lessons[i].rules == rules)
      {
        gboolean is_done = ttt_progress_find_exercise (progress, &ttt_lessons[i]) < 0;

        ttt_board_row_set_state (self->lessons[i], is_done               ? TTT_ROW_DONE
                                                   : n_done == n_lessons ? TTT_ROW_SUGGESTED
                                                                         : TTT_ROW_PLAIN);
        n_lessons++;
        n_done += is_done;
      }
  /* Translators: how many lessons are done, and how many there are. */
  count = g_strdup_printf (C_ ("lessons done", "%1$d of %2$d"), n_done, n_lessons);
  ttt_widget_set_text (self->counts[rules], count);
  /* Translators: read aloud. %1$d lessons are done, and there are %2$d. */
  spoken = g_strdup_printf (_ ("Lessons done: %1$d of %2$d"), n_done, n_lessons);
  ttt_widget_set_name_and_detail (self->lesson_sections[rules], name_section (rules), spoken);
}

static void
refresh (TttPage *page)
{
  TttLearnPage *self = TTT_LEARN_PAGE (page);
  TttProfile *profile = page->session->household->profile;

  show_puzzles (self, profile->progress);
  show_mistakes (self, profile->mistakes);
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    show_lessons (self, rules, profile->progress);
}

static GtkWidget *
get_focus_target (TttPage *page)
{
  return GTK_WIDGET (TTT_LEARN_PAGE (page)->puzzle_row);
}

static void
ttt_learn_page_class_init (TttLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TTT_PAGE_CLASS (klass)->refresh = refresh;
  TTT_PAGE_CLASS (klass)->get_focus_target = get_focus_target;
  g_type_ensure (TTT_TYPE_BOARD_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/ttt-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TttPage, columns);
  gtk_widget_class_bind_template_child (widget_class, TttLearnPage, puzzle_row);
  gtk_widget_class_bind_template_child (widget_class, TttLearnPage, more_row);
  gtk_widget_class_bind_template_child (widget_class, TttLearnPage, mistakes_section);
  gtk_widget_class_bind_template_child (widget_class, TttLearnPage, mistakes_row);
}

static void
ttt_learn_page_init (TttLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    add_lessons (self, rules);
}
