/** The backup of someone who has played the Daily every day for ten years. */
import { randomUUID } from 'node:crypto';
import { FIRST_LOOKS } from '../../renderer/art/wardrobe';
import { createHuman } from '../../renderer/bot/human/human';
import { SKILLS } from '../../renderer/bot/human/skills';
import { BACKUP_FORMAT, BACKUP_VERSION } from '../../renderer/records/backup-file';
import { documentName, documentOf } from '../../renderer/records/document-kind';
import { newProfile, PROFILE } from '../../renderer/records/profile';
import { FRIENDS, SCORES } from '../../renderer/records/scores';
import { tableFor } from '../../renderer/records/tables';
import { formatReplay } from '../../renderer/runs/replay-file';
import { record, setupOf } from '../support/recordings';

const DAYS = 3653;
/** Of the player's own, and as many again of friends'. */
const GAMES_A_DAY = 3;

/** Every day has the same few replays, by pilots. Nothing on their way gains by the repetition. */
function pilotsReplays() {
  return ['novice', 'regular', 'expert'].map((skill) => {
    const pilot = createHuman(SKILLS[skill], 1, 0);
    const setup = setupOf({ mode: 'daily', seed: 20261031 });
    const { recording } = record(setup, Infinity, (game) => [pilot(game)]);
    return JSON.stringify(new TextDecoder().decode(formatReplay(recording)));
  });
}

/** Yields the file's text, which is too long for one string. */
export function* tenYears() {
  const dailies = Array.from({ length: DAYS }, (_, day) =>
    new Date(Date.UTC(2016, 9, 31 + day)).toISOString().slice(0, 10),
  );
  const documents = { profile: documentOf(PROFILE, { ...newProfile(), dailies }) };
  const ids = [];
  for (const date of dailies) {
    const seed = Number(date.replaceAll('-', ''));
    const table = tableFor({ mode: 'daily', difficulty: 'normal', seed });
    for (const kind of [SCORES, FRIENDS]) {
      const entries = Array.from({ length: GAMES_A_DAY }, (_, place) => ({
        id: randomUUID(),
        name: kind === SCORES ? 'Morticia' : ['Gomez', 'Wednesday', 'Pugsley'][place],
        look: FIRST_LOOKS[kind === SCORES ? 0 : place + 1],
        score: 900_000 - 200_000 * place - 10 * ids.length,
        night: 1,
        players: 1,
        speed: 100,
        date,
      }));
      ids.push(...entries.map(({ id }) => id));
      documents[documentName(kind, table)] = documentOf(kind, { entries });
    }
  }
  const head = JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, documents });
  yield `${head.slice(0, -1)},"replays":{`;
  const replays = pilotsReplays();
  for (const [index, id] of ids.entries())
    yield `${index > 0 ? ',' : ''}"${id}":${replays[index % replays.length]}`;
  yield '}}\n';
}
