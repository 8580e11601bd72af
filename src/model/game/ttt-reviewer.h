/* Works out the review of one finished game on a worker thread. In Ultimate a draft comes first. */
#pragma once

#include "ttt-review.h"

typedef struct _TttReviewer TttReviewer;

typedef struct
{
  void (*on_review) (gpointer owner);   /* A draft or the full review has come */
  void (*on_progress) (gpointer owner); /* Several times a second between those two */
  gpointer owner;
} TttReviewListener;

/* @history must outlast it. */
TttReviewer *
ttt_reviewer_new (const TttHistory *history, TttMark person, TttReviewListener listener);
void ttt_reviewer_free (TttReviewer *self);

/* NULL at first, and a draft for as long as it is busy. */
const TttReview *ttt_reviewer_get_review (const TttReviewer *self);
gboolean ttt_reviewer_is_busy (const TttReviewer *self);

/* How far the full review has come. */
int ttt_reviewer_get_percent (const TttReviewer *self);
