import { playerGhostLayers, WISP_COLOURS } from '../../../art/cast';
import { CANDLE, CROWN } from '../../../mechanics/turf/presentation/art';
import { WINGS } from '../../../mechanics/tag/presentation';
import type { Translate } from '../../../text/translator';
import type { HelpLine } from '../../../ui/screens/help';

const WISP = [{ art: 'wisps/body-0', colour: WISP_COLOURS.following }, { art: 'wisps/face-happy' }];
const PUMPKIN = [{ art: 'pickups/pumpkin-0' }];
const RING = [{ art: 'rings/ring' }];

/** By the end of its text's key. */
export const ART_OF_RULES = {
  tag: playerGhostLayers(0, 'bold', 0),
  claim: RING,
  candles: [CANDLE],
  cut: WISP,
  cluster: [{ art: 'rings/cluster' }],
  seize: PUMPKIN,
  flash: RING,
  stakes: [{ art: 'rings/hallowed' }],
  crown: [CROWN],
  wisps: WISP,
  pumpkin: PUMPKIN,
  help: [WINGS],
  dash: playerGhostLayers(1, 'bold', 0),
};

type Rule = keyof typeof ART_OF_RULES;

/** The lobby has room for the first few. */
const RULES: Record<'turf' | 'tag', Rule[]> = {
  turf: [
    'tag',
    'claim',
    'candles',
    'cut',
    'dash',
    'cluster',
    'stakes',
    'flash',
    'seize',
    'help',
    'crown',
  ],
  tag: ['tag', 'wisps', 'pumpkin', 'help', 'dash'],
};

export function rulesOf(t: Translate, isForTurf: boolean): HelpLine[] {
  return RULES[isForTurf ? 'turf' : 'tag'].map((rule) => ({
    art: ART_OF_RULES[rule],
    text: t(`versus.rule.${rule}`),
  }));
}

export function helpWithMatch(t: Translate, target: number, isForTurf: boolean): HelpLine[] {
  return [
    { art: [{ art: 'grades/gold' }], text: t('versus.howToWin', { target }) },
    ...rulesOf(t, isForTurf),
  ];
}
