/* The program's own host, which all windows share. It listens, where the settings say, only for as
 * long as someone holds it. It emits "moved" when its URL has changed. */
#pragma once

#include "net/host/wz-host.h"

#define WZ_TYPE_HOSTING (wz_hosting_get_type ())
G_DECLARE_FINAL_TYPE (WzHosting, wz_hosting, WZ, HOSTING, GObject)

WzHosting *wz_hosting_acquire (GError **error);
WzHost *wz_hosting_get_host (WzHosting *self);
GUri *wz_hosting_get_url (WzHosting *self);

/* The index in @addresses of the one that the settings choose. */
guint wz_hosting_choose_address (const char *const *addresses);
