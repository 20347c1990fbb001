// Written by `npm run fit-weights`.
export default {
  hidden: 25.3,
  deep: 2.9,
  talon: -2.6,
  single: -2.3,
  firstPass: -5,
  passingCard: 7.8,
  up: -2.5,
  head: 1.3,
  lowOut: 0.7,
  fitting: -2.2,
  unheld: 1.5,
  unheldHead: 5.1,
  placedHead: -7.2,
  kingDown: 2,
  ready: -4.9,
};
