foreach name : ['renderer']
  test(
    'render-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, render_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'render',
    timeout: 180,
  )
endforeach
