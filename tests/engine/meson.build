foreach name : ['grid', 'lead', 'net', 'search', 'table', 'vote']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [engine_dep, support_dep])
  test(name, exe, env: test_env, protocol: 'tap', suite: 'engine', timeout: 300)
endforeach

exe = executable('bench-engine', 'bench-engine.c', dependencies: [engine_dep, support_dep])
benchmark('engine', exe, env: test_env, protocol: 'tap', suite: 'engine', timeout: 300)

subdir('solver')
