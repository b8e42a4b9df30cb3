# The trainer is never installed, so its floating-point loops may use all that this machine has.
fit_args = ['-ffast-math'] + (meson.is_cross_build() ? [] : ['-march=native', '-mprefer-vector-width=512'])

train_lib = static_library(
  'wz-train',
  'wz-backprop-moves.c',
  'wz-backprop.c',
  'wz-fit.c',
  'wz-labels.c',
  'wz-samples.c',
  'wz-selfplay.c',
  'wz-trials.c',
  c_args: cc.get_supported_arguments(fit_args),
  dependencies: engine_dep,
)
train_dep = declare_dependency(link_with: train_lib, dependencies: engine_dep)
wuzi_train = executable('wuzi-train', 'main.c', dependencies: train_dep)

subdir('puzzles')
