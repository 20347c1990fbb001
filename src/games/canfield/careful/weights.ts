// Written by `npm run fit-weights`.
export default {
  reserve: 73.4,
  talon: -2,
  firstPass: -4,
  farFromReserve: 5,
  lateTalon: 2.7,
  passingCard: 23.8,
  up: -2.4,
  passingUp: -3.3,
  baseUp: -2.6,
  lowOut: -2.5,
  lowBuried: -2.4,
  fitting: -32,
  unheld: 7.2,
  unheldHead: 7.2,
  run: 15.8,
  ready: -12.8,
};
