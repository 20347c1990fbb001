// Written by `npm run fit-chances`.
export default {
  fromCareful: [1.5, 0.99],
};
