#include "config.h"

#include "ttt-exercise-page.h"

#include <glib/gi18n.h>

#include "ttt-debounce.h"
#include "ttt-exercise-narration.h"
#include "ttt-face.h"
#include "ttt-icon.h"
#include "ttt-layout.h"
#include "ttt-prose.h"
#include "ttt-sound.h"
#include "ttt-text.h"
#include "ttt-widget.h"

typedef enum
{
  WAY_SKIP,
  WAY_NEXT,
  WAY_NEXT_LESSON,
  WAY_ANOTHER,
  WAY_EASY,
  WAY_MORE,
  WAY_DONE,
  N_WAYS,
} WayOn;

struct _TttExercisePage
{
  TttPage page;

  TttExerciseRunner *runner;
  char *unsaid;
  TttIcon *badges[TTT_MAX_EXERCISES];
  GtkWidget *ways[N_WAYS];

  GtkBox *steps;
  TttIcon *tick;
  GtkLabel *rules_label;
  GtkLabel *heading_label;
  GtkLabel *coach_label;
  GtkWidget *offer_button;
  TttSwitcher *options;
  GtkWidget *side_box;
  GtkWidget *copy_button;
  TttFace *face;
  GtkLabel *side_label;
  GtkWidget *next_button;
  TttSwitcher *next_labels;
};

G_DEFINE_FINAL_TYPE (TttExercisePage, ttt_exercise_page, TTT_TYPE_PAGE)

static void
show_steps (TttExercisePage *self, TttExerciseCursor cursor, TttProgress *progress)
{
  int length = cursor.lesson != NULL ? ttt_lesson_get_length (cursor.lesson) : 0;
  TttTick tick = cursor.kind == TTT_CURSOR_DAILY ? ttt_progress_get_tick (progress, cursor.index)
                                                 : TTT_TICK_NONE;

  for (int i = 0; i < TTT_MAX_EXERCISES; i++)
    {
      gboolean is_done = i < length && ttt_progress_has (progress, cursor.lesson->exercises[i].id);

      gtk_widget_set_visible (GTK_WIDGET (self->badges[i]), i < length);
      ttt_widget_set_class (GTK_WIDGET (self->badges[i]), "large", i == cursor.index);
      ttt_icon_show (self->badges[i], is_done             ? TTT_ICON_DONE
                                      : i == cursor.index ? TTT_ICON_CURRENT
                                                          : TTT_ICON_OPEN);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->rules_label), length == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->tick), tick != TTT_TICK_NONE);
  ttt_icon_show (self->tick, tick == TTT_TICK_FULL ? TTT_ICON_DONE : TTT_ICON_HELPED);
}

static WayOn
find_way_on (TttExerciseRunner *runner)
{
  TttExerciseCursor next;
  gboolean has_next = ttt_exercise_runner_find_next (runner, &next);

  if (ttt_exercise_runner_offers_easy (runner))
    return WAY_EASY;
  if (runner->cursor.kind == TTT_CURSOR_DAILY && ttt_exercise_runner_is_solved (runner))
    return WAY_MORE;
  if (next.kind == TTT_CURSOR_PRACTICE)
    return WAY_ANOTHER;
  if (!ttt_exercise_runner_is_solved (runner))
    return WAY_SKIP;
  if (!has_next)
    return WAY_DONE;
  return next.lesson == runner->cursor.lesson ? WAY_NEXT : WAY_NEXT_LESSON;
}

static void
show_way_on (TttExercisePage *self, TttExerciseRunner *runner)
{
  WayOn way = find_way_on (runner);
  GtkWidget *label = self->ways[way];

  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button),
                                  way == WAY_MORE ? "go.puzzles" : "page.next-exercise");
  ttt_switcher_show (self->next_labels, label);
  ttt_widget_set_name (self->next_button, gtk_label_get_text (GTK_LABEL (label)));
  ttt_widget_set_class (self->next_button, "suggested-action",
                        ttt_exercise_runner_is_solved (runner));
}

static void
show_side (TttExercisePage *self, TttMark mark)
{
  g_autofree char *text = ttt_text_describe_side (mark);

  ttt_widget_set_text (self->side_label, text);
  ttt_face_show (self->face, (TttFaceLook){ .mark = mark, .is_person = TRUE, .has_badge = TRUE });
}

