#include "config.h"

#include "ttt-exercise-page.h"

#include <glib/gi18n.h>

#include "ttt-advice-text.h"
#include "ttt-board-text.h"
#include "ttt-debounce.h"
#include "ttt-face.h"
#include "ttt-icon.h"
#include "ttt-layout.h"
#include "ttt-narrator.h"
#include "ttt-prose.h"
#include "ttt-sound.h"
#include "ttt-text.h"
#include "ttt-widget.h"

typedef enum
{
  EXIT_SKIP,
  EXIT_NEXT,
  EXIT_NEXT_LESSON,
  EXIT_ANOTHER,
  EXIT_EASY,
  EXIT_MORE,
  EXIT_DONE,
  N_EXITS,
} Exit;

static const struct
{
  const char *label;
  const char *icon; /* NULL for the face of Easy */
} exits[N_EXITS] = {
  /* Translators: the button that leaves an exercise. Keep them short. */
  [EXIT_SKIP] = { N_ ("Skip"), "edit-redo-symbolic" },
  [EXIT_NEXT] = { N_ ("Next"), "go-next-symbolic" },
  [EXIT_NEXT_LESSON] = { N_ ("Next Lesson"), "go-next-symbolic" },
  [EXIT_ANOTHER] = { N_ ("New Puzzle"), "go-next-symbolic" },
  [EXIT_EASY] = { N_ ("Easy Puzzle") },
  [EXIT_MORE] = { N_ ("More Puzzles"), "go-next-symbolic" },
  [EXIT_DONE] = { N_ ("Done"), "object-select-symbolic" },
};

struct _TttExercisePage
{
  TttPage page;

  TttExerciseRunner *runner;
  char *unsaid;
  TttIcon *badges[TTT_MAX_EXERCISES];
  GtkWidget *exits[N_EXITS];

  GtkBox *progress_box;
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
show_progress (TttExercisePage *self, TttExerciseCursor cursor, TttProgress *progress)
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

static Exit
choose_exit (TttExerciseRunner *runner)
{
  TttExerciseCursor next;
  gboolean has_next = ttt_exercise_runner_find_next (runner, &next);

  if (ttt_exercise_runner_offers_easy (runner))
    return EXIT_EASY;
  if (runner->cursor.kind == TTT_CURSOR_DAILY && ttt_exercise_runner_is_solved (runner))
    return EXIT_MORE;
  if (next.kind == TTT_CURSOR_PRACTICE)
    return EXIT_ANOTHER;
  if (!ttt_exercise_runner_is_solved (runner))
    return EXIT_SKIP;
  if (!has_next)
    return EXIT_DONE;
  return next.lesson == runner->cursor.lesson ? EXIT_NEXT : EXIT_NEXT_LESSON;
}

static void
show_exit (TttExercisePage *self, TttExerciseRunner *runner)
{
  Exit choice = choose_exit (runner);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button),
                                  choice == EXIT_MORE ? "go.puzzles" : "page.next-exercise");
  ttt_switcher_show (self->next_labels, self->exits[choice]);
  ttt_widget_set_name (self->next_button, _ (exits[choice].label));
  ttt_widget_set_class (self->next_button, "suggested-action",
                        ttt_exercise_runner_is_solved (runner));
}

static void
show_side (TttExercisePage *self, TttMark mark, gboolean is_solved)
{
  const TttPlayer *player = ttt_session_get_player (self->page.session, TTT_CARD_FIRST);
  g_autofree char *text = ttt_text_describe_side (mark);

  ttt_widget_set_text (self->side_label, text);
  ttt_face_show (self->face, (TttFaceLook){ .mark = mark,
                                            .mood = is_solved ? TTT_MOOD_PLEASED : TTT_MOOD_CALM,
                                            .is_person = TRUE,
                                            .has_badge = TRUE,
                                            .animal = player->picture });
}

