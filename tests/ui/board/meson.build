ui_tests += [
  [executable('test-playing', 'test-playing.c', dependencies: ui_test_dep), ['en', 'zh_CN']],
  [executable('test-rules', 'test-rules.c', dependencies: ui_test_dep), ['en']],
]

atspi = dependency('atspi-2', required: false, include_type: 'system')
if atspi.found()
  screen_reader = executable('test-screen-reader', 'test-screen-reader.c', dependencies: [program_dep, atspi])
  ui_tests += [[screen_reader, ['en', 'zh_CN']]]
endif
