// A program that saves profiles in the folder it is given until it is killed or a write fails.
import { writeSync } from 'node:fs';
import { writeProfile } from '../../electron/profile-files';

const folder = process.argv[2]!;
const padding = 'boo'.repeat(20_000);

for (let score = 0; ; score++) {
  writeProfile(folder, JSON.stringify({ score, padding }));
  if (score === 0) writeSync(process.stdout.fd, 'writing');
}
