ui_tests += [
  [executable('test-playing', 'test-playing.c', dependencies: ui_test_dep), ['en', 'zh_CN']],
]
