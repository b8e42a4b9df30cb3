ui_tests += [[executable('test-editor', 'test-editor.c', dependencies: ui_test_dep), ['en']]]
