#include "ttt-score-keeper.h"

struct _TttScoreKeeper
{
  GObject parent_instance;

  TttScore score;
  gboolean has_new_star;
};

G_DEFINE_FINAL_TYPE (TttScoreKeeper, ttt_score_keeper, G_TYPE_OBJECT)

static guint changed_signal;

static TttTally *
get_tally (TttScoreKeeper *self, TttPairing pairing)
{
  return &self->score.tallies[ttt_pairing_to_index (pairing)];
}

static TttColumn
get_column (const TttRecord *record)
{
  return ttt_column_for_outcome (ttt_record_get_position (record)->outcome,
                                 ttt_record_get_home (record, record->pairing));
}

static void
on_finished (TttScoreKeeper *self, const TttRecord *record)
{
  TttTally *tally = get_tally (self, record->pairing);

  if (!ttt_record_counts (record))
    return;
  ttt_tally_give (tally, get_column (record));
  self->has_new_star = !tally->has_star && !record->helped &&
                       ttt_column_earns_star (get_column (record), record->pairing);
  tally->has_star |= self->has_new_star;
}

static void
on_changed (TttScoreKeeper *self, TttChange change)
{
  self->has_new_star &= change == TTT_CHANGE_MOVED || change == TTT_CHANGE_OPTIONS;
}

/* Only a rule set's latest game can be reopened, so its point is its tally's latest. */
static void
on_reopening (TttScoreKeeper *self, const TttRecord *record)
{
  if (ttt_record_counts (record))
    ttt_tally_take_back (get_tally (self, record->pairing), get_column (record));
}

static void
ttt_score_keeper_class_init (TttScoreKeeperClass *klass)
{
  changed_signal = g_signal_new ("changed", TTT_TYPE_SCORE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ttt_score_keeper_init (TttScoreKeeper *self)
{
}

TttScoreKeeper *
ttt_score_keeper_new (TttGame *game)
{
  TttScoreKeeper *self = g_object_new (TTT_TYPE_SCORE_KEEPER, NULL);

  g_signal_connect_object (game, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "reopening", G_CALLBACK (on_reopening), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

const TttScore *
ttt_score_keeper_get_score (TttScoreKeeper *self)
{
  return &self->score;
}

void
ttt_score_keeper_set_score (TttScoreKeeper *self, const TttScore *score)
{
  g_return_if_fail (TTT_IS_SCORE_KEEPER (self));

  self->score = *score;
  g_signal_emit (self, changed_signal, 0);
}

const TttTally *
ttt_score_keeper_get_tally (TttScoreKeeper *self, TttPairing pairing)
{
  return get_tally (self, pairing);
}

void
ttt_score_keeper_reset (TttScoreKeeper *self, TttPairing pairing)
{
  g_return_if_fail (TTT_IS_SCORE_KEEPER (self));

  *get_tally (self, pairing) = (TttTally){ .has_star = get_tally (self, pairing)->has_star };
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ttt_score_keeper_has_new_star (TttScoreKeeper *self)
{
  return self->has_new_star;
}
