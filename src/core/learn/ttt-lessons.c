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
      /* Translators: a heading that says what to do in an exercise. Keep it short. */
      N_ ("Make three in a row"),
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
      N_ ("Block their line"),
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
      N_ ("Find the fork"),
  },
  {
      "stop-fork",
      TTT_RULES_CLASSIC,
      N_ ("Stop a fork"),
      N_ ("See it coming"),
      N_ ("Spoil their fork, or make a threat so that they are too busy blocking to make it."),
      {
          { "stop-fork-1", "O4 X5 O8", TTT_TASK_HOLD },
          { "stop-fork-2", "O3 X1 O4", TTT_TASK_HOLD },
          { "stop-fork-3", "O9 X1 O5", TTT_TASK_HOLD },
          { "stop-fork-4", "O1 X5 O9", TTT_TASK_HOLD },
          { "stop-fork-5", "O4 X9 O3", TTT_TASK_HOLD },
      },
      N_ ("Stop their fork"),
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
          { "openings-5", "O4 X5 O6", TTT_TASK_TAKE_CORNER },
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
      N_ ("Nobody can beat you"),
      N_ ("Three games with the top level"),
      /* Translators: Perfect is the top level. */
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
      N_ ("Make no lines"),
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
      N_ ("Aim at their oldest mark"),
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
      N_ ("When you may play anywhere"),
      N_ ("A board that is won or full is closed: whoever is sent there may play anywhere."),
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
            "ultimate: X73 O33 X39 O98 X85 O53 X35 O57 X78 O88 X83 O32 X28 O84 X48 O86 X69 O92 "
            "X29 O95 X54 O41 X18 O81 X15 O52 X27 O76 X63 O31 X12 O75 X58 O87",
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
  {
      "ultimate-center",
      TTT_RULES_ULTIMATE,
      N_ ("The center board"),
      N_ ("Worth more than any other"),
      N_ ("The center board is in four lines, a corner in three, and a side in two. Go for it "
          "first."),
      {
          { "ultimate-center-1",
            "ultimate: X14 O45 X56 O61 X11 O17 X75 O51 X12 O29 X99 O96 X69 O94 X41 O18 X85 O55 "
            "X59 O95 X58 O84 X43 O38 X81 O19",
            TTT_TASK_FIND_BEST },
          { "ultimate-center-2",
            "ultimate: O88 X81 O12 X27 O79 X91 O18 X85 O51 X11 O15 X59 O96 X66 O64 X46 O63 X36 "
            "O62 X29 O94 X49 O95 X56 O67 X76 O68 X86 O69",
            TTT_TASK_FIND_BEST },
          { "ultimate-center-3",
            "ultimate: X59 O99 X96 O64 X41 O18 X88 O89 X94 O42 X22 O26 X68 O86 X65 O55 X57 O79 "
            "X95 O58 X82 O24 X44 O48",
            TTT_TASK_FIND_BEST },
          { "ultimate-center-4",
            "ultimate: O59 X95 O55 X51 O18 X87 O72 X24 O41 X12 O23 X33 O38 X88 O89 X97 O77 X74 "
            "O42 X26 O67 X75 O57 X76 O63 X32 O22 X29 O92",
            TTT_TASK_FIND_BEST },
      },
      N_ ("Find the best move"),
      N_ ("You could have won another board, but the center board matters more."),
  },
  {
      "ultimate-give",
      TTT_RULES_ULTIMATE,
      N_ ("Some boards are cheap"),
      N_ ("When to give one away"),
      N_ ("A side board is in only two lines. Letting your opponent win one can be your best "
          "move."),
      {
          { "ultimate-give-1",
            "ultimate: X59 O99 X95 O55 X58 O86 X61 O13 X38 O84 X44 O48 X81 O11 X17 O71 X12 O21",
            TTT_TASK_FIND_BEST },
          { "ultimate-give-2",
            "ultimate: O66 X68 O86 X65 O53 X34 O46 X62 O28 X88 O84 X42 O22 X23 O32 X25 O52 X27 "
            "O75 X55 O51",
            TTT_TASK_FIND_BEST },
          { "ultimate-give-3",
            "ultimate: O54 X49 O91 X13 O35 X57 O77 X73 O39 X93 O31 X11 O18 X84 O48 X88 O81 X12 "
            "O22 X26 O66 X62 O28 X86 O68",
            TTT_TASK_FIND_BEST },
          { "ultimate-give-4",
            "ultimate: X55 O56 X66 O62 X22 O29 X99 O92 X21 O14 X46 O64 X43 O34 X49 O98 X88 O89 "
            "X95 O53 X36 O61 X19 O91 X17 O77",
            TTT_TASK_FIND_BEST },
      },
      N_ ("Find the best move"),
      N_ ("You give up a side board. Keeping it safe would have cost you more."),
  },
  {
      "ultimate-choice",
      TTT_RULES_ULTIMATE,
      N_ ("Give no free choice"),
      N_ ("A closed board sets them free"),
      N_ ("With a free choice, your opponent may play in any open board. Win without giving one."),
      {
          { "ultimate-choice-1",
            "ultimate: X43 O32 X22 O25 X52 O21 X11 O12 X29 O93 X36 O64 X45 O58 X87 O75 X53 O35 "
            "X51 O18 X81 O15 X99 O98 X84 O44 X47 O79 X97 O77 X72 O27 X73 O38 X67 O78 X69 O92",
            TTT_TASK_WIN },
          { "ultimate-choice-2",
            "ultimate: O31 X16 O62 X22 O27 X79 O97 X77 O78 X86 O67 X72 O25 X59 O93 X32 O23 X39 "
            "O99 X96 O66 X69 O94 X49 O95 X58 O85 X57 O76 X61 O13 X38 O81 X14 O48 X88 O87 X71 O18 "
            "X83 O37 X74 O41",
            TTT_TASK_WIN },
          { "ultimate-choice-3",
            "ultimate: X11 O14 X47 O72 X21 O18 X82 O28 X83 O32 X27 O76 X68 O88 X81 O17 X74 O42 "
            "X24 O45 X59 O93 X31 O19 X94 O49 X97 O79 X96 O64 X44 O43 X39 O95 X53 O33 X36 O66 X63 "
            "O37 X73 O34 X46 O69",
            TTT_TASK_WIN },
          { "ultimate-choice-4",
            "ultimate: X42 O28 X88 O87 X77 O75 X57 O76 X68 O84 X43 O36 X62 O26 X63 O39 X98 O82 "
            "X23 O38 X83 O37 X78 O81 X14 O41 X15 O54 X46 O66 X61 O19 X99 O92 X24 O47 X79 O91 X12 "
            "O21",
            TTT_TASK_WIN },
      },
      .moral = N_ ("It worked because your first move was the only one that gave no free choice."),
  },
  {
      "ultimate-matter",
      TTT_RULES_ULTIMATE,
      N_ ("Which boards matter"),
      N_ ("Only boards in a line count"),
      N_ ("A board helps only if it can be part of your line. Leave the others, and win."),
      {
          { "ultimate-matter-1",
            "ultimate: O34 X43 O37 X73 O36 X68 O88 X81 O16 X62 O23 X31 O19 X93 O35 X59 O99 X96 "
            "O69 X98 O82 X26 O67 X76 O66 X65 O54 X41 O13 X29 O97 X79 O95 X55 O52 X28 O85 X51 O49 "
            "X92 O22 X27 O42",
            TTT_TASK_WIN },
          { "ultimate-matter-2",
            "ultimate: X77 O78 X82 O21 X19 O99 X93 O38 X84 O47 X73 O34 X48 O88 X83 O33 X36 O61 "
            "X13 O39 X92 O22 X23 O31 X16 O62 X27 O75 X57 O72 X26 O63 X32 O29 X98 O89 X95 O53 X35 "
            "O52 X28 O87 X43 O37 X51 O54 X42 O24 X44 O41",
            TTT_TASK_WIN },
          { "ultimate-matter-3",
            "ultimate: X47 O73 X33 O36 X62 O24 X49 O92 X29 O93 X38 O83 X39 O91 X16 O68 X84 O48 "
            "X87 O77 X78 O86 X64 O46 X63 O34 X44 O43 X37 O75 X54 O42 X25 O56 X66 O65 X55 O52 X26 "
            "O67 X15 O51 X11 O18 X85 O58 X81 O14 X45 O53",
            TTT_TASK_WIN },
          { "ultimate-matter-4",
            "ultimate: O29 X93 O31 X15 O55 X54 O49 X97 O74 X43 O33 X38 O82 X21 O18 X88 O87 X71 "
            "O11 X13 O32 X24 O46 X68 O86 X67 O79 X96 O62 X27 O76 X64 O48 X84 O41 X14 O45 X57 O78 "
            "X89 O98 X85 O51 X17 O73",
            TTT_TASK_WIN },
      },
      .moral = N_ ("It worked because you left a board that was in no line of yours."),
  },
  {
      "ultimate-trade",
      TTT_RULES_ULTIMATE,
      N_ ("Give a board to get one"),
      N_ ("A small loss for a big win"),
      N_ ("Let your opponent win a board, if that leads you to the one that you need."),
      {
          { "ultimate-trade-1",
            "ultimate: X85 O56 X66 O62 X28 O82 X26 O67 X75 O54 X46 O65 X55 O51 X12 O21 X15 O57 "
            "X79 O92 X27 O71 X18 O89 X96 O63 X38 O88 X87 O78 X83 O32 X29 O97 X77 O73 X37 O74",
            TTT_TASK_WIN },
          { "ultimate-trade-2",
            "ultimate: O53 X31 O15 X57 O75 X58 O84 X47 O74 X48 O87 X76 O65 X59 O94 X41 O11 X18 "
            "O86 X61 O19 X97 O78 X88 O83 X33 O34 X49 O99 X93 O39 X92 O22 X29 O96 X69 O98 X89 O95 "
            "X68 O82",
            TTT_TASK_WIN },
          { "ultimate-trade-3",
            "ultimate: X76 O66 X61 O14 X46 O62 X25 O56 X67 O73 X38 O86 X64 O48 X85 O55 X51 O11 "
            "X12 O29 X98 O84 X44 O45 X53 O35 X52 O28 X81 O17 X77 O79 X99 O97 X74 O42 X27 O72 X22 "
            "O24 X89 O93",
            TTT_TASK_WIN },
          { "ultimate-trade-4",
            "ultimate: X48 O84 X42 O22 X24 O44 X45 O52 X28 O86 X66 O68 X82 O21 X18 O88 X85 O51 "
            "X12 O23 X33 O38 X89 O98 X81 O16 X63 O36 X61 O15 X53 O39 X91 O13 X37 O76 X69 O93 X31 "
            "O17 X77 O73 X34 O97",
            TTT_TASK_WIN },
      },
      .moral = N_ (
          "It worked because your first move gave them a board, on the way to the one you needed."),
  },
  {
      "ultimate-trap",
      TTT_RULES_ULTIMATE,
      N_ ("Leave no good move"),
      N_ ("Send them into a trap"),
      N_ ("Send your opponent where every move gives you a board or a free choice."),
      {
          { "ultimate-trap-1",
            "ultimate: X54 O49 X91 O17 X72 O27 X71 O14 X43 O37 X73 O35 X51 O18 X81 O13 X36 O63 "
            "X33 O39 X99 O95 X55 O52 X25 O56 X61 O15 X53 O38 X89 O98 X85 O59 X92 O24",
            TTT_TASK_WIN },
          { "ultimate-trap-2",
            "ultimate: O74 X47 O78 X88 O87 X72 O28 X83 O38 X81 O19 X98 O85 X59 O99 X95 O57 X71 "
            "O13 X33 O37 X73 O39 X92 O22 X25 O51 X15 O55 X52 O26 X65 O56 X61 O11 X12 O24 X41 O16",
            TTT_TASK_WIN },
          { "ultimate-trap-3",
            "ultimate: X22 O27 X71 O12 X23 O34 X49 O95 X51 O11 X13 O32 X25 O59 X92 O26 X61 O18 "
            "X81 O14 X41 O17 X76 O64 X43 O38 X82 O28 X83 O35 X54 O46 X66 O62 X21 O56 X69 O94 X44 "
            "O47",
            TTT_TASK_WIN },
          { "ultimate-trap-4",
            "ultimate: X14 O41 X11 O13 X34 O42 X27 O71 X17 O79 X95 O52 X23 O33 X36 O64 X43 O35 "
            "X55 O56 X65 O59 X96 O63 X37 O77 X75 O53 X31 O26 X67 O74 X46 O68 X89 O98 X88 O86 X66 "
            "O69",
            TTT_TASK_WIN },
      },
      .moral =
          N_ ("It worked because your first move sent them where each move gave something away."),
  },
  {
      "ultimate-finish",
      TTT_RULES_ULTIMATE,
      N_ ("Finish a won game"),
      N_ ("From ahead to the win"),
      N_ ("You are ahead. Find the board that you need, and work out how to get sent there."),
      {
          { "ultimate-finish-1",
            "ultimate: X81 O16 X67 O77 X75 O57 X74 O45 X56 O62 X21 O17 X76 O61 X15 O59 X93 O31 "
            "X11 O12 X25 O55 X52 O22 X26 O63 X39 O92 X28 O82 X29 O95 X53 O34 X44 O43 X33 O37 X51 "
            "O19 X98 O88 X84 O41",
            TTT_TASK_WIN },
          { "ultimate-finish-2",
            "ultimate: X89 O92 X22 O27 X76 O64 X49 O99 X98 O88 X84 O46 X68 O81 X13 O33 X39 O96 "
            "X69 O93 X37 O71 X14 O48 X83 O32 X25 O58 X86 O67 X72 O21 X17 O77 X74 O47 X75 O52 X24 "
            "O45 X51 O12 X26 O61",
            TTT_TASK_WIN },
          { "ultimate-finish-3",
            "ultimate: X38 O85 X55 O58 X88 O86 X63 O36 X67 O76 X65 O54 X41 O19 X91 O17 X71 O11 "
            "X14 O47 X78 O87 X77 O74 X42 O27 X79 O99 X93 O34 X43 O35",
            TTT_TASK_WIN },
          { "ultimate-finish-4",
            "ultimate: O69 X95 O55 X54 O41 X19 O96 X62 O21 X12 O25 X51 O15 X57 O73 X34 O48 X82 "
            "O26 X61 O17 X77 O76 X63 O32 X28 O84 X43 O38 X83 O37 X74 O47 X71 O13 X35 O39 X99 O98",
            TTT_TASK_WIN },
      },
      .moral = N_ (
          "It worked because your first move was the only one that kept the win in your hands."),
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
ttt_lesson_get_first (TttRulesId rules)
{
  const TttLesson *lesson = ttt_lessons;

  while (lesson->rules != rules)
    lesson++;
  return lesson;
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

  exercise.heading = self->heading;
  exercise.target = self->exercises[index].target - 1;
  g_strlcpy (exercise.id, self->exercises[index].id, sizeof exercise.id);
  return exercise;
}
