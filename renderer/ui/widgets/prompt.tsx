/** Keys and buttons, shown as the player's own keyboard or pad labels them. */
import type { ComponentChildren, JSX } from 'preact';
import { specialKeyOf, type KeyAction } from '../../input/bindings';
import { isKeys, isPad, type Control, type Device } from '../../input/controls';
import type { Pad } from '../../input/pad';
import { DIRECTION_NAMES } from '../../maze/direction';
import { useApp } from '../app-context';
import { Icon, type IconName } from './icon';
import { keyName } from './key-name';
import { printedOn } from './keyboard-layout';

export function KeyCap({ code }: { code: string }): JSX.Element {
  const { t } = useApp();
  const arrow = DIRECTION_NAMES.find((dir) => code.toLowerCase() === `arrow${dir}`);
  if (arrow) return <Cap icon={arrow} name={t(`control.${arrow}`)} />;
  return <Cap name={keyName(t, code, printedOn)} />;
}

const XBOX = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'LS', 'RS'];
const PLAYSTATION = {
  shapes: ['cross', 'circle', 'square', 'triangle'],
  rest: ['L1', 'R1', 'L2', 'R2'],
} as const;
const NINTENDO = ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+'];
const D_PAD = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' } as Record<
  number,
  IconName & Control
>;

export function ButtonCap({ pad, button }: { pad: Pad; button: number }): JSX.Element {
  const { t } = useApp();
  const number = String(button + 1);
  if (!pad.isStandard) return <Cap isRound name={number} />;
  const dir = D_PAD[button];
  if (dir) return <Cap isRound icon={dir} name={t(`control.${dir}`)} />;
  const shape = pad.maker === 'sony' ? PLAYSTATION.shapes[button] : undefined;
  if (shape) return <Cap isRound icon={shape} name={t(`button.${shape}`)} />;
  const own = { sony: PLAYSTATION.rest[button - 4], nintendo: NINTENDO[button], other: undefined };
  return <Cap isRound name={own[pad.maker] ?? XBOX[button] ?? number} />;
}

function Cap({
  name,
  icon,
  isRound,
}: {
  name: string;
  icon?: IconName;
  isRound?: boolean;
}): JSX.Element {
  return (
    <kbd class={isRound ? 'round' : undefined}>
      {icon && <Icon name={icon} />}
      <span class={icon && 'unseen'}>{name}</span>
    </kbd>
  );
}

export interface Pressing {
  control: Exclude<Control, (typeof DIRECTION_NAMES)[number]> | 'steer';
  /** How the mouse does the same. Shown as well, while the mouse is in use. */
  byMouse?: 'click' | 'rightClick';
}

interface Props extends Pressing {
  children?: ComponentChildren;
}

/** What to press, on the device that was used last. */
export function ControlCaps({ control }: Pick<Props, 'control'>): ComponentChildren {
  const { input, store, t } = useApp();
  const device = input.lastUsed.value;
  const { keys } = store.profile.value.bindings;
  if (typeof device === 'object') {
    if (control === 'steer') return <Cap isRound icon="dPad" name={t('button.dPad')} />;
    const [button] = input.bindingsOf(device)[control];
    return button !== undefined && <ButtonCap pad={device} button={button} />;
  }
  if (control === 'back') return <KeyCap code="Escape" />;
  const actions: KeyAction[] =
    control === 'steer'
      ? DIRECTION_NAMES.map((dir) => `arrows.${dir}` as const)
      : [control === 'confirm' ? 'arrows.confirm' : control];
  return actions.map((action) => <KeyCap code={keys[action]} />);
}

/** Special, on what one player of several is holding. */
export function SpecialCap({ devices }: { devices: readonly Device[] }): ComponentChildren {
  const { input, store } = useApp();
  const pad = input.pads.connected.value.find(({ id }) => id === devices.find(isPad));
  if (pad) {
    const [button] = input.bindingsOf(pad).extra;
    return button !== undefined && <ButtonCap pad={pad} button={button} />;
  }
  const half = devices.findLast(isKeys);
  return half && <KeyCap code={store.profile.value.bindings.keys[specialKeyOf(half)]} />;
}

/** For where there is room for only one way to set Special off: that of the device in hand. */
export function SpecialPrompt({ children }: Pick<Props, 'children'>): JSX.Element {
  const { input, t } = useApp();
  if (input.lastUsed.value !== 'pointer') return <Prompt control="extra">{children}</Prompt>;
  return (
    <span class="prompt">
      <Cap name={t('button.rightClick')} />
      <span>{children}</span>
    </span>
  );
}

/** The keys for what a menu's own buttons do. They are out of sight while the mouse is in use. */
export function MenuPrompts({ children }: Pick<Props, 'children'>): JSX.Element {
  return (
    <p class="prompts not-for-mouse" aria-hidden="true">
      {children}
    </p>
  );
}

export function Prompt({ control, byMouse, children }: Props): JSX.Element {
  const { input, t } = useApp();
  return (
    <span class="prompt">
      <ControlCaps control={control} />
      {byMouse && input.lastUsed.value === 'pointer' && (
        <>
          {t('button.or')} <Cap name={t(`button.${byMouse}`)} />
        </>
      )}
      <span>{children}</span>
    </span>
  );
}
