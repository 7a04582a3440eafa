import { useMemo, useRef } from 'preact/hooks';
import type { Pack } from '../../../maze/pack';
import { OWN_PACK, type StoredPack } from '../../../records/own-packs';
import { packOf, type OwnPack } from '../../../workshop/pack-library';
import { useApp } from '../../app-context';

/** As it is stored or, if another window has done away with it, as it last was. */
export function usePack(id: string): { own: OwnPack; pack: Pack } {
  const lastSeen = useRef<StoredPack>(undefined);
  const stored = (lastSeen.current = useApp().store.get(OWN_PACK, id) ?? lastSeen.current!);
  return useMemo(() => ({ own: { ...stored, id }, pack: packOf(stored) }), [stored]);
}
