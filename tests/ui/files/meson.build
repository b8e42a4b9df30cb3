crashes = executable('test-crashes', 'test-crashes.c', dependencies: program_dep)

ui_tests += [
  [executable('test-files', 'test-files.c', dependencies: ui_test_dep), ['en']],
  [executable('test-printing', 'test-printing.c', dependencies: ui_test_dep), ['en']],
  # It reads games through the clipboard, where GTK 4.8 leaks on X11.
  [crashes, ['en'], ['LSAN_OPTIONS=detect_leaks=0']],
]
