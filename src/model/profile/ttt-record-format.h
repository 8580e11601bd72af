/* One game as a group of a key file. See docs/formats.md. */
#pragma once

#include "ttt-record.h"

/* The group's “moves” alone, or NULL. */
TttHistory *ttt_record_format_read_moves (GKeyFile *file, const char *group);

/* Its “opponent” and “rival”. Reading returns FALSE unless they are valid. */
gboolean ttt_record_format_read_opponent (GKeyFile *file, const char *group, TttSeat *seat);
void ttt_record_format_write_opponent (GKeyFile *file, const char *group, TttPairing pairing);

/* Reads a group of any version. Returns NULL unless all of it is valid. */
TttRecord *ttt_record_format_read (GKeyFile *file, const char *group);

void ttt_record_format_write (GKeyFile *file, const char *group, const TttRecord *record);
