export { UfscarAgent } from '../agents/ufscar/agent.js';
export type { Action as UfscarAction, Offer as UfscarOffer } from '../engine/ufscar/actions.js';
export type { Event as UfscarEvent } from '../engine/ufscar/events.js';
export type { View as UfscarView } from '../engine/ufscar/view.js';
