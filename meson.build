project(
  'wuzi',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
app_id = 'org.wuzi.Wuzi'

# The API levels are pinned to the oldest supported system, so that one source builds without
# warnings there and on current GTK.
add_project_arguments(
  '-Wno-unused-parameter',
  '-Wshadow',
  '-Wmissing-prototypes',
  '-Wformat=2',
  '-Wno-format-nonliteral',
  '-D_DEFAULT_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGETTEXT_PACKAGE="wuzi"',
  '-DWZ_APP_ID="@0@"'.format(app_id),
  '-DWZ_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_glib = dependency('json-glib-1.0', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
sqlite = dependency('sqlite3', version: '>= 3.38', include_type: 'system')
threads = dependency('threads')
libm = cc.find_library('m', required: false)
if get_option('gui')
  gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
endif

subdir('po')
subdir('data')
foreach layer : ['base', 'rules', 'record', 'engine', 'render', 'game', 'study', 'net', 'workspace', 'brain', 'train', 'cli']
  subdir('src' / layer)
endforeach

# The programs are built at the top of the build folder, where they find po/ and data/.
wuzi_cli = executable('wuzi-cli', 'src/cli/main.c', dependencies: cli_dep, install: true)
pbrain = executable('pbrain-wuzi', 'src/brain/main.c', dependencies: brain_dep, install: true)
programs = [wuzi_cli, pbrain, catalogues]
if get_option('gui')
  subdir('src/ui')
  wuzi = executable('wuzi', 'src/ui/main.c', dependencies: ui_dep, install: true)
  programs += [wuzi, compiled_schemas, stone_sound]
endif

# What `./run` builds: the programs and all that they need, without the tests.
alias_target('programs', programs)

if get_option('tests')
  subdir('tests')
endif
