ui_tests += [[executable('test-coach', 'test-coach.c', dependencies: ui_test_dep), ['en', 'zh_CN']]]
