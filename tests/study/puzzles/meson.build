foreach name : ['puzzles', 'trainer']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [study_dep, checker_dep])
  test('study-' + name, exe, depends: [wuzi_cli, pbrain], env: test_env, protocol: 'tap', suite: 'study', timeout: 600)
endforeach
