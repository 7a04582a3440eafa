/** What the editor says in words of a maze's blocks. */
import type { JSX } from 'preact';
import { hasRelief, type Maze } from '../../maze/maze';
import type { Translate } from '../../text/translator';
import { REACH_COLOURS } from '../../view/paint/block-marks';
import type { RingSurvey, SurveyedBlock } from '../../workshop/ring-survey';
import { useApp } from '../app-context';

export function describeBlock(t: Translate, { reach, takes, frees }: SurveyedBlock): string {
  return t(`blocks.one.${reach}`, { count: takes, frees });
}

interface Props {
  maze: Maze;
  survey: RingSurvey | null | undefined;
}

/** Always a line high, so that the maze does not move under the pencil when its first wisp is drawn. */
export function BlockSummary({ maze, survey }: Props): JSX.Element {
  const { t } = useApp();
  const others = (['short', 'barred'] as const).map((reach) => {
    const count = survey?.all.filter((it) => it.reach === reach).length;
    if (!count) return null;
    return (
      <span>
        {' '}
        <span class={`key ${reach}`} style={{ '--colour': REACH_COLOURS[reach] }} />{' '}
        {t(`blocks.${reach}`, { count })}
      </span>
    );
  });
  return (
    <p class={`block-summary one-line ${survey ? '' : 'unused'}`} aria-live="polite" aria-atomic>
      {survey === undefined ? t('blocks.counting') : headlineOf(t, maze, survey)}
      {others}
    </p>
  );
}

function headlineOf(t: Translate, maze: Maze, survey: RingSurvey | null): string {
  if (!survey) return t(hasRelief(maze) ? 'blocks.onRoofs' : 'blocks.noWisps');
  const { blocks, ringable, fewestWisps } = survey;
  if (blocks === 0) return t('blocks.none');
  const share = t('blocks.share', { count: blocks, ringable });
  return fewestWisps === null ? `${share}.` : t('blocks.smallest', { share, count: fewestWisps });
}
