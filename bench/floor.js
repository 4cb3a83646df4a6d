import seedrandom from 'seedrandom';

/**
 * Plays "floors", the unit of a game's cost: the least that 15 rounds could take, with no rules and no decisions.
 * Four tokens each throw two dice, move and pay, 15 times.
 */
export function playFloors(count) {
  const draw = seedrandom.tychei('floor');
  const places = new Int32Array(4);
  const purses = new Int32Array(4);
  for (let played = 0; played < count; played++) playFloor(draw, places, purses);
  return purses;
}

function playFloor(draw, places, purses) {
  for (let go = 0; go < 60; go++) {
    const token = go & 3;
    const place = (places[token] + 2 + Math.floor(draw() * 6) + Math.floor(draw() * 6)) % 40;
    places[token] = place;
    purses[token] -= place;
    purses[place & 3] += place;
  }
}
