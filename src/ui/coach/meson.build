ui_sources += files(
  'wz-analysis-page.c',
  'wz-coach-marks.c',
  'wz-coach.c',
  'wz-detour.c',
  'wz-proof-tool.c',
  'wz-puzzle-picker.c',
  'wz-puzzle-window.c',
  'wz-retry.c',
  'wz-review-graph.c',
  'wz-review-page.c',
  'wz-rows.c',
  'wz-verdict-card.c',
)
