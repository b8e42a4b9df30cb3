foreach name : ['book', 'book-files']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [study_dep, checker_dep])
  test('study-' + name, exe, depends: wuzi_cli, env: test_env, protocol: 'tap', suite: 'study', timeout: 300)
endforeach

benchmark('book', executable('bench-book', 'bench-book.c', dependencies: study_dep), timeout: 3600)
