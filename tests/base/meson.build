exe = executable('test-database', 'test-database.c', dependencies: [support_dep, base_dep])
test('database', exe, env: test_env, protocol: 'tap', suite: 'base', timeout: 180)
