#include "wz-screen.h"
#include "wz-browser.h"
#include "wz-net-test.h"

#include <X11/Xutil.h>
#include <cairo.h>

#define TRIES 200

static void
take_screenshot (const char *path)
{
  Display *display = XOpenDisplay (NULL);
  XImage *image = XGetImage (display, DefaultRootWindow (display), 0, 0, DisplayWidth (display, 0),
                             DisplayHeight (display, 0), AllPlanes, ZPixmap);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data ((guchar *) image->data, CAIRO_FORMAT_RGB24, image->width,
                                           image->height, image->bytes_per_line);

  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  XDestroyImage (image);
  XCloseDisplay (display);
}

char *
wz_screen_scan (void)
{
  g_autofree char *path = wz_test_put ("screen.png", NULL);

  for (int i = 0; i < TRIES; i++)
    {
      g_autofree char *text = NULL;

      wz_test_let_pass (200);
      take_screenshot (path);
      text = wz_test_decode_picture (path);
      if (*text != '\0')
        return g_steal_pointer (&text);
    }
  g_error ("The display shows no QR code");
}
