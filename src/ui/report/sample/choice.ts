/** With fewer deals of luck than this, a picture shows the deals and not the game. */
export const FEWEST_BLOCKS = 20;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/**
 * At most `limit` of a run's games, in groups that count only whole. The groups are the first blocks, in which every
 * agent has every seat. Where too few of those fit, they are single games, spread over the blocks and the seatings.
 */
export function chooseGames(games: number, blockSize: number, limit: number): number[][] {
  const blocks = Math.floor(games / blockSize);
  const fitting = Math.min(blocks, Math.floor(limit / blockSize));
  const deals = Math.min(blocks, FEWEST_BLOCKS);
  // Even whole blocks are taken out of order, since the time may run out within the first.
  const stride = strideFor(blockSize);
  const gameAt = (block: number, step: number): number => block * blockSize + ((step * stride) % blockSize);
  if (fitting >= deals) return range(fitting).map((block) => range(blockSize).map((step) => gameAt(block, step)));

  const share = Math.ceil(limit / deals);
  return range(limit).map((at) => [gameAt(at % deals, (at % deals) * share + Math.floor(at / deals))]);
}

/** A step that visits every seating once, and keeps those close in time far apart in the block. */
function strideFor(size: number): number {
  let stride = Math.round(GOLDEN * size);
  while (commonFactor(stride, size) > 1) stride++;
  return stride;
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

function range(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at);
}
