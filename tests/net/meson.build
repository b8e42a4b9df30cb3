net_test_lib = static_library('wz-net-test', 'wz-browser.c', 'wz-net-test.c', dependencies: [net_dep, support_dep])
net_test_dep = declare_dependency(
  link_with: net_test_lib,
  include_directories: include_directories('.'),
  dependencies: [net_dep, support_dep],
)

foreach name : ['host', 'refusals', 'interruptions', 'commands', 'page']
  exe = executable('test-' + name, 'test-' + name + '.c', dependencies: net_test_dep)
  test(
    'net-' + name,
    exe,
    depends: [wuzi_cli, catalogues],
    env: test_env,
    protocol: 'tap',
    suite: name == 'page' ? 'browser' : 'net',
    timeout: 300,
  )
  if name == 'interruptions'
    benchmark('net-kills', exe, args: ['-m', 'slow'], depends: wuzi_cli, env: test_env, protocol: 'tap', suite: 'net', timeout: 600)
  endif
endforeach

exe = executable('bench-load', 'bench-load.c', dependencies: net_test_dep)
benchmark('net-load', exe, depends: wuzi_cli, env: test_env, protocol: 'tap', suite: 'net', timeout: 600)

if get_option('fuzz')
  executable('fuzz-message', 'fuzz-message.c', dependencies: net_dep, link_args: '-fsanitize=fuzzer')
else
  exe = executable('fuzz-message', 'fuzz-message.c', '../fuzz/replay.c', dependencies: net_dep)
  test('seeds-message', exe, args: meson.current_source_dir() / 'seeds', env: test_env, suite: 'net', timeout: 300)
endif
