// Written by `npm run fit-weights`.
export default {
  reserve: 131.3,
  talon: 48.3,
  single: 49.8,
  waste: 15.9,
  singleWaste: 22.8,
  longTalon: 5.7,
  stockByReserve: 4.1,
  lowInTalon: 17.2,
  middlingInTalon: 5.8,
  playableInTalon: -2.7,
  playableTop: -35.7,
  playableHead: -13,
  columns: 17.9,
  head: 35.5,
  redealLeft: -323.3,
};