static void
refresh (TttPage *page)
{
  TttExercisePage *self = TTT_EXERCISE_PAGE (page);
  TttExerciseRunner *runner = self->runner;
  const TttAttemptState *attempt = ttt_attempt_get_state (runner->attempt);
  TttScene scene = ttt_scene_from_attempt (attempt);
  gboolean is_solved = ttt_exercise_runner_is_solved (runner);
  gboolean moved_on = is_solved == ttt_page_can (page, "play");
  g_autofree char *title = ttt_exercise_text_for_title (runner->cursor);
  g_autofree char *sentence = ttt_exercise_runner_get_sentence (runner);
  g_autofree char *result = ttt_exercise_runner_write_result (runner);

  ttt_page_enable (page, "copy", result != NULL);
  ttt_page_enable (page, "play", !is_solved);
  ttt_page_enable (page, "hint", !is_solved);
  g_object_set (self, "title", title, NULL);
  ttt_board_show (page->board, &scene);
  show_steps (self, runner->cursor, runner->profile->progress);

  ttt_widget_set_text (self->rules_label, ttt_text_introduce_rules (attempt->shown.rules));
  ttt_widget_set_text (self->heading_label, ttt_exercise_runner_get_heading (runner));
  ttt_widget_set_text (self->coach_label, sentence);
  gtk_widget_set_visible (self->offer_button, ttt_exercise_runner_offers_lesson (runner));
  ttt_switcher_show (self->options, result != NULL ? self->copy_button : self->side_box);
  show_side (self, attempt->asked.turn);
  /* A screen reader would speak the new name of a button that is about to lose the focus. */
  if (is_solved)
    show_way_on (self, runner);
  ttt_page_keep_focus (page, moved_on);
  show_way_on (self, runner);
  if (attempt->stage != TTT_STAGE_JUDGING)
    ttt_board_finish_showing (page->board);
}

static GtkWidget *
get_focus_target (TttPage *page)
{
  TttExercisePage *self = TTT_EXERCISE_PAGE (page);

  return ttt_exercise_runner_is_solved (self->runner) ? self->next_button
                                                      : GTK_WIDGET (page->board);
}

static void
celebrate (TttExercisePage *self)
{
  ttt_debounce_hold (self->next_button);
  ttt_sound_play ("win");
  ttt_board_play_ending (self->page.board);
  if (ttt_exercise_runner_has_completed_lesson (self->runner))
    ttt_board_throw_confetti (self->page.board);
}

static void
on_attempt_changed (TttExercisePage *self, TttAttemptEvent event, TttAttempt *attempt)
{
  const TttAttemptState *state = ttt_attempt_get_state (attempt);

  if (!ttt_page_is_on_show (&self->page))
    return;
  ttt_toast_expire (self->page.toast);
  refresh (&self->page);
  if (state->stage == TTT_STAGE_SOLVED)
    celebrate (self);
  else if (event == TTT_ATTEMPT_MOVED)
    ttt_sound_play_move (&state->shown, TTT_ENDING_NONE);
  else if (event == TTT_ATTEMPT_TAKEN_BACK)
    ttt_sound_play ("refusal");
  self->unsaid = ttt_prose_join_take (
      self->unsaid, ttt_exercise_narration_for_event (self->runner, event,
                                                      ttt_page_get_told_square (&self->page)));
  /* The reply can move the focus, which would cut the praise short. */
  if (state->stage != TTT_STAGE_REPLYING)
    ttt_page_say_take (&self->page, g_steal_pointer (&self->unsaid));
}

static void
enter (TttPage *page)
{
  TttExercisePage *self = TTT_EXERCISE_PAGE (page);

  g_clear_pointer (&self->unsaid, g_free);
  refresh (page);
  ttt_page_place_focus (page);
  ttt_page_say_take (page, ttt_exercise_narration_for_start (self->runner));
}

static gboolean
interrupt (TttPage *page, gboolean escape)
{
  if (!escape)
    ttt_attempt_skip_punishment (TTT_EXERCISE_PAGE (page)->runner->attempt);
  return FALSE;
}

static char *
describe_standing (TttPage *page)
{
  return ttt_exercise_narration_for_standing (TTT_EXERCISE_PAGE (page)->runner);
}

static char *
repeat_words (TttPage *page)
{
  return ttt_exercise_narration_for_words (TTT_EXERCISE_PAGE (page)->runner);
}

