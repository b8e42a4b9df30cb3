# Without -Dfuzz=true the targets are ordinary tests, which run once on each seed and on each
# input that ever showed a fault.
foreach name : ['read', 'undump']
  source = 'fuzz-' + name + '.c'
  if get_option('fuzz')
    executable('fuzz-' + name, source, dependencies: record_dep, link_args: '-fsanitize=fuzzer')
  else
    exe = executable('fuzz-' + name, source, 'replay.c', dependencies: record_dep)
    test('seeds-' + name, exe, args: meson.current_source_dir() / 'seeds', env: test_env, suite: 'formats', timeout: 300)
  endif
endforeach
