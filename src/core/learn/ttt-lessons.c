#include "ttt-lessons.h"

#include <glib/gi18n.h>

/* A player's progress is stored by the exercises' ids, so an id never changes or moves to another
 * exercise. */
const TttLesson ttt_lessons[TTT_N_LESSONS] = {
  {
      "finish",
      TTT_RULES_CLASSIC,
      /* Translators: a lesson’s title, a few words under it, and its idea. Keep the first two
         short. */
      N_ ("Finish your line"),
      N_ ("Look for a win first"),
      N_ ("When you have two in a line, take the third square and win."),
      {
          { "finish-1", "X1 O4 X2 O5", TTT_TASK_WIN },
          { "finish-2", "O1 X9 O8 X6 O5", TTT_TASK_WIN },
          { "finish-3", "X3 O9 X5 O6", TTT_TASK_WIN },
          { "finish-4", "X2 O1 X8 O7", TTT_TASK_WIN },
          { "finish-5", "X1 O2 X5 O3 X6 O4", TTT_TASK_WIN },
      },
  },
  {
      "block",
      TTT_RULES_CLASSIC,
      /* Translators: a lesson’s title. To block is to take the square that would finish a line. */
      N_ ("Block"),
      N_ ("Two in a line is a threat"),
      N_ ("When your opponent has two in a line, take the third square before they do."),
      {
          { "block-1", "O8 X5 O9", TTT_TASK_HOLD },
          { "block-2", "O7 X5 O1", TTT_TASK_HOLD },
          { "block-3", "O6 X9 O5", TTT_TASK_HOLD },
          { "block-4", "O7 X4 O3", TTT_TASK_HOLD },
          { "block-5", "O5 X7 O3 X1 O4", TTT_TASK_HOLD },
      },
  },
  {
      "fork",
      TTT_RULES_CLASSIC,
      N_ ("Make a fork"),
      N_ ("Two threats at once"),
      N_ ("Find a square that makes two threats at once, because only one can be blocked."),
      {
          { "fork-1", "X7 O8 X9 O6", TTT_TASK_WIN },
          { "fork-2", "X8 O4 X6 O5", TTT_TASK_WIN },
          { "fork-3", "X1 O2 X8 O5", TTT_TASK_WIN },
          { "fork-4", "X2 O6 X4 O8", TTT_TASK_WIN },
          { "fork-5", "O6 X3 O7 X8 O9", TTT_TASK_WIN },
      },
  },
  {
      "stop-fork",
      TTT_RULES_CLASSIC,
      N_ ("Stop a fork"),
      N_ ("See the trap coming"),
      N_ ("Leave your opponent no fork, or make them block you where they get no fork."),
      {
          { "stop-fork-1", "O4 X5 O8", TTT_TASK_HOLD },
          { "stop-fork-2", "O3 X1 O4", TTT_TASK_HOLD },
          { "stop-fork-3", "O9 X1 O5", TTT_TASK_HOLD },
          { "stop-fork-4", "O1 X5 O9", TTT_TASK_HOLD },
          { "stop-fork-5", "O4 X9 O3", TTT_TASK_HOLD },
      },
  },
  {
      "openings",
      TTT_RULES_CLASSIC,
      N_ ("The first moves"),
      N_ ("The center, then a corner"),
      N_ ("Take the center if it is free, and if not, take a corner."),
      {
          { "openings-1", "X", TTT_TASK_TAKE_CENTER },
          { "openings-2", "O1", TTT_TASK_HOLD },
          { "openings-3", "O5", TTT_TASK_HOLD },
          { "openings-4", "O2", TTT_TASK_TAKE_CENTER },
          { "openings-5", "X5 O2", TTT_TASK_TAKE_CORNER },
      },
  },
  {
      "mixed",
      TTT_RULES_CLASSIC,
      N_ ("All together"),
      N_ ("Six rules, in order"),
      N_ ("Try these in order: win, block, make a fork, stop a fork, center, corner."),
      {
          { "mixed-1", "X9 O4 X8 O1", TTT_TASK_WIN },
          { "mixed-2", "X8 O1 X3 O7", TTT_TASK_HOLD },
          { "mixed-3", "X7 O8 X2 O5", TTT_TASK_WIN },
          { "mixed-4", "O3 X5 O7", TTT_TASK_HOLD },
          { "mixed-5", "O9", TTT_TASK_HOLD },
          { "mixed-6", "X7 O1 X2 O3", TTT_TASK_WIN },
      },
  },
  {
      "hold-perfect",
      TTT_RULES_CLASSIC,
      /* Translators: a lesson’s title. Perfect is the top level. */
      N_ ("Hold off Perfect"),
      N_ ("Three draws with the best"),
      N_ ("Win, block, fork, stop a fork, center, corner: not even Perfect can beat that."),
      {
          { "hold-perfect-1", "X", TTT_TASK_HOLD_TO_THE_END },
          { "hold-perfect-2", "O5", TTT_TASK_HOLD_TO_THE_END },
          { "hold-perfect-3", "O1", TTT_TASK_HOLD_TO_THE_END },
      },
  },
  {
      "misere-lines",
      TTT_RULES_MISERE,
      N_ ("Keep clear of lines"),
      N_ ("Three in a row loses"),
      N_ ("Three in a row loses, so make no line, and leave your opponent no safe square."),
      {
          { "misere-lines-1", "misere: X8 O1 X5 O3 X4 O9", TTT_TASK_WIN },
          { "misere-lines-2", "misere: X1 O9 X2 O8 X4 O6", TTT_TASK_WIN },
          { "misere-lines-3", "misere: X3 O8 X1 O7 X6 O5", TTT_TASK_WIN },
          { "misere-lines-4", "misere: O2 X4 O5 X8 O6 X1 O7", TTT_TASK_WIN },
          { "misere-lines-5", "misere: X7 O9 X8 O5 X3 O4", TTT_TASK_WIN },
      },
  },
  {
      "misere-mirror",
      TTT_RULES_MISERE,
      /* Translators: a lesson’s title. To mirror is to play opposite the last move. */
      N_ ("Mirror"),
      N_ ("Play opposite every move"),
      N_ ("Start in the center, then always play opposite the last move, and you cannot lose."),
      {
          { "misere-mirror-1", "misere:", TTT_TASK_HOLD },
          { "misere-mirror-2", "misere: X5 O1", TTT_TASK_HOLD },
          { "misere-mirror-3", "misere: X5 O2", TTT_TASK_HOLD },
          { "misere-mirror-4", "misere: X5 O7 X3 O6", TTT_TASK_HOLD },
          { "misere-mirror-5", "misere:", TTT_TASK_HOLD_TO_THE_END },
      },
  },
  {
      "vanishing-leaving",
      TTT_RULES_VANISHING,
      N_ ("Watch what leaves"),
      N_ ("Old marks make no lines"),
      N_ ("Your oldest mark leaves as you play, so it cannot help you make a line."),
      {
          { "vanishing-leaving-1", "vanishing: X4 O1 X2 O9 X5 O3", TTT_TASK_WIN },
          { "vanishing-leaving-2", "vanishing: X1 O7 X9 O5 X3 O4", TTT_TASK_WIN },
          { "vanishing-leaving-3", "vanishing: X9 O2 X4 O6 X1 O3", TTT_TASK_WIN },
          { "vanishing-leaving-4", "vanishing: X3 O4 X1 O9 X5 O7", TTT_TASK_HOLD },
          { "vanishing-leaving-5", "vanishing: X7 O8 X2 O1 X3 O9", TTT_TASK_HOLD },
      },
  },
  {
      "vanishing-aim",
      TTT_RULES_VANISHING,
      N_ ("Aim at the old mark"),
      N_ ("A line that cannot be blocked"),
      N_ ("Make a line towards your opponent’s oldest mark, and take its square when it leaves."),
      {
          { "vanishing-aim-1", "vanishing: O9 X6 O2 X8 O4", TTT_TASK_WIN },
          { "vanishing-aim-2", "vanishing: O8 X3 O6 X2 O1", TTT_TASK_WIN },
          { "vanishing-aim-3", "vanishing: O4 X8 O2 X6 O7", TTT_TASK_WIN },
          { "vanishing-aim-4", "vanishing: X8 O2 X5 O7 X3 O6", TTT_TASK_WIN },
          { "vanishing-aim-5", "vanishing: X9 O7 X8 O2 X3 O6", TTT_TASK_WIN },
      },
  },
  {
      "ultimate-sending",
      TTT_RULES_ULTIMATE,
      N_ ("Where a move sends them"),
      N_ ("Your square picks their board"),
      N_ ("There are nine small boards, and your square picks the one your opponent plays in."),
      {
          { "ultimate-sending-1", "ultimate: O15", TTT_TASK_SEND_TO_TARGET, 3 },
          { "ultimate-sending-2", "ultimate: X53 O39", TTT_TASK_SEND_TO_TARGET, 4 },
          { "ultimate-sending-3", "ultimate: X53 O39 X94 O42", TTT_TASK_SEND_TO_TARGET, 5 },
          { "ultimate-sending-4", "ultimate: X56 O65 X59 O95", TTT_TASK_WIN_BOARD },
          { "ultimate-sending-5", "ultimate: O16 X61 O14 X43 O36 X63 O39", TTT_TASK_SEND_SAFELY },
      },
  },
  {
      "ultimate-closed",
      TTT_RULES_ULTIMATE,
      N_ ("Closed boards"),
      N_ ("Won or full means any board"),
      N_ ("A won or full board is closed, and whoever is sent there may play in any open one."),
      {
          { "ultimate-closed-1", "ultimate: X21 O12 X25 O52", TTT_TASK_WIN_BOARD },
          { "ultimate-closed-2", "ultimate: O59 X95 O51 X18 O81 X15 O55", TTT_TASK_WIN_BOARD },
          { "ultimate-closed-3", "ultimate: X77 O74 X43 O35 X53 O37 X73 O33", TTT_TASK_WIN_BOARD },
          { "ultimate-closed-4", "ultimate: X11 O15 X54 O42 X25 O52 X24 O41 X17 O71 X14 O43",
            TTT_TASK_SEND_SAFELY },
          { "ultimate-closed-5", "ultimate: X52 O28 X89 O97 X79 O98 X87 O78 X88 O99 X38 O55",
            TTT_TASK_SEND_SAFELY },
      },
  },
  {
      "ultimate-three",
      TTT_RULES_ULTIMATE,
      N_ ("Three boards in a row"),
      N_ ("How the big game is won"),
      N_ ("Win three boards in a row, and you win the whole game."),
      {
          { "ultimate-three-1",
            "ultimate: O75 X51 O11 X15 O55 X57 O79 X97 O71 X13 O35 X54 O47 X95 O87 X17 O49",
            TTT_TASK_WIN_AT_ONCE },
          { "ultimate-three-2",
            "ultimate: O14 X48 O85 X54 O46 X64 O44 X49 O95 X58 O86 X65 O55 X57 O74 X47 O75 X51 O16",
            TTT_TASK_WIN_AT_ONCE },
          { "ultimate-three-3",
            "ultimate: O76 X63 O33 X39 O97 X77 O75 X55 O53 X35 O56 X65 O59 X99 O93 X31 O16 X66 O64 "
            "X44 O46 X69 O95 X23 O14",
            TTT_TASK_SEND_SAFELY },
          { "ultimate-three-4",
            "ultimate: X11 O12 X23 O32 X21 O18 X83 O35 X51 O15 X59 O91 X55 O98 X87 O73 X39 O93 X33 "
            "O31 X22 O95",
            TTT_TASK_WIN_AT_ONCE },
          { "ultimate-three-5",
            "ultimate: X15 O54 X41 O14 X47 O74 X44 O84 X11 O18 X81 O17 X75 O51 X19 O94 X31 O65 X55 "
            "O57 X71 O64 X35 O95",
            TTT_TASK_WIN_AT_ONCE },
      },
  },
};

const TttLesson *
ttt_lesson_find (const char *id)
{
  for (int i = 0; i < TTT_N_LESSONS; i++)
    if (g_str_equal (ttt_lessons[i].id, id))
      return &ttt_lessons[i];
  return NULL;
}

const TttLesson *
ttt_lesson_get_next (const TttLesson *self)
{
  const TttLesson *next = self + 1;

  return next < ttt_lessons + TTT_N_LESSONS && next->rules == self->rules ? next : NULL;
}

int
ttt_lesson_get_length (const TttLesson *self)
{
  int length = 0;

  while (length < TTT_MAX_EXERCISES && self->exercises[length].game != NULL)
    length++;
  return length;
}

TttExercise
ttt_lesson_get_exercise (const TttLesson *self, int index)
{
  TttExercise exercise =
      ttt_exercise_new (self->exercises[index].game, self->exercises[index].task);

  exercise.target = self->exercises[index].target - 1;
  g_strlcpy (exercise.id, self->exercises[index].id, sizeof exercise.id);
  return exercise;
}
