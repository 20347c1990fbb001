// Written by `npm run fit-chances`.
export default {
  fromCareful: [0.25, 0.96],
};
