friend = executable('test-friend', 'test-friend.c', 'wz-screen.c', dependencies: [ui_test_dep, net_test_dep])
restart = executable('test-restart', 'test-restart.c', 'wz-screen.c', dependencies: [program_dep, net_test_dep, x11])

foreach name, run : {
  'friend-dialogs': ['ui', [friend, '-p', '/dialogs']],
  'friend-phone': ['browser', [friend, '-p', '/phone']],
  'friend-restart': ['ui', ['env', 'LSAN_OPTIONS=detect_leaks=0', restart]],
}
  test(
    name,
    with_display,
    args: ['env', 'WUZI_TEST_LANGUAGE=en', run[1]],
    depends: [wuzi, compiled_schemas, catalogues],
    env: ui_env,
    protocol: 'tap',
    suite: run[0],
    timeout: 600,
  )
endforeach
