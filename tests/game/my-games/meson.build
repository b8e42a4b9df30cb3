exe = executable(
  'test-my-games',
  'test-my-games.c',
  'test-keeper.c',
  'test-people.c',
  dependencies: [support_dep, game_dep],
)
test('my-games', exe, env: isolated_env, depends: wuzi_cli, protocol: 'tap', suite: 'game', timeout: 180)

benchmark('my-games', executable('bench-my-games', 'bench-my-games.c', dependencies: [support_dep, game_dep]), timeout: 300)
