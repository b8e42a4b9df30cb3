checker_lib = static_library('wz-checker', 'wz-checker.c', dependencies: [solver_dep, support_dep])
checker_dep = declare_dependency(link_with: checker_lib, include_directories: '.', dependencies: [solver_dep, support_dep])

foreach name : ['solver', 'soundness', 'tree']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: checker_dep)
  test(name, exe, depends: wuzi_cli, env: test_env, protocol: 'tap', suite: 'solver', timeout: 600)
endforeach

foreach name : ['solve', 'problems']
  exe = executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: checker_dep)
  benchmark(name, exe, env: test_env, protocol: 'tap', timeout: 1800)
endforeach
