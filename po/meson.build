# The first result is the list of compiled catalogues, which tests depend on.
catalogues = i18n.gettext('wuzi', preset: 'glib', args: ['--no-location'])[0]
