test(
  'install',
  with_display,
  args: [files('test-install'), meson.project_build_root()],
  depends: [programs, desktop_file, metainfo_file, mime_file],
  env: test_env,
  protocol: 'tap',
  suite: 'install',
  timeout: 180,
)
