import { once } from 'node:events';
import { createServer } from 'node:http';

/** A dealer's web server on loopback. `serve` takes a body, or a request handler. */
export async function startFeedServer() {
  let answer = '';
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    if (typeof answer === 'function') answer(request, response);
    else response.end(answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/inventory.csv`;
  return {
    url,
    requests,
    serve(next) {
      answer = next;
      return url;
    },
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

export const testVin = (number) => `TESTCAR00${String(number).padStart(8, '0')}`;

/** A feed of made-up cars. Each is its number, or `{number, price, stock, vin}`. */
export function feedOf(...cars) {
  const rows = cars.flat().map((car) => {
    const { number = car, price = 15_000, stock = `S${number}`, vin = testVin(number) } = car;
    return `${vin},${stock},2020,Honda,Civic,${price},30000,https://photos.invalid/${number}.jpg\n`;
  });
  return `VIN,Stock,Year,Make,Model,Price,Mileage,Photos\n${rows.join('')}`;
}

export const numbersTo = (last) => Array.from({ length: last }, (_unused, index) => index + 1);
