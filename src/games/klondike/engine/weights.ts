// Written by `npm run fit-weights`.
export default {
  move: 1.5,
  revisit: 2.2,
  dealt: 32.5,
  dealtLow: 4.7,
  dealtKing: 4,
  buried: 10.5,
  buriedLow: -4.9,
  talon: 37.1,
  lowInTalon: 5.5,
  middlingInTalon: 4.4,
  shown: 7.5,
  stockLeft: 5.7,
  redealLeft: 100.7,
};
