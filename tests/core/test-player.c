#include "support.h"

#include "ttt-player.h"
#include "ttt-text.h"

#define LONGEST "Abcdefghijklmnopqrstuvwx"

static const struct
{
  const char *typed;
  const char *name;
  const char *problem;
} names[] = {
  { "Zoë", "Zoë" },
  { "Zoe\u0308", "Zoë" },
  { " \tAnna\r\n  Lee\u00A0", "Anna Lee" },
  { "\uFEFFAn\u200Bna", "Anna" },
  { "<b>%s</b> &amp; ../", "<b>%s</b> &amp; ../" },
  { "\xE2\x80\xAEnna\xE2\x80\xAC\033[0m", "nna [0m" },
  { "علی\u200Cرضا", "علی\u200Cرضا" },
  { "👩\u200D🚀", "👩\u200D🚀" },
  { "Ann\xFF", "Ann\uFFFD" },
  { LONGEST " ", LONGEST },
  { "𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜", "𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜𝒜" },
  { LONGEST "y", LONGEST, "That name is too long*" },
  { "", "", "The name is empty*" },
  { " \n\u3000\u200D\u3164\u0301", "", "The name is empty*" },
};

START_TEST (a_name_is_one_visible_line)
{
  TttPlayer player = { 0 };
  const char *problem = ttt_player_set_name (&player, names[_i].typed);

  ck_assert_str_eq (player.name, names[_i].name);
  ck_assert (names[_i].problem != NULL ? g_pattern_match_simple (names[_i].problem, problem)
                                       : problem == NULL);
}
END_TEST

static TttPlayer
add (TttRoster *roster, const char *name, const char *picture)
{
  TttPlayer player = { 100 + roster->count, .picture = ttt_animal_find (picture) };

  ttt_player_set_name (&player, name);
  ttt_roster_fill_in (roster, &player);
  ck_assert (ttt_roster_put (roster, &player));
  return player;
}

START_TEST (a_name_is_not_given_twice)
{
  TttRoster roster = { { { TTT_FIRST_PLAYER } }, 1 };
  TttPlayer zoe = add (&roster, "Zoë", NULL);
  TttPlayer other = { 5 };

  ck_assert_ptr_nonnull (ttt_roster_try_name (&roster, &other, " ＺOE\u0308"));
  ck_assert_ptr_nonnull (ttt_roster_try_name (&roster, &other, "player 1"));
  ck_assert_ptr_null (ttt_roster_try_name (&roster, &other, "Zoe"));
  ck_assert_ptr_null (ttt_roster_try_name (&roster, &zoe, "ZOË"));
  ck_assert_int_eq (ttt_roster_find_name (&roster, "zoë\n")->id, zoe.id);
  ck_assert_ptr_null (ttt_roster_find_name (&roster, " "));
}
END_TEST

START_TEST (a_name_or_a_picture_is_enough)
{
  TttRoster roster = { 0 };
  TttPlayer player = add (&roster, "", "fox");

  ck_assert_str_eq (player.name, "Fox");
  player = add (&roster, "", "fox");
  ck_assert_str_eq (player.name, "Fox 2");
  ck_assert_str_eq (add (&roster, "panda", NULL).picture->id, "panda");
  ck_assert_str_eq (add (&roster, LONGEST, NULL).picture->id, "owl");
  player = add (&roster, LONGEST, NULL);
  ck_assert_str_eq (player.name, "Abcdefghijklmnopqrstu 2");
  while (roster.count < TTT_ROSTER_SIZE)
    add (&roster, "", NULL);
  ck_assert (!ttt_roster_put (&roster, &(TttPlayer){ 5 }));
}
END_TEST

START_TEST (an_id_has_one_spelling)
{
  static const char *const others[] = { "",          "00000001", "00000000", "ABCDEF12", "abcdef1",
                                        "1abcdef12", "../abcde", " bcdef12", NULL };

  assert_text (ttt_player_id_write (0xabc), "00000abc");
  ck_assert_uint_eq (ttt_player_id_read ("00000abc"), 0xabc);
  ck_assert_uint_eq (ttt_player_id_read ("first"), TTT_FIRST_PLAYER);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    ck_assert_uint_eq (ttt_player_id_read (others[i]), TTT_GUEST);
}
END_TEST

START_TEST (a_name_stays_text_and_keeps_to_its_place)
{
  TttSides sides = { TTT_MARK_NONE, { "%s%n", "נועה" } };

  assert_text (ttt_text_describe_outcome (TTT_OUTCOME_X_WINS, sides), "%s%n wins!");
  assert_text (ttt_text_describe_turn (TTT_MARK_O, sides),
               "\u200E\xE2\x81\xA8נועה\xE2\x81\xA9’s turn");
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, a_name_is_one_visible_line, names);
  tcase_add_test (tests, a_name_is_not_given_twice);
  tcase_add_test (tests, a_name_or_a_picture_is_enough);
  tcase_add_test (tests, a_name_stays_text_and_keeps_to_its_place);
  tcase_add_test (tests, an_id_has_one_spelling);
}
