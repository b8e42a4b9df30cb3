# Each part of the window has a schema of its own.
schemas = files('org.wuzi.Wuzi.gschema.xml')
foreach name : ['opponent', 'editor', 'coach']
  if fs.exists('org.wuzi.Wuzi.' + name + '.gschema.xml')
    schemas += files('org.wuzi.Wuzi.' + name + '.gschema.xml')
  endif
endforeach

if get_option('gui')
  compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schemas)
  install_data(schemas, install_dir: get_option('datadir') / 'glib-2.0/schemas')
  install_data('icons/' + app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')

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
    install_dir: get_option('datadir') / 'wuzi',
  )
endif
