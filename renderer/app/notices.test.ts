import { expect, test } from 'vitest';
import { Notices } from './notices';

test('a notice for the menus does not follow to the next screen, and a warning does', () => {
  const notices = new Notices();
  const warning = () => 'Not saved';
  notices.postInMenus(() => 'A new hat');
  notices.post(warning);
  notices.leaveScreen();
  expect(notices.shown.value).toEqual([warning]);
});
