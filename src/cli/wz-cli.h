/* What the commands share: options, messages, JSON and progress. */
#pragma once

#include "rules/wz-position.h"

#include <json-glib/json-glib.h>

enum
{
  WZ_EXIT_OK,
  WZ_EXIT_REFUSED,
  WZ_EXIT_USAGE
};

/* The value of a number whose option was not given. */
#define WZ_CLI_UNSET G_MININT

/* Parses @entries (their descriptions marked with N_) and @group, which it takes; both may be
 * NULL. The other arguments stay in @argv from index 1. On FALSE it has said what is wrong. */
gboolean wz_cli_parse (int *argc,
                       char ***argv,
                       const char *parameters,
                       const char *summary,
                       const GOptionEntry *entries,
                       GOptionGroup *group);

/* These print on standard error and return the exit status. wz_cli_refuse() takes a
 * G_OPTION_ERROR for wrong usage. */
int wz_cli_misuse (const char *format, ...) G_GNUC_PRINTF (1, 2);
int wz_cli_refuse (const GError *error);
void wz_cli_warn (const char *message);

/* For what wz_format_list_losses() gave; silent if that is nothing. */
void wz_cli_warn_of_losses (GStrv losses);

/* Sets a G_OPTION_ERROR unless the option's value is in range. */
gboolean
wz_cli_check_range (const char *option, gint64 value, gint64 least, gint64 most, GError **error);

/* The same, but WZ_CLI_UNSET passes. */
gboolean
wz_cli_check_optional (const char *option, gint64 value, gint64 least, gint64 most, GError **error);

/* A copy of a user's text without the control characters that a terminal would obey. */
char *wz_cli_printable (const char *text);

/* A builder with an object begun; printing ends that object and frees the builder. */
JsonBuilder *wz_cli_json_begin (void);
void wz_cli_json_print (JsonBuilder *json);

/* A NULL string is written as null. */
void wz_cli_json_string (JsonBuilder *json, const char *name, const char *value);
void wz_cli_json_int (JsonBuilder *json, const char *name, gint64 value);
void wz_cli_json_double (JsonBuilder *json, const char *name, double value);
void
wz_cli_json_points (JsonBuilder *json, const char *name, const WzPoint *points, guint n_points);

/* Rewrites one line on standard error, if that is a terminal. NULL clears the line. */
void wz_cli_progress (const char *text);

/* Whether both paths lead to one file that exists. */
gboolean wz_cli_is_same_file (const char *a, const char *b);
