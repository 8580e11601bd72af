/* Proves whether an Ultimate move wins, draws or loses. It does not ask how soon, so it reaches
 * further than the search, and it remembers one position's proofs for the next. */
#pragma once

#include "ttt-search.h"

typedef struct _TttProver TttProver;

TttProver *ttt_prover_new (TttStop stop);
void ttt_prover_free (TttProver *self);

/* Makes an estimated @rating exact if *@budget positions are enough, and takes what it searched
 * off the budget. Half a proof, such as that the move cannot lose, still corrects the estimate. */
void
ttt_prover_prove (TttProver *self, const TttPosition *position, TttRating *rating, gint64 *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttProver, ttt_prover_free)
