// Written by `npm run fit-weights`.
export default {
  card: 26,
  gap: 6.9,
  hidden: 11.1,
  deep: 3.3,
  topWait: 0.7,
  wait: 0.4,
  stray: 4.7,
  overSooner: 6.1,
  overHidden: 4.7,
};
