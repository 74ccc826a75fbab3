// As much of Node's API as this repository's scripts use: @types/node would bring in npm for a few lines.

declare module "node:child_process" {
  export function spawn(
    command: string,
    options: { stdio: string[] },
  ): { stdin: { write(text: string): void; end(): void }; stdout: object };
}

declare module "node:crypto" {
  export function createHash(algorithm: string): { update(text: string): { digest(encoding: "base64"): string } };
}

declare module "node:readline" {
  export function createInterface(options: { input: object }): {
    on(event: "line", listener: (line: string) => void): void;
    close(): void;
  };
}

declare module "node:fs" {
  export function existsSync(path: string): boolean;
  export function readdirSync(path: string): string[];
  export function readFileSync(path: string, encoding: "utf8"): string;
  export function writeFileSync(path: string, text: string): void;
}

declare module "node:path" {
  export function dirname(path: string): string;
  export function join(...parts: string[]): string;
  export function resolve(...parts: string[]): string;
}

declare module "node:url" {
  export function fileURLToPath(url: string): string;
  export function pathToFileURL(path: string): URL;
}

declare const process: {
  argv: string[];
  exitCode?: number;
  cpuUsage(since?: { user: number; system: number }): { user: number; system: number };
};
