// An HTTP/2 front for a server on loopback. It prints its port. Usage: node http2.mjs KEY CERTIFICATE BACK_PORT

import { readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { createSecureServer } from "node:http2";

const [key, certificate, port] = process.argv.slice(2);
const agent = new Agent({ keepAlive: true });

const server = createSecureServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (request, response) => {
  const headers = Object.fromEntries(Object.entries(request.headers).filter(([name]) => !name.startsWith(":")));
  get({ host: "127.0.0.1", port, path: request.url, headers, agent }, (answer) => {
    response.writeHead(answer.statusCode, answer.headers);
    answer.pipe(response);
  }).on("error", () => response.destroy());
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
