import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  DEFAULT_KEYS,
  NINTENDO_KIND,
  rebindButton,
  rebindKey,
  specialKeyOf,
  withFaceButtonsSwapped,
  type KeyAction,
} from '../../input/bindings';
import { CONTROLS, directionOf, KEYBOARD_HALVES, type Control } from '../../input/controls';
import type { Capture } from '../../input/input';
import type { Pad } from '../../input/pad';
import { DIRECTION_NAMES } from '../../maze/direction';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import { ButtonCap, KeyCap, Prompt } from '../widgets/prompt';
import { Switch } from '../widgets/setting';

/** For someone who has forgotten which button is Back. */
const CAPTURE_MS = 5000;

export function Controls(): JSX.Element {
  const { t, screens, input } = useApp();
  const pads = input.pads.connected.value;
  const oneOfEachKind = pads.filter((pad) => pads.find(({ kind }) => kind === pad.kind) === pad);
  return (
    <Panel title={t('controls.title')} class="wide">
      {oneOfEachKind.map((pad) => (
        <Button key={pad.kind} onPick={() => screens.open('pad', <PadControls pad={pad} />)}>
          {pad.isStandard ? (
            t(pad.kind === NINTENDO_KIND ? 'controls.nintendoPad' : 'controls.standardPad')
          ) : (
            <bdi>{pad.name}</bdi>
          )}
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
          if (code === 'Escape') return;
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
        {KEYBOARD_HALVES.toReversed().map((half) => (
          <div role="group" aria-label={t(`device.${half}`)}>
            <h2>{t(`device.${half}`)}</h2>
            {([...DIRECTION_NAMES, 'confirm'] as const).map((control) =>
              row(`${half}.${control}`, control),
            )}
            {row(specialKeyOf(half), 'extra')}
          </div>
        ))}
        <div role="group" aria-label={t('controls.shared')}>
          <h2>{t('controls.shared')}</h2>
          {(['pause', 'join', 'previous', 'next'] as const).map((control) => row(control, control))}
        </div>
      </div>
    </Panel>
  );
}

function PadControls({ pad }: { pad: Pad }): JSX.Element {
  const { t, store, input, notices } = useApp();
  const current = input.bindingsOf(pad);
  const reset = (): void => store.update(({ bindings }) => delete bindings.pads[pad.kind]);

  function rebind(control: Control, button: number): void {
    // The dialog offers Back as its way out. To give that button another job, move Back first.
    if (current.back.includes(button)) return;
    const rebound = rebindButton(current, control, button);
    if (!rebound) return notices.post((say) => say('controls.needed'));
    const bereft = CONTROLS.find((it) => current[it].length > 0 && rebound[it].length === 0);
    if (bereft)
      notices.post((say) => say('controls.leftWithout', { control: say(`control.${bereft}`) }));
    // Stored without the swap, which is laid over it again when it is used.
    store.update(({ bindings, settings }) => {
      const isSwapped = pad.isStandard && settings.swapFaceButtons;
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
                {current[control].length === 0 &&
                  !(directionOf(control) !== null && pad.canSteer) && (
                    <small>{t('controls.noButton')}</small>
                  )}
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

/** Closes on the next key or button that can be bound, whether or not it is of the kind asked for. */
function Listening({ name, ask, capture }: BindingProps): JSX.Element {
  const { t, input, screens, sound } = useApp();
  const [refusals, setRefusals] = useState(0);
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
      reservedKey() {
        if (!capture.key) return finish();
        sound.play('menu-refuse');
        setRefusals(refusals + 1);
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
  }, [refusals]);
  return (
    <Panel
      title={name}
      backLabel={t('menu.cancel')}
      prompts={<Prompt control="back">{t('menu.cancel')}</Prompt>}
    >
      <p role="alert">{refusals > 0 ? t('controls.reservedKey') : ask}</p>
      <div key={refusals} class="fuse" style={{ '--burns-for': `${CAPTURE_MS}ms` }} />
    </Panel>
  );
}
