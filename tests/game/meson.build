foreach name : ['history']
  test(
    'game-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, game_dep]),
    env: isolated_env,
    protocol: 'tap',
    suite: 'game',
    timeout: 180,
  )
endforeach

foreach part : ['match', 'players', 'storage', 'my-games']
  subdir(part)
endforeach
