export const RETRY_LIMIT = 3;

/** @param {Map<string, string[]>} carts @param {string} id */
export function loadCart(carts, id) {
  return carts.get(id) ?? [];
}
