// A desktop with no screen, for programs that need a window.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";

/** Starts a program, and returns it with the first line that it prints. */
export async function startAndRead(
  program: string,
  args: string[],
  env = process.env,
): Promise<[ChildProcess, string]> {
  const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  return [child, String(await once(child.stdout, "data")).trim()];
}

/** Starts an X server, and returns it with the value for DISPLAY. */
export async function startDisplay(): Promise<[ChildProcess, string]> {
  const [server, number] = await startAndRead("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
  return [server, `:${number}`];
}
