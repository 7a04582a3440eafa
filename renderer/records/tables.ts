/** Which score table a game belongs to, and what a table's name says of it. */
import { strToU8 } from 'fflate';
import { checksum } from '../formats/checksum';
import type { Maze } from '../maze/maze';
import type { Pack } from '../maze/pack';
import type { Mode, Ranking } from '../contract/mode';
import { isDark } from '../modes/plans';
import { MODES, type ModeName } from '../modes/registry';
import { DIFFICULTIES, type Difficulty } from '../rules/tuning';
import type { NightPlan } from '../rules/world';
import { modeForOwn } from '../runs/catalogue';
import { ringTuningIn } from '../runs/own-rings';
import type { Setup } from '../runs/setup';
import { layoutOf } from './own-mazes';
import { campaignOfPack } from './own-packs';

/** Of the rules that players' own mazes and packs are played by. No number may be used twice. */
const AUTHORED_REVISIONS = { plain: 1, withRings: 2 };

export type RankingId = Pick<Ranking, 'name' | 'revision'>;

export interface TableId extends RankingId {
  difficulty: Difficulty;
  /** A ranking with dates has tables for each. */
  date: string | undefined;
}

/** These were stored before rankings had revisions, under names of their own. */
const STORED_AS = new Map([
  ['daily-rules-2', 'daily-hour'],
  ['endless-rules-2', 'cards'],
  ['rooftops-rules-2', 'roofs'],
]);
const STANDS_FOR = new Map([...STORED_AS].map(([stem, stored]) => [stored, stem]));

export function tableName(
  { name, revision }: RankingId,
  difficulty: Difficulty,
  date?: string | null,
): string {
  const stem = revision > 1 ? `${name}-rules-${revision}` : name;
  return [STORED_AS.get(stem) ?? stem, date, difficulty].filter(Boolean).join('-');
}

/** `undefined` for a name that `tableName` would not give. */
export function readTableName(table: string): TableId | undefined {
  const [, stem = '', date, level] = /^(.+?)(?:-(\d{4}-\d\d-\d\d))?-([a-z]+)$/.exec(table) ?? [];
  const [name = '', revision = 1] = (STANDS_FOR.get(stem) ?? stem).split('-rules-');
  const difficulty = DIFFICULTIES.find((it) => it === level);
  return difficulty && { name, revision: Number(revision), difficulty, date };
}

export function isSameRanking(a: RankingId, b: RankingId): boolean {
  return a.name === b.name && a.revision === b.revision;
}

export function rankingOf({ tables }: Pick<Mode, 'tables'>, firstNight: number): Ranking {
  return tables.findLast(({ fromNight = 1 }) => firstNight >= fromNight) ?? tables[0]!;
}

function revisionOfAuthored(mazes: readonly Maze[], mode = modeForOwn(mazes)): number {
  return AUTHORED_REVISIONS[mazes.some((it) => ringTuningIn(it, mode)) ? 'withRings' : 'plain'];
}

/** A maze of one's own has tables for each layout, lit and dark, whatever it is called. */
export function rankingOfMaze(maze: Maze, mode?: ModeName): RankingId {
  return {
    name: `maze-${layoutOf(maze)}${isDark(maze) ? '-dark' : ''}`,
    revision: revisionOfAuthored([maze], mode),
  };
}

export function rankingOfPack(pack: Pick<Pack, 'mazes'>, mode?: ModeName): RankingId {
  const nights = pack.mazes.map(isDark);
  const dark = nights.includes(true) ? `-dark${checksum(strToU8(nights.join())).toString(36)}` : '';
  return { name: campaignOfPack(pack) + dark, revision: revisionOfAuthored(pack.mazes, mode) };
}

/** Of a maze's or a pack's ranking: `maze-` and its layout, or the pack's campaign. */
export function designOf({ name }: Pick<RankingId, 'name'>): string | undefined {
  return /^(maze|pack)-\w+/.exec(name)?.[0];
}

export function isInTheDark({ name }: RankingId): boolean {
  return /^\w+-\w+-dark/.test(name);
}

/** With its first night's plan, a saved game that began under earlier rules stays in their table. */
export function tableFor(
  setup: Pick<Setup, 'mode' | 'difficulty'> & Partial<Setup>,
  firstPlan?: NightPlan,
): string {
  const { difficulty, maze, pack, firstNight = 1, seed = 0 } = setup;
  if (maze) return tableName(rankingOfMaze(maze, setup.mode), difficulty);
  if (pack) return tableName(rankingOfPack(pack, setup.mode), difficulty);
  const mode = MODES[setup.mode];
  const { name, revision } = rankingOf(mode, firstNight);
  const ranking = { name, revision: (firstPlan && mode.revisionOf?.(firstPlan)) ?? revision };
  return tableName(ranking, difficulty, mode.dateOf?.(seed));
}

/** The table that stands for this one under other rules. */
export function inRevision(table: string, revision: number): string {
  const id = readTableName(table)!;
  return tableName({ ...id, revision }, id.difficulty, id.date);
}

/** All that a game so set up may have been entered in, by this release or an earlier one. */
export function tablesEverFor(setup: Setup): string[] {
  const table = tableFor(setup);
  const length = readTableName(table)!.revision;
  return Array.from({ length }, (_, back) => inRevision(table, length - back));
}
