// These hold a request to its shape. Whether it is legal is for the engine to say.

import { z } from 'zod';
import { actionTypesWith } from '../../../../engine/nimonspoli/actions.js';
import { nimonspoli } from '../../../../engine/nimonspoli/game.js';
import { counted, shortText } from '../../../../ui/web/server/requests.js';

const face = z.int().min(1).max(6);

const action = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(actionTypesWith('none')) }),
  z.strictObject({ type: z.enum(actionTypesWith('tile')), tile: z.int() }),
  z.strictObject({ type: z.enum(actionTypesWith('amount')), amount: z.number() }),
  z.strictObject({ type: z.enum(actionTypesWith('card')), card: z.int(), target: z.int().optional() }),
]);

const request = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('act'), action }),
  z.strictObject({ type: z.literal('dice'), faces: z.tuple([face, face]) }),
  z.strictObject({ type: z.literal('hint') }),
  z.strictObject({ type: z.literal('hand'), shown: z.boolean() }),
  z.strictObject({ type: z.literal('step'), hurry: z.boolean() }),
]);

const player = z.union([z.strictObject({ name: shortText }), z.strictObject({ agent: shortText })]);
const save = z.strictObject({ name: shortText, overwrite: z.boolean() });

export const REQUESTS = {
  start: z.strictObject({ players: z.array(player).min(nimonspoli.players.min).max(nimonspoli.players.max) }),
  load: z.strictObject({ save: shortText }),
  play: z.strictObject({ match: shortText, version: z.int(), request }),
  save: z.strictObject({ match: shortText, save }),
  quit: z.strictObject({ match: shortText, save: save.optional() }),
  log: z.object({ count: counted.pipe(z.number().max(1000)), before: counted.optional() }),
};