static void
refresh (TttPage *page)
{
  TttExercisePage *self = TTT_EXERCISE_PAGE (page);
  TttExerciseRunner *runner = self->runner;
  const TttAttemptState *attempt = runner->state;
  TttScene scene = ttt_scene_from_attempt (attempt);
  gboolean is_solved = ttt_exercise_runner_is_solved (runner);
  gboolean moved_on = is_solved != (page->mode == TTT_PAGE_OVER);
  g_autofree char *title = ttt_exercise_text_for_title (runner->cursor);
  g_autofree char *sentence = ttt_exercise_runner_get_sentence (runner);
  g_autofree char *result = ttt_exercise_runner_write_result (runner);

  page->mode = is_solved ? TTT_PAGE_OVER : TTT_PAGE_PLAYING;
  ttt_page_enable (page, "copy", result != NULL);
  ttt_page_enable (page, "play", !is_solved);
  ttt_page_enable (page, "hint", !is_solved);
  g_object_set (self, "title", title, NULL);
  ttt_board_show (page->board, &scene);
  show_progress (self, runner->cursor, runner->profile->progress);

  ttt_widget_set_text (self->rules_label, ttt_text_introduce_rules (attempt->shown.rules));
  ttt_widget_set_text (self->heading_label, ttt_exercise_runner_get_heading (runner));
  ttt_widget_set_text (self->coach_label, sentence);
  gtk_widget_set_visible (self->offer_button, ttt_exercise_runner_offers_lesson (runner));
  ttt_switcher_show (self->options, result != NULL ? self->copy_button : self->side_box);
  show_side (self, attempt->asked.turn, is_solved);
  /* A screen reader would speak the new name of a button that is about to lose the focus. */
  if (is_solved)
    show_exit (self, runner);
  ttt_page_keep_focus (page, moved_on);
  show_exit (self, runner);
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

static char *
end_heading (const char *heading)
{
  return ttt_prose_end_heading_take (g_strdup (heading));
}

/* The star or the faint mark, or NULL. */
static char *
describe_marker (const TttExercise *exercise)
{
  g_autofree char *played = exercise->played != TTT_NO_MOVE
                                ? ttt_text_name_move (&exercise->position, exercise->played)
                                : NULL;

  if (played != NULL)
    /* Translators: read aloud for a mistake that is tried again. %s is a square. */
    return g_strdup_printf (_ ("In your game you played: %s."), played);
  if (exercise->target < 0)
    return NULL;
  /* Translators: read aloud in a lesson. %s is a board, such as “Center board”. */
  return g_strdup_printf (_ ("The star: %s."), ttt_text_name_board (exercise->target));
}

static char *
describe_side (const TttAttemptState *state)
{
  return ttt_prose_end_heading_take (ttt_text_describe_side (state->asked.turn));
}

static char *
describe_heading_and_sentence (TttExerciseRunner *runner)
{
  return ttt_prose_join_take (end_heading (ttt_exercise_runner_get_heading (runner)),
                              ttt_exercise_runner_get_sentence (runner));
}

static char *
describe_start (TttExerciseRunner *runner)
{
  const TttAttemptState *state = runner->state;
  TttExerciseCursor cursor = runner->cursor;
  const char *topic = ttt_exercise_text_for_topic (cursor, &state->exercise);
  const char *offer = _ ("New to these rules? Tab leads to their lesson, and to an easy puzzle.");
  char *number = cursor.lesson == NULL
                     ? NULL
                     : g_strdup_printf (_ ("Exercise %1$d of %2$d."), cursor.index + 1,
                                        ttt_lesson_get_length (cursor.lesson));
  /* The player did not hear these marks arrive. */
  char *board = ttt_position_is_nested (&state->asked)
                    ? ttt_board_text_for_big_board (&state->asked)
                    : ttt_board_text_for_board (&state->asked, 0);

  return ttt_prose_join_take (
      ttt_prose_end_heading_take (ttt_exercise_text_for_title (cursor)), number,
      end_heading (topic != NULL ? topic : _ (ttt_position_get_rules (&state->asked)->name)),
      describe_side (state), end_heading (state->heading),
      ttt_exercise_cursor_is_puzzle (cursor) ? ttt_exercise_runner_get_sentence (runner)
                                             : g_strdup (state->comment),
      ttt_exercise_runner_offers_lesson (runner) ? g_strdup (offer) : NULL,
      describe_marker (&state->exercise), board);
}

/* A move is told with all that will come of it, so that nothing cuts the explanation short. A move
 * on the square @told is left out. */
static char *
describe_judgement (TttExerciseRunner *runner, TttMove told)
{
  const TttAttemptState *state = runner->state;
  const TttPlayout *sequel = &state->judgement.sequel;
  gboolean goes_on = state->judgement.is_right && state->stage != TTT_STAGE_SOLVED;
  TttPosition position = state->shown;
  char *text = sequel->moves[0] == told ? ttt_text_describe_side_effect (&state->asked, told)
                                        : ttt_text_describe_move (&state->asked, sequel->moves[0]);

  text = ttt_prose_join_take (text, describe_heading_and_sentence (runner));
  for (int i = 1; i < sequel->n_moves; i++)
    {
      text = ttt_prose_join_take (text, ttt_text_describe_move (&position, sequel->moves[i]));
      ttt_position_apply (&position, sequel->moves[i]);
    }
  if (goes_on || ttt_position_is_over (&position))
    text = ttt_prose_join_take (
        text, ttt_narrator_describe_turn (&position, (TttSides){ state->asked.turn }));
  if (state->judgement.is_right)
    return text;
  return ttt_prose_join_take (text, g_strdup (_ ("The board goes back to how it was. Try again.")),
                              describe_marker (&state->exercise));
}

/* Returns NULL when there is nothing to say. */
static char *
describe_event (TttExercisePage *self, TttAttemptEvent event)
{
  TttExerciseRunner *runner = self->runner;
  const TttAttemptState *state = runner->state;

  if (event == TTT_ATTEMPT_JUDGED)
    return describe_judgement (runner, ttt_page_get_told_square (&self->page));
  /* In Misère it is the reply that ends a puzzle. */
  if (ttt_exercise_runner_is_solved (runner) && ttt_exercise_cursor_is_puzzle (runner->cursor))
    return describe_heading_and_sentence (runner);
  if (event != TTT_ATTEMPT_HINTED)
    return NULL;
  return ttt_prose_join_take (ttt_hint_text_for_place (&state->asked, state->advice),
                              g_strdup (state->comment));
}

static char *
describe_standing (TttPage *page)
{
  TttExerciseRunner *runner = TTT_EXERCISE_PAGE (page)->runner;
  const TttAttemptState *state = runner->state;

  return ttt_prose_join_take (
      describe_side (state), end_heading (ttt_exercise_runner_get_heading (runner)),
      state->stage == TTT_STAGE_ASKING ? ttt_text_describe_task (&state->asked) : NULL,
      describe_marker (&state->exercise));
}

static char *
repeat_words (TttPage *page)
{
  TttExerciseRunner *runner = TTT_EXERCISE_PAGE (page)->runner;
  const TttAttemptState *state = runner->state;
  g_autofree char *sentence = ttt_exercise_runner_get_sentence (runner);
  /* A lesson's idea is on show in place of the instructions, which were only spoken. */
  const char *instructions = g_strcmp0 (sentence, state->comment) != 0 ? state->comment : NULL;

  if (state->stage != TTT_STAGE_ASKING)
    return describe_heading_and_sentence (runner);
  return ttt_prose_join_take (describe_heading_and_sentence (runner), g_strdup (instructions),
                              ttt_hint_text_for_place (&state->asked, state->advice),
                              describe_marker (&state->exercise));
}

static void
celebrate (TttExercisePage *self)
{
  ttt_debounce_delay_keys (self->next_button);
  ttt_sound_play ("win");
  ttt_board_play_ending (self->page.board);
  if (ttt_exercise_runner_has_completed_lesson (self->runner))
    ttt_board_throw_confetti (self->page.board, 1);
}

static void
on_attempt_changed (TttExercisePage *self, TttAttemptEvent event)
{
  const TttAttemptState *state = self->runner->state;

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
  self->unsaid = ttt_prose_join_take (self->unsaid, describe_event (self, event));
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
  ttt_page_say_take (page, describe_start (self->runner));
}

static void
skip_moves (TttExercisePage *self)
{
  ttt_attempt_skip_punishment (self->runner->attempt);
}

static void
play (TttExercisePage *self, GVariant *move)
{
  TttRefusal refusal = ttt_attempt_play (self->runner->attempt, g_variant_get_int32 (move));

  if (refusal != TTT_MOVE_ALLOWED)
    ttt_page_refuse (&self->page, &self->runner->state->shown, refusal);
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
  TttRulesId rules = self->runner->state->shown.rules;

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
  ttt_debounce_forget_button ();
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
  page_class->describe_standing = describe_standing;
  page_class->repeat_words = repeat_words;
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_LAYOUT);
  g_type_ensure (TTT_TYPE_SWITCHER);
  g_type_ensure (TTT_TYPE_SHRINK_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/ttt-exercise-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TttExercisePage, progress_box);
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
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < TTT_MAX_EXERCISES; i++)
    {
      self->badges[i] = g_object_new (TTT_TYPE_ICON, NULL);
      gtk_box_append (self->progress_box, GTK_WIDGET (self->badges[i]));
    }
  for (Exit choice = 0; choice < N_EXITS; choice++)
    {
      self->exits[choice] =
          g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
      gtk_box_append (GTK_BOX (self->exits[choice]),
                      exits[choice].icon != NULL
                          ? ttt_widget_new_icon (exits[choice].icon)
                          : g_object_new (TTT_TYPE_FACE, "css-classes",
                                          (const char *[]){ "small", NULL }, NULL));
      gtk_box_append (GTK_BOX (self->exits[choice]), gtk_label_new (_ (exits[choice].label)));
      gtk_widget_set_parent (self->exits[choice], GTK_WIDGET (self->next_labels));
    }
}

TttPage *
ttt_exercise_page_new (TttSession *session, TttExerciseCursor cursor)
{
  static const TttPageAction actions[] = {
    { "play", G_CALLBACK (play), "i" },
    { "skip-moves", G_CALLBACK (skip_moves) },
    { "hint", G_CALLBACK (hint) },
    { "copy", G_CALLBACK (copy) },
    { "take-lesson", G_CALLBACK (take_lesson) },
    { "next-exercise", G_CALLBACK (next_exercise) },
    { NULL },
  };
  TttExercisePage *self = ttt_page_new (TTT_TYPE_EXERCISE_PAGE, session);

  self->runner = ttt_exercise_runner_new (session->household->profile, cursor, session->pause);
  ttt_page_add_actions (&self->page, actions, self);
  g_signal_connect_object (self->runner->attempt, "changed", G_CALLBACK (on_attempt_changed), self,
                           G_CONNECT_SWAPPED);
  return &self->page;
}
