#include "ui/friend/wz-address-row.h"

#include "base/wz-settings.h"
#include "net/transport/wz-addresses.h"
#include "workspace/meeting/wz-hosting.h"

#include <glib/gi18n.h>

static const char *
selected_address (AdwComboRow *row)
{
  return gtk_string_object_get_string (adw_combo_row_get_selected_item (row));
}

const char *
wz_address_describe_reach (const char *address)
{
  return g_str_equal (address, "127.0.0.1") ? _ ("Reaches only this computer")
                                            : _ ("Reaches only your own network");
}

static void
explain (AdwComboRow *row)
{
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row),
                               wz_address_describe_reach (selected_address (row)));
}

static void
on_selected (AdwComboRow *row)
{
  g_settings_set_string (wz_settings_get ("network"), "address", selected_address (row));
  explain (row);
}

void
wz_address_row_bind (AdwComboRow *row)
{
  g_auto (GStrv) addresses = wz_addresses_list ();
  g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *) addresses);

  adw_combo_row_set_model (row, G_LIST_MODEL (list));
  adw_combo_row_set_selected (row, wz_hosting_choose_address ((const char *const *) addresses));
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_selected), NULL);
  explain (row);
}
