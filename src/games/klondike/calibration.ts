// Written by `npm run fit-chances`.
export default {
  fromCareful: [0.29, 0.83],
};
