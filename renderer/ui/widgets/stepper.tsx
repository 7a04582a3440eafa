import type { JSX } from 'preact';
import { useApp } from '../app-context';
import { stepRound } from '../step-round';
import { Icon } from './icon';

const steppers = new WeakMap<Element, (by: number) => void>();

/** A `ref` for an element that left and right adjust, by -1 and 1. */
export function adjustable(step: (by: number) => void): (element: Element | null) => void {
  return (element) => void (element && steppers.set(element, step));
}

/** Returns whether the element is a stepper, which keeps left and right for itself. */
export function adjust(element: Element, by: number): boolean {
  steppers.get(element)?.(by);
  return steppers.has(element);
}

export interface Choice<T> {
  label: string;
  value: T;
  options: readonly T[];
  describe(option: T): string;
  onChange(option: T): void;
}

interface Props<T> extends Choice<T> {
  /** An amount has ends, and if it is a share of something, a meter. Anything else goes round. */
  amount?: 'count' | 'share';
}

/** A setting with a few values in a row: left and right, or its two arrows, move through them. */
export function Stepper<T>({
  label,
  value,
  options,
  describe,
  onChange,
  amount,
}: Props<T>): JSX.Element {
  const { sound } = useApp();
  const index = options.indexOf(value);

  function step(by: number): void {
    const next = amount ? options[index + by] : stepRound(options, value, by);
    if (next !== undefined) onChange(next);
    sound.play(next === undefined ? 'menu-refuse' : 'menu-move');
  }
  const arrow = (by: number): JSX.Element => (
    <span
      class="arrow"
      onClick={(event) => {
        event.stopPropagation();
        step(by);
      }}
    >
      <Icon name={by < 0 ? 'left' : 'right'} />
    </span>
  );

  return (
    <div
      ref={adjustable(step)}
      class="item setting"
      role="spinbutton"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={options.length - 1}
      aria-valuenow={index}
      aria-valuetext={describe(value)}
      onClick={() => step(1)}
    >
      <span>{label}</span>
      <span class="choice">
        {arrow(-1)}
        <span
          class={amount === 'share' ? 'value meter' : 'value'}
          style={{ '--full': index / (options.length - 1) }}
        >
          {describe(value)}
        </span>
        {arrow(1)}
      </span>
    </div>
  );
}

export function Toggle(props: Pick<Props<boolean>, 'label' | 'value' | 'onChange'>): JSX.Element {
  const { t } = useApp();
  return (
    <Stepper
      {...props}
      options={[false, true]}
      describe={(on) => t(on ? 'choice.on' : 'choice.off')}
    />
  );
}
