/** For a pad whose d-pad is on buttons that nobody has named: it could not even reach Controls. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { ESSENTIAL, without, type PadBindings } from '../../input/bindings';
import type { Control } from '../../input/controls';
import type { Pad } from '../../input/pad';
import { useApp } from '../app-context';
import { Icon } from '../widgets/icon';
import { Panel } from '../widgets/panel';
import { KeyCap } from '../widgets/prompt';

const STEPS = ['up', 'down', 'left', 'right'] as const;
/** Every button is an answer, so the pad's only way out is to wait. */
const PATIENCE_MS = 10_000;

export function setUpPad({ screens, live }: App, pad: Pad): void {
  if (live.peek()?.audience !== 'nobody') live.peek()?.flow.pause();
  screens.open('pad-set-up', <PadSetUp pad={pad} />);
}

function PadSetUp({ pad }: { pad: Pad }): JSX.Element {
  const { t, input, screens, store, sound } = useApp();
  const [answers, setAnswers] = useState<ReadonlyMap<Control, number>>(new Map());

  function bindingsWith(given: typeof answers): PadBindings {
    const bindings = without(input.bindingsOf(pad), (it) => [...given.values()].includes(it));
    for (const [control, button] of given) bindings[control] = [button];
    return bindings;
  }
  /** After the directions, whatever they have displaced that a pad cannot do without. */
  function askedAfter(given: typeof answers): Control | undefined {
    const [before, after] = [input.bindingsOf(pad), bindingsWith(given)];
    const isDisplaced = (it: Control): boolean => before[it].length > 0 && after[it].length === 0;
    // Back pauses for a pad that has no button to spare.
    const hasSpare = given.size < pad.buttonCount;
    return (
      STEPS.find((step) => !given.has(step)) ?? (hasSpare ? ESSENTIAL.find(isDisplaced) : undefined)
    );
  }
  const asked = askedAfter(answers)!;

  function answer(button: number): void {
    if ([...answers.values()].includes(button)) return sound.play('menu-refuse');
    const given = new Map(answers).set(asked, button);
    sound.play('menu-confirm');
    if (askedAfter(given)) return setAnswers(given);
    screens.close();
    store.update(({ bindings }) => (bindings.pads[pad.kind] = bindingsWith(given)));
  }

  useLayoutEffect(() => {
    const close = (): void => screens.close();
    input.capture = {
      key: (code) => code === 'Escape' && close(),
      button(from, button) {
        if (from === pad) answer(button);
        else if (input.bindingsOf(from).back.includes(button) && from.canSteer) close();
      },
    };
    const timer = setTimeout(close, PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      input.capture = null;
    };
  }, [answers]);

  return (
    <Panel
      title={t('setUp.title')}
      class="wide"
      backLabel={t('menu.cancel')}
      prompts={
        <span class="prompt">
          <KeyCap code="Escape" /> {t('menu.cancel')}
        </span>
      }
    >
      <p class="aside">{t('setUp.why')}</p>
      <p class="set-up-steps" aria-hidden="true">
        {STEPS.map((step) => (
          <span class={step === asked ? 'asked' : answers.has(step) ? 'answered' : undefined}>
            <Icon name={step} />
          </span>
        ))}
      </p>
      <p role="alert">{t('setUp.press', { control: t(`control.${asked}`) })}</p>
      <div key={asked} class="fuse" style={{ '--burns-for': `${PATIENCE_MS}ms` }} />
    </Panel>
  );
}
