/** The real `Input` and screen stack, with hands on simulated keys and pads, and no page. */
import { vi } from 'vitest';
import { DoublePresses } from '../../renderer/app/double-press';
import { ScreenStack } from '../../renderer/app/screen-stack';
import { DEFAULT_KEYS } from '../../renderer/input/bindings';
import { Input } from '../../renderer/input/input';
import { gamepadOf } from './pads';

const FRAME_MS = 16;

export function couch({
  bindings = { keys: DEFAULT_KEYS, pads: {} },
  swapFaceButtons = false,
} = {}) {
  const [page, slots, heard] = [new EventTarget(), [], []];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  vi.stubGlobal('navigator', { getGamepads: () => slots });
  vi.stubGlobal('document', new EventTarget());

  let now = 0;
  const screens = new ScreenStack();
  const doublePresses = new DoublePresses(screens);
  screens.open('title', null);
  const input = new Input({
    bindings: () => bindings,
    swapsFaceButtons: () => swapFaceButtons,
    isInMenu: () => screens.top.name !== 'game',
    isSecondHalf: (device, control) => doublePresses.isSecondHalf(device, control, now),
    onPress: (press) => heard.push(press),
  });
  screens.stack.subscribe(() => input.ignoreHeld());

  function wait(ms = FRAME_MS) {
    for (const end = now + ms; now < end;) input.poll((now += FRAME_MS));
  }
  const key = (type, code, fields = {}) =>
    page.dispatchEvent(Object.assign(new Event(type), { code, repeat: false, ...fields }));

  return {
    input,
    screens,
    slots,
    wait,
    key,
    type(...codes) {
      for (const code of codes) for (const type of ['keydown', 'keyup']) key(type, code);
    },
    /** What has reached the top screen since the last look. */
    heard: (describe = ({ control }) => control) => heard.splice(0).map(describe).join(' '),
    plugIn(layout, slot = 0) {
      const set = (...held) => (slots[slot] = gamepadOf(layout, ...held));
      set();
      wait();
      return {
        set,
        tap(...inputs) {
          for (const each of inputs) {
            set(each);
            wait(80);
            set();
            wait(80);
          }
        },
        unplug() {
          slots[slot] = null;
          wait();
        },
      };
    },
  };
}
