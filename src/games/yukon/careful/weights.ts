// Written by `npm run fit-weights`.
export default {
  up: -0.7,
  showing: 3.4,
  hidden: 25.2,
  deep: 6.6,
  gap: -3.7,
};
