import type { Words } from './words';

type Item = Electron.MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };

/** The menu that gives a Mac Cmd+Q and Cmd+V. Electron's own labels for roles are English only. */
export function macMenu(words: Words): Item[] {
  const item = (role: Item['role'] & keyof Words): Item => ({ role, label: words[role] });

  return [
    {
      role: 'appMenu',
      submenu: [
        item('about'),
        SEPARATOR,
        item('services'),
        SEPARATOR,
        item('hide'),
        item('hideOthers'),
        item('unhide'),
        SEPARATOR,
        item('quit'),
      ],
    },
    {
      ...item('editMenu'),
      submenu: [
        item('undo'),
        item('redo'),
        SEPARATOR,
        item('cut'),
        item('copy'),
        item('paste'),
        item('selectAll'),
      ],
    },
    {
      ...item('windowMenu'),
      submenu: [item('minimize'), item('zoom'), item('togglefullscreen'), SEPARATOR, item('close')],
    },
  ];
}
