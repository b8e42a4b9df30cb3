#include "ui/widgets/wz-style.h"
#include "base/wz-language.h"
#include "base/wz-settings.h"

#include <adwaita.h>

#define TOOLTIP_WIDTH 70

static gboolean
is_chosen (const char *name)
{
  g_autofree char *theme = g_settings_get_string (wz_settings_get (NULL), "theme");

  return g_str_equal (theme, name);
}

static void
apply_theme (void)
{
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (is_chosen ("dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  else if (!is_chosen ("system"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
add_css (const char *css)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (provider, css, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
apply_text_size (GtkCssProvider *provider)
{
  g_autofree char *css = g_strdup_printf ("window { font-size: %d%%; }",
                                          g_settings_get_int (wz_settings_get (NULL), "text-size"));

  gtk_css_provider_load_from_data (provider, css, -1);
}

static void
follow_text_size (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  apply_text_size (provider);
  g_signal_connect_object (wz_settings_get (NULL), "changed::text-size",
                           G_CALLBACK (apply_text_size), provider, G_CONNECT_SWAPPED);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* Unless the locale itself is Chinese, Han characters would get their Japanese shapes. */
static void
prefer_chinese_font (void)
{
  g_autofree char *name = NULL;
  g_autofree char *css = NULL;
  g_autoptr (PangoFontDescription) font = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &name, NULL);
  font = pango_font_description_from_string (name != NULL ? name : "Sans");
  if (pango_font_description_get_family (font) == NULL ||
      strpbrk (pango_font_description_get_family (font), "\"\\\n") != NULL)
    return;
  css = g_strdup_printf ("window, tooltip { font-family: \"%s\", \"Noto Sans CJK %s\"; }",
                         pango_font_description_get_family (font),
                         g_str_equal (wz_language_get (), "zh_TW") ? "TC" : "SC");
  add_css (css);
}

static void
widen (GtkLabel *label)
{
  gtk_label_set_max_width_chars (label, TOOLTIP_WIDTH);
}

/* GTK 4.8 gives a tooltip a Latin letter's width for each character, so that a short Chinese one
 * stands in a column. No function hands out its label. */
static gboolean
find_tooltip (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (!GTK_IS_LABEL (widget) ||
      !g_str_equal (gtk_widget_get_css_name (GTK_WIDGET (gtk_widget_get_native (widget))),
                    "tooltip"))
    return TRUE;
  g_signal_handlers_disconnect_by_func (widget, widen, NULL);
  g_signal_connect (widget, "notify::max-width-chars", G_CALLBACK (widen), NULL);
  widen (GTK_LABEL (widget));
  return TRUE;
}

void
wz_style_startup (void)
{
  g_autoptr (GTypeClass) widget = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widget)), 0,
                              find_tooltip, NULL, NULL);
  g_signal_connect (wz_settings_get (NULL), "changed::theme", apply_theme, NULL);
  apply_theme ();
  follow_text_size ();
  if (!g_str_equal (wz_language_get (), "en"))
    prefer_chinese_font ();
  /* Without a compositor, a shadow is a thick black frame. */
  if (!gdk_display_is_composited (gdk_display_get_default ()))
    add_css ("@import url('resource:///org/wuzi/Wuzi/uncomposited.css');");
}

WzTheme
wz_style_get_theme (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  if (is_chosen ("contrast") || adw_style_manager_get_high_contrast (manager))
    return WZ_THEME_CONTRAST;
  return adw_style_manager_get_dark (manager) ? WZ_THEME_DARK : WZ_THEME_LIGHT;
}

WzBoardStyle
wz_style_get_board (void)
{
  g_autofree char *name = g_settings_get_string (wz_settings_get (NULL), "board-style");

  if (g_str_equal (name, "jade"))
    return WZ_STYLE_JADE;
  return g_str_equal (name, "paper") ? WZ_STYLE_PAPER : WZ_STYLE_WOOD;
}

void
wz_style_watch (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_settings_get (NULL), "changed::theme",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
