// Written by `npm run fit-chances`.
export default {
  fromCareful: [-0.21, 0.8],
};
