executable('wuzi-mine', 'main.c', 'wz-miner.c', dependencies: [study_dep, train_dep])
