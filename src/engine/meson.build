weights_source = custom_target(
  'weights',
  input: meson.project_source_root() / 'data/weights/wuzi.weights',
  output: 'wz-weights-data.c',
  command: [find_program('embed.sh'), '@INPUT@'],
  capture: true,
)

# The kernels are compiled for each instruction set, and one is chosen at run time.
kernel_sets = {'plain': ['-DWZ_PLAIN_VECTORS']}
if host_machine.cpu_family() == 'x86_64'
  avx2 = ['-mavx2', '-mbmi', '-mbmi2']
  kernel_sets += {
    'avx2': avx2 + ['-mno-avx512f'],
    'avx512': avx2 + ['-mavx512bw', '-mavx512vl', '-mavx512vnni'],
  }
elif host_machine.cpu_family() == 'aarch64'
  kernel_sets += {'neon': []}
endif
kernel_libs = []
foreach name, args : kernel_sets
  kernel_libs += static_library(
    'wz-kernels-' + name,
    'wz-kernels.c',
    c_args: args + ['-DWZ_KERNELS=' + name],
    dependencies: rules_dep,
  )
endforeach

engine_lib = static_library(
  'wz-engine',
  'wz-bench.c',
  'wz-deepen.c',
  'wz-engine.c',
  'wz-fours.c',
  'wz-grid.c',
  'wz-history.c',
  'wz-lead.c',
  'wz-moves.c',
  'wz-net.c',
  'wz-node.c',
  'wz-patterns.c',
  'wz-root.c',
  'wz-score.c',
  'wz-search.c',
  'wz-survey.c',
  'wz-table.c',
  'wz-vote.c',
  'wz-weights.c',
  'wz-worker.c',
  weights_source,
  link_whole: kernel_libs,
  dependencies: [rules_dep, threads, libm],
)
engine_dep = declare_dependency(link_with: engine_lib, dependencies: [rules_dep, threads, libm])

subdir('solver')
subdir('levels')
