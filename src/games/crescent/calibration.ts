// Written by `npm run fit-chances`.
export default {
  fromCareful: [1.38, 0.73],
};
