workspace_sources += files(
  'wz-hosting.c',
  'wz-meeting-commands.c',
  'wz-meeting-mode.c',
  'wz-meeting.c',
)
