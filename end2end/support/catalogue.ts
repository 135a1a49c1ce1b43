// The words that the page should show, read from the catalogues in locales/.
import { readFileSync, readdirSync } from "node:fs";

const FOLDER = new URL("../../locales/", import.meta.url);

export const LANGUAGES = readdirSync(FOLDER).flatMap((name) => /^(.+)\.ftl$/.exec(name)?.[1] ?? []);
export const TRANSLATIONS = LANGUAGES.filter((code) => code !== "en");

export type Words = (key: string, values?: Record<string, string | number>) => string;

/** Reads messages of one line, and variants by name. It knows no plural rules. */
export function catalogue(code: string): Words {
  const source = readFileSync(new URL(`${code}.ftl`, FOLDER), "utf8");
  return (key, values = {}) => {
    const message = new RegExp(`^${key} =(.*(?:\\r?\\n .*)*)`, "m").exec(source)?.[1].trim() ?? "";
    const selector = /^\{ \$(\S+) ->/.exec(message)?.[1];
    const variant = (label: string): string | undefined => new RegExp(`${label} (.*)`).exec(message)?.[1];
    const pattern = selector ? (variant(`\\[${values[selector]}\\]`) ?? variant("\\*\\[\\S+\\]")) : message;
    if (!pattern) throw new Error(`${code}.ftl has no ${key}`);
    return pattern
      .replace(/\{ \$(\S+) \}/g, (_, name: string) => String(values[name]))
      .replace(/\{ CAPITALIZE\(\$(\S+)\) \}/g, (_, name: string) =>
        String(values[name]).replace(/^./, (first) => first.toUpperCase()),
      );
  };
}
