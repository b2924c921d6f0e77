import Solver from './solver?worker';

/** Gives the value of the Challenge-Solution header. The work is done off the page's thread. */
export function solve(challenge: unknown): Promise<string> {
  const solver = new Solver();
  return new Promise<string>((resolve, reject) => {
    solver.onmessage = ({ data: solution }) => resolve(btoa(JSON.stringify({ challenge, solution })));
    solver.onerror = reject;
    solver.postMessage(challenge);
  }).finally(() => solver.terminate());
}
