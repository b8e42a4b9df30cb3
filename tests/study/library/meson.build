foreach name : ['tree-layout', 'merge', 'drill', 'models', 'library-commands']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [formats_support_dep, study_dep])
  test(name, exe, env: name == 'library-commands' ? isolated_env : test_env, depends: wuzi_cli, protocol: 'tap', suite: 'study', timeout: 300)
endforeach
