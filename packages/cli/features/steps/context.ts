import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { After, Given, When } from '@cucumber/cucumber';

/** It runs on a thread of its own, since this one is blocked while the CLI runs. */
const SERVER = `
  const { parentPort, workerData: words } = require('node:worker_threads');
  const server = require('node:http').createServer(async (request, response) => {
    const { input } = await require('node:stream/consumers').json(request);
    const embed = (text) => (words.some((word) => text.includes(word)) ? [1, 0] : [0, 1]);
    response.end(JSON.stringify({ data: input.map((text) => ({ embedding: embed(text) })) }));
  });
  server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));`;

Given('an embeddings server that takes {string} to mean {string}', async function (word, synonym) {
  this.embeddings = new Worker(SERVER, { eval: true, execArgv: [], workerData: [word, synonym] });
  const [port] = await once(this.embeddings, 'message');
  this.env.HARDWON_EMBEDDER_URL = `http://127.0.0.1:${port}/v1`;
});

When('the embeddings server stops', async function () {
  await this.embeddings.terminate();
});

After(async function () {
  await this.embeddings?.terminate();
});
