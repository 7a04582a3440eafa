import * as z from 'zod/mini';
import { WARDROBE } from './wardrobe';

export const lookSchema = z.object({
  face: z.enum(WARDROBE.face),
  eyes: z.enum(WARDROBE.eyes),
  mouth: z.enum(WARDROBE.mouth),
  hair: z.enum(WARDROBE.hair),
  hat: z.enum(WARDROBE.hat),
  skin: z.enum(WARDROBE.skin),
  hairColour: z.enum(WARDROBE.hairColour),
});
