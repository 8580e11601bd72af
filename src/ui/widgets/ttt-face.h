/* A player's picture: an animal or a figure for a person, or the computer's face, which differs
 * with its level. It moves only as its mood changes. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-opponent.h"
#include "ttt-player.h"

typedef enum
{
  TTT_MOOD_CALM,
  TTT_MOOD_THINKING,
  TTT_MOOD_PLEASED,
  TTT_MOOD_SURPRISED,
} TttMood;

/* It has no padding, so it can be compared as bytes. */
typedef struct
{
  TttLevel level;
  TttMark mark; /* It takes that mark's colour */
  TttMood mood;
  gboolean is_person;
  gboolean has_badge; /* The badge shows its mark */
  gboolean has_helper;
  const TttAnimal *animal;
} TttFaceLook;

#define TTT_TYPE_FACE (ttt_face_get_type ())
G_DECLARE_FINAL_TYPE (TttFace, ttt_face, TTT, FACE, GtkWidget)

/* A player's own picture, with no mark. */
static inline TttFaceLook
ttt_face_look_for (const TttPlayer *player)
{
  return (TttFaceLook){ .is_person = TRUE,
                        .animal = player->picture,
                        .has_helper = player->helper == TTT_HELPER_ON };
}

void ttt_face_show (TttFace *self, TttFaceLook look);
