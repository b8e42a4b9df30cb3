#include "render/wz-scene.h"
#include "record/wz-properties.h"

#define MAX_TEXT_CHARS 5

void
wz_scene_init (WzScene *self, const WzPosition *position)
{
  *self = (WzScene){ .position = *position,
                     .coordinates = TRUE,
                     .landing = 1,
                     .celebration = 1,
                     .marks = g_array_new (FALSE, FALSE, sizeof (WzMark)) };
}

void
wz_scene_clear (WzScene *self)
{
  g_clear_pointer (&self->marks, g_array_unref);
}

void
wz_scene_add (WzScene *self, WzMarkKind kind, WzPoint point, WzStone stone, const char *text)
{
  WzMark mark = { kind, point, stone, "", 0 };

  G_STATIC_ASSERT (sizeof mark.text / 4 > MAX_TEXT_CHARS);
  if (!wz_point_is_inside (point, self->position.board.size))
    return;
  if (text != NULL)
    g_utf8_strncpy (mark.text, text, MAX_TEXT_CHARS);
  g_array_append_val (self->marks, mark);
}

void
wz_scene_add_heat (WzScene *self, WzPoint point, double heat, const char *text)
{
  if (!wz_point_is_inside (point, self->position.board.size))
    return;
  wz_scene_add (self, WZ_MARK_HEAT, point, WZ_EMPTY, text);
  g_array_index (self->marks, WzMark, self->marks->len - 1).heat = CLAMP (heat, 0, 1);
}

void
wz_scene_add_forbidden (WzScene *self)
{
  const WzPosition *position = &self->position;

  if (position->rule != WZ_RULE_RENJU || wz_position_is_over (position))
    return;
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position->board, point))
    if (wz_position_forbidden (position, point) != WZ_FORBIDDEN_NONE)
      wz_scene_add (self, WZ_MARK_FORBIDDEN, point, WZ_EMPTY, NULL);
}

void
wz_scene_add_markup (WzScene *self, const WzRecord *record, WzNode node)
{
  static const struct
  {
    const char *id;
    WzMarkKind kind;
  } shapes[] = { { "TR", WZ_MARK_TRIANGLE },
                 { "SQ", WZ_MARK_SQUARE },
                 { "CR", WZ_MARK_CIRCLE },
                 { "MA", WZ_MARK_CROSS } };
  WzPropertyIter iter;

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (GArray) points = wz_record_get_points (record, node, shapes[i].id);

      for (guint k = 0; k < points->len; k++)
        wz_scene_add (self, shapes[i].kind, g_array_index (points, WzPoint, k), WZ_EMPTY, NULL);
    }
  for (wz_property_iter_init (&iter, record, node); wz_property_iter_next (&iter);)
    {
      const WzPoint point = g_str_equal (iter.id, "LB")
                                ? wz_sgf_point_parse (iter.value, wz_record_get_size (record))
                                : WZ_NO_POINT;

      if (point != WZ_NO_POINT && iter.value[2] == ':')
        wz_scene_add (self, WZ_MARK_LABEL, point, WZ_EMPTY, iter.value + 3);
    }
}
