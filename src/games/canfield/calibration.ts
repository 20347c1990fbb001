// Written by `npm run fit-chances`.
export default {
  reserve: [0.14, 1.27, 0],
  stock: [0.27, 1.07, -0.11],
  stockAlone: [-0.06, 0.88, 0.62],
  fromCareful: [0.37, 0.87],
};
