formats_support_dep = declare_dependency(
  link_with: static_library('wz-test-formats', 'wz-test-formats.c', dependencies: [record_dep, support_dep]),
  dependencies: [record_dep, support_dep],
)

foreach name, more : {
  'reading': [],
  'collections': [dependency('libarchive', include_type: 'system')],
  'exchange': [],
  'encodings': [],
  'writing': [],
  'real-files': [],
  'convert': [render_dep],
}
  exe = executable('test-' + name, 'test-' + name + '.c', dependencies: [formats_support_dep, more])
  test(name, exe, env: test_env, depends: name == 'convert' ? [wuzi_cli] : [], protocol: 'tap', suite: 'formats', timeout: 300)
endforeach

benchmark('library', executable('bench-library', 'bench-library.c', dependencies: record_dep), timeout: 300)
