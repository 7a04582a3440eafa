import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { cutTo, withoutLastCharacter } from '../../maze/names';
import { useApp, useIsOnTop } from '../app-context';
import { Button } from './button';
import { Icon } from './icon';
import { Panel } from './panel';
import { Prompt } from './prompt';

const KEYS = [...'abcdefghijklmnopqrstuvwxyzéèêàçô0123456789-’!'];
/** Keys that type without being a character. The last two begin an accent or an input method's word. */
const EDITING_KEYS = ['Backspace', 'Delete', 'Dead', 'Process'];

interface Props {
  title: string;
  initial: string;
  maxLength: number;
  onDone(text: string): void;
}

/** A text field for those with a keyboard, over a board of letters for those without. */
function TextEntry({ title, initial, maxLength, onDone }: Props): JSX.Element {
  const { t, input } = useApp();
  const [text, setText] = useState(initial);
  const [isShifted, setShifted] = useState(false);
  const isCapital = (text === '' || text.endsWith(' ')) !== isShifted;
  // Whoever has a mouse is likely to have a keyboard too, and can click the letters regardless.
  const hasKeyboard = typeof input.lastUsed.peek() !== 'object';
  const field = useRef<HTMLInputElement>(null);
  const isOnTop = useIsOnTop();
  const finish = (): void => onDone(cutTo(text, maxLength).trim());
  const type = (letter: string): void => {
    setText((before) => (before.length < maxLength ? before + letter : before));
    setShifted(false);
  };
  // The field's own `maxLength` would cut an emoji in two. What has just come in, before the caret, gives way.
  const takeTyped = (): void => {
    const { value, selectionEnd } = field.current!;
    const after = cutTo(value.slice(selectionEnd!), maxLength);
    const before = cutTo(value.slice(0, selectionEnd!), maxLength - after.length);
    if (before + after !== value) {
      field.current!.value = before + after;
      field.current!.setSelectionRange(before.length, before.length);
    }
    setText(before + after);
  };

  // The browser types into whatever has the focus once the key has gone down.
  useLayoutEffect(() => {
    const keyDown = ({ key }: KeyboardEvent): void => {
      if ([...key].length === 1 || EDITING_KEYS.includes(key)) field.current!.focus();
    };
    if (isOnTop) addEventListener('keydown', keyDown, true);
    return () => removeEventListener('keydown', keyDown, true);
  }, [isOnTop]);

  return (
    <Panel
      title={title}
      class="text-entry"
      backLabel={t('menu.cancel')}
      actions={
        <Button isFirst={!hasKeyboard && initial !== ''} onPick={finish}>
          {t('menu.done')}
        </Button>
      }
      prompts={
        !hasKeyboard && (
          <>
            <Prompt control="confirm">{t('menu.select')}</Prompt>
            <Prompt control="extra">{t('key.erase')}</Prompt>
            <Prompt control="pause">{t('menu.done')}</Prompt>
            <Prompt control="back">{t('menu.cancel')}</Prompt>
          </>
        )
      }
      onPress={({ control }) => {
        const isInField = document.activeElement instanceof HTMLInputElement;
        const isDone = control === 'pause' || (control === 'confirm' && isInField);
        if (isDone) finish();
        return isDone;
      }}
    >
      <input
        ref={field}
        aria-label={title}
        value={text}
        spellcheck={false}
        autocomplete="off"
        onInput={({ currentTarget, isComposing }) =>
          // An input method's word is left alone until it is finished.
          isComposing ? setText(currentTarget.value) : takeTyped()
        }
        onCompositionEnd={takeTyped}
        onFocus={({ currentTarget }) =>
          // Typing replaces what was offered, and carries on from what was entered.
          currentTarget.setSelectionRange(text === initial ? 0 : text.length, text.length)
        }
      />
      <div class="letters">
        {KEYS.map((key, i) => {
          const letter = isCapital ? key.toUpperCase() : key;
          return (
            <Button
              isFirst={i === 0 && !hasKeyboard && initial === ''}
              sound="menu-move"
              onPick={() => type(letter)}
            >
              {letter}
            </Button>
          );
        })}
        <Button label={t('key.shift')} isChosen={isCapital} onPick={() => setShifted(!isShifted)}>
          <Icon name="shift" />
        </Button>
        <Button class="item wide" sound="menu-move" onPick={() => type(' ')}>
          {t('key.space')}
        </Button>
        <Button
          class="item wide"
          label={t('key.erase')}
          shortcut={hasKeyboard ? undefined : 'extra'}
          sound="menu-back"
          onPick={() => setText(withoutLastCharacter)}
        >
          <Icon name="erase" />
        </Button>
      </div>
    </Panel>
  );
}

export function askForText(
  { screens }: App,
  title: string,
  initial: string,
  maxLength: number,
  onDone: Props['onDone'],
): void {
  const finish = (text: string): void => {
    screens.close();
    onDone(text);
  };
  screens.open(
    'name',
    <TextEntry title={title} initial={initial} maxLength={maxLength} onDone={finish} />,
  );
}
