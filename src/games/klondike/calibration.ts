// Written by `npm run fit-chances`.
export default {
  fromCareful: [0.24, 0.82],
};
