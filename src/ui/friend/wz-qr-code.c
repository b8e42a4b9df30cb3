#include "ui/friend/wz-qr-code.h"

#include "net/protocol/wz-link.h"

#define MARGIN 4

struct _WzQrCode
{
  GtkWidget parent_instance;

  GStrv rows;
};

G_DEFINE_FINAL_TYPE (WzQrCode, wz_qr_code, GTK_TYPE_WIDGET)

void
wz_qr_code_set_text (WzQrCode *self, const char *text)
{
  g_strfreev (self->rows);
  self->rows = wz_link_encode (text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
wz_qr_code_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const WzQrCode *self = WZ_QR_CODE (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const int size = self->rows != NULL ? (int) g_strv_length (self->rows) : 0;
  const int module = MIN (width, height) / (size + 2 * MARGIN);
  const int left = (width - size * module) / 2;
  const int top = (height - size * module) / 2;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      if (self->rows[y][x] == '1')
        cairo_rectangle (cr, left + x * module, top + y * module, module, module);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
wz_qr_code_finalize (GObject *object)
{
  g_strfreev (WZ_QR_CODE (object)->rows);
  G_OBJECT_CLASS (wz_qr_code_parent_class)->finalize (object);
}

static void
wz_qr_code_class_init (WzQrCodeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_qr_code_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = wz_qr_code_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
wz_qr_code_init (WzQrCode *self)
{
}
