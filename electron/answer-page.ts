import { APP_ORIGIN } from './app-protocol';
import { CHANNEL, type BlockingReply } from './channels';
import type { ProfileHandlers } from './profile-handlers';

/** The part of an IPC event that is used here. */
export interface Message {
  sender: unknown;
  senderFrame: { origin: string } | null;
  returnValue?: BlockingReply;
}

type Listener = (message: Message, argument: unknown) => unknown;

/** The part of `ipcMain` that is used here. */
export interface ShellIpc {
  handle(channel: string, listener: Listener): unknown;
  on(channel: string, listener: Listener): unknown;
}

/** What the shell does for the page. */
export interface Shell {
  profile: ProfileHandlers;
  keepAwake(awake: boolean): void;
  setFullScreen(on: boolean): void;
  isFullScreen(): boolean;
  quit(): void;
}

type Method = (argument: unknown) => unknown;

/** The main process's end of the IPC channels. Only `page`, the game's web contents, is heard. */
export function answerPage(ipc: ShellIpc, page: object, shell: Shell): void {
  function checkSender({ sender, senderFrame }: Message): void {
    // The frame is null once it has been destroyed, and a page's last write is still wanted.
    const isForeign = senderFrame !== null && senderFrame.origin !== APP_ORIGIN;
    if (sender !== page || isForeign) throw new Error('Only the game may use the shell.');
  }

  function answer(channel: string, method: Method): void {
    ipc.handle(channel, (message, argument) => {
      checkSender(message);
      return method(argument);
    });
  }

  // The page is frozen until `returnValue` is set, so it is set whatever happens.
  function answerBlocking(channel: string, method: Method): void {
    ipc.on(channel, (message, argument) => {
      try {
        checkSender(message);
        message.returnValue = { value: method(argument) };
      } catch (error) {
        message.returnValue = { error: String(error) };
      }
    });
  }

  answer(CHANNEL.readProfile, shell.profile.read);
  answer(CHANNEL.writeProfile, shell.profile.write);
  answerBlocking(CHANNEL.writeProfileAndWait, shell.profile.write);
  answer(CHANNEL.setProfileAside, shell.profile.setAside);
  answer(CHANNEL.keepAwake, (awake) => shell.keepAwake(checkedBoolean(awake)));
  answer(CHANNEL.setFullScreen, (on) => shell.setFullScreen(checkedBoolean(on)));
  answerBlocking(CHANNEL.isFullScreen, () => shell.isFullScreen());
  answer(CHANNEL.quit, () => shell.quit());
}

function checkedBoolean(value: unknown): boolean {
  if (typeof value !== 'boolean') throw new TypeError('Expected true or false.');
  return value;
}
