/** `npm run test:long` runs some files again, on more deals than `npm test` has time for. */
export const IS_LONG = process.env.npm_lifecycle_event === 'test:long';
