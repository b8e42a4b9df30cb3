foreach name : ['record']
  test(
    'record-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'record',
    timeout: 180,
  )
endforeach

subdir('formats')
