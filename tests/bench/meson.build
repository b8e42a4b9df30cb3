benchmark(
  'redraw',
  executable('bench-redraw', 'bench-redraw.c', dependencies: render_dep),
  suite: 'window',
)

x11 = dependency('x11', required: false, include_type: 'system')
if get_option('gui') and x11.found()
  benchmark(
    'launch',
    with_display,
    args: [
      executable('bench-launch', 'bench-launch.c', dependencies: [gio, x11]),
      executable('bare-window', 'bare-window.c', dependencies: adwaita),
      wuzi,
    ],
    depends: programs,
    env: test_env,
    suite: 'window',
    timeout: 600,
  )
endif
