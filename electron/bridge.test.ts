import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../tests/shell/scratch-folder';
import { answerPage, type Message, type ShellIpc } from './answer-page';
import { APP_ORIGIN } from './app-protocol';
import { createBridge, type PageIpc } from './bridge';
import { CHANNEL } from './channels';
import { profileHandlers } from './profile-handlers';

/** Both ends of the bridge, over IPC that delivers `invoke` later and `sendSync` at once. */
function connect(from: Partial<Message> = {}, folder = scratchFolder()) {
  const page = new EventTarget();
  const toPage = new EventEmitter();
  const listeners = new Map<string, Parameters<ShellIpc['on']>[1]>();
  const listen: ShellIpc['on'] = (channel, listener) => listeners.set(channel, listener);
  const message = (): Message => ({ sender: page, senderFrame: { origin: APP_ORIGIN }, ...from });

  const ipc: PageIpc = {
    async invoke(channel, argument) {
      await nextTurn();
      return listeners.get(channel)!(message(), argument);
    },
    sendSync(channel, argument) {
      const sent = message();
      listeners.get(channel)!(sent, argument);
      return sent.returnValue;
    },
    on: (channel, listener) => toPage.on(channel, listener),
  };
  const shell = {
    profile: profileHandlers(folder),
    keepAwake: vi.fn(),
    setFullScreen: vi.fn(),
    isFullScreen: () => true,
    quit: vi.fn(),
  };
  answerPage({ handle: listen, on: listen }, page, shell);
  return { platform: createBridge(ipc, page), shell, page, ipc, toPage };
}

test('the page writes, sets aside and reads real files', async () => {
  const { profile } = connect().platform;
  await Promise.all([profile.write('one'), profile.write('two')]);
  await profile.setAside('current');
  expect(await profile.read()).toEqual({ current: null, previous: 'one' });
});

test.each(['beforeunload', 'pagehide'])('a write in %s is on disk before it ends', (event) => {
  const { platform, shell, page } = connect();
  page.addEventListener(event, () => void platform.profile.write('last score'));
  page.dispatchEvent(new Event(event));
  expect(shell.profile.read().current).toBe('last score');
});

test('a write still lands if its frame has gone by the time it arrives', async () => {
  const { platform, shell } = connect({ senderFrame: null });
  await platform.profile.write('last score');
  expect(shell.profile.read().current).toBe('last score');
});

test('a failed write is reported to the page, closing or not', async () => {
  const { platform, page } = connect({}, scratchFolder({ 'profile.json/is-a-folder': '' }));
  await expect(platform.profile.write('score')).rejects.toThrow('EISDIR');
  page.dispatchEvent(new Event('pagehide'));
  await expect(platform.profile.write('score')).rejects.toThrow('EISDIR');
});

test.each([
  ['another window', { sender: {} }],
  ['another origin', { senderFrame: { origin: 'null' } }],
])('%s is refused on every channel', async (_who, from) => {
  const { ipc, shell } = connect(from);
  const { fullScreenChanged: _outgoing, writeProfileAndWait, isFullScreen, ...invoked } = CHANNEL;

  for (const channel of Object.values(invoked)) {
    await expect(ipc.invoke(channel, 'current')).rejects.toThrow('Only the game');
  }
  for (const channel of [writeProfileAndWait, isFullScreen]) {
    expect(ipc.sendSync(channel, 'text').error).toContain('Only the game');
  }
  expect(shell.profile.read().current).toBeNull();
  expect(shell.quit).not.toHaveBeenCalled();
});

test('the page keeps the display awake, leaves full screen and quits', async () => {
  const { platform, shell } = connect();
  platform.keepAwake(true);
  platform.setFullScreen(false);
  platform.quit();
  await nextTurn();
  expect(shell.keepAwake).toHaveBeenCalledExactlyOnceWith(true);
  expect(shell.setFullScreen).toHaveBeenCalledExactlyOnceWith(false);
  expect(shell.quit).toHaveBeenCalledOnce();
});

test.each([CHANNEL.keepAwake, CHANNEL.setFullScreen])(
  '%s takes only a boolean',
  async (channel) => {
    await expect(connect().ipc.invoke(channel, 'yes')).rejects.toThrow('true or false');
  },
);

test('the page hears the full-screen state at once, then each change, and nothing else', () => {
  const { platform, toPage } = connect();
  const listener = vi.fn();
  platform.onFullScreen(listener);
  toPage.emit(CHANNEL.fullScreenChanged, { sender: 'all of IPC' }, false);
  expect(listener.mock.calls).toEqual([[true], [false]]);
});
