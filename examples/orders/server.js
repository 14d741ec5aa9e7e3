import { createApp } from './app.js';

/** @type {string[]} */
const orders = [];
const port = Number(process.env.PORT ?? 3000);

createApp((item) => Promise.resolve(orders.push(item))).listen(port, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`POST {"item":"tea"} to http://127.0.0.1:${port}/orders twice, with the same Idempotency-Key header.`);
});
