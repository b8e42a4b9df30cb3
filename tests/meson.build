test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/lsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
})

# For tests with a leak of a library's that is recognised only on a whole stack.
isolated_env = test_env
isolated_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0:halt_on_error=1')

subdir('support')
foreach part : ['base', 'rules', 'record', 'engine', 'brain', 'train', 'render', 'game', 'study', 'net', 'workspace', 'cli', 'fuzz']
  subdir(part)
endforeach
if get_option('gui')
  subdir('ui')
  subdir('install')
endif
subdir('bench')
