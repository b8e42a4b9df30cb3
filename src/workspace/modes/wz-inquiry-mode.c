#include "workspace/modes/wz-inquiry-mode.h"

#include "workspace/features/wz-user-book.h"
#include "workspace/wz-feature.h"

typedef struct
{
  WzPosition start;
  WzAnalyst *analyst;
} WzInquiryModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WzInquiryMode, wz_inquiry_mode, WZ_TYPE_MODE)

static WzInquiryModePrivate *
private_of (gpointer self)
{
  return wz_inquiry_mode_get_instance_private (WZ_INQUIRY_MODE (self));
}

gpointer
wz_inquiry_mode_begin (WzWorkspace *workspace, GType type)
{
  WzPosition position = *wz_game_get_position (wz_workspace_get_game (workspace));
  WzMode *mode;

  wz_position_reopen (&position);
  if (wz_position_is_over (&position) || wz_position_step (&position)->kind != WZ_STEP_PLAY)
    {
      wz_workspace_refuse (workspace,
                           wz_position_is_over (&position)
                               ? _ ("The game is over. Step back to see a position analysed.")
                               : _ ("The opening has to be finished first"));
      return NULL;
    }
  mode = g_object_new (type, NULL);
  private_of (mode)->start = position;
  wz_workspace_enter_mode (workspace, mode);
  return mode;
}

const WzPosition *
wz_inquiry_mode_get_start (gpointer self)
{
  return &private_of (self)->start;
}

/* A cancelled question has no answer, so @user_data is touched only while it lives. */
static void
on_answer (GObject *source, GAsyncResult *result, gpointer user_data)
{
  WzInquiry *answer = wz_inquiry_finish (result);
  g_autoptr (WzInquiryMode) self = answer != NULL ? g_object_ref (user_data) : NULL;
  WzWorkspace *workspace;

  if (self == NULL)
    return;
  workspace = wz_mode_get_workspace (WZ_MODE (self));
  WZ_INQUIRY_MODE_GET_CLASS (self)->answered (self, answer);
  wz_user_book_note_change (workspace);
  wz_workspace_update (workspace);
  wz_workspace_announce (workspace, wz_workspace_get_prompt (workspace)->text);
}

void
wz_inquiry_mode_ask (gpointer self, WzInquiry *question)
{
  question->book = wz_user_book_open (wz_mode_get_workspace (self));
  wz_inquiry_start (question, private_of (self)->analyst, wz_mode_renew_work (self), on_answer,
                    self);
}

static const WzPosition *
get_position (WzMode *mode)
{
  return wz_inquiry_mode_get_start (mode);
}

static void
wz_inquiry_mode_finalize (GObject *object)
{
  wz_analyst_unref (private_of (object)->analyst);
  G_OBJECT_CLASS (wz_inquiry_mode_parent_class)->finalize (object);
}

static void
wz_inquiry_mode_class_init (WzInquiryModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wz_inquiry_mode_finalize;
  mode->allows = WZ_COMMAND_EDITS;
  mode->ends_for = WZ_COMMAND_PLAYS | WZ_COMMAND_BROWSES | WZ_COMMAND_HELPS;
  mode->is_help = TRUE;
  mode->holds_match = TRUE;
  mode->get_position = get_position;
}

static void
wz_inquiry_mode_init (WzInquiryMode *self)
{
  private_of (self)->analyst = wz_analyst_new ();
}

static void
finish (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_leave_mode (workspace);
}

static const WzCommand commands[] = {
  { "inquiry-done", 0, finish, .mode = wz_inquiry_mode_get_type },
  { 0 },
};

const WzWorkspaceFeature wz_inquiry_feature = { .commands = commands };
