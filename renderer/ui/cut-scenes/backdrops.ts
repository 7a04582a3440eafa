const files = import.meta.glob<string>(['../../../assets/art/backdrops/*.svg', '!**/fog.svg'], {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Addresses by name. A scene may use more than the mazes' themes: no maze is played at dawn. */
export const BACKDROPS = new Map(
  Object.entries(files).map(([path, url]) => [/([^/]*)\.svg$/.exec(path)![1]!, url]),
);
