/* Copy Game and Paste Game. */
#pragma once

#include "ui/files/wz-loading.h"

/* What is pasted goes the same way as a file. */
void wz_clipboard_attach (WzLoading *loading);
