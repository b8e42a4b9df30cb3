foreach name : ['play', 'info']
  test(
    'cli-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep]),
    depends: [wuzi_cli, catalogues],
    env: name == 'play' ? isolated_env : test_env,
    protocol: 'tap',
    suite: 'cli',
    timeout: 180,
  )
endforeach
