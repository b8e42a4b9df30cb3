exe = executable('test-train', 'test-train.c', dependencies: [train_dep, support_dep])
test('train', exe, env: test_env, protocol: 'tap', suite: 'train', timeout: 600, depends: wuzi_train)

benchmark(
  'winning-chances',
  wuzi_train,
  args: ['calibrate', '--count=300', '--nodes=20000', '--seed=2'],
  suite: 'train',
  timeout: 1800,
)
