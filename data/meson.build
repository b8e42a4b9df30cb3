datadir = get_option('datadir')
completions = datadir / 'bash-completion/completions'

install_man('man/wuzi-cli.6', 'man/pbrain-wuzi.6')
install_data('completion/wuzi-cli', install_dir: completions)

configure_file(
  input: 'server/wuzi-server.service.in',
  output: 'wuzi-server.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'wuzi/server',
)
install_data('server/wuzi-nginx.conf', install_dir: datadir / 'wuzi/server')

# A feature with settings has a schema of its own.
schemas = files(
  'org.wuzi.Wuzi.analysis.gschema.xml',
  'org.wuzi.Wuzi.editor.gschema.xml',
  'org.wuzi.Wuzi.gschema.xml',
  'org.wuzi.Wuzi.network.gschema.xml',
  'org.wuzi.Wuzi.opponent.gschema.xml',
)
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schemas)

if not get_option('gui')
  subdir_done()
endif

install_man('man/wuzi.6')
install_data('completion/wuzi-cli', install_dir: completions, rename: 'wuzi')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')

install_data(schemas, install_dir: datadir / 'glib-2.0/schemas')

# A launcher cannot count on the prefix being in its PATH.
desktop_template = configure_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop.in',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
)
desktop_file = i18n.merge_file(
  input: desktop_template,
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

make_sound = executable(
  'make-stone-sound',
  'sounds/make-stone-sound.c',
  dependencies: meson.get_compiler('c', native: true).find_library('m', required: false),
  native: true,
)
stone_sound = custom_target(
  output: 'stone.wav',
  command: [make_sound, '@OUTPUT@'],
  install: true,
  install_dir: datadir / 'wuzi',
)

gnome.post_install(
  glib_compile_schemas: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
