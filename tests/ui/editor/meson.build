ui_tests += [[executable('test-editor', 'test-editor.c', dependencies: ui_test_dep), ['en', 'zh_CN']]]

test(
  'tree-layout',
  executable('test-tree-layout', 'test-tree-layout.c', '../../../src/ui/editor/wz-tree-layout.c', dependencies: record_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'formats',
  timeout: 300,
)
