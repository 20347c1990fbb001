// Written by `npm run fit-chances`.
export default {
  fromCareful: [1.6, 1.05],
};
