formats_support_dep = declare_dependency(
  link_with: static_library('wz-test-formats', 'wz-test-formats.c', dependencies: [record_dep, support_dep]),
  dependencies: [record_dep, support_dep],
)

foreach name : ['reading', 'encodings', 'writing', 'real-files']
  exe = executable('test-' + name, 'test-' + name + '.c', dependencies: formats_support_dep)
  test(name, exe, env: test_env, protocol: 'tap', suite: 'formats', timeout: 300)
endforeach
