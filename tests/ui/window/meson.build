atspi = dependency('atspi-2', required: false, include_type: 'system')
outside_deps = [support_dep, game_dep, gtk]
monkey = executable('test-monkey', 'test-monkey.c', dependencies: ui_test_dep)
crashes = executable('test-crashes', 'test-crashes.c', 'program.c', dependencies: outside_deps)

ui_tests += [
  [executable('test-playing', 'test-playing.c', dependencies: ui_test_dep), ['en', 'zh_CN']],
  [executable('test-rules', 'test-rules.c', dependencies: ui_test_dep), ['en']],
  [executable('test-files', 'test-files.c', dependencies: ui_test_dep), ['en']],
  [executable('test-dialogs', 'test-dialogs.c', dependencies: ui_test_dep), ['en', 'zh_CN', 'zh_TW']],
  [monkey, ['en']],
  # It reads games through the clipboard, where GTK 4.8 leaks on X11.
  [crashes, ['en'], ['LSAN_OPTIONS=detect_leaks=0']],
]
if atspi.found()
  screen_reader = executable(
    'test-screen-reader',
    'test-screen-reader.c',
    'program.c',
    dependencies: [outside_deps, atspi],
  )
  ui_tests += [[screen_reader, ['en', 'zh_CN']]]
endif

# The same two programs at full length.
foreach name, program : {'monkey': monkey, 'crashes': crashes}
  benchmark(
    name,
    with_display,
    args: [program, '-m', 'thorough'],
    depends: [wuzi, compiled_schemas],
    env: test_env,
    suite: 'soak',
    timeout: 3600,
  )
endforeach
