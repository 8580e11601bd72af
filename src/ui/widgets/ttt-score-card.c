#include "config.h"

#include "ttt-score-card.h"

#include <glib/gi18n.h>

#include "ttt-face.h"
#include "ttt-icon.h"
#include "ttt-menu-button.h"
#include "ttt-widget.h"

enum
{
  PADDING = 5,
  /* The sizes of the picture and the star in style.css. They are zoomed from these. */
  FACE_SIZE = 34,
  STAR_SIZE = 20,
  ARROW_SIZE = 12,
  MAX_MENU_HEIGHT = 460,
  /* In an upright card that is wider than this, the text grows too. */
  UPRIGHT_WIDTH = 120,
};

struct _TttScoreCard
{
  GtkWidget parent_instance;

  GtkWidget *face;
  GtkWidget *title_label;
  GtkWidget *points_label;
  GtkWidget *star;
  GtkWidget *race; /* A dot for each win of a match */
  GtkWidget *arrow;
  GtkMenuButton *button; /* It lies behind the others. The draws and a past game have none. */
};

G_DEFINE_FINAL_TYPE (TttScoreCard, ttt_score_card, GTK_TYPE_WIDGET)

/* Draws @child at @zoom times its own size, or less if that is wider than @room, around a point. */
static void
place (GtkWidget *child, int x, int y, float zoom, int room)
{
  int width = ttt_widget_measure_width (child);
  GtkAllocation area;

  if (!gtk_widget_get_visible (child))
    return;
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (gtk_widget_get_parent (child)) - x;
  zoom = MIN (zoom, (float) MAX (room, 1) / (float) MAX (width, 1));
  area.width = (int) (zoom * (float) width) + 1; /* Rounding would cut the text otherwise. */
  area.height = (int) (zoom * (float) ttt_widget_measure_height (child, width));
  area.x = x - area.width / 2;
  area.y = y - area.height / 2;
  ttt_widget_allocate_zoomed (child, area, zoom);
}

static void
lay_upright (TttScoreCard *self, int width, int height)
{
  float zoom = MAX (1, (float) width / UPRIGHT_WIDTH);

  place (self->face, width / 2, height * 31 / 100, 0.58F * (float) width / FACE_SIZE, width);
  place (self->title_label, width / 2, height * 64 / 100, zoom, width - 2 * PADDING);
  place (self->points_label, width / 2, height * 79 / 100, 1.3F * zoom, width - 2 * PADDING);
  place (self->race, width / 2, height * 93 / 100, zoom, width);
  place (self->star, width * 15 / 100, width * 15 / 100, 0.2F * (float) width / STAR_SIZE, width);
}

static void
lay_flat (TttScoreCard *self, int width, int height)
{
  int face = gtk_widget_get_visible (self->face) ? MIN (height - 2 * PADDING, width * 29 / 100) : 0;
  int start = face > 0 ? PADDING + face : 0;
  int arrow = self->button != NULL ? ARROW_SIZE : 0;
  int race = gtk_widget_get_visible (self->race)
                 ? MIN (ttt_widget_measure_width (self->race) + 2 * PADDING, width / 3)
                 : 0;
  int middle = (start + width - arrow) / 2;

  place (self->face, PADDING + face / 2, height / 2, (float) face / FACE_SIZE, width);
  place (self->title_label, middle, height * 27 / 100, 1, width - start - PADDING - arrow);
  place (self->points_label, race > 0 ? (start + width - race) / 2 : middle, height * 68 / 100, 1,
         width - start - PADDING - race);
  place (self->race, width - race / 2 - 3, height * 68 / 100, 1, race - PADDING);
  place (self->star, width - PADDING - STAR_SIZE / 2, height * 68 / 100, 1, width);
}

/* The draws lie on one line above the heading of a large window. */
static void
lay_on_one_line (TttScoreCard *self, int width, int height)
{
  const float points_zoom = 0.75F;
  int points = (int) (points_zoom * (float) ttt_widget_measure_width (self->points_label));

  place (self->title_label, (width - points - PADDING) / 2, height / 2, 1, width);
  place (self->points_label, (width + ttt_widget_measure_width (self->title_label) + PADDING) / 2,
         height / 2, points_zoom, width);
}

static void
ttt_score_card_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttScoreCard *self = TTT_SCORE_CARD (widget);
  gboolean has_face = gtk_widget_get_visible (self->face);

  if (self->button != NULL)
    ttt_widget_allocate_zoomed (GTK_WIDGET (self->button), (GtkAllocation){ 0, 0, width, height },
                                1);
  /* The arrow is shrunk from the usual size, since asking for a smaller icon would load the SVG
   * library. */
  place (self->arrow, width - ARROW_SIZE / 2 - 3, ARROW_SIZE, 1, ARROW_SIZE);
  if (has_face && height > width)
    lay_upright (self, width, height);
  else if (has_face || height >= 2 * ttt_widget_get_line_height (widget))
    lay_flat (self, width, height);
  else
    lay_on_one_line (self, width, height);
}

static void
ttt_score_card_class_init (TttScoreCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  widget_class->size_allocate = ttt_score_card_size_allocate;
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_FACE);
  gtk_widget_class_set_css_name (widget_class, "ttt-card");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ttt-score-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, face);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, title_label);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, points_label);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, star);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, race);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, arrow);
}

static void
ttt_score_card_init (TttScoreCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_icon_show (TTT_ICON (self->star), TTT_ICON_STAR);
}

