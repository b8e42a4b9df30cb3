with_display = find_program('with-display')
x11 = dependency('x11', include_type: 'system')
ui_test_lib = static_library(
  'wz-ui-test',
  'wz-ui-input.c',
  'wz-ui-test.c',
  dependencies: [support_dep, x11, ui_dep.partial_dependency(includes: true, compile_args: true)],
)
ui_test_dep = declare_dependency(link_with: ui_test_lib, include_directories: '.', dependencies: [workspace_test_dep, x11, ui_dep])

# For tests that start the real program.
program_deps = [support_dep, game_dep, gtk]
program_dep = declare_dependency(link_with: static_library('wz-program', 'program.c', dependencies: program_deps), dependencies: program_deps)

monkey = executable('test-monkey', 'test-monkey.c', dependencies: ui_test_dep)

# Each entry is a program, the languages that it runs in, and perhaps more of its environment.
ui_tests = [
  [monkey, ['en']],
  [executable('test-released', 'test-released.c', dependencies: ui_test_dep), ['en']],
  [executable('test-wayland', 'test-wayland.c', dependencies: program_dep), ['en'], ['LSAN_OPTIONS=detect_leaks=0']],
  [executable('test-opponent', 'test-opponent.c', dependencies: ui_test_dep, link_depends: fake_engine), ['en']],
]
foreach part : ['board', 'dialogs', 'pages', 'files']
  subdir(part)
endforeach

# Their home folders are in memory, since a busy disk can hold up the autosave for over a second.
ui_env = test_env
ui_env.set('WUZI_TEST_IN_MEMORY', '1')

foreach entry : ui_tests
  foreach language : entry[1]
    test(
      entry[0].name() + '-' + language,
      with_display,
      args: ['env', 'WUZI_TEST_LANGUAGE=' + language, entry.get(2, []), entry[0]],
      depends: [wuzi, compiled_schemas, catalogues],
      env: ui_env,
      protocol: 'tap',
      suite: 'ui',
      timeout: 600,
    )
  endforeach
endforeach

# Two of them at full length.
foreach name, program : {'monkey': monkey, 'crashes': crashes}
  benchmark(
    name,
    with_display,
    args: [program, '-m', 'thorough'],
    depends: [wuzi, compiled_schemas],
    env: test_env,
    suite: 'soak',
    timeout: 3600,
  )
endforeach

subdir('friend')
