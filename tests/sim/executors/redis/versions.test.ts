import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../../../support/command.js';
import { farmTest, filesOf, playLocally } from './farm.js';

farmTest(
  'a worker tells apart two agents of one text by their weights, and refuses others',
  async ({ farm, expect }) => {
    const mine = `import { Agent } from 'nimonspoli';
    import buys from './weights.json';
    export default class extends Agent { buy() { return buys; } }`;
    const cwd = scratch({
      'v1/mine.ts': mine,
      'v1/weights.json': 'true',
      'v2/mine.ts': mine,
      'v2/weights.json': 'false',
    });
    const args = ['--agents', 'v1/mine.ts,v2/mine.ts', '--games', 10, '--seed', 'e'];
    const agents = scratch({ 'a/mine.ts': mine, 'a/weights.json': 'false', 'b/mine.ts': mine, 'b/weights.json': '1' });
    await farm.worker(['--agents-dir', agents]);
    const { done, out } = farm.tournament(args, { cwd });
    expect(await done).toMatchObject({ status: 1, stderr: expect.stringMatching(/weights.json of .* has changed/) });

    writeFileSync(join(agents, 'b/weights.json'), 'true');
    expect((await farm.start(['tournament', '--resume', '--out', out]).done).status).toBe(0);
    expect(filesOf(out)).toEqual(await playLocally(args, { cwd }));
  },
);