GtkWidget *
ttt_score_card_set_menu (TttScoreCard *self, GtkWidget *content)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", content, "scroll-to-focus", TRUE, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "propagate-natural-width", TRUE, "propagate-natural-height",
                    TRUE, "max-content-height", MAX_MENU_HEIGHT, NULL);
  GtkWidget *menu = g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL);

  for (GtkWidget *child = self->face; child != NULL; child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_can_target (child, FALSE);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", menu, "child",
                               g_object_new (GTK_TYPE_BOX, NULL), "has-frame", FALSE, NULL);
  gtk_widget_set_visible (self->arrow, TRUE);
  ttt_menu_button_set_up (self->button, "");
  gtk_widget_set_valign (GTK_WIDGET (self->button), GTK_ALIGN_FILL);
  gtk_widget_insert_after (GTK_WIDGET (self->button), GTK_WIDGET (self), NULL);
  return menu;
}

static const char *
get_title (TttSession *session, TttCard card)
{
  /* Translators: the titles of the score cards. Keep them short. */
  static const char *const against_computer[] = { N_ ("You"), N_ ("Draws"), N_ ("Computer") };
  static const char *const two_people[] = { N_ ("Player X"), N_ ("Player O"), N_ ("Draws") };
  const TttPlayer *player = ttt_session_get_player (session, card);
  gboolean is_alone = ttt_session_get_person (session) != TTT_MARK_NONE;

  if (player != NULL && (*player->name != '\0' ||
                         (!is_alone && ttt_session_get_player (session, TTT_CARD_SECOND) != NULL)))
    return ttt_player_get_name (player);
  if (card == TTT_CARD_SECOND && !is_alone &&
      *ttt_session_get_player (session, TTT_CARD_FIRST)->name != '\0')
    return _ ("Guest");
  /* In a game by message the first card may have O. */
  return _ (is_alone ? against_computer[card] : two_people[ttt_session_get_mark (session, card)]);
}

static void
name_button (TttScoreCard *self, TttMark mark)
{
  g_autofree char *question = ttt_text_ask_who_plays (mark);

  ttt_menu_button_set_name (self->button, question);
  ttt_menu_button_set_value (self->button, gtk_label_get_text (GTK_LABEL (self->title_label)));
}

static TttMood
get_mood (TttSession *session)
{
  if (ttt_session_get_ending_card (session) == TTT_N_CARDS)
    return ttt_session_is_thinking (session) ? TTT_MOOD_THINKING : TTT_MOOD_CALM;
  return ttt_session_get_ending (session) == TTT_ENDING_TRIUMPH ? TTT_MOOD_SURPRISED
                                                                : TTT_MOOD_PLEASED;
}

static void
show_face (TttScoreCard *self, TttSession *session, TttCard card)
{
  TttPairing pairing = ttt_session_get_pairing (session);
  TttFaceLook look = { pairing.level, ttt_session_get_mark (session, card), .has_badge = TRUE };

  look.is_person = !ttt_pairing_has_computer (pairing) || card == TTT_CARD_FIRST;
  if (ttt_session_get_player (session, card) != NULL)
    look.animal = ttt_session_get_player (session, card)->picture;
  look.has_helper = ttt_session_has_helper (session, card);
  if (!look.is_person)
    look.mood = get_mood (session);
  else if (card == ttt_session_get_ending_card (session))
    look.mood = TTT_MOOD_PLEASED;
  ttt_face_show (TTT_FACE (self->face), look);
  gtk_widget_set_visible (self->face, card != TTT_CARD_DRAWS);
}

static void
show_race (TttScoreCard *self, TttSession *session, TttCard card)
{
  int n_wins = ttt_session_count_race_wins (session, card);

  gtk_widget_set_visible (self->race,
                          card != TTT_CARD_DRAWS && ttt_table_is_pair (session->table) &&
                              ttt_session_get_record (session)->origin != TTT_ORIGIN_PAST);
  for (GtkWidget *dot = gtk_widget_get_first_child (self->race); dot != NULL;
       dot = gtk_widget_get_next_sibling (dot))
    ttt_widget_set_class (dot, "won", n_wins-- > 0);
}

void
ttt_score_card_show (TttScoreCard *self, TttSession *session, TttCard card)
{
  const TttPosition *position = ttt_session_get_position (session);
  const TttTally *tally = ttt_session_get_tally (session);
  g_autofree char *points = g_strdup_printf ("%d", tally->points[card]);
  TttMark mark = ttt_session_get_mark (session, card);
  gboolean has_ended_here = card == ttt_session_get_ending_card (session);
  GtkWidget *widget = GTK_WIDGET (self);

  ttt_widget_set_text (GTK_LABEL (self->title_label), get_title (session, card));
  ttt_widget_set_text (GTK_LABEL (self->points_label), points);
  show_face (self, session, card);
  show_race (self, session, card);
  if (self->button != NULL)
    name_button (self, mark);
  gtk_widget_set_visible (self->star, card == TTT_CARD_FIRST && tally->has_star);
  ttt_widget_set_class (widget, "mark-x", mark == TTT_MARK_X);
  ttt_widget_set_class (widget, "mark-o", mark == TTT_MARK_O);
  ttt_widget_set_class (widget, "lit",
                        ttt_position_is_over (position) ? has_ended_here : mark == position->turn);
  if (ttt_position_is_over (position))
    return;
  gtk_widget_remove_css_class (self->points_label, "rolling");
  gtk_widget_remove_css_class (self->star, "rolling");
}

void
ttt_score_card_play_ending (TttScoreCard *self, TttSession *session, TttCard card)
{
  ttt_widget_set_class (self->points_label, "rolling",
                        card == ttt_session_get_ending_card (session) &&
                            ttt_session_counts (session));
  ttt_widget_set_class (self->star, "rolling", session->has_new_star);
}
