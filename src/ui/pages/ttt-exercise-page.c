#include "config.h"

#include "ttt-exercise-page.h"

#include <glib/gi18n.h>

#include "ttt-badge.h"
#include "ttt-glyph.h"
#include "ttt-layout.h"
#include "ttt-shrink-box.h"
#include "ttt-switcher.h"
#include "ttt-text.h"
#include "ttt-widget.h"

typedef enum
{
  WAY_SKIP,
  WAY_NEXT,
  WAY_NEXT_LESSON,
  WAY_ANOTHER,
  WAY_DONE,
  N_WAYS,
} WayOn;

struct _TttExercisePage
{
  GtkWidget parent_instance;

  TttBadge *badges[TTT_MAX_EXERCISES];
  GtkWidget *ways[N_WAYS];

  GtkBox *steps;
  GtkLabel *idea_label;
  GtkLabel *heading_label;
  TttBoard *board;
  GtkLabel *coach_label;
  GtkWidget *side;
  TttGlyph *glyph;
  GtkLabel *side_label;
  GtkWidget *next_button;
  TttSwitcher *next_labels;
};

G_DEFINE_FINAL_TYPE (TttExercisePage, ttt_exercise_page, GTK_TYPE_WIDGET)

static void
ttt_exercise_page_class_init (TttExercisePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  g_type_ensure (TTT_TYPE_BOARD);
  g_type_ensure (TTT_TYPE_GLYPH);
  g_type_ensure (TTT_TYPE_LAYOUT);
  g_type_ensure (TTT_TYPE_SWITCHER);
  g_type_ensure (TTT_TYPE_SHRINK_BOX);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/ttt-exercise-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, steps);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, idea_label);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, heading_label);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, board);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, coach_label);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, side);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, glyph);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, side_label);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, next_button);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, next_labels);
}

static void
ttt_exercise_page_init (TttExercisePage *self)
{
  /* Translators: the button that leaves an exercise. “Another” gives another puzzle. Keep them
   * short. */
  const char *const ways[N_WAYS] = { _ ("Skip"), _ ("Next"), _ ("Next Lesson"), _ ("Another"),
                                     _ ("Done") };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < TTT_MAX_EXERCISES; i++)
    {
      self->badges[i] = g_object_new (TTT_TYPE_BADGE, NULL);
      gtk_box_append (self->steps, GTK_WIDGET (self->badges[i]));
    }
  for (WayOn way = 0; way < N_WAYS; way++)
    {
      self->ways[way] = gtk_label_new (ways[way]);
      gtk_widget_set_parent (self->ways[way], GTK_WIDGET (self->next_labels));
    }
}

static void
show_steps (TttExercisePage *self, TttSeries series, TttProgress *progress)
{
  int length = series.lesson != NULL ? ttt_lesson_get_length (series.lesson) : 0;

  for (int i = 0; i < TTT_MAX_EXERCISES; i++)
    {
      gboolean is_done = i < length && ttt_progress_has (progress, series.lesson->exercises[i].id);

      gtk_widget_set_visible (GTK_WIDGET (self->badges[i]), i < length);
      ttt_widget_set_class (GTK_WIDGET (self->badges[i]), "large", i == series.index);
      ttt_badge_show (self->badges[i], is_done             ? TTT_BADGE_DONE
                                       : i == series.index ? TTT_BADGE_CURRENT
                                                           : TTT_BADGE_OPEN);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->steps), length > 0);
}

static WayOn
find_way_on (TttNavigator *navigator)
{
  TttSeries next;
  gboolean has_next = ttt_navigator_find_next (navigator, &next);

  if (next.kind == TTT_SERIES_EXTRA)
    return WAY_ANOTHER;
  if (!ttt_navigator_is_solved (navigator))
    return WAY_SKIP;
  if (!has_next)
    return WAY_DONE;
  return next.lesson == ttt_navigator_get_series (navigator).lesson ? WAY_NEXT : WAY_NEXT_LESSON;
}

static void
show_way_on (TttExercisePage *self, TttNavigator *navigator)
{
  GtkWidget *label = self->ways[find_way_on (navigator)];

  ttt_switcher_show (self->next_labels, label);
  ttt_widget_set_name (self->next_button, gtk_label_get_text (GTK_LABEL (label)));
  ttt_widget_set_class (self->next_button, "suggested-action", ttt_navigator_is_solved (navigator));
}

static void
show_side (TttExercisePage *self, TttMark mark)
{
  g_autofree char *text = ttt_text_describe_side (mark);

  ttt_widget_set_text (self->side_label, text);
  ttt_glyph_set_mark (self->glyph, mark);
  ttt_widget_set_class (self->side, "mark-x", mark == TTT_MARK_X);
  ttt_widget_set_class (self->side, "mark-o", mark == TTT_MARK_O);
}

void
ttt_exercise_page_show (TttExercisePage *self, TttNavigator *navigator)
{
  const TttAttemptState *attempt = ttt_attempt_get_state (ttt_navigator_get_attempt (navigator));
  TttSeries series = ttt_navigator_get_series (navigator);
  TttScene scene = ttt_scene_from_attempt (attempt);

  ttt_board_show (self->board, &scene);
  show_steps (self, series, ttt_navigator_get_profile (navigator)->progress);
  ttt_widget_set_text (self->idea_label, ttt_series_get_idea (series, attempt->shown.rules));
  ttt_widget_set_text (self->heading_label, ttt_navigator_get_exercise_heading (navigator));
  ttt_widget_set_text (self->coach_label, attempt->comment);
  show_side (self, attempt->asked.turn);
  if (!gtk_widget_is_focus (self->next_button))
    show_way_on (self, navigator);
}

void
ttt_exercise_page_finish_showing (TttExercisePage *self, TttNavigator *navigator)
{
  show_way_on (self, navigator);
  if (ttt_attempt_get_state (ttt_navigator_get_attempt (navigator))->stage != TTT_STAGE_JUDGING)
    ttt_board_finish_showing (self->board);
}

void
ttt_exercise_page_celebrate (TttExercisePage *self, TttNavigator *navigator)
{
  ttt_board_play_ending (self->board);
  if (ttt_navigator_has_completed_lesson (navigator))
    ttt_board_cheer (self->board);
}

GtkWidget *
ttt_exercise_page_get_focus_target (TttExercisePage *self, TttNavigator *navigator)
{
  return ttt_navigator_is_solved (navigator) ? self->next_button : GTK_WIDGET (self->board);
}

TttBoard *
ttt_exercise_page_get_board (TttExercisePage *self)
{
  return self->board;
}
