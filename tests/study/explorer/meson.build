exe = executable('test-index', 'test-index.c', dependencies: [formats_support_dep, study_dep])
test('index', exe, env: test_env, depends: wuzi_cli, protocol: 'tap', suite: 'study', timeout: 300)

benchmark('explorer', executable('bench-explorer', 'bench-explorer.c', dependencies: study_dep), timeout: 300)
