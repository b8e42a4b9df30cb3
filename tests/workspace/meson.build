workspace_test_deps = [workspace_dep, support_dep]
workspace_test_dep = declare_dependency(
  link_with: static_library('wz-workspace-test', 'wz-workspace-test.c', dependencies: workspace_test_deps),
  dependencies: workspace_test_deps,
)

foreach name : [
  'coach',
  'everyday',
  'modes',
  'puzzles',
  'random',
  'review',
]
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: workspace_test_dep)
  test('workspace-' + name, exe, depends: compiled_schemas, env: test_env, protocol: 'tap', suite: 'workspace', timeout: 600)
endforeach

exe = executable('test-meeting', 'test-meeting.c', dependencies: [workspace_test_dep, net_test_dep])
test('workspace-meeting', exe, depends: compiled_schemas, env: test_env, protocol: 'tap', suite: 'net', timeout: 300)
