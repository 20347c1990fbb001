// Written by `npm run fit-weights`.
export default {
  talon: 38.2,
  single: 27.4,
  waste: 16.4,
  singleWaste: 31.7,
  deepWaste: 2.8,
  longTalon: 6.9,
  lowInTalon: 3.6,
  playableInTalon: -7.4,
  playableHead: -12.7,
  shown: 7.1,
  redealLeft: -137.5,
  dealt: 18.6,
  buried: 19.1,
  overLower: 4.9,
};
