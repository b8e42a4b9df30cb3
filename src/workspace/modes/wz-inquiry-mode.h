/* What the modes for a proof and for defences share: a question about the position on the board,
 * which nothing changes meanwhile, and the command "inquiry-done". */
#pragma once

#include "study/analysis/wz-inquiry.h"
#include "workspace/wz-mode.h"

#define WZ_TYPE_INQUIRY_MODE (wz_inquiry_mode_get_type ())
G_DECLARE_DERIVABLE_TYPE (WzInquiryMode, wz_inquiry_mode, WZ, INQUIRY_MODE, WzMode)

struct _WzInquiryModeClass
{
  WzModeClass parent_class;

  /* The workspace is updated afterwards. */
  void (*answered) (WzInquiryMode *self, WzInquiry *answer);
};

/* Enters a new mode of @type and returns it, or refuses with the reason and returns NULL. */
gpointer wz_inquiry_mode_begin (WzWorkspace *workspace, GType type);

/* In these, @self is a WzInquiryMode. */
const WzPosition *wz_inquiry_mode_get_start (gpointer self);

/* Takes the place of the question before. The book is filled in here. */
void wz_inquiry_mode_ask (gpointer self, WzInquiry *question);
