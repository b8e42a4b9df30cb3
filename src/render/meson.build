render_sources = files(
  'wz-geometry.c',
  'wz-paint-board.c',
  'wz-paint-marks.c',
  'wz-paint-stone.c',
  'wz-paint-win.c',
  'wz-palette.c',
  'wz-renderer.c',
  'wz-scene.c',
  'wz-thumbnail.c',
)
render_deps = [record_dep, pangocairo, libm]

# Each adds to both lists.
subdir('picture')
subdir('worksheet')

render_lib = static_library('wz-render', render_sources, dependencies: render_deps)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
