ui_sources += files(
  'wz-address-row.c',
  'wz-chat-pane.c',
  'wz-friend-dialogs.c',
  'wz-invite-dialog.c',
  'wz-link-dialog.c',
  'wz-qr-code.c',
)
