import { expect, test } from 'vitest';
import { Notices } from './notices';

test('a notice for the menus does not follow into play, and a warning does', () => {
  const notices = new Notices();
  const warning = () => 'Not saved';
  notices.postInMenus(() => 'A new hat');
  notices.post(warning);
  notices.leaveMenus();
  expect(notices.shown.value).toEqual([warning]);
});
