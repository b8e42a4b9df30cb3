ui_tests += [
  [executable('test-opponent', 'test-opponent.c', dependencies: ui_test_dep, link_depends: fake_engine), ['en']],
]
