import type { JSX } from 'preact';
import { LIMITS, type Size } from '../../maze/maze';
import { useApp } from '../app-context';
import { Stepper } from '../widgets/stepper';

/** Beyond this, sizes go up in strides, or the largest would be a minute's button-holding away. */
const FINE_UP_TO = 64;
const STRIDE = 32;

interface Props {
  size: Size;
  least: Size;
  longest?: number;
  onChange(size: Size): void;
}

export function SizeSteppers({ size, least, longest = LIMITS.side, onChange }: Props): JSX.Element {
  const { t } = useApp();
  const { width, height } = size;
  const stepper = (side: keyof Size): JSX.Element => (
    <Stepper<number>
      amount="count"
      label={t(`size.${side}`)}
      value={size[side]}
      options={[...Array(longest + 1).keys()].filter(
        (n) => n === size[side] || (n >= least[side] && (n <= FINE_UP_TO || n % STRIDE === 0)),
      )}
      describe={String}
      onChange={(length) => onChange({ width, height, [side]: length })}
    />
  );
  return (
    <>
      {stepper('width')}
      {stepper('height')}
    </>
  );
}
