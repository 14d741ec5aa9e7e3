import express from 'express';
import { idempotency } from 'handoff-gate';

/**
 * An order endpoint that a client on a bad connection can retry safely.
 *
 * @param {(item: string) => Promise<number>} placeOrder Saves an order and gives its id.
 */
export function createApp(placeOrder) {
  const app = express();
  app.post('/orders', express.json(), idempotency({ required: true }), async (req, res) => {
    /** @type {unknown} */
    const body = req.body;
    if (typeof body !== 'object' || body === null || !('item' in body) || typeof body.item !== 'string') {
      res.status(400).json({ error: 'An order needs an item.' });
      return;
    }
    const id = await placeOrder(body.item);
    res.status(201).location(`/orders/${id}`).json({ id, item: body.item });
  });
  return app;
}
