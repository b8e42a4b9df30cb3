ui_tests += [[executable('test-dialogs', 'test-dialogs.c', dependencies: ui_test_dep), ['en', 'zh_CN', 'zh_TW']]]
ui_tests += [[executable('test-my-games', 'test-my-games.c', dependencies: ui_test_dep), ['en']]]
