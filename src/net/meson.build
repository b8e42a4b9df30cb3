subdir('page')

net_deps = [
  game_dep,
  json_glib,
  dependency('libwebsockets', version: '>= 4.1', include_type: 'system'),
  dependency('libqrencode', include_type: 'system'),
]

# protocol/ and transport/ know nothing of each other; host/ and guest/ use both.
net_lib = static_library(
  'wz-net',
  'guest/wz-guest.c',
  'guest/wz-mirror.c',
  'guest/wz-news.c',
  'guest/wz-seats.c',
  'host/wz-host.c',
  'host/wz-lobby.c',
  'host/wz-room-dump.c',
  'host/wz-room-store.c',
  'host/wz-room.c',
  'host/wz-visitor.c',
  'protocol/wz-link.c',
  'protocol/wz-message.c',
  'protocol/wz-phrases.c',
  'protocol/wz-refusal.c',
  'protocol/wz-request.c',
  'protocol/wz-state.c',
  'transport/wz-addresses.c',
  'transport/wz-connect.c',
  'transport/wz-listener.c',
  'transport/wz-socket.c',
  page_resources,
  dependencies: net_deps,
)
net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
