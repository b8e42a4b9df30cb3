# The page gets its own part of each catalogue: its texts, and those that the host sends in English.
page_texts = custom_target(
  input: [
    'chat.js',
    'dom.js',
    'forms.js',
    'game.js',
    'invitation.js',
    'labels.js',
    'lobby.js',
    'main.js',
    'narrate.js',
    'players.js',
    'record.js',
    '../protocol/wz-phrases.c',
    '../protocol/wz-refusal.c',
  ],
  output: 'page.pot',
  command: [find_program('xgettext'), '--from-code=UTF-8', '--keyword=N_', '--keyword=C_:1c,2', '-o', '@OUTPUT@', '@INPUT@'],
)
page_catalogues = []
foreach language : ['zh_CN', 'zh_TW']
  part = custom_target(
    input: [meson.project_source_root() / 'po' / language + '.po', page_texts],
    output: language + '.po',
    command: [find_program('msgmerge'), '--quiet', '--for-msgfmt', '-o', '@OUTPUT@', '@INPUT@'],
  )
  page_catalogues += custom_target(
    input: part,
    output: language + '.mo',
    command: [find_program('msgfmt'), '--endianness=little', '--no-hash', '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach

page_resources = gnome.compile_resources(
  'wz-page-resources',
  'page.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data/icons'],
  dependencies: page_catalogues,
  c_name: 'wz_page',
  extra_args: ['--internal', '--manual-register'],
)
