// Written by `npm run fit-chances`.
export default {
  fromCareful: [2.25, 0.93],
};
