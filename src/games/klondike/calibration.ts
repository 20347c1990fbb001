// Written by `npm run fit-chances`.
export default {
  fromCareful: [0.46, 0.88],
};
