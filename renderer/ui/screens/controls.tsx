import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  DEFAULT_KEYS,
  rebindButton,
  rebindKey,
  STANDARD_KIND,
  withFaceButtonsSwapped,
  type KeyAction,
} from '../../input/bindings';
import { CONTROLS, KEYBOARD_HALVES, type Control } from '../../input/controls';
import type { Capture } from '../../input/input';
import { RESERVED_KEYS } from '../../input/keyboard';
import type { Pad } from '../../input/pad';
import { DIRECTION_NAMES } from '../../maze/direction';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import { ButtonCap, KeyCap } from '../widgets/prompt';
import { Switch } from '../widgets/setting';

/** Someone with only a pad has no Escape to cancel with. */
const CAPTURE_MS = 5000;

export function Controls(): JSX.Element {
  const { t, screens, input } = useApp();
  const pads = input.pads.connected.value;
  const oneOfEachKind = pads.filter((pad) => pads.find(({ kind }) => kind === pad.kind) === pad);
  return (
    <Panel title={t('controls.title')} class="wide">
      {oneOfEachKind.map((pad) => (
        <Button key={pad.kind} onPick={() => screens.open('pad', <PadControls pad={pad} />)}>
          {pad.kind === STANDARD_KIND ? t('controls.standardPad') : <bdi>{pad.name}</bdi>}
        </Button>
      ))}
      <Button onPick={() => screens.open('keys', <KeyControls />)}>{t('device.keyboard')}</Button>
      <Switch name="swapFaceButtons" />
      <Switch name="rumble" />
      {pads.length === 0 && <p class="aside">{t('controls.noPad')}</p>}
    </Panel>
  );
}

function KeyControls(): JSX.Element {
  const { t, store } = useApp();
  const { keys } = store.profile.value.bindings;
  const reset = (): void => store.update(({ bindings }) => (bindings.keys = { ...DEFAULT_KEYS }));
  const row = (action: KeyAction, control: Control | 'join'): JSX.Element => (
    <Binding
      name={t(`control.${control}`)}
      ask={t('controls.pressKey')}
      capture={{
        key(code) {
          if (RESERVED_KEYS.includes(code) || code === '') return;
          store.update(({ bindings }) => (bindings.keys = rebindKey(keys, action, code)));
        },
      }}
    >
      <KeyCap code={keys[action]} />
    </Binding>
  );
  return (
    <Panel
      title={t('device.keyboard')}
      class="broad"
      actions={<Button onPick={reset}>{t('controls.reset')}</Button>}
    >
      <div class="columns">
        {KEYBOARD_HALVES.map((half) => (
          <div role="group" aria-label={t(`device.${half}`)}>
            <h2>{t(`device.${half}`)}</h2>
            {([...DIRECTION_NAMES, 'confirm'] as const).map((control) =>
              row(`${half}.${control}`, control),
            )}
          </div>
        ))}
        <div role="group" aria-label={t('controls.shared')}>
          <h2>{t('controls.shared')}</h2>
          {(['pause', 'join', 'extra', 'previous', 'next'] as const).map((control) =>
            row(control, control),
          )}
        </div>
      </div>
    </Panel>
  );
}

function PadControls({ pad }: { pad: Pad }): JSX.Element {
  const { t, store, input, notices } = useApp();
  const current = input.bindingsOf(pad.kind);
  const reset = (): void => store.update(({ bindings }) => delete bindings.pads[pad.kind]);

  function rebind(control: Control, button: number): void {
    const rebound = rebindButton(current, control, button);
    if (!rebound) return notices.post((say) => say('controls.needed'));
    // Stored without the swap, which is laid over it again when it is used.
    store.update(({ bindings, settings }) => {
      const isSwapped = pad.kind === STANDARD_KIND && settings.swapFaceButtons;
      bindings.pads[pad.kind] = isSwapped ? withFaceButtonsSwapped(rebound) : rebound;
    });
  }

  return (
    <Panel
      title={t('device.pad')}
      class="broad"
      actions={<Button onPick={reset}>{t('controls.reset')}</Button>}
    >
      <div class="columns">
        {[CONTROLS.slice(4, 7), CONTROLS.slice(7), DIRECTION_NAMES].map((column) => (
          <div>
            {column.map((control) => (
              <Binding
                name={t(`control.${control}`)}
                ask={t('controls.pressButton')}
                capture={{
                  button: ({ kind }, button) => kind === pad.kind && rebind(control, button),
                }}
              >
                {current[control].map((button) => (
                  <ButtonCap pad={pad} button={button} />
                ))}
              </Binding>
            ))}
          </div>
        ))}
      </div>
      <p class="aside">{t('controls.padHelp')}</p>
    </Panel>
  );
}

interface BindingProps {
  name: string;
  ask: string;
  capture: Capture;
  children?: ComponentChildren;
}

function Binding({ children, ...props }: BindingProps): JSX.Element {
  const { screens } = useApp();
  return (
    <Button class="item setting" onPick={() => screens.open('capture', <Listening {...props} />)}>
      <span>{props.name}</span> <span class="prompt">{children}</span>
    </Button>
  );
}

/** Closes on the next key or button, whether or not it is of the kind asked for. */
function Listening({ name, ask, capture }: BindingProps): JSX.Element {
  const { t, input, screens } = useApp();
  useLayoutEffect(() => {
    const finish = (): void => {
      input.capture = null;
      screens.close();
    };
    input.capture = {
      key(code) {
        capture.key?.(code);
        finish();
      },
      button(pad, button) {
        capture.button?.(pad, button);
        finish();
      },
    };
    const timer = setTimeout(finish, CAPTURE_MS);
    return () => {
      clearTimeout(timer);
      input.capture = null;
    };
  }, []);
  return (
    <Panel title={name} backLabel={t('menu.cancel')}>
      <p role="alert">{ask}</p>
      <div class="fuse" style={{ '--burns-for': `${CAPTURE_MS}ms` }} />
    </Panel>
  );
}
