import type { JSX } from 'preact';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { askForText } from '../widgets/text-entry';

const NAME_LENGTH = 40;

interface Props {
  field: 'name' | 'author';
  value: string;
  onChange(text: string): void;
}

export function TextField({ field, value, onChange }: Props): JSX.Element {
  const app = useApp();
  const label = app.t(`details.${field}`);
  // One that came in a file may be longer, and is not to be cut by being looked at.
  const limit = Math.max(NAME_LENGTH, value.length);
  return (
    <Button
      class="item setting typed"
      onPick={() => askForText(app, label, value, limit, onChange)}
    >
      <span>{label}</span> <bdi class="one-line">{value}</bdi> <Icon name="pencil" />
    </Button>
  );
}
