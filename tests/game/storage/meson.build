foreach name : ['document', 'autosave']
  test(
    'game-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, game_dep]),
    env: isolated_env,
    protocol: 'tap',
    suite: 'game',
    timeout: 180,
  )
endforeach
