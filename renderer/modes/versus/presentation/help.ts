import { playerGhostLayers, WISP_COLOURS } from '../../../art/cast';
import { WINGS } from '../../../mechanics/tag/presentation';
import type { Translate } from '../../../text/translator';
import type { HelpLine } from '../../../ui/screens/help';

const WISP = [{ art: 'wisps/body-0', colour: WISP_COLOURS.following }, { art: 'wisps/face-happy' }];

/** The lobby shows these, and the pause has them too. */
export function rulesOfTag(t: Translate): HelpLine[] {
  return [
    { art: playerGhostLayers(0, 'bold', 0), text: t('versus.rule.tag') },
    { art: WISP, text: t('versus.rule.wisps') },
    { art: [{ art: 'pickups/pumpkin-0' }], text: t('versus.rule.pumpkin') },
    { art: [WINGS], text: t('versus.rule.help') },
  ];
}

export function helpWithTag(t: Translate, target: number): HelpLine[] {
  return [
    { art: [{ art: 'grades/gold' }], text: t('versus.howToWin', { target }) },
    ...rulesOfTag(t),
    { art: playerGhostLayers(1, 'bold', 0), text: t('versus.rule.dash') },
  ];
}