static void
play (TttExercisePage *self, GVariant *move)
{
  TttAttempt *attempt = self->runner->attempt;
  TttRefusal refusal = ttt_attempt_play (attempt, g_variant_get_int32 (move));

  if (refusal != TTT_MOVE_ALLOWED)
    ttt_page_refuse (&self->page, &ttt_attempt_get_state (attempt)->shown, refusal);
}

static void
hint (TttExercisePage *self)
{
  ttt_attempt_request_hint (self->runner->attempt);
}

static void
copy (TttExercisePage *self)
{
  g_autofree char *result = ttt_exercise_runner_write_result (self->runner);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), result);
  ttt_toast_show (self->page.toast, _ ("Result copied. Paste it to a friend!"),
                  TTT_TOAST_BRIEF_SECONDS);
}

static void
take_lesson (TttExercisePage *self)
{
  TttRulesId rules = ttt_attempt_get_state (self->runner->attempt)->shown.rules;

  gtk_widget_activate_action (GTK_WIDGET (self), "win.lesson", "s",
                              ttt_lesson_get_first (rules)->id);
}

static void
next_exercise (TttExercisePage *self)
{
  if (!ttt_exercise_runner_move_on (self->runner))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
      return;
    }
  ttt_debounce_renew ();
  ttt_toast_expire (self->page.toast);
  enter (&self->page);
}

static void
ttt_exercise_page_dispose (GObject *object)
{
  TttExercisePage *self = TTT_EXERCISE_PAGE (object);

  g_clear_pointer (&self->runner, ttt_exercise_runner_free);
  g_clear_pointer (&self->unsaid, g_free);
  G_OBJECT_CLASS (ttt_exercise_page_parent_class)->dispose (object);
}

static void
ttt_exercise_page_class_init (TttExercisePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TttPageClass *page_class = TTT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_exercise_page_dispose;
  page_class->refresh = refresh;
  page_class->get_focus_target = get_focus_target;
  page_class->enter = enter;
  page_class->interrupt = interrupt;
  page_class->describe_standing = describe_standing;
  page_class->repeat_words = repeat_words;
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_LAYOUT);
  g_type_ensure (TTT_TYPE_SWITCHER);
  g_type_ensure (TTT_TYPE_SHRINK_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/ttt-exercise-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, steps);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, tick);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, rules_label);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, heading_label);
  gtk_widget_class_bind_template_child (widget_class, TttPage, board);
  gtk_widget_class_bind_template_child (widget_class, TttPage, toast);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, coach_label);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, offer_button);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, options);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, side_box);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, face);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, side_label);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, next_button);
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, next_labels);
}

static void
ttt_exercise_page_init (TttExercisePage *self)
{
  /* Translators: the button that leaves an exercise. Keep them short. */
  const char *const ways[N_WAYS] = { _ ("Skip"),       _ ("Next"),        _ ("Next Lesson"),
                                     _ ("New Puzzle"), _ ("Easy Puzzle"), _ ("More Puzzles"),
                                     _ ("Done") };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < TTT_MAX_EXERCISES; i++)
    {
      self->badges[i] = g_object_new (TTT_TYPE_ICON, NULL);
      gtk_box_append (self->steps, GTK_WIDGET (self->badges[i]));
    }
  for (WayOn way = 0; way < N_WAYS; way++)
    {
      self->ways[way] = gtk_label_new (ways[way]);
      gtk_widget_set_parent (self->ways[way], GTK_WIDGET (self->next_labels));
    }
}

TttPage *
ttt_exercise_page_new (TttExerciseRunner *runner)
{
  static const TttPageAction actions[] = {
    { "play", G_CALLBACK (play), "i" },
    { "hint", G_CALLBACK (hint) },
    { "copy", G_CALLBACK (copy) },
    { "take-lesson", G_CALLBACK (take_lesson) },
    { "next-exercise", G_CALLBACK (next_exercise) },
    { NULL },
  };
  TttExercisePage *self = g_object_new (TTT_TYPE_EXERCISE_PAGE, NULL);

  self->runner = runner;
  ttt_page_add_actions (&self->page, actions, self);
  g_signal_connect_object (runner->attempt, "changed", G_CALLBACK (on_attempt_changed), self,
                           G_CONNECT_SWAPPED);
  return &self->page;
}
