executable('wuzi-mine', 'main.c', 'wz-miner.c', 'wz-puzzle-checks.c', dependencies: study_dep)
