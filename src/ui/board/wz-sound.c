#include "ui/board/wz-sound.h"

#if WZ_HAVE_GSOUND

#include "base/wz-paths.h"
#include "base/wz-settings.h"

#include <gsound.h>

/* Only the pool's one thread touches these. Reaching a sound server can take long. */
static GSoundContext *context;
static gboolean broken;

static void
play (gpointer request, gpointer data)
{
  g_autofree char *path = wz_paths_shipped ("data/stone.wav", "wuzi/stone.wav");

  /* Without a device, ALSA would complain on the terminal at every move. */
  if (broken)
    return;
  if (context == NULL)
    context = gsound_context_new (NULL, NULL);
  broken = context == NULL ||
           !gsound_context_play_simple (context, NULL, NULL, GSOUND_ATTR_MEDIA_FILENAME, path,
                                        GSOUND_ATTR_MEDIA_ROLE, "game", GSOUND_ATTR_CANBERRA_ENABLE,
                                        "1", NULL);
}

void
wz_sound_play_stone (void)
{
  static GThreadPool *pool;

  if (!g_settings_get_boolean (wz_settings_get (NULL), "sound"))
    return;
  if (pool == NULL)
    pool = g_thread_pool_new (play, NULL, 1, FALSE, NULL);
  if (g_thread_pool_unprocessed (pool) == 0)
    g_thread_pool_push (pool, pool, NULL);
}

#else

void
wz_sound_play_stone (void)
{
}

#endif
