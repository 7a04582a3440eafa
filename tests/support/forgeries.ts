/** Takes replays and saves apart, and seals them again with a checksum that fits. */
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { checksum } from '../../renderer/formats/checksum';

const unpacked = (data) => JSON.parse(String(inflateRawSync(Buffer.from(data, 'base64'))));
const packed = (text) => deflateRawSync(text, { level: 1 }).toString('base64');

export function openReplay(bytes) {
  const { data, ...header } = JSON.parse(String(Buffer.from(bytes)));
  return { header, body: unpacked(data) };
}

/** `body` may be JSON text. The header claims what the last state says, if that can be claimed. */
export function sealReplay({ header, body }) {
  const last = body.states?.at?.(-1);
  const claim = (value, instead) => (Number.isSafeInteger(value) && value >= 0 ? value : instead);
  const [ticks, score] = [claim(last?.tick, header.ticks), claim(last?.score, header.score)];
  const data = packed(typeof body === 'string' ? body : JSON.stringify(body));
  const sum = checksum(Buffer.from([header.rules ?? [], ticks, score, data].flat().join(' ')));
  return Buffer.from(JSON.stringify({ ...header, ticks, score, checksum: sum, data }));
}

export const openSave1 = (save) => unpacked(save.split('.')[3]);

export function sealSave1(state) {
  const data = packed(JSON.stringify(state));
  return `harvest.1.${checksum(Buffer.from(data))}.${data}`;
}
