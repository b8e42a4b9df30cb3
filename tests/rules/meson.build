foreach name : ['lines', 'renju', 'openings', 'position-key']
  test(
    'rules-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'rules',
    timeout: 180,
  )
endforeach
