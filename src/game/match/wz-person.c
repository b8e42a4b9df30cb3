#include "game/match/wz-person.h"

struct _WzPerson
{
  GObject parent_instance;

  WzPlayerKind kind;
};

static WzPlayerKind
get_kind (WzPlayer *player)
{
  return WZ_PERSON (player)->kind;
}

static void
player_iface_init (WzPlayerInterface *iface)
{
  iface->get_kind = get_kind;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (WzPerson,
                               wz_person,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (WZ_TYPE_PLAYER, player_iface_init))

static void
wz_person_class_init (WzPersonClass *klass)
{
}

static void
wz_person_init (WzPerson *self)
{
}

WzPerson *
wz_person_new (WzPlayerKind kind)
{
  WzPerson *self = g_object_new (WZ_TYPE_PERSON, NULL);

  self->kind = kind;
  return self;
}
