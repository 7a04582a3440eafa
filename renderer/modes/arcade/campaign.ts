import type { Campaign } from '../../contract/campaign';
import { aimOf, FEATS } from './feats';
import { ARCADE_NIGHTS, keeperOf } from './nights';

export const OCTOBER: Campaign = ARCADE_NIGHTS.map((night, index) => ({
  ...night,
  feat: aimOf(FEATS[night.id]!),
  mayBePassed: !keeperOf(index + 1),
}));
