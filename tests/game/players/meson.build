fake_engine = executable('fake-engine', 'fake-engine.c', dependencies: rules_dep)
match_lib = static_library('wz-test-match', 'wz-test-match.c', dependencies: [game_dep, support_dep])

foreach name : ['levels', 'computer', 'external', 'dialogue', 'stored', 'commands']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), link_with: match_lib, dependencies: [game_dep, support_dep])
  test(name, exe, depends: [fake_engine, pbrain, wuzi_cli], env: test_env, protocol: 'tap', suite: 'players', timeout: 600)
endforeach

exe = executable('bench-ladder', 'bench-ladder.c', dependencies: [game_dep, support_dep])
benchmark('ladder', exe, env: test_env, protocol: 'tap', timeout: 1800)

if get_option('fuzz')
  executable('fuzz-dialogue', 'fuzz-dialogue.c', dependencies: [game_dep, support_dep], link_args: '-fsanitize=fuzzer')
else
  exe = executable('fuzz-dialogue', 'fuzz-dialogue.c', '../../fuzz/replay.c', dependencies: [game_dep, support_dep])
  test('seeds-dialogue', exe, args: meson.current_source_dir() / 'seeds', env: test_env, suite: 'players', timeout: 300)
endif
