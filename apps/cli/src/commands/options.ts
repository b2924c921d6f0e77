import { InvalidArgumentError, Option } from 'commander';

export interface DataOption {
  data: string;
}

export interface JsonOption {
  json?: boolean;
}

export function dataOption(fallback: string = 'data/real'): Option {
  return new Option('--data <dir>', 'the data folder').env('FRONTROW_DATA').default(fallback);
}

export function portOption(): Option {
  return new Option('--port <port>', 'the public port').argParser(readPort);
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON document and nothing else');
}

function readPort(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 1 to 65535.');
}
