ui_sources += files('wz-review-graph.c', 'wz-review-page.c', 'wz-verdict-card.c')
