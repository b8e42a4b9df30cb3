exe = executable('test-brain', 'test-brain.c', dependencies: [brain_dep, support_dep])
test('brain', exe, depends: pbrain, env: test_env, protocol: 'tap', suite: 'brain', timeout: 300)

exe = executable('bench-brain', 'bench-brain.c', dependencies: [game_dep, support_dep])
benchmark('brain-limits', exe, depends: pbrain, env: test_env, protocol: 'tap', timeout: 300)

if get_option('fuzz')
  executable('fuzz-brain', 'fuzz-brain.c', dependencies: [brain_dep, support_dep], link_args: '-fsanitize=fuzzer')
else
  exe = executable('fuzz-brain', 'fuzz-brain.c', '../fuzz/replay.c', dependencies: [brain_dep, support_dep])
  test('seeds-brain', exe, args: meson.current_source_dir() / 'seeds', env: test_env, suite: 'brain', timeout: 300)
endif
