// Written by `npm run fit-weights`.
export default {
  reserve: 64.5,
  talon: 25.5,
  front: -9.2,
  columns: 3.9,
  lowInColumns: 3.8,
  run: 12.6,
  playable: 5.1,
  playableInFront: -8.2,
  holdersHome: 10.7,
  placeTaken: 6.7,
};
